"""Loops: the body is translated again until the types at its head stop changing."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import reduce

from linreg_port.syntax import nodes as n
from linreg_port.translator.conversions import as_2d, as_number, copy_of
from linreg_port.translator.expressions import condition, single
from linreg_port.translator.facts import BOOL, Type, bounds, cell_type, element, join, union
from linreg_port.translator.frames import AXES, Frame, Route
from linreg_port.translator.literals import range_arguments
from linreg_port.translator.meetings import arrive, differing, taken
from linreg_port.translator.usage import assigned_in
from linreg_port.translator.values import Unsupported, Value

Loop = n.For | n.While | n.DoUntil
Attempt = Callable[[Frame, n.Node], AbstractContextManager[None]]

_MAX_ROUNDS = 12


def translate(frame: Frame, node: Loop, block: Callable[[Frame, n.Block], None], attempt: Attempt) -> None:
    usage = frame.usage
    own: dict[str, Type] = {}
    fewest, most = 1.0, 2.0  # Bounds on the number of passes.
    if isinstance(node, n.For):
        fewest = 0
        with attempt(frame, node):
            own, (fewest, most) = _header(frame, node)
    elif isinstance(node, n.While):
        unread = dict(frame.fresh)  # The test is translated again below, with the final types.
        fewest = _test(frame, node, attempt).low
        frame.fresh = unread
    entry = frame.route(node, "before")
    after = usage.live_after[node] | {AXES}
    # What the first pass is sure to assign needs no common type with what it replaces.
    needed = (usage.live_in_body[node] | {AXES} | (set() if fewest else after)) - own.keys()
    needed |= after & usage.may_survive(node) - own.keys()
    head = dict(entry.variables)
    if len(frame.jumps) >= 2:  # Starting from last time's answer keeps deep nests from taking ages.
        head |= {
            name: join(head.get(name, known), known) for name, known in frame.loop_heads.get(node, {}).items()
        }
    returns = len(frame.returns)
    for _ in range(_MAX_ROUNDS):
        del frame.returns[returns:]
        frame.variables, frame.live = head | own, entry.live
        test = _test(frame, node, attempt) if isinstance(node, n.While) else BOOL
        frame.live = frame.live and most > 0 and test.high > 0
        frame.jumps.append([])
        block(frame, node.body)
        if isinstance(node, n.DoUntil):
            test = _test(frame, node, attempt)
        jumps = [*frame.jumps.pop(), ("continue", frame.route(node, "after"))]
        ends = [route for _, route in jumps if route.live or not entry.live]
        changes = _changes(head, ends, needed)
        if not changes:
            break
        head |= changes
    else:
        frame.emit(node, "", problem="the types of this loop's variables never settle")
    frame.loop_heads[node] = {
        name: head[name] for name in needed & head.keys() if head[name] is not entry.variables.get(name)
    }
    leaves = [
        route for keyword, route in jumps if keyword == "break" or test.low < 1 or isinstance(node, n.DoUntil)
    ]
    _leave(
        frame,
        entry,
        head,
        ends,
        [route for route in leaves if route.live or not entry.live],
        needed,
        after,
        bool(fewest),
    )
    if isinstance(node, n.DoUntil) and any(keyword == "continue" for keyword, _ in jumps[:-1]):
        frame.emit(node, "", problem="continue inside do-until is not supported")


def _changes(head: dict[str, Type], ends: list[Route], needed: frozenset[str]) -> dict[str, Type]:
    changes = {}
    for name in sorted(needed):
        known = old = head.get(name)
        for route in ends:
            if (new := route.variables.get(name)) and new is not old:
                known = join(known, new, widen=name != AXES) if known else new
        if known and known != old:
            changes[name] = known
    return changes


def _leave(
    frame: Frame, entry: Route, head: dict[str, Type], ends: list[Route], leaves: list[Route],
    needed: frozenset[str], after: frozenset[str], runs: bool,
) -> None:  # fmt: skip
    """Convert the variables on every way to the loop's head or exit, and go on after the loop."""
    targets = {name: head[name] for name in needed & head.keys()}
    arrive(frame, entry, targets)
    routes = leaves if runs else [entry, *ends]
    frame.variables, frame.live = head, entry.live and bool(routes)
    if routes:
        for name, types in differing([entry._replace(variables={}), *taken(routes)] if runs else routes):
            if name not in targets and name in after:
                targets[name] = reduce(join, types)
            known = reduce(union, types)
            is_usable = name not in targets or known.storage == targets[name].storage
            frame.variables[name] = known if is_usable else targets[name]
    for route in ends:
        arrive(frame, route, targets)


def _test(frame: Frame, node: n.While | n.DoUntil, attempt: Attempt) -> Type:
    frame.statement = node
    with attempt(frame, node):
        test = condition(frame, node.test)
        frame.refuse_hoisting("the condition")
        frame.emit(node, "", f"while {test}:" if isinstance(node, n.While) else f"if {test}:\n    break")
        return test.type
    return BOOL


def _header(frame: Frame, node: n.For) -> tuple[dict[str, Type], tuple[float, float]]:
    """Emit the ``for`` line. Return the type of the loop variable, and bounds on the number of passes."""
    usage = frame.usage
    if not isinstance(node.variable, n.Name) or node.variable.name in usage.declared:
        raise Unsupported("this loop variable is not supported")
    name, values = node.variable.name, single(frame, node.values).but(grouped=False)
    shape = values.type
    passes = bounds(None if shape.hollow else shape.shape[1])
    if values.span and shape.layout == "row":
        known = shape.resized(1, 1).but(shifted=_counts_from_zero(frame, node, name, values))
        code = f"range({range_arguments(values.span, -known.shifted)})"
        first, step, last = (each.type for each in values.span)
        passes = (
            max(passes[0], first.high <= last.low if step.low > 0 else first.low >= last.high),
            passes[1],
        )
    else:
        if name in usage.last_mutated or any(usage.mutated_from(each, node) for each in values.shares):
            values = copy_of(values)
        code, known = _columns(values)
    frame.emit(node, "", f"for {usage.name(name)} in {code}:")
    return {name: known}, passes


def _counts_from_zero(frame: Frame, node: n.For, name: str, values: Value) -> bool:
    """Whether the loop reads better with its variable one lower."""
    subscripts, others = (counter[name] for counter in frame.usage.count_uses(node.body))
    if name in frame.usage.live_after[node] or name in assigned_in(node.body):
        return False
    return (
        subscripts >= others
        if subscripts
        else not others and values.span is not None and values.span[0].code == "1"
    )


def _columns(values: Value) -> tuple[str, Type]:
    known = values.type
    if known.kind == "cell" and known.layout in ("row", "scalar") or known.kind == "cell" and known.is_empty:
        return f"([each] for each in {values})", cell_type([element(known)]).but(shared=True)
    if known.kind == "structs" and known.layout != "column":
        return values.code, Type("struct", fields=known.fields, shared=True)
    if known.kind == "str":
        return values.code, Type("str")
    known = as_number(values).type
    if len(known.shape) > 2:
        raise Unsupported("a loop over a 3-D array is not supported")
    column = known.resized(known.shape[0], 1).but(shared=True)
    if known.layout == "row":
        return values.code, column
    return (f"{as_2d(values).atom}.T" if known.is_matrix or known.hollow else f"[{values}]"), column
