"""Sums, means, extremes and other functions along a dimension."""

from math import inf

from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import arithmetic, as_1d, as_2d, as_float, as_int, as_number, as_shape
from linreg_port.translator.facts import Dim, Type, between, bounds, length_type, widest_kind
from linreg_port.translator.intervals import of_arithmetic
from linreg_port.translator.operators import binary, broadcast
from linreg_port.translator.values import Value, listed, number, one_based, several


def axis_of(call: Call, array: Value, dimension: Value | None) -> int | None:
    """Return the 0-based axis that MATLAB works along, or None if only the running port can tell."""
    if dimension:
        return int(call.constant(dimension)) - 1
    known = array.type
    if known.is_matrix and (known.shape[0] is None or known.is_empty or known.hollow):
        return None
    return next((axis for axis, length in enumerate(known.shape) if length != 1), 0)


def along(call: Call, array: Value, dimension: Value | None) -> tuple[Value, str | None]:
    """Return the array and the ``axis=`` argument for a function that keeps all axes, such as ``cumsum``."""
    array = as_number(array)
    axis, known = axis_of(call, array, dimension), array.type
    if axis is None:
        array = call.frame.hoist(array, "values")
        return array, f"axis=matlab.first_axis({array})"
    if axis >= len(known.shape):
        raise call.refuse("along a dimension that the array lacks")
    if known.is_scalar or (known.is_vector and known.shape[axis] != 1):
        return as_1d(array), None
    return as_2d(array), f"axis={axis}"


def reduced(
    call: Call, function: str, array: Value, dimension: Value | None, elements: Type, *options: str
) -> Value:
    """Return ``function(array, axis=...)``, a reduction whose results have the type `elements`."""
    array = as_number(array)
    if dimension and dimension.type.text == "all":
        return Value(f"{function}({listed([array, *options])})", elements.resized(1, 1))
    axis, known = axis_of(call, array, dimension), array.type
    if axis is None:
        result = elements.resized(1, None).but(varies=known.varies)
        return Value(f"matlab.columnwise({listed([function, array, *options])})", result)
    is_ready = known.is_scalar and function.startswith("np.")
    array, argument = (array, None) if is_ready else along(call, array, dimension)
    shape = [1 if position == axis else length for position, length in enumerate(known.shape)]
    result = elements.resized(*shape)
    keep = "keepdims=True" if len(result.shape) > 2 else None
    return Value(f"{function}({listed([array, argument, *options, keep])})", result)


def extent(call: Call, array: Value, dimension: Value | None) -> Dim:
    """Return how many elements go into each result."""
    if dimension and dimension.type.text == "all":
        return array.type.count
    axis = axis_of(call, array, dimension)
    return None if axis is None or array.type.hollow else (*array.type.shape, 1, 1)[axis]


@rule("sum")
def total(call: Call, array: Value, dimension: Value | None = None) -> Value:
    known = as_number(array).type
    high = of_arithmetic("*", known, length_type(extent(call, array, dimension)))[1]
    kind = "int" if known.kind == "bool" else known.kind
    low, high = (0, high if kind == "int" else inf) if known.low >= 0 else (-inf, inf)
    return reduced(
        call,
        "np.sum",
        array,
        dimension,
        Type(kind, low=low, high=high if high > low else inf, whole=known.whole),
    )


@rule("sumsq meansq")
def of_squares(call: Call, array: Value, *dimension: Value) -> Value:
    real = call.other("abs", array) if array.type.kind == "complex" else array
    return call.other(call.name.removesuffix("sq"), binary(".^", real, number(2)), *dimension)


@rule("prod")
def prod(call: Call, array: Value, dimension: Value | None = None) -> Value:
    array = as_float(array)
    elements = Type(array.type.kind, low=0 if array.type.low >= 0 else -inf, whole=array.type.whole)
    return reduced(call, "np.prod", array, dimension, elements)


@rule("mean median")
def average(call: Call, array: Value, dimension: Value | None = None) -> Value:
    known = as_number(array).type
    elements = Type(
        widest_kind([known, Type("float")]),
        low=0 if known.low >= 0 else -inf,
        high=1 if 0 <= known.low <= known.high <= 1 else inf,
    )
    return reduced(
        call, f"np.{call.name}", arithmetic(array) if call.name == "median" else array, dimension, elements
    )


@rule("std var")
def spread(call: Call, array: Value, weight: Value | None = None, dimension: Value | None = None) -> Value:
    elements = Type("float", low=0)
    if weight and not weight.type.is_empty and call.constant(weight) == 1:
        return reduced(call, f"np.{call.name}", array, dimension, elements)
    if extent(call, as_number(array), dimension) in (
        None,
        1,
    ):  # One value has spread 0, where NumPy gives NaN.
        return reduced(call, f"matlab.{call.name}", array, dimension, elements)
    return reduced(call, f"np.{call.name}", array, dimension, elements, "ddof=1")


@rule("any all")
def quantifier(call: Call, array: Value, dimension: Value | None = None) -> Value:
    return reduced(call, f"np.{call.name}", array, dimension, Type("bool", low=0, high=1))


@rule("nnz")
def nnz(call: Call, array: Value) -> Value:
    array = as_number(array)
    return Value(f"np.count_nonzero({array})", Type("int", low=0, high=max(bounds(array.type.count)[1], 1)))


@rule("max min")
def extreme(call: Call, array: Value, other: Value | None = None, dimension: Value | None = None) -> Value:
    array = as_number(array)
    known = array.type
    if other and not other.type.is_empty:
        return _extreme_of_two(call, array, other)
    if known.kind == "complex":
        array = call.frame.hoist(array, "values") if call.outputs > 1 else array
        value = reduced(call, f"matlab.{call.name}_by_magnitude", array, dimension, known)
        if call.outputs < 2:
            return value
        sizes = Value(f"matlab.magnitudes({array})", known.holding("float"))
        position = reduced(call, f"np.arg{call.name}", sizes, dimension, Type("int", low=1))
        return several(value, one_based(position.code, position.type))
    skip = "" if known.is_whole else "nan"  # MATLAB passes over NaN.
    if call.outputs < 2:
        return reduced(call, f"np.{skip}{call.name}", array, dimension, known)
    array = call.frame.hoist(array, "values")
    places = Type("int", low=1, high=max(bounds(extent(call, array, dimension))[1], 1))
    position = reduced(call, f"np.{skip}arg{call.name}", array, dimension, places)
    return several(
        reduced(call, f"np.{skip}{call.name}", array, dimension, known),
        one_based(position.code, position.type),
    )


def _extreme_of_two(call: Call, first: Value, second: Value) -> Value:
    (first, second), shape = broadcast([first, second])
    a, b = first.type, second.type
    pick, kind = max if call.name == "max" else min, widest_kind([a, b])
    if kind == "complex":
        raise call.refuse("of two complex numbers")
    known = shape.holding(
        kind, pick(a.low, b.low), pick(a.high, b.high), kind == "float" and a.is_whole and b.is_whole
    )
    if known.is_scalar and a.kind == b.kind == "int":
        return Value(f"{call.name}({first}, {second})", known)
    return Value(f"np.f{call.name}({first}, {second})", known)


@rule("cumsum cumprod cummax cummin")
def running(call: Call, array: Value, dimension: Value | None = None) -> Value:
    array = arithmetic(array) if call.name == "cumsum" else as_float(array)
    known = array.type.holding(array.type.kind, 0 if array.type.low >= 0 else -inf, whole=array.type.whole)
    function = call.name if call.name in ("cumsum", "cumprod") else f"f{call.name[3:]}.accumulate"
    operand, axis = along(call, array, dimension)
    return as_shape(Value(f"np.{function}({listed([operand, axis])})", operand.type), *known.shape).but(
        type=known
    )


@rule("diff")
def diff(call: Call, array: Value, order: Value | None = None, dimension: Value | None = None) -> Value:
    array = arithmetic(array)
    order = as_int(order) if order and not order.type.is_empty else None
    axis, shape = axis_of(call, array, dimension), list(array.type.shape)
    operand, argument = along(call, array, dimension)
    if axis is None or array.type.is_scalar:
        shape = [None, None] if axis is None else [1, None]
    else:
        low, high = bounds(None if array.type.hollow else shape[axis])
        steps = (order or number(1)).type
        shape[axis] = between(low - steps.high, high - steps.low)
    known = Type(array.type.kind, tuple(shape), whole=array.type.whole)
    return as_shape(Value(f"np.diff({listed([operand, order, argument])})", operand.type), *shape).but(
        type=known
    )
