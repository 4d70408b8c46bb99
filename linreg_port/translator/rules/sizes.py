"""Sizes and classes."""

from functools import reduce

from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import as_2d, as_int, element_count, size_along, vector
from linreg_port.translator.facts import BOOL, INT, STR, Type, alternatives, bounds, length_type
from linreg_port.translator.operators import binary
from linreg_port.translator.values import Value, boolean, infix, listed, number, several, string

_KINDS = {
    "isnumeric": ("int", "float", "complex"),
    "isfloat": ("int", "float", "complex"),
    "isinteger": (),
    "islogical": ("bool",),
    "isbool": ("bool",),
    "ischar": ("str",),
    "isstring": (),
    "iscell": ("cell", "grid"),
    "isstruct": ("struct", "structs"),
    "is_function_handle": ("handle",),
}
_CLASSES = {
    "bool": "logical",
    "str": "char",
    "cell": "cell",
    "grid": "cell",
    "structs": "struct",
    "struct": "struct",
    "handle": "function_handle",
}


def _measurable(call: Call, value: Value) -> Value:
    if value.type.kind in ("mixed", "absent"):
        raise call.refuse(f"of {value.type.describe()}")
    return value


@rule("size")
def size(call: Call, value: Value, dimension: Value | None = None) -> Value:
    known = _measurable(call, value).type
    if dimension and dimension.type.constant is not None:
        return size_along(value, int(dimension.type.constant) - 1)
    lengths = [size_along(value, axis) for axis in range(max(len(known.shape), call.outputs))]
    has_shape = (
        known.is_number and len(lengths) == len(known.shape) and not known.is_scalar and not known.is_vector
    )
    if call.outputs > 1:
        lengths[call.outputs - 1 :] = [reduce(lambda a, b: binary("*", a, b), lengths[call.outputs - 1 :])]
        return several(*lengths).but(code=f"{value.atom}.shape") if has_shape else several(*lengths)
    both = Type("int", (1, len(lengths)), min(x.type.low for x in lengths), max(x.type.high for x in lengths))
    result = (
        vector(lengths, both).but(code=f"np.array({value.atom}.shape)")
        if has_shape
        else vector(lengths, both)
    )
    if dimension:
        return Value(f"{result}[{as_int(dimension)} - 1]", both.resized(1, 1))
    return result.but(size_of=value if known.is_number and not known.hollow else None)


@rule("rows columns")
def rows_or_columns(call: Call, value: Value) -> Value:
    return size_along(_measurable(call, value), int(call.name == "columns"))


@rule("numel")
def numel(call: Call, value: Value) -> Value:
    return element_count(value)


@rule("length")
def length(call: Call, value: Value) -> Value:
    known = value.type
    if known.kind in ("grid", "chars"):
        return Value(f"max({size_along(value, 0)}, {size_along(value, 1)})", length_type(None))
    if known.is_scalar or known.is_vector or known.kind in ("cell", "structs", "str"):
        return (
            element_count(value)
            if known.kind != "mixed"
            else Value(f"matlab.length({value})", length_type(None))
        )
    lows, highs = zip(*map(bounds, known.shape), strict=True)
    if min(lows) == 0 or known.hollow or not known.is_number:
        return Value(f"matlab.length({value})", length_type(None))
    return Value(f"max({value.atom}.shape)", INT.holding("int", max(lows), max(highs)))


@rule("ndims")
def ndims(call: Call, value: Value) -> Value:
    return number(len(_measurable(call, value).type.shape))


@rule("isempty")
def isempty(call: Call, value: Value) -> Value:
    known = value.type
    if known.kind == "absent":
        return Value(f"matlab.isempty({value})", boolean(True).type)
    if known.optional or known.kind == "mixed":
        return Value(f"matlab.isempty({value})", BOOL)
    if known.is_scalar and known.kind not in ("cell", "structs", "str"):
        return Value(f"matlab.isempty({value})", boolean(False).type)
    return binary("==", element_count(value), number(0))


@rule("isscalar isvector isrow iscolumn ismatrix issquare")
def has_shape(call: Call, value: Value) -> Value:
    rows, columns = (size_along(_measurable(call, value), axis) for axis in range(2))
    is_row, is_column = binary("==", rows, number(1)), binary("==", columns, number(1))
    test = {
        "isscalar": binary("==", element_count(value), number(1)),
        "isvector": binary("||", is_row, is_column),
        "isrow": is_row,
        "iscolumn": is_column,
        "ismatrix": boolean(True),
        "issquare": binary("==", rows, columns),
    }[call.name]
    if len(value.type.shape) > 2:
        return boolean(False)
    return test if test.type.constant is None or value.type.is_matrix else boolean(bool(test.type.constant))


@rule(*_KINDS)
def has_class(call: Call, value: Value) -> Value:
    answers = {choice.kind in _KINDS[call.name] for choice in alternatives(value.type)}
    if value.type.kind in ("object", "chars", "map"):
        raise call.refuse(f"of {value.type.describe()}")
    classes = {_CLASSES.get(kind, "double") for kind in _KINDS[call.name]}
    is_open = value.type.optional or value.type.maybe_handle
    known = BOOL if is_open else BOOL.holding("bool", min(answers), max(answers))
    if not classes:
        return boolean(False)
    if call.name in ("ischar", "is_function_handle"):
        return Value(f"isinstance({value}, str)" if call.name == "ischar" else f"callable({value})", known)
    return infix(class_of(call, value), "==", string(classes.pop()), known)


@rule("class")
def class_of(call: Call, value: Value) -> Value:
    if value.type.kind in ("object", "chars", "map"):
        raise call.refuse(f"of {value.type.describe()}")
    return Value(f"matlab.class_of({value})", STR)


@rule("isa")
def isa(call: Call, value: Value, name: Value) -> Value:
    wanted = call.option(name)
    return infix(
        class_of(call, value), "==", string("double" if wanted in ("numeric", "float") else wanted), BOOL
    )


@rule("isreal iscomplex")
def isreal(call: Call, value: Value) -> Value:
    return Value(f"np.{call.name}obj({value})", BOOL)


@rule("isequal")
def isequal(call: Call, first: Value, *others: Value) -> Value:
    values = [first, *others]
    if len(values) == 2 and all(value.type.is_number for value in values):
        same = first.type.layout == others[0].type.layout
        return Value(f"np.array_equal({listed(values if same else map(as_2d, values))})", BOOL)
    return Value(
        f"matlab.isequal({listed(as_2d(value) if value.type.is_number else value for value in values)})", BOOL
    )
