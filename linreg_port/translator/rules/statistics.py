"""Statistics, counting and whole numbers."""

from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import (
    arithmetic,
    as_1d,
    as_2d,
    as_float,
    as_int,
    as_length,
    as_shape,
    from_2d,
)
from linreg_port.translator.facts import BOOL, FLOAT, Type
from linreg_port.translator.operators import binary, broadcast
from linreg_port.translator.rules.creation import size_items
from linreg_port.translator.rules.reductions import axis_of, reduced
from linreg_port.translator.values import Binds, Value, listed, number, several, unpackable

_NORMAL = {"normpdf": "pdf", "normcdf": "cdf", "norminv": "ppf"}
_WHOLE_ROW = Type("float", (1, None), 1, whole=True)


def _real(call: Call, value: Value) -> Value:
    if value.type.kind == "complex":
        raise call.refuse("of complex numbers")
    return arithmetic(value)


@rule("cov corrcoef")
def covariance(call: Call, x: Value, *others: Value) -> Value:
    """With two vectors this gives a matrix, as in MATLAB and Octave 10; Octave 7's ``cov`` gives a number."""
    if call.name == "corrcoef" and call.outputs == 2:
        x = call.frame.hoist(x, "samples")
        r = call.frame.hoist(call.other("corrcoef", x, *others), "correlations")
        count = call.other("numel" if others else "rows", x)
        return several(r, Value(f"matlab.correlation_p({r}, {count})", r.type))
    rest = list(others)
    weight = rest.pop() if rest and rest[-1].type.is_scalar and call.name == "cov" else None
    bias = "bias=True" if weight and call.constant(weight) else None
    if len(rest) > 1 or call.outputs > 1:
        raise call.refuse("in this form")
    function, x = f"np.{call.name}", _real(call, x)
    if rest:
        return Value(
            f"{function}({listed([as_1d(x), as_1d(_real(call, rest[0])), bias])})", FLOAT.resized(2, 2)
        )
    if not x.type.is_matrix:
        return call.other("var", x, *filter(None, [weight])) if call.name == "cov" else number(1.0)
    columns = x.type.shape[1]
    code = f"{function}({listed([x, 'rowvar=False', bias])})"
    return Value(code if columns else f"np.atleast_2d({code})", FLOAT.resized(columns, columns))


@rule("corr")
def corr(call: Call, x: Value, y: Value | None = None) -> Value:
    if y is None:
        return call.other("corrcoef", x)
    if x.type.is_vector and y.type.is_vector:
        return Value(f"np.corrcoef({_real(call, x)}, {_real(call, y)})[0, 1]", FLOAT)
    x = call.frame.hoist(as_2d(_real(call, x)), "left")
    code = f"np.corrcoef({x}, {as_2d(_real(call, y))}, rowvar=False)[: {x}.shape[1], {x}.shape[1] :]"
    return from_2d(code, FLOAT.resized(x.type.shape[1], y.type.shape[1]))


@rule("mode")
def mode(call: Call, array: Value, dimension: Value | None = None) -> Value:
    array = _real(call, call.frame.hoist(array, "values") if call.outputs > 1 else array)
    value = reduced(call, "matlab.mode", array, dimension, array.type)
    if call.outputs < 2:
        return value
    return several(value, call.other("sum", binary("==", array, value), *filter(None, [dimension])))


@rule("range bounds")
def extremes(call: Call, array: Value, dimension: Value | None = None) -> Value:
    array = call.frame.hoist(array, "values")
    along = [call.other("zeros", number(0)), dimension] if dimension else []
    low, high = (call.other(name, array, *along) for name in ("min", "max"))
    return binary("-", high, low) if call.name == "range" else several(low, high)


@rule("rms")
def rms(call: Call, array: Value, *dimension: Value) -> Value:
    return call.other("sqrt", call.other("meansq", array, *dimension))


@rule("skewness kurtosis")
def moment(call: Call, array: Value) -> Value:
    function, options = ("skew", []) if call.name == "skewness" else ("kurtosis", ["fisher=False"])
    return reduced(call, f"scipy.stats.{function}", _real(call, array), None, FLOAT, *options)


@rule("quantile prctile")
def quantile(call: Call, array: Value, shares: Value, dimension: Value | None = None) -> Value:
    array, axis = _real(call, array), axis_of(call, array, dimension)
    if axis is None or len(array.type.shape) > 2 or shares.type.is_matrix:
        raise call.refuse("of an array of unknown shape")
    function = "np.nanquantile" if call.name == "quantile" else "np.nanpercentile"
    shape = [
        shares.type.count if position == axis else length for position, length in enumerate(array.type.shape)
    ]
    if array.type.is_vector and array.type.shape[axis] != 1:
        return Value(f'{function}({array}, {shares}, method="hazen")', shares.type.holding("float"))
    code = f'{function}({as_2d(array)}, {as_1d(shares)}, axis={axis}, method="hazen"){".T" * axis}'
    return from_2d(code, FLOAT.resized(*shape))


@rule("zscore center")
def zscore(call: Call, array: Value) -> Value:
    array = call.frame.hoist(array, "values")
    mean = call.other("mean", array)
    if call.name == "center":
        return binary("-", array, mean)
    spread = call.frame.hoist(call.other("std", array), "spread")
    # A constant column is divided by 1.
    scores = binary("./", binary("-", array, mean), binary("+", spread, binary("==", spread, number(0))))
    return several(*[scores, mean, spread][: max(call.outputs, 1)])


@rule(*_NORMAL)
def normal(call: Call, x: Value, *parameters: Value) -> Value:
    operands, known = broadcast([x, *parameters])
    return Value(f"scipy.stats.norm.{_NORMAL[call.name]}({listed(operands)})", known.holding("float"))


@rule("mvnpdf")
def mvnpdf(call: Call, points: Value, mean: Value, covariance: Value) -> Value:
    if mean.type.is_matrix:
        raise call.refuse("with several means")
    code = f"np.atleast_1d(scipy.stats.multivariate_normal.pdf({as_2d(points)}, {as_1d(mean)}, {covariance}))"
    return as_shape(Value(code, FLOAT.resized(None, 1)), points.type.shape[0], 1)


@rule("histc")
def histc(call: Call, values: Value, edges: Value) -> Value:
    if not values.type.is_vector or not edges.type.is_vector:
        raise call.refuse("of anything but vectors")
    shape = (1, edges.type.count) if values.type.layout == "row" else (edges.type.count, 1)
    code = f"matlab.histc({arithmetic(values)}, {edges})"
    return unpackable(code, Type("float", shape, 0, whole=True), values.type.holding("int", 0))


@rule("accumarray")
def accumarray(
    call: Call, places: Value, values: Value, size: Value | None = None, function: Value | None = None
) -> Value:
    is_flat = places.type.layout == "column" or places.type.is_scalar
    if not is_flat and places.type.shape[1] != 2:
        raise call.refuse("unless the subscripts have one or two columns")
    sizes = size_items(call, size)[: 1 if is_flat else 2] if size and not size.type.is_empty else []
    arguments = [f"[{as_1d(places)}]" if is_flat else f"{as_2d(places).atom}.T", _real(call, values).code]
    arguments += [f"shape=({listed(map(as_int, sizes))},)"] * bool(sizes)
    if function and not function.type.is_empty:
        code, _ = call.callback(
            function, {"group": FLOAT.resized(None, 1)}, finish=lambda each: as_shape(each, 1, 1)
        )
        arguments.append(f"function={code}")
    rows, columns, *_ = [None if as_length(each) == 1 else as_length(each) for each in sizes] + [None, None]
    return Value(f"matlab.accumulate({listed(arguments)})", FLOAT.resized(rows, 1 if is_flat else columns))


@rule("nchoosek")
def nchoosek(call: Call, n: Value, k: Value) -> Value:
    if n.type.is_scalar:
        return Value(f"float(math.comb({as_int(n)}, {as_int(k)}))", FLOAT.but(low=0, whole=True))
    if not n.type.is_vector:
        raise call.refuse("of what may be a number or a set")
    return from_2d(f"matlab.combinations({as_float(n)}, {as_int(k)})", FLOAT.resized(None, as_length(k)))


@rule("primes factor")
def prime_row(call: Call, n: Value) -> Value:
    if call.outputs > 1:
        raise call.refuse("with two outputs")
    return Value(f"matlab.{call.name}({as_int(n)})", _WHOLE_ROW)


@rule("isprime")
def isprime(call: Call, n: Value) -> Value:
    return Value(f"matlab.isprime({_real(call, n)})", n.type.holding(BOOL.kind))


@rule("perms")
def perms(call: Call, items: Value) -> Value:
    return from_2d(f"matlab.permutations({as_1d(as_float(items))})", FLOAT.resized(None, items.type.count))


@rule("nansum nanmean nanmedian")
def without_nan(call: Call, array: Value, dimension: Value | None = None) -> Value:
    return reduced(call, f"np.{call.name}", as_float(_real(call, array)), dimension, FLOAT)


@rule("movmean")
def movmean(call: Call, values: Value, width: Value) -> Value:
    if not values.type.is_vector:
        raise call.refuse("of a matrix")
    return Value(f"matlab.moving_mean({_real(call, values)}, {as_int(width)})", values.type.holding("float"))


@rule("rescale")
def rescale(call: Call, array: Value) -> Value:
    array = call.frame.hoist(as_float(_real(call, array)), "values")
    code = f"({array} - np.nanmin({array})) / (np.nanmax({array}) - np.nanmin({array}) or 1)"
    return Value(code, array.type.holding("float"), Binds.PRODUCT)


@rule("pdist2")
def pdist2(call: Call, a: Value, b: Value) -> Value:
    code = f"scipy.spatial.distance.cdist({as_2d(_real(call, a))}, {as_2d(_real(call, b))})"
    return from_2d(code, Type("float", (a.type.shape[0], b.type.shape[0]), 0))


@rule("regress")
def regress(call: Call, y: Value, x: Value) -> Value:
    return binary("\\", x, y)
