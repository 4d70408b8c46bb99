"""What a script's text says about its variables, where that decides how they are compared."""

from dataclasses import dataclass

from linreg_port.harness.program import Program, called_name, names_in, root_name, root_names
from linreg_port.syntax import children, nodes, walk


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CLOCKS = _words("toc clock cputime time now date etime gettimeofday")
_UNREPLAYED = _words("rande randg randp poissrnd gamrnd betarnd chi2rnd trnd exprnd")
STEPPERS = _words("ode45 ode23 ode23s ode15s ode15i")
_SOLVERS = STEPPERS | _words(
    "fminunc fminsearch fminbnd fmincon fzero fsolve lsqnonlin lsqcurvefit nlinfit sqp qp quadprog lsode "
    "quad quadl quadv quadgk quadcc integral integral2 integral3 dblquad triplequad quad2d pcg gmres"
)
_HANDLE_MAKERS = _words(
    "figure gcf gca axes subplot plot plot3 semilogx semilogy loglog scatter scatter3 bar barh stem stairs "
    "errorbar surf surfc mesh meshc imagesc image imshow line patch fill area quiver text title xlabel "
    "ylabel zlabel legend colorbar rectangle ezplot gscatter waitbar contour contourf findobj "
    "fopen fclose tic rng warning optimset odeset"
)
# The outputs of these functions that are positions, counted from 0.
_POSITION_OUTPUTS = {
    **dict.fromkeys(("min", "max", "sort", "sortrows", "ismember", "setdiff", "histc"), (1,)),
    **dict.fromkeys(("unique", "intersect", "union"), (1, 2)),
    **dict.fromkeys(("find", "ind2sub"), (0, 1)),
    **dict.fromkeys(("randperm", "sub2ind", "strfind", "kmeans"), (0,)),
}
_SIZES = _words("size length numel rows columns")
_COUNTS = _SIZES | {"nnz", "sum"}
_ROUNDING_LEVEL = 1e-13


@dataclass(frozen=True)
class Roles:
    """The variables that are not plain results.

    Attributes
    ----------
    positions
        Loop counters and subscripts, which a port may lack or hold one lower.
    spent
        Loop variables whose last value says nothing: the loop runs to its end, and nothing reads them later.
    givens
        Variables that only hold a literal number or a size.
    bookkeeping
        Handles of figures and files, caught errors, options, and solvers' reports: none has a twin.
    solvers
        The optimisers and integrators that it calls.
    solved
        The variables that depend on them.
    unreplayed
        The random generators that it calls and that can't be replayed.
    fine_threshold
        Whether a loop stops at a threshold that is as small as rounding.
    """

    positions: frozenset[str] = frozenset()
    spent: frozenset[str] = frozenset()
    givens: frozenset[str] = frozenset()
    bookkeeping: frozenset[str] = frozenset()
    solvers: frozenset[str] = frozenset()
    solved: frozenset[str] = frozenset()
    unreplayed: frozenset[str] = frozenset()
    fine_threshold: bool = False


def find_roles(program: Program) -> Roles:
    assignments = [node for node in program.walk() if isinstance(node, nodes.Assign)]
    builtins = frozenset(program.outside_names)
    bookkeeping = {"ans"} | {
        node.error_name for node in program.walk() if isinstance(node, nodes.Try) and node.error_name
    }
    for assignment in assignments:
        called = called_name(assignment.value)
        if called in builtins & _HANDLE_MAKERS:
            bookkeeping |= root_names(assignment.targets)
        elif called in builtins & _SOLVERS:
            bookkeeping |= root_names(assignment.targets[2:])
    solvers = builtins & _SOLVERS
    return Roles(
        frozenset(_positions(program, assignments)),
        frozenset(_spent(program.main.module)),
        frozenset(
            program.variables - root_names(t for a in assignments if not _is_given(a) for t in a.targets)
        ),
        frozenset(bookkeeping),
        solvers,
        frozenset(_dependents(program, assignments, solvers)),
        builtins & _UNREPLAYED,
        _has_fine_threshold(program, assignments, builtins),
    )


def _is_given(assignment: nodes.Assign) -> bool:
    return not assignment.operator and (
        isinstance(assignment.value, nodes.Number) or called_name(assignment.value) in _SIZES
    )


def _positions(program: Program, assignments: list[nodes.Assign]) -> set[str]:
    def is_count(name: str) -> bool:
        return any(name in root_names(a.targets) and called_name(a.value) in _COUNTS for a in assignments)

    functions = {
        name
        for assignment in assignments
        if isinstance(assignment.value, nodes.Lambda | nodes.Handle)
        or called_name(assignment.value) == "inline"
        for name in root_names(assignment.targets)
    }
    # A parameter may be a function as well as an array, so what follows it in brackets proves nothing.
    arrays = {name for a in assignments for name in root_names(a.targets)} - functions
    # A counter that starts at 0 counts passes, and ends on the same number in both languages.
    from_one = root_names(
        a.targets[0] for a in assignments if not a.operator and getattr(a.value, "text", "") == "1"
    )
    positions: set[str] = set()
    for node in program.walk():
        if isinstance(node, nodes.For):
            positions |= root_names([node.variable])
        elif isinstance(node, nodes.Index) and (root_name(node) in arrays or _has_colon(node)):
            positions |= {name for argument in node.arguments if (name := _subscript(argument))}
        elif isinstance(node, nodes.While | nodes.DoUntil):
            positions |= {name for statement in node.body if (name := _incremented(statement))} & from_one
    positions = {name for name in positions if not is_count(name)}
    for assignment in assignments:
        outputs = _POSITION_OUTPUTS.get(called_name(assignment.value) or "", ())
        positions |= root_names(target for place, target in enumerate(assignment.targets) if place in outputs)
    # What only keeps a position, as in `best = k` or `train = order(1:10)`, is one too.
    for _ in range(2):
        for assignment in assignments:
            if not assignment.operator and root_name(assignment.value) in positions:
                positions |= root_names(assignment.targets)
    return positions & program.variables


def _incremented(statement: nodes.Node) -> str | None:
    """Return ``k`` for ``k = k + 1`` and ``k += 1``."""
    if not isinstance(statement, nodes.Assign):
        return None
    name, step = root_name(statement.targets[0]), statement.value
    if isinstance(step, nodes.Binary) and step.operator == "+" and root_name(step.left) == name:
        step = step.right
    elif statement.operator != "+":
        return None
    return name if getattr(step, "text", "") == "1" else None


def _has_colon(node: nodes.Index) -> bool:
    return any(isinstance(argument, nodes.Colon) for argument in node.arguments)


def _subscript(argument: nodes.Node) -> str | None:
    """Return ``k`` for the subscripts ``k``, ``k + 1`` and ``k(...)``."""
    if (
        isinstance(argument, nodes.Binary)
        and argument.operator in "+-"
        and isinstance(argument.right, nodes.Number)
    ):
        argument = argument.left
    return root_name(argument)


def _spent(module: nodes.Module) -> set[str]:
    loop_variables: set[str] = set()
    meaningful: set[str] = set()
    pending: list[tuple[nodes.Node, frozenset[str]]] = [(module, frozenset())]
    while pending:
        node, bound = pending.pop()
        if isinstance(node, nodes.For):
            bound |= root_names([node.variable])
            loop_variables |= bound
        elif isinstance(node, nodes.Name) and node.name not in bound:
            meaningful.add(node.name)
        elif isinstance(node, nodes.Jump) and node.keyword != "continue":
            meaningful |= bound
        if not isinstance(node, nodes.Function) or module.is_function_file:
            pending.extend((child, bound) for child in children(node))
    return loop_variables - meaningful


def _dependents(program: Program, assignments: list[nodes.Assign], solvers: frozenset[str]) -> set[str]:
    if not solvers:
        return set()
    flows = [(root_names(assignment.targets), names_in(assignment)) for assignment in assignments]
    flows += [
        ({name}, names_in(function))
        for name, function in program.functions.items()
        if solvers & names_in(function)
    ]
    reached = set(solvers)
    while added := {name for made, used in flows if used & reached for name in made} - reached:
        reached |= added
    return reached


def _has_fine_threshold(program: Program, assignments: list[nodes.Assign], builtins: frozenset[str]) -> bool:
    def is_fine(expression: nodes.Node, fine_names: set[str]) -> bool:
        numbers = (node.value for node in walk(expression) if isinstance(node, nodes.Number))
        return any(0 < abs(number) <= _ROUNDING_LEVEL for number in numbers) or bool(
            names_in(expression) & fine_names
        )

    epsilon = {"eps"} & builtins
    constants = [a for a in assignments if names_in(a.value) <= epsilon and is_fine(a.value, epsilon)]
    fine_names = epsilon.union(*(root_names(constant.targets) for constant in constants))
    for node in program.walk():
        stops = isinstance(node, nodes.While | nodes.DoUntil) or (
            isinstance(node, nodes.Branch) and any(isinstance(inner, nodes.Jump) for inner in node.body)
        )
        if stops and (test := getattr(node, "test", None)) and is_fine(test, fine_names):
            return True
    return False
