"""Code that turns a value into another storage: another class, or another number of axes."""

from functools import reduce

from linreg_port.translator.facts import (
    BOOL,
    EMPTY,
    NUMBER_KINDS,
    Dim,
    Type,
    alternatives,
    between,
    join,
    length_type,
)
from linreg_port.translator.values import Binds, Unsupported, Value, boolean, infix, listed, number, plus

_EMPTY_CODE = {"str": '""', "cell": "[]", "grid": "[]", "structs": "[]", "struct": "{}"}


def empty(known: Type = EMPTY) -> Value:
    """Return ``[]``, stored as `known` is."""
    if not known.is_number:
        return Value(_EMPTY_CODE.get(known.kind, "None"), known)
    dtype = "" if known.kind == "float" else f", dtype={known.kind}"
    shape = (0,) * len(known.shape)
    return Value(f"np.array([]{dtype})" if known.is_vector else f"np.empty({shape}{dtype})", known, items=())


def vector(items: list[Value], known: Type) -> Value:
    """Return a 1-D array of scalars."""
    is_implied = any(item.type.kind == known.kind for item in items)
    if (
        not is_implied
        and known.kind == "float"
        and len(items) <= 4
        and all(item.is_literal for item in items)
    ):
        items, is_implied = [as_kind(item, "float") for item in items], True
    dtype = None if is_implied else f"dtype={known.kind}"
    return Value(f"np.array({listed([f'[{listed(items)}]', dtype])})", known, items=tuple(items))


def as_kind(value: Value, kind: str) -> Value:
    """Return a number as a bool, int, float or complex, in the same shape."""
    old = value.type
    if old.kind == kind:
        return value
    known = old.but(kind=kind, whole=old.is_whole and kind == "float", swells=False)
    if kind == "bool":
        known = old.holding("bool", old.low > 0 or old.high < 0, not old.low == old.high == 0)
        return boolean(bool(old.low)) if value.is_literal else infix(value, "!=", number(0), known)
    if value.items == ():
        return empty(known)
    if value.items is not None:
        return vector(
            [as_kind(item, kind) for item in value.items] if kind == "int" else [*value.items], known
        )
    if not old.is_scalar:
        return Value(f"{value.atom}.astype({kind})", known)
    if value.is_literal and kind != "complex":
        return number(old.low, kind)
    if value.split and kind == "int":
        return plus(as_kind(value.split[0], kind), value.split[1])
    return Value(f"{kind}({value})", known)


def as_number(value: Value) -> Value:
    """Return anything that arithmetic accepts as a number; text becomes its character codes."""
    known = value.type
    if known.is_number:
        return value
    if known.kind != "str":
        raise Unsupported(f"a number is needed here, but this is {known.describe()}")
    codes = Type("int", known.shape, 0, 0x10FFFF)
    return Value(f"ord({value})" if known.is_scalar else f"matlab.codes({value})", codes)


def arithmetic(value: Value) -> Value:
    """Return a number that is no bool, since NumPy adds bools with ``or``."""
    value = as_number(value)
    return as_kind(value, "int") if value.type.kind == "bool" else value


def as_float(value: Value) -> Value:
    value = as_number(value)
    return value if value.type.kind == "complex" else as_kind(value, "float")


def as_scalar(value: Value) -> Value:
    """Return a number that must have one element; if it hasn't, the port stops with an error."""
    value = as_number(value)
    return as_shape(value, 1, 1)


def as_int(value: Value) -> Value:
    """Return a scalar that is used as a size or a count."""
    return as_kind(as_scalar(value), "int")


def as_length(value: Value) -> Dim:
    """Return the length that the scalar `value` stands for."""
    return between(value.type.low, value.type.high) if value.type.is_number else None


def as_1d(value: Value) -> Value:
    """Return the elements in column order as a 1-D array; anything but a row is then a column."""
    value = as_number(value)
    known = value.type
    if known.is_vector:
        return value
    if known.is_scalar:
        return vector([value], known.resized(None, 1))
    flat = known.resized(known.count if known.count != 1 else None, 1).but(varies=known.varies)
    return empty(flat) if value.items == () else value.view('.ravel(order="F")', flat)


def as_2d(value: Value) -> Value:
    """Return a number as an array that has exactly MATLAB's shape."""
    value = as_number(value)
    known = value.type
    if not known.is_scalar and not known.is_vector:
        return value
    loose = known.but(shape=tuple(None if length == 1 else length for length in known.shape))
    if known.is_scalar:
        return Value(f"np.array([[{value}]])", loose)
    if known.hollow:
        return Value(f"matlab.{known.layout}_or_empty({value})", loose, shares=value.shares)
    return value.view("[None, :]" if known.layout == "row" else "[:, None]", loose)


def as_shape(value: Value, *shape: Dim) -> Value:
    """Store a number, whose true shape is `shape` or fits it, as that shape is stored."""
    old, known = value.type, value.type.resized(*shape)
    if old.layout == known.layout or (old.is_vector and known.is_vector):
        return value.but(type=old.but(shape=known.shape))
    if known.is_scalar:
        return Value(f"{value.atom}.item()", known)
    if old.is_empty and value.items == ():
        return empty(known)
    if known.is_vector:
        return vector([value], known) if old.is_scalar else value.view(".ravel()", known)
    value = as_2d(value)
    if missing := len(known.shape) - len(value.type.shape):
        return value.view(f"[...{', None' * missing if missing > 0 else ', 0' * -missing}]", known)
    return value.but(type=known)


def from_2d(code: str, known: Type) -> Value:
    """Return a value of type `known` from code that gives it with all of MATLAB's axes."""
    full = known.resized(*(None if length == 1 else length for length in known.shape))
    return as_shape(Value(code, full), *known.shape).but(type=known)


def convert(value: Value, target: Type) -> Value:
    """Return `value` stored as `target`, a type that was joined from the value's own."""
    known = value.type
    if target.kind == "mixed":
        if known.kind == "mixed" or any(choice.storage == known.storage for choice in target.items):
            return value.but(type=target)
        fits = (choice for choice in target.items if join(choice, known).storage == choice.storage)
        return convert(value, next(fits, known)).but(type=target)
    if known.is_number and known.is_empty and not target.is_empty:
        return empty(target)
    if known.is_number and target.is_number:
        if NUMBER_KINDS.index(known.kind) < NUMBER_KINDS.index(target.kind):
            value = as_kind(value, target.kind)
        value = as_shape(value, *target.shape)
        value = plus(value, -1) if target.shifted else value
    return value.but(type=target)


def settled(value: Value) -> Value:
    """Return a value of one definite storage from a place that may hold several, if there is one."""
    if value.type.kind not in ("mixed", "blank"):
        return value
    choices = [choice for choice in alternatives(value.type) if choice.kind != "blank"]
    if not choices:
        return empty()
    known = reduce(join, choices)
    if len(choices) < len(alternatives(value.type)):
        known = known.but(optional=True, hollow=known.is_number and not known.is_scalar)
    if len(choices) == 1 or not known.is_number:
        return value if known.kind == "mixed" else value.but(type=known)
    layouts = {choice.layout for choice in choices if not choice.is_empty}
    if {"row", "column"} <= layouts or len(known.shape) > 2 or any(choice.shifted for choice in choices):
        return value
    if known.is_vector and any(not choice.is_vector for choice in choices):
        value = Value(f"np.ravel({value})", known, shares=value.shares)
    elif known.is_matrix and layouts != {"matrix"}:
        code = f"np.c_[{value}]" if "column" in layouts else f"np.atleast_2d({value})"
        value = Value(code, known, shares=value.shares)
    kinds = {choice.kind for choice in choices}
    return as_kind(value.but(type=known.but(kind=min(kinds, key=NUMBER_KINDS.index))), known.kind).but(
        type=known
    )


def truth(value: Value, strict: bool = False) -> Value:
    """Return the test of an ``if``. Unless `strict`, a scalar stays a number, since Python can test it."""
    value = as_number(value).but(grouped=False)
    known = value.type
    if known.is_scalar:
        test = as_kind(value, "bool")
        return test if strict or value.is_literal else value.but(type=test.type)
    function = "matlab.is_true" if known.count in (0, None) else "np.all"
    return Value(f"{function}({value})", BOOL)


def negation(test: Value) -> Value:
    known = BOOL.holding("bool", 1 - test.type.high, 1 - test.type.low)
    return Value(f"not {test.at(Binds.NOT)}", known, Binds.NOT)


def copy_of(value: Value) -> Value:
    """Return a copy that can be changed in place without touching `value`."""
    known = value.type
    if known.is_number:
        return value if known.is_scalar else Value(f"{value.atom}.copy()", known.but(shared=False))
    if known.kind in ("cell", "grid", "struct", "structs", "mixed"):
        return Value(f"copy.deepcopy({value})", known.but(shared=False))
    return value


def size_along(value: Value, axis: int) -> Value:
    """Return ``size(value, axis + 1)``."""
    known = value.type
    length = known.shape[axis] if axis < len(known.shape) else 1
    result = length_type(None if known.hollow and axis < 2 else length)
    if known.kind in ("grid", "chars") and axis == 1:
        return Value(f"max(map(len, {value}), default=0)", result)
    if length == 1 and known.kind not in ("grid", "chars"):
        if not known.hollow or axis >= 2:
            return number(1)
        return Value(f"min(len({value}), 1)", result)
    is_array = known.is_number and not known.is_vector
    return Value(f"{value.atom}.shape[{axis}]" if is_array else f"len({value})", result)


def element_count(value: Value) -> Value:
    """Return ``numel(value)``."""
    known = value.type
    if known.kind in ("grid", "chars"):
        return Value(f"sum(map(len, {value}))", length_type(known.count))
    if known.kind in ("str", "cell", "structs") or known.is_vector:
        return Value(f"len({value})", length_type(known.count))
    if known.kind == "mixed":
        return Value(f"matlab.numel({value})", length_type(None))
    return number(1) if known.is_scalar else Value(f"{value.atom}.size", length_type(known.count))
