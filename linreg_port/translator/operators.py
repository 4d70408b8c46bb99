"""MATLAB's operators on translated operands."""

from collections.abc import Sequence
from itertools import zip_longest
from math import inf

from linreg_port.translator import intervals
from linreg_port.translator.conversions import (
    arithmetic,
    as_2d,
    as_float,
    as_int,
    as_kind,
    as_number,
    as_shape,
    from_2d,
    negation,
    truth,
)
from linreg_port.translator.facts import BOOL, Dim, Type, is_exact, surest, widest_kind
from linreg_port.translator.values import Binds, Unsupported, Value, infix, number, plus

_LARGEST_EXACT = 2.0**53
_AT_END = {("==", "-1"): True, ("<", "0"): True, ("~=", "-1"): False, (">", "0"): False, (">=", "0"): False}
_ELEMENTWISE = {"+": "+", "-": "-", ".*": "*", "./": "/", ".^": "**"}


def binary(operator: str, left: Value, right: Value) -> Value:
    """Translate ``left operator right``, where `operator` is spelled as in MATLAB."""
    if operator in ("&&", "||"):
        return _short_circuit(operator[0], truth(left, strict=True), truth(right, strict=True))
    if operator in ("==", "~=") and all(x.type.kind == "str" and x.type.is_scalar for x in (left, right)):
        return infix(left, operator.replace("~", "!"), right, BOOL)
    if left.type.kind == "str" and left.type.optional and (operator, right.code) in _AT_END:
        is_text = Value(f"isinstance({left}, str)", BOOL)  # A line of a file, or the -1 at its end.
        return negation(is_text) if _AT_END[operator, right.code] else is_text
    left, right = as_number(left), as_number(right)
    if operator in ("&", "|"):
        return _logical(operator, as_kind(left, "bool"), as_kind(right, "bool"))
    if operator in ("<", "<=", ">", ">=", "==", "~="):
        symbol = operator.replace("~", "!")
        (left, right), shape = broadcast([left, right])
        known = shape.holding("bool", *intervals.of_comparison(symbol, left.type, right.type))
        if left.split and right.is_literal and right.type.kind == "int":  # `i + 1 > 1` is `i > 0`.
            right, left = plus(right, -left.split[1]), left.split[0]
        return infix(left, symbol, right, known)
    if left.type.kind == right.type.kind == "bool":
        left = arithmetic(left)
    if operator == ".\\" or (operator == "\\" and left.type.is_scalar):
        return _elementwise("/", right, left)
    if operator in _ELEMENTWISE:
        return _elementwise(_ELEMENTWISE[operator], left, right)
    if (
        len(left.type.shape) > 2
        and not right.type.is_scalar
        or len(right.type.shape) > 2
        and not left.type.is_scalar
    ):
        raise Unsupported(f"{operator} is not defined for 3-D arrays")
    return {"*": _times, "/": _divide, "\\": _solve, "^": _power}[operator](left, right)


def unary(operator: str, value: Value) -> Value:
    if operator == "~":
        value = as_number(value)
        known = value.type.holding("bool")
        if value.type.is_scalar:
            return negation(truth(value))
        if value.type.kind == "bool":
            return Value(f"~{value.at(Binds.SIGN)}", known, Binds.SIGN)
        return infix(value, "==", number(0), known)
    value = arithmetic(value)
    if operator == "+":
        return value
    known = value.type.but(low=-value.type.high, high=-value.type.low, shared=False)
    if value.is_literal and value.type.low < 0:
        return number(known.low, known.kind)
    return Value(f"-{value.at(Binds.SIGN)}", known, Binds.SIGN)


def transpose(value: Value, conjugate: bool = False) -> Value:
    known = value.type
    if (
        len(known.shape) > 2
        or known.kind in ("grid", "chars", "map", "mixed")
        or (known.kind == "str" and not known.is_scalar)
    ):
        raise Unsupported(f"transposing {known.describe()} is not supported")
    flipped = known.but(shape=known.shape[::-1])
    if conjugate and known.kind == "complex":
        value = Value(f"np.conj({value})", known)
    if known.is_number and known.is_matrix:
        return value.view(".T", flipped)
    return value.but(type=flipped)


def broadcast(values: Sequence[Value]) -> tuple[list[Value], Type]:
    """Return operands that NumPy broadcasts as MATLAB does, and a float type of the result's shape."""
    values = [as_number(value) for value in values]
    arrays = [value.type for value in values if not value.type.is_scalar]
    lengths = zip_longest((1, 1), *(known.shape for known in arrays), fillvalue=1)
    shape = tuple(surest([length for length in each if length != 1] or [1]) for each in lengths)
    hollow = bool(arrays) and all(known.hollow for known in arrays)
    result = Type("float", shape, varies=any(known.varies for known in arrays), hollow=hollow)
    if len(shape) > 2:
        padded = ((*value.type.shape, None, None)[: len(shape)] for value in values)
        values = [v if v.type.is_scalar else as_shape(v, *p) for v, p in zip(values, padded, strict=True)]
    elif result.is_matrix:
        values = [as_2d(value) if value.type.layout == "column" else value for value in values]
    return values, result.but(varies=result.varies and result.may_be_scalar)


def _short_circuit(operator: str, left: Value, right: Value) -> Value:
    pick = min if operator == "&" else max
    known = BOOL.holding("bool", pick(left.type.low, right.type.low), pick(left.type.high, right.type.high))
    return infix(left.but(grouped=False), "and" if operator == "&" else "or", right.but(grouped=False), known)


def _logical(operator: str, left: Value, right: Value) -> Value:
    (left, right), shape = broadcast([left, right])
    return (
        _short_circuit(operator, left, right)
        if shape.is_scalar
        else infix(left, operator, right, shape.holding("bool"))
    )


def _elementwise(symbol: str, left: Value, right: Value) -> Value:
    (left, right), shape = broadcast([left, right])
    a, b = left.type, right.type
    low, high = intervals.of_arithmetic(symbol, a, b)
    kind = widest_kind([a, b, Type("float" if symbol == "/" else "int")])
    whole = a.is_whole and b.is_whole and symbol != "/" and (symbol != "**" or b.low >= 0)
    if kind == "int" and not (whole and _stays_small(symbol, a, b, max(-low, high))):
        kind = "float"
        if right.is_literal and not left.is_literal:
            right = as_float(right)
        else:
            left = as_float(left)
    known = shape.holding(kind, low, high, kind == "float" and (whole or (low == high and low % 1 == 0)))
    if kind == "int":
        unbounded = [max(-each.low, each.high) == inf for each in (a, b)]
        known = known.but(swells=a.swells or b.swells or symbol not in "+-" or all(unbounded))
        if symbol in "+-" and a.kind == b.kind:
            return _sum_of_integers(symbol, left, right, known)
    if symbol == "**" and a.low < 0 and not b.is_whole and kind != "complex":
        return Value(f"np.emath.power({left}, {right})", known.holding(root_kind(a)))
    # Python's own numbers can't be divided by zero, which `hits / (hits + misses)` does before the first hit.
    are_counters = all(each.kind == "int" and (each.low, each.high) == (0, inf) for each in (a, b))
    if symbol == "/" and known.is_scalar and (b.constant == 0 or are_counters):
        return Value(f"np.divide({left}, {right})", known)
    return infix(left, symbol, right, known)


def root_kind(operand: Type) -> str:
    """Return the kind of a root or logarithm: complex if the operand is seen to go below zero."""
    return "complex" if operand.kind == "complex" or -inf < operand.low < 0 or operand.high < 0 else "float"


def _stays_small(symbol: str, a: Type, b: Type, largest: float) -> bool:
    """Whether integer arithmetic is safe. Integers with no known bound are counts and sizes."""
    if largest < inf:
        return largest <= _LARGEST_EXACT
    if symbol == "**":
        return b.high <= 2 and not a.swells
    is_array = not (a.is_scalar and b.is_scalar)  # Python's own integers can't overflow; NumPy's can.
    return symbol != "*" or a.swells + b.swells < 2 - is_array


def _sum_of_integers(symbol: str, left: Value, right: Value, known: Type) -> Value:
    """Gather the constant terms at the end, where a subscript's ``- 1`` can cancel them."""
    sign = 1 if symbol == "+" else -1
    if right.is_literal and not left.is_literal:
        return (
            plus(left, sign * int(right.type.low)).but(type=known, shares=frozenset())
            if right.type.low
            else infix(left, symbol, right, known)
        )
    if left.is_literal and sign == 1 and not right.is_literal and not right.split:  # As in `1 + n`.
        return infix(left, symbol, right, known).but(split=(right.but(grouped=False), int(left.type.low)))
    (a, m), (b, k) = left.split or (left, 0), right.split or (right, 0)
    offset = m + sign * k
    if a.is_literal and k:
        return infix(plus(a, offset), symbol, b, known)
    return plus(infix(a, symbol, b, known.but(low=known.low - offset, high=known.high - offset)), offset)


def _is_vague(value: Value) -> bool:
    return value.type.varies and value.type.may_be_scalar


def _general(function: str, left: Value, right: Value) -> Value:
    """Leave it to a helper to see, when the port runs, whether an operand is a scalar."""
    a, b = left.type, right.type
    outer = {"mtimes": (a.shape[0], b.shape[1]), "mrdivide": (a.shape[0], b.shape[0])}
    shapes: list[tuple[Dim, ...]] = [outer.get(function, (a.shape[1], b.shape[1]))]
    shapes += [b.shape] * (a.may_be_scalar and function != "mrdivide")
    shapes += [a.shape] * (b.may_be_scalar and function != "backslash")
    shape = tuple(each[0] if len(set(each)) == 1 else None for each in zip(*shapes, strict=True))
    known = Type(widest_kind([a, b, Type("float")]), shape, varies=True)
    return from_2d(f"matlab.{function}({as_2d(left)}, {as_2d(right)})", known)


def _times(left: Value, right: Value) -> Value:
    a, b = left.type, right.type
    if a.is_scalar or b.is_scalar:
        return _elementwise("*", left, right)
    if a.layout == b.layout != "matrix":  # Two rows or two columns: one must have a single element.
        if not (a.may_be_scalar or b.may_be_scalar):
            raise Unsupported(f"two {a.layout}s can't be multiplied with *; MATLAB stops here too")
        return _elementwise("*", left, right)
    is_outer = (a.layout, b.layout) == ("column", "row")
    if not is_outer and (_is_vague(left) or _is_vague(right)):
        return _general("mtimes", left, right)
    if a.kind == b.kind == "int":
        left = as_float(left)
    known = Type(widest_kind([left.type, b]), (a.shape[0], b.shape[1]), whole=a.is_whole and b.is_whole)
    is_square = left.code == right.code and known.is_scalar and known.kind != "complex"
    known = known.but(low=0) if is_square or (a.low >= 0 and b.low >= 0) else known
    if is_outer:
        return Value(f"np.outer({left}, {right})", known)
    if a.layout == "column" or b.layout == "row":
        return _general("mtimes", left, right)
    return infix(left, "@", right, known)


def _solve(left: Value, right: Value) -> Value:
    a, b = left.type, right.type
    if _is_vague(left) or not a.is_matrix or b.layout in ("row", "scalar"):
        return _general("backslash", left, right)
    known = Type(widest_kind([a, b, Type("float")]), (a.shape[1], b.shape[1]))
    return Value(f"matlab.backslash({left}, {right})", known)


def _divide(left: Value, right: Value) -> Value:
    a, b = left.type, right.type
    if b.is_scalar:
        return _elementwise("/", left, right)
    if b.layout == "column" and b.may_be_scalar and a.shape[1] != 1 or _is_vague(right):
        return _general("mrdivide", left, right)
    return (
        transpose(_solve(transpose(right), transpose(left)))
        if b.is_matrix
        else _general("mrdivide", left, right)
    )


def _power(left: Value, right: Value) -> Value:
    a, b = left.type, right.type
    # Only square matrices have powers, so a vector here has a single element.
    if all(each.is_scalar or (each.is_vector and each.may_be_scalar) for each in (a, b)):
        return _elementwise("**", left, right)
    if a.is_matrix and b.is_scalar and b.is_whole:
        known = Type(widest_kind([a, Type("float")]), a.shape, varies=a.varies, hollow=a.hollow)
        return Value(f"np.linalg.matrix_power({as_float(left)}, {as_int(right)})", known, shares=left.shares)
    if any(each.is_vector and is_exact(each.count) for each in (a, b)):
        raise Unsupported("^ needs a square matrix or a scalar; MATLAB stops here too")
    known = Type(widest_kind([a, b, Type("float")]), b.shape if a.is_scalar else a.shape, varies=True)
    return from_2d(f"matlab.mpower({as_2d(left)}, {as_2d(right)})", known)
