"""One MATLAB subscript as a 0-based Python one."""

from math import inf
from typing import NamedTuple

from linreg_port.translator.conversions import as_1d, as_2d, as_kind, as_number, vector
from linreg_port.translator.facts import Dim, Type, between, bounds, is_exact, object_type
from linreg_port.translator.literals import range_arguments
from linreg_port.translator.values import Binds, Unsupported, Value, one_based, plus

COLON = Value("slice(None)", object_type("colon"))


class Subscript(NamedTuple):
    """`form` is scalar, slice, array or mask. Arrays and masks are 1-D."""

    code: str
    form: str
    length: Dim
    value: Value

    @property
    def is_colon(self) -> bool:
        return self.value is COLON

    @property
    def is_fancy(self) -> bool:
        return self.form in ("array", "mask")


def subscript(value: Value, end: Value) -> Subscript:
    """Translate a subscript along an axis whose length is `end`."""
    if value is COLON or value.type.text == ":":
        return Subscript(":", "slice", between(end.type.low, end.type.high), COLON)
    value = as_number(value)
    known = value.type
    if known.maybe_mask or known.kind == "complex":
        raise Unsupported("this subscript is logical on some paths and numeric on others")
    if known.kind == "bool":
        if is_exact(known.count) and end.type.constant not in (
            None,
            known.count,
        ):  # NumPy wants equal lengths.
            places = Type("int", (1, None) if known.layout == "row" else (None, 1), 1, known.count or 1)
            return subscript(one_based(f"np.flatnonzero({as_1d(value)})", places), end)
        return Subscript(as_1d(value).code, "mask", None, value)
    if known.is_scalar:
        if known.high < 1:
            raise Unsupported("subscripts start at 1; MATLAB stops here too")
        position = as_kind(value, "int")
        back = distance_from(end, position)
        code = str(back - 1) if back is not None and back <= 0 else plus(position, -1).code
        return Subscript(code, "scalar", 1, position)
    length = known.count if known.count != 1 else None
    if value.span and (cut := _slice(value.span, end)):
        return Subscript(cut, "slice", length, value)
    return Subscript(positions(value).code, "array", length, value)


def positions(value: Value) -> Value:
    """Return an array of subscripts as a 1-D array of 0-based integers."""
    known = value.type.but(kind="int")
    if value.span:
        return Value(f"np.arange({range_arguments(value.span, -1)})", known)
    if value.items:
        items = [plus(as_kind(item, "int"), -1) for item in value.items]
        return Value(vector(items, known).code.removeprefix("np.array(")[:-1], known)
    return as_1d(plus(as_kind(value, "int"), -1))


def distance_from(end: Value, position: Value) -> int | None:
    """Return k if `position` is ``end + k``."""
    base, offset = position.split or (position, 0)
    return offset if base.code == end.code and not end.is_literal else None


def _slice(span: tuple[Value, Value, Value], end: Value) -> str | None:
    first, step, last = span
    first_back, last_back = distance_from(end, first), distance_from(end, last)
    start = str(first_back - 1) if first_back is not None and first_back <= 0 else plus(first, -1).code
    if step.type.low > 0:
        stop = last.code
        if last_back is not None and last_back <= 0:
            stop = str(last_back or "")
        elif -inf < last.type.low < (-1 if last.type.high == inf else 0):  # Python would count from the end.
            stop = f"max({stop}, 0)"
        return f"{'' if start == '0' else start}:{stop}" + ("" if step.code == "1" else f":{step}")
    if first.type.low < 1 and first_back != 0:
        return None
    start = "" if first_back == 0 else start
    if last.code == "1":
        return f"{start}::{step}"
    return f"{start}:{plus(last, -2)}:{step}" if last.type.low >= 2 else None


def key(subscripts: list[Subscript]) -> str:
    """Return what goes between Python's brackets."""
    if sum(each.is_fancy for each in subscripts) > 1:
        return f"np.ix_({', '.join(each.code for each in subscripts)})"
    return ", ".join(each.code for each in subscripts)


def general_key(value: Value) -> str:
    """Return a subscript as the general helpers take it: 1-based, and in MATLAB's own shape."""
    if value is COLON or value.type.text == ":":
        return '":"'
    value = as_number(value)
    return (value if value.type.is_scalar else as_2d(value)).at(Binds.CONDITIONAL)


def may_exceed(index: Subscript, end: Value, array: Type) -> bool:
    """Whether a store through `index` has to allow for growth.

    Where nothing suggests growth, the plain store is written; it raises IndexError if the array is too short.
    """
    known, length = index.value.type, end.type
    if index.is_colon:
        return False
    if index.form == "mask":
        return bounds(known.count)[int(length.high <= 1)] > length.high or (array.hollow and not known.hollow)
    last = index.value.span[2] if index.value.span else index.value
    if (back := distance_from(end, last)) is not None:
        return back > 0
    if known.high <= length.low:
        return False
    if array.hollow or array.varies or array.grown or length.high <= 1:
        return True
    if index.form == "slice" and last.is_literal:  # A slice that is too long would be cut short silently.
        return True
    is_counted = known.kind == "int" and index.form != "array"
    return length.low == length.high and (known.high < inf or is_counted)


def reach(index: Subscript, length: Dim) -> tuple[float, float]:
    """Return bounds on the length of an axis after a store through `index` has made it grow."""
    known = index.value.type
    low, high = bounds(length)
    if index.form == "mask":
        return low, max(high, bounds(known.count)[1])
    if index.form == "scalar":
        least = known.low
    else:
        is_fixed = index.value.span and all(each.type.constant is not None for each in index.value.span)
        is_full = is_fixed and index.length and index.value.span and index.value.span[1].code == "1"
        least = known.high if is_full else 0
    return max(low, least), max(high, known.high)
