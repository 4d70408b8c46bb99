"""Sets, and sorting rows."""

from collections.abc import Sequence

from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import arithmetic, as_1d, as_2d, as_shape, from_2d
from linreg_port.translator.facts import BOOL, STR, Type, join
from linreg_port.translator.operators import binary
from linreg_port.translator.values import Value, infix, listed, number, one_based, several, unpackable

_FUNCTIONS = {
    "union": ("union1d", "|"),
    "intersect": ("intersect1d", "&"),
    "setdiff": ("setdiff1d", "-"),
    "setxor": ("setxor1d", "^"),
}
_POSITIONS = Type("int", (None, 1), low=1, shifted=True)


def _words(call: Call, options: Sequence[Value], *allowed: str) -> set[str]:
    words = {call.option(option) for option in options} - {"sorted", "first"}
    if not words <= set(allowed):
        raise call.refuse("with this option")
    return words


def _real(call: Call, value: Value) -> Value:
    if value.type.kind not in ("bool", "int", "float"):
        raise call.refuse(f"of {'complex numbers' if value.type.is_number else value.type.describe()}")
    return value


def _pointing(known: Type, *values: Value) -> Type:
    """Return a vector of unknown length: a row if all of `values` are rows, as in Octave."""
    solid = [value.type for value in values if not value.type.is_empty]
    is_row = all(each.shape[0] == 1 if len(solid) == len(values) else each.is_scalar for each in solid)
    return known.resized(*((1, None) if is_row else (None, 1)))


@rule("unique")
def unique(call: Call, array: Value, *options: Value) -> Value:
    words = _words(call, options, "rows", "stable")
    if array.type.kind in ("cell", "str") and call.outputs < 2 and "rows" not in words:
        code = f"list(dict.fromkeys({array}))" if words else f"sorted(set({array}))"
        if array.type.kind == "str":
            return Value(f'"".join({code})', STR)
        return Value(code, _pointing(Type("cell"), array).but(items=(STR,)))
    if "stable" in words and (call.outputs > 1 or "rows" in words):
        raise call.refuse("with stable, in this form,")
    known = _pointing(array.type.but(shifted=False), array)
    if "stable" in words:
        return Value(f"np.array(list(dict.fromkeys({as_1d(_real(call, array))})))", known)
    if "rows" in words:
        array = as_2d(_real(call, array))
        arguments, known = [array.code, "axis=0"], array.type.resized(None, array.type.shape[1])
    else:
        array = array if call.outputs < 2 else as_1d(array)
        arguments = [_real(call, array).code, "" if array.type.is_whole else "equal_nan=False"]
    if call.outputs < 2:
        return Value(f"np.unique({listed(arguments)})", known)
    code = f"np.unique({listed([*arguments, 'return_index=True', 'return_inverse=True'])})"
    return unpackable(code, known, _POSITIONS, _POSITIONS)


@rule(*_FUNCTIONS)
def combine(call: Call, a: Value, b: Value) -> Value:
    function, operator = _FUNCTIONS[call.name]
    leaders = [a] if call.name == "setdiff" else [a, b]
    if a.type.kind == b.type.kind == "cell" and call.outputs < 2:
        return Value(
            f"sorted(set({a}) {operator} set({b}))", _pointing(Type("cell"), *leaders).but(items=(STR,))
        )
    a, b = _real(call, arithmetic(a)), _real(call, arithmetic(b))
    elements = a.type if call.name == "setdiff" else join(a.type.resized(1, 1), b.type.resized(1, 1))
    known = _pointing(elements.but(shifted=False), *leaders)
    if call.outputs < 2:
        return Value(f"np.{function}({a}, {b})", known)
    if call.name != "intersect":
        raise call.refuse("with positions")
    return unpackable(
        f"np.intersect1d({as_1d(a)}, {as_1d(b)}, return_indices=True)", known, _POSITIONS, _POSITIONS
    )


@rule("ismember")
def ismember(call: Call, values: Value, members: Value, *options: Value) -> Value:
    kinds = values.type.kind, members.type.kind
    if _words(call, options, "rows"):
        code = f"matlab.locate({as_2d(values)}, {as_2d(members)}, rows=True)"
        places = as_shape(Value(code, Type("int", (None, 1), 0)), values.type.shape[0], 1)
    elif kinds == ("str", "cell") or (kinds == ("str", "str") and values.type.is_scalar):
        if call.outputs < 2:
            return infix(values, "in", members, BOOL)
        places = Value(f"matlab.locate({values}, list({members}))", Type("int", low=0))
    elif kinds == ("str", "str"):
        places = Value(f"matlab.locate(list({values}), list({members}))", Type("int", (1, None), 0))
    elif kinds == ("cell", "cell") and not values.type.is_scalar:
        places = Value(f"matlab.locate({values}, {members})", Type("int", values.type.shape, 0))
    elif call.outputs < 2:
        code = f"np.isin({_real(call, values)}, {_real(call, members)})"
        return Value(f"bool({code})" if values.type.is_scalar else code, values.type.holding("bool"))
    else:
        places = Value(
            f"matlab.locate({_real(call, values)}, {_real(call, members)})", values.type.holding("int", 0)
        )
    places = call.frame.hoist(places, "places") if call.outputs > 1 else places
    return several(*[binary(">", places, number(0)), places][: max(call.outputs, 1)])


@rule("sortrows")
def sortrows(call: Call, matrix: Value, columns: Value | None = None) -> Value:
    if columns and not columns.type.is_number:
        raise call.refuse("with a direction")
    shape, matrix = matrix.type.shape, call.frame.hoist(as_2d(_real(call, matrix)), "rows")
    order = Value(f"matlab.row_order({listed([matrix, columns])})", Type("int", (None, 1), 0))
    order = call.frame.hoist(order, "ranking") if call.outputs > 1 else order
    rows = from_2d(f"{matrix}[{order}]", matrix.type.resized(*shape))
    return rows if call.outputs < 2 else several(rows, one_based(order.code, order.type.but(low=1)))


@rule("repelems")
def repelems(call: Call, array: Value, plan: Value) -> Value:
    plan = call.frame.hoist(Value(f"{as_2d(plan).atom}.astype(int)", plan.type), "plan")
    return Value(
        f"np.repeat({as_1d(array).atom}[{plan}[0] - 1], {plan}[1])", arithmetic(array).type.resized(1, None)
    )


@rule("issorted")
def issorted(call: Call, values: Value) -> Value:
    values = call.frame.hoist(as_1d(_real(call, values)), "values")
    return Value(f"np.array_equal({values}, np.sort({values}), equal_nan=True)", BOOL)


@rule("nonzeros")
def nonzeros(call: Call, array: Value) -> Value:
    values = call.frame.hoist(as_1d(array), "values")
    return Value(f"{values}[{values} != 0]", values.type.resized(None, 1))
