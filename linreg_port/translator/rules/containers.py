"""Structs and cell arrays."""

from collections.abc import Sequence

from linreg_port.translator.calls import Call, first_output, rule
from linreg_port.translator.conversions import as_1d, as_number, as_shape, copy_of, settled
from linreg_port.translator.facts import BLANK, BOOL, STR, Type, cell_type, element
from linreg_port.translator.indexing import ANY_FIELD, field
from linreg_port.translator.literals import joined_items
from linreg_port.translator.places import stored_form
from linreg_port.translator.rules.creation import requested_shape
from linreg_port.translator.values import Binds, Value, infix, listed


@rule("struct")
def struct(call: Call, *arguments: Value) -> Value:
    if len(arguments) == 1 and arguments[0].type.is_empty:
        return Value("[]", Type("structs", (0, 0)))
    if len(arguments) % 2:
        raise call.refuse("with these arguments")
    names, values = arguments[::2], list(map(stored_form, arguments[1::2]))
    if any(value.type.kind == "cell" and value.type.is_empty for value in values):
        return Value("[]", Type("structs", (0, 0)))
    values = [
        value.items[0] if value.type.kind == "cell" and value.items and len(value.items) == 1 else value
        for value in values
    ]
    if any(value.type.kind in ("cell", "grid") and value in arguments for value in values):
        return _struct_array(call, names, values)
    known = Type(
        "struct",
        fields=tuple((call.option(name), value.type) for name, value in zip(names, values, strict=True)),
    )
    code = listed(f"{name}: {value}" for name, value in zip(names, values, strict=True))
    return Value(f"{{{code}}}", known, shares=frozenset[str]().union(*(value.shares for value in values)))


def _struct_array(call: Call, names: Sequence[Value], values: list[Value]) -> Value:
    """Each cell array gives a field's value element by element; the other values are the same for all."""
    cells = [value for value in values if value.type.kind in ("cell", "grid")]
    if any(cell.type.kind == "grid" or cell.type.may_be_scalar for cell in cells):
        raise call.refuse("with these cell arrays")
    each = {cell: call.frame.usage.spare_name(f"value{position + 1}") for position, cell in enumerate(cells)}
    fields = [
        (name, Value(each[value], element(value.type)) if value in each else copy_of(value))
        for name, value in zip(names, values, strict=True)
    ]
    source = cells[0].code if len(cells) == 1 else f"zip({listed(cells)}, strict=True)"
    entries = listed(f"{name}: {value}" for name, value in fields)
    code = f"[{{{entries}}} for {listed(each.values())} in {source}]"
    known = Type(
        "structs",
        cells[0].type.shape,
        fields=tuple((call.option(name), value.type) for name, value in fields),
    )
    return Value(code, known, shares=frozenset[str]().union(*(cell.shares for cell in cells)))


def _as_struct(call: Call, value: Value) -> Value:
    if value.type.kind == "structs":
        return value.view("[0]", Type("struct", fields=value.type.fields))
    if value.type.kind != "struct":
        raise call.refuse(f"of {value.type.describe()}")
    return value


@rule("fieldnames")
def fieldnames(call: Call, value: Value) -> Value:
    value = _as_struct(call, value)
    fields = dict(value.type.fields)
    name = STR if ANY_FIELD in fields else STR.but(texts=frozenset(fields))
    return Value(f"list({value})", Type("cell", (None, 1), items=(name,)))


@rule("numfields")
def numfields(call: Call, value: Value) -> Value:
    return Value(f"len({_as_struct(call, value)})", Type("int", low=0))


@rule("struct2cell")
def struct2cell(call: Call, value: Value) -> Value:
    if value.type.kind != "struct":
        raise call.refuse(f"of {value.type.describe()}")
    known = Type("cell", (None, 1), items=tuple(each for _, each in value.type.fields))
    return Value(f"list({value.atom}.values())", known, shares=value.shares)


@rule("isfield")
def isfield(call: Call, value: Value, name: Value) -> Value:
    if name.type.kind != "str":
        raise call.refuse("with several names")
    if value.type.kind not in ("struct", "structs"):
        return Value(f"isinstance({value}, dict) and {name} in {value.atom}", BOOL, Binds.AND)
    fields = dict(value.type.fields)
    is_missing = name.type.text is not None and not {name.type.text, ANY_FIELD} & fields.keys()
    return infix(name, "in", _as_struct(call, value), BOOL.but(high=0) if is_missing else BOOL)


@rule("getfield")
def getfield(call: Call, value: Value, name: Value) -> Value:
    return field(value, name)


@rule("setfield")
def setfield(call: Call, value: Value, name: Value, content: Value) -> Value:
    changed = struct(call, name, content)
    if value.type.kind != "struct":
        raise call.refuse(f"of {value.type.describe()}")
    known = Type("struct", fields=tuple((dict(value.type.fields) | dict(changed.type.fields)).items()))
    return infix(value, "|", changed, known).but(shares=value.shares | changed.shares)


@rule("rmfield")
def rmfield(call: Call, value: Value, name: Value) -> Value:
    if value.type.kind != "struct":
        raise call.refuse(f"of {value.type.describe()}")
    known = Type("struct", fields=tuple(each for each in value.type.fields if each[0] != call.option(name)))
    return Value(
        f"{{key: each for key, each in {value.atom}.items() if key != {name}}}", known, shares=value.shares
    )


@rule("cell")
def cell(call: Call, *sizes: Value) -> Value:
    axes, shape = requested_shape(call, sizes)
    if not sizes or 0 in shape:
        return Value("[]", cell_type([]))
    if len(shape) > 2:
        raise call.refuse("with three sizes")
    code = "np.array([])"
    for length in reversed(axes or ["1"]):
        code = f"[{code} for _ in range({length})]"
    return Value(code, Type("grid" if len(axes) == 2 else "cell", shape, items=(BLANK,)))


@rule("num2cell")
def num2cell(call: Call, array: Value) -> Value:
    known = as_number(array).type
    items = (known.resized(1, 1),)
    if known.is_matrix:
        return Value(f"[list(row) for row in {array}]", Type("grid", known.shape, items=items))
    return Value(f"list({as_1d(array)})", Type("cell", known.shape, items=items))


@rule("cell2mat")
def cell2mat(call: Call, cells: Value) -> Value:
    if cells.type.kind != "cell":
        raise call.refuse(f"of {cells.type.describe()}")
    return joined_items(cells, int(cells.type.layout != "column"))


@rule("iscellstr")
def iscellstr(call: Call, value: Value) -> Value:
    return Value(
        f"isinstance({value}, list) and all(isinstance(each, str) for each in {value})", BOOL, Binds.AND
    )


@rule("arrayfun cellfun")
def apply_to_each(call: Call, function: Value, *arguments: Value) -> Value:
    options = next((k for k, each in enumerate(arguments) if k and each.type.kind == "str"), len(arguments))
    arrays, is_uniform = arguments[:options], True
    for name, setting in zip(arguments[options::2], arguments[options + 1 :: 2], strict=False):
        if not "uniformoutput".startswith(call.option(name).lower()):
            raise call.refuse(f"with {call.option(name)}")
        is_uniform = bool(call.constant(setting))
    if not arrays or call.outputs > 1:
        raise call.refuse("with these arguments and outputs")
    names = [call.frame.usage.spare_name("each" + str(k + 1) * (len(arrays) > 1)) for k in range(len(arrays))]
    sources, items = zip(
        *(_elements(call, array, name) for array, name in zip(arrays, names, strict=True)), strict=True
    )
    before = len(call.frame.before)
    result = call.invoke(function, *items, outputs=call.outputs)
    call.frame.refuse_hoisting("the function", since=before)
    loop = f"for {listed(names)} in {sources[0] if len(sources) == 1 else f'zip({listed(sources)})'}"
    shape = arrays[0].type.shape
    if result.type.kind == "nothing":
        return result.but(code=f"{loop}:\n    {result.code or 'pass'}")
    result = first_output(result)
    if not is_uniform:
        if arrays[0].type.is_matrix and not arrays[0].type.is_empty:
            raise call.refuse("of a matrix without uniform output")
        return Value(f"[{result} {loop}]", Type("cell", shape, items=(result.type,)), shares=result.shares)
    result = as_shape(as_number(result), 1, 1)
    flat = Value(f"np.array([{result} {loop}])", result.type.resized(None, 1))
    if arrays[0].type.is_matrix and arrays[0].type.is_number:
        return flat.view(f'.reshape({arrays[0].atom}.shape, order="F")', result.type.resized(*shape))
    return as_shape(flat, *((1, None) if arrays[0].type.is_empty else shape))


def _elements(call: Call, array: Value, name: str) -> tuple[Value, Value]:
    """Return what to loop over, and the value of the loop variable `name`."""
    known = array.type
    if (call.name == "cellfun") != (known.kind == "cell"):
        raise call.refuse(f"of {known.describe()}")
    if known.kind == "cell":
        return array, settled(Value(name, element(known), shares=array.shares))
    if known.kind == "structs":
        return array, Value(name, Type("struct", fields=known.fields), shares=array.shares)
    return (
        (array, Value(name, Type("str")))
        if known.kind == "str"
        else (as_1d(array), Value(name, as_number(array).type.resized(1, 1)))
    )
