"""Constants and new arrays."""

import math
import sys
from collections.abc import Sequence

from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import as_1d, as_float, as_int, as_length, as_scalar
from linreg_port.translator.facts import BOOL, FLOAT, Dim, Type, is_exact
from linreg_port.translator.values import Value, boolean, listed, number, unpackable

_CONSTANTS = {"pi": ("np.pi", math.pi), "e": ("np.e", math.e), "flintmax": ("float(2**53)", 2.0**53)}
_LIMITS = {
    "eps": ("eps", sys.float_info.epsilon),
    "realmax": ("max", sys.float_info.max),
    "realmin": ("tiny", sys.float_info.min),
}


def requested_shape(call: Call, sizes: Sequence[Value]) -> tuple[list[str], tuple[Dim, ...]]:
    """Read the sizes of ``zeros(...)``. Return the code for each axis that is stored, and MATLAB's shape."""
    if any(size.type.kind == "str" for size in sizes):
        if sizes[-1].type.text != "double":
            raise call.refuse("with a class")
        sizes = sizes[:-1]
    if len(sizes) == 1 and not sizes[0].type.is_scalar:
        sizes = size_items(call, sizes[0])
    elif len(sizes) == 1:
        sizes = [sizes[0], sizes[0]]
    lengths = [as_length(size) for size in sizes or [number(1), number(1)]]
    shape = FLOAT.resized(*lengths).shape
    kept = [as_int(size) for size, length in zip(sizes, shape, strict=False) if length != 1 or len(shape) > 2]
    return [size.code for size in kept], shape


def size_items(call: Call, sizes: Value) -> list[Value]:
    """Return the elements of a vector of sizes."""
    if sizes.items is not None:
        return list(sizes.items)
    if not is_exact(sizes.type.count) or not sizes.type.is_vector:
        raise call.refuse("with a size vector of unknown length")
    return [sizes.view(f"[{axis}]", sizes.type.resized(1, 1)) for axis in range(sizes.type.count or 0)]


def shape_code(axes: list[str], sizes: Sequence[Value]) -> str:
    """Return the axes as NumPy's shape argument; ``size(A)`` becomes ``A.shape``."""
    if len(sizes) == 1 and len(axes) > 1 and sizes[0].size_of:
        return f"{sizes[0].size_of.atom}.shape"
    return axes[0] if len(axes) == 1 else f"({listed(axes)})"


@rule("zeros ones true false nan NaN NA inf Inf")
def filled(call: Call, *sizes: Value) -> Value:
    name = call.name.lower()
    fill = {
        "zeros": number(0.0), "ones": number(1.0), "true": boolean(True), "false": boolean(False),
        "inf": Value("np.inf", FLOAT.but(low=sys.float_info.max)),
    }.get(name, Value("np.nan", FLOAT))  # fmt: skip
    axes, shape = requested_shape(call, sizes)
    known = fill.type.resized(*shape)
    if model := len(sizes) == 1 and call.frame.signature and sizes[0].size_of:
        code = f"np.shape({model})"  # One text then serves calls with scalars, vectors and matrices.
    elif axes:
        code = shape_code(axes, sizes)
    else:
        return fill
    if name in ("nan", "na", "inf"):
        return Value(f"np.full({code}, {fill})", known)
    return Value(
        f"np.{'ones' if known.low else 'zeros'}({code}{', dtype=bool' * (known.kind == BOOL.kind)})", known
    )


@rule("eye")
def eye(call: Call, *sizes: Value) -> Value:
    axes, shape = requested_shape(call, sizes)
    known = Type("float", shape, 0, 1, whole=True)
    if not axes:
        return number(1.0)
    if len(axes) == 1:
        return Value(f"np.eye(1, {axes[0]})[0]", known)
    return Value(f"np.eye({listed(dict.fromkeys(axes))})", known)


@rule(*_CONSTANTS)
def constant(call: Call) -> Value:
    code, value = _CONSTANTS[call.name]
    return Value(code, number(value).type)


@rule("i j I J")
def imaginary_unit(call: Call) -> Value:
    return Value("1j", Type("complex"))


@rule(*_LIMITS)
def limit(call: Call, argument: Value | None = None) -> Value:
    attribute, value = _LIMITS[call.name]
    if argument is None or argument.type.text == "double":
        return Value(f"np.finfo(float).{attribute}", number(value).type)
    if argument.type.text == "single":
        return Value(f"np.finfo(np.float32).{attribute}", FLOAT.but(low=0))
    if call.name != "eps":
        raise call.refuse("with a size")
    return Value(f"np.spacing(np.abs({as_float(argument)}))", argument.type.holding("float", 0))


@rule("linspace logspace")
def evenly_spaced(call: Call, first: Value, last: Value, count: Value | None = None) -> Value:
    first, last = as_scalar(first), as_scalar(last)
    count = count or number(100 if call.name == "linspace" else 50)
    length = as_length(count)
    if "complex" in (first.type.kind, last.type.kind) or last.code == "np.pi" and call.name == "logspace":
        raise call.refuse("with this limit")
    known = Type("float", (1, None if length == 1 else length), low=0)
    if call.name == "linspace":
        known = known.but(low=min(first.type.low, last.type.low), high=max(first.type.high, last.type.high))
    if length == 1:
        return Value(f"np.{call.name}({last}, {last}, {as_int(count)})", known)
    return Value(f"np.{call.name}({first}, {last}, {as_int(count)})", known)


@rule("meshgrid ndgrid")
def grid(call: Call, x: Value, y: Value | None = None, z: Value | None = None) -> Value:
    x = x if y else call.frame.hoist(x, "ticks")
    axes = [
        as_float(as_1d(each))
        for each in (x, y or x, z or (x if call.outputs == 3 and not y else None))
        if each
    ]
    lengths = [each.type.count for each in axes]
    shape = [lengths[1], lengths[0], *lengths[2:]] if call.name == "meshgrid" else lengths
    indexing = 'indexing="ij"' if call.name == "ndgrid" else None
    return unpackable(
        f"np.meshgrid({listed([*axes, indexing])})", *(each.type.resized(*shape) for each in axes)
    )
