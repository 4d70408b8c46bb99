"""Reading parts of arrays, text, cells and structs."""

from collections.abc import Sequence
from functools import reduce

from linreg_port.translator.conversions import (
    as_1d,
    as_2d,
    as_int,
    as_kind,
    element_count,
    from_2d,
    settled,
    size_along,
)
from linreg_port.translator.facts import (
    HANDLES,
    STR,
    Dim,
    Type,
    bounds,
    cell_type,
    element,
    is_exact,
    product,
    union,
)
from linreg_port.translator.subscripts import COLON, Subscript, general_key, key, subscript
from linreg_port.translator.values import Unsupported, Value, listed, number, plus

ANY_FIELD = "*"
"""Stands, among a struct's fields, for those whose names are only known when the port runs."""


def end_of(target: Value, position: int, count: int) -> Value:
    """Return what ``end`` means in subscript `position` of `count`."""
    if count == 1:
        return element_count(target)
    if position == count - 1 and len(target.type.shape) > count:
        raise Unsupported("a 3-D array needs one subscript or three")
    return size_along(target, position)


def subscripts_of(target: Value, arguments: Sequence[Value]) -> list[Subscript]:
    return [subscript(each, end_of(target, axis, len(arguments))) for axis, each in enumerate(arguments)]


def index(target: Value, arguments: Sequence[Value]) -> Value:
    """Translate ``target(arguments)``."""
    known = target.type
    if not arguments:
        return target
    if not known.is_number:
        return _index_sequence(target, arguments)
    if target.split and target.type.kind == "int" and not known.is_scalar:  # 0-based positions stay so.
        return plus(
            index(target.split[0].but(type=plus(target, -target.split[1]).type), arguments), target.split[1]
        )
    if len(arguments) == 1:
        return _index_linearly(target, arguments[0])
    indices = subscripts_of(target, arguments)
    while len(indices) > len(known.shape) and is_whole_axis(indices[-1]):
        indices.pop()
    result = known.resized(*(each.length for each in indices))
    if len(indices) != len(known.shape) or (len(indices) > 2 and any(each.is_fancy for each in indices)):
        return _index_generally(target, arguments, result)
    if known.is_scalar or known.is_vector:
        along = int(known.layout == "row")
        if is_whole_axis(indices[1 - along]):
            return _pick(target, indices[along], result)
        target = as_2d(target)
    if len(result.shape) > 2:
        return target.view(
            f"[{listed(f'{i.code}, None' if i.form == 'scalar' else i.code for i in indices)}]", result
        )
    part = target.view(f"[{key(indices)}]", result)
    if sum(each.form != "scalar" for each in indices) != sum(length != 1 for length in result.shape):
        return from_2d(f"np.atleast_2d({part})", result).but(shares=part.shares)
    return part.but(shares=frozenset()) if any(each.is_fancy for each in indices) else part


def is_whole_axis(index: Subscript) -> bool:
    """Whether a subscript along an axis of length 1 must select exactly that one."""
    return index.is_colon or index.form == "scalar"


def _pick(target: Value, index: Subscript, result: Type) -> Value:
    """Index a scalar or a 1-D array."""
    if index.is_colon or (target.type.is_scalar and index.form == "scalar"):
        return target.but(type=result.but(varies=target.type.varies))
    part = as_1d(target).view(f"[{index.code}]", result)
    return part.but(shares=frozenset()) if index.is_fancy else part


def _index_linearly(target: Value, argument: Value) -> Value:
    known = target.type
    chosen = subscript(argument, element_count(target))
    given = chosen.value.type
    if chosen.is_colon:
        return _pick(
            target if known.is_scalar else as_1d(target),
            chosen,
            known.resized(product(known.shape) if not known.hollow else None, 1),
        )
    if chosen.form == "scalar":
        if known.is_matrix or len(known.shape) > 2:
            return Value(f"{target.atom}.T.flat[{chosen.code}]", known.resized(1, 1))
        return _pick(target, chosen, known.resized(1, 1))
    row, column = known.resized(1, chosen.length), known.resized(chosen.length, 1)
    if not given.is_vector and not given.is_scalar and chosen.form != "mask":
        if given.is_empty:
            return from_2d(f"matlab.index({as_2d(target)}, {general_key(argument)})", known.resized(0, 0))
        if known.is_vector and given.varies or len(given.shape) > 2:
            return _index_generally(target, [argument], known.resized(*[None] * len(given.shape)))
        positions = plus(as_kind(chosen.value, "int"), -1)
        return Value(f"{as_1d(target).atom}[{positions}]", known.resized(*given.shape))
    if known.is_vector:
        return _pick(target, chosen, row if known.layout == "row" else column)
    # A matrix that turns out to be a vector passes on its own direction; others take the subscript's.
    wants_row = given.layout == "row"
    if not known.is_scalar and known.shape[1 if wants_row else 0] is None:
        return _index_generally(target, [argument], known.resized(None, None))
    if chosen.form == "mask" and known.is_matrix and given.is_matrix:
        return Value(f"{target.atom}.T[{chosen.value.atom}.T]", column)
    return _pick(target, chosen, row if wants_row else column)


def _index_generally(target: Value, arguments: Sequence[Value], result: Type) -> Value:
    code = f"matlab.index({as_2d(target)}, {listed(map(general_key, arguments))})"
    return from_2d(code, result.but(varies=len(arguments) == 1))


def list_subscript(target: Value, arguments: Sequence[Value]) -> Subscript:
    """Return the one subscript that matters for text or a list, which ``c(1, k)`` has too."""
    indices = subscripts_of(target, arguments)
    if len(indices) == 1:
        return indices[0]
    if len(indices) == 2:
        known = target.type
        along = int(known.layout == "row" or (known.layout != "column" and indices[0].value.code == "1"))
        if indices[1 - along].is_colon or indices[1 - along].value.type.constant == 1:
            return indices[along]
    raise Unsupported(f"these subscripts are not supported for {target.type.describe()}")


def _index_sequence(target: Value, arguments: Sequence[Value]) -> Value:
    known = target.type
    if known.kind == "object" and known.text in HANDLES and len(arguments) == 1:
        return target.view(f"[{plus(as_int(arguments[0]), -1)}]", known)
    if known.kind == "grid" and len(arguments) == 2:
        return _index_grid(target, *subscripts_of(target, arguments))
    if known.kind == "chars" and len(arguments) == 2:
        rows, columns = subscripts_of(target, arguments)
        if rows.form == "scalar":
            line = Value(f"{target.atom}[{rows.code}]", STR.but(shape=(1, known.shape[1])))
            return line if columns.is_colon else index(line, [columns.value])
    if known.kind == "struct":
        target, known = (
            Value(f"[{target}]", known.but(kind="structs"), shares=target.shares),
            known.but(kind="structs"),
        )
    if known.kind not in ("str", "cell", "structs"):
        raise Unsupported(f"{known.describe()} can't be indexed here")
    chosen = list_subscript(target, arguments)
    is_column = known.layout == "column" or (len(arguments) == 1 and chosen.is_colon)
    shape: tuple[Dim, Dim] = (chosen.length, 1) if is_column else (1, chosen.length)
    if known.kind == "str":
        result = STR.but(shape=(1, chosen.length))
    elif chosen.form == "scalar":
        if known.kind == "structs":
            return target.view(f"[{chosen.code}]", Type("struct", fields=known.fields))
        item = _item(target, chosen)
        return Value(f"[{item}]", cell_type([item.type]), shares=target.shares, items=(item,))
    else:
        items = (element(known),) if known.items else ()
        result = Type(known.kind, shape, items=items, fields=known.fields)
    if chosen.is_fancy:
        return Value(f"matlab.pick({target}, {chosen.code})", result, shares=target.shares)
    return target.view(f"[{chosen.code}]", result)


def _index_grid(target: Value, rows: Subscript, columns: Subscript) -> Value:
    if rows.is_fancy or columns.is_fancy:
        raise Unsupported("a 2-D cell array can only be indexed with numbers, ranges and colons")
    items = (_item_type(target.type, columns),)
    within = f"[{columns.code}]"
    if rows.form == "scalar":
        code = f"{target.atom}[{rows.code}]{within}"
        code = f"[{code}]" if columns.form == "scalar" else code
    else:
        code = f"[row{within} for row in {target.atom}{'' if rows.is_colon else f'[{rows.code}]'}]"
    kind = "cell" if "scalar" in (rows.form, columns.form) else "grid"
    return Value(code, Type(kind, (rows.length, columns.length), items=items), shares=target.shares)


def _item_type(cell: Type, chosen: Subscript) -> Type:
    known = chosen.value.type
    if cell.ordered and chosen.form == "scalar" and 1 <= known.low <= len(cell.items):
        return reduce(union, cell.items[int(known.low) - 1 : int(min(known.high, len(cell.items)))])
    return element(cell)


def _item(target: Value, chosen: Subscript) -> Value:
    return Value(f"{target.atom}[{chosen.code}]", _item_type(target.type, chosen), shares=target.shares)


def cell_place(target: Value, arguments: Sequence[Value]) -> Value | None:
    """Return ``target{arguments}`` as it is stored, or None if that is not exactly one element."""
    if target.type.kind == "grid" and len(arguments) == 2:
        rows, columns = subscripts_of(target, arguments)
        is_single = rows.form == columns.form == "scalar"
        return _item(target.view(f"[{rows.code}]", target.type), columns) if is_single else None
    if target.type.kind != "cell":
        raise Unsupported(f"braces need a cell vector here, but this is {target.type.describe()}")
    chosen = list_subscript(target, arguments)
    return _item(target, chosen) if chosen.form == "scalar" else None


def contents(target: Value, arguments: Sequence[Value]) -> Value:
    """Translate ``target{arguments}``. Several elements give a value of kind ``spread``."""
    if place := cell_place(target, arguments):
        return settled(place)
    cell = (
        target
        if all(each is COLON for each in arguments) and target.type.kind == "cell"
        else index(target, arguments)
    )
    if cell.type.kind != "cell":
        raise Unsupported("spreading a 2-D cell array is not supported")
    return cell.but(type=cell.type.but(kind="spread"))


def spread_items(spread: Value) -> list[Value]:
    """Return the separate values of ``c{:}`` or ``s.name``, whose number has to be known."""
    count = spread.type.count
    if not is_exact(count) or bounds(count)[1] > 50:
        raise Unsupported("the number of values in this list is not known before the program runs")
    cell = spread.but(type=spread.type.but(kind="cell"))
    return [contents(cell, [number(position + 1)]) for position in range(count or 0)]


def field_type(struct: Type, name: Type) -> Type | None:
    fields = dict(struct.fields)
    names = fields if name.texts is None else [*sorted(name.texts), ANY_FIELD]
    found = [fields[each] for each in names if each in fields]
    return reduce(union, found) if found else None


def field(target: Value, name: Value) -> Value:
    """Translate ``target.name``."""
    known = target.type
    if known.kind == "object" and known.text == "caught error" and name.type.text == "message":
        return Value(f"str({target})", STR, parts=((target.code, ""),))
    if known.kind not in ("struct", "structs"):
        raise Unsupported(f"fields are read from {known.describe()}")
    found = field_type(known, name.type)
    if found is None:
        raise Undefined(f"the field {name.type.text} is never set")
    if known.kind == "struct":
        return settled(Value(f"{target.atom}[{name}]", found, shares=target.shares))
    code = f"[each[{name}] for each in {target}]"
    return Value(code, Type("spread", known.shape, items=(found,), hollow=known.hollow), shares=target.shares)


class Undefined(Unsupported):
    """A variable or field that has no value yet, though a later pass of a loop may have given it one."""
