"""Sorting and finding."""

from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import as_2d, as_int, as_kind, as_number, as_shape
from linreg_port.translator.facts import Dim, Type, bounds, element
from linreg_port.translator.operators import binary, transpose
from linreg_port.translator.rules.creation import size_items
from linreg_port.translator.rules.reductions import along, extent
from linreg_port.translator.values import Binds, Value, infix, listed, number, one_based, plus, several


@rule("sort")
def sort(call: Call, array: Value, *options: Value) -> Value:
    if array.type.kind in ("str", "cell") and not options and call.outputs < 2:
        known = array.type.but(texts=None, items=(element(array.type),), ordered=False)
        return Value(f"sorted({array})" if known.kind == "cell" else f'"".join(sorted({array}))', known)
    descends = any(call.option(each).lower() == "descend" for each in options if each.type.kind == "str")
    dimension = next((each for each in options if each.type.kind != "str"), None)
    array = as_number(array)
    if array.type.kind == "complex":
        return _sort_complex(call, array, descends, dimension)
    known = array.type.resized(*array.type.shape)
    operand, axis = along(call, call.frame.hoist(array, "values") if call.outputs > 1 else array, dimension)
    values = f"np.sort({listed([operand, axis])})"
    if descends:
        values = f"np.flip({values}, {axis})" if axis else f"{values}[::-1]"
    ordered = as_shape(Value(values, operand.type), *known.shape).but(type=known)
    if call.outputs < 2:
        return ordered
    order = (
        f"matlab.argsort_descending({listed([operand, axis])})"
        if descends
        else f"np.argsort({listed([operand, axis, 'stable=True'])})"
    )
    places = known.holding("int", 1, max(bounds(extent(call, array, dimension))[1], 1))
    return several(ordered, one_based(as_shape(Value(order, operand.type), *known.shape).code, places))


def _sort_complex(call: Call, array: Value, descends: bool, dimension: Value | None) -> Value:
    if not array.type.is_vector or dimension:
        raise call.refuse("of a complex matrix")
    array = call.frame.hoist(array, "values")
    order = f"matlab.order_by_magnitude({array}{', descending=True' * descends})"
    ordered = Value(f"{array}[{order}]", array.type.resized(*array.type.shape))
    return ordered if call.outputs < 2 else several(ordered, one_based(order, array.type.holding("int", 1)))


@rule("find")
def find(call: Call, array: Value, count: Value | None = None, direction: Value | None = None) -> Value:
    array = as_number(array)
    known = array.type
    part = ""
    if count:
        part = (
            f"[-{as_int(count).at(Binds.SIGN)}:]"
            if direction and call.option(direction) == "last"
            else f"[:{as_int(count)}]"
        )
    is_vague = known.is_matrix and known.shape[0] is None and known.varies
    shape = (1, None) if known.layout in ("row", "scalar") else (None, 1)

    def places(length: Dim) -> Type:
        return Type(
            "int", shape, 1, max(bounds(length)[1], 1), varies=bool(count and count.type.constant == 1)
        )

    if call.outputs > 1:
        if is_vague or len(known.shape) > 2:
            raise call.refuse("with several outputs, of this array,")
        flipped = transpose(call.frame.hoist(as_2d(array), "values"))
        rows, columns = (
            one_based(f"np.nonzero({flipped})[{1 - axis}]{part}", places(known.shape[axis]))
            for axis in range(2)
        )
        values = Value(f"{flipped.atom}[np.nonzero({flipped})]{part}", known.resized(*shape))
        return several(*[rows, columns, values][: call.outputs])
    if is_vague:
        return one_based(
            f"matlab.flatnonzero({array}, np.s_{part or '[:]'})",
            places(None).but(shape=(None, None), varies=True),
        )
    flat = array if known.is_vector or known.is_scalar else array.view(".T", known)
    return one_based(f"np.flatnonzero({flat}){part}", places(known.count))


@rule("sub2ind")
def sub2ind(call: Call, sizes: Value, row: Value, column: Value) -> Value:
    height = size_items(call, sizes)[0]
    return binary("+", row, binary(".*", binary("-", column, number(1)), height))


@rule("ind2sub")
def ind2sub(call: Call, sizes: Value, position: Value) -> Value:
    height = as_int(size_items(call, sizes)[0])
    offset = plus(as_kind(as_number(position), "int"), -1)
    known = position.type.holding("int", 0)
    if call.outputs != 2:
        raise call.refuse("without two outputs")
    return several(*(plus(infix(offset, operator, height, known), 1) for operator in ("%", "//")))
