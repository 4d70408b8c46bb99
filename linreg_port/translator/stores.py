"""Assigning to parts of an array, deleting them, and making the array grow."""

from collections.abc import Sequence
from typing import NamedTuple

from linreg_port.translator.conversions import (
    as_1d,
    as_2d,
    as_float,
    as_kind,
    as_number,
    as_scalar,
    as_shape,
    convert,
    element_count,
    from_2d,
)
from linreg_port.translator.facts import Dim, Type, between, bounds, is_exact, widest_kind
from linreg_port.translator.indexing import end_of, is_whole_axis, subscripts_of
from linreg_port.translator.subscripts import (
    Subscript,
    distance_from,
    general_key,
    key,
    may_exceed,
    reach,
    subscript,
)
from linreg_port.translator.values import Unsupported, Value, listed


class Stored(NamedTuple):
    """The lines of a store, and the new type of the place that they change."""

    lines: list[str]
    type: Type


def store_elements(array: Value, arguments: Sequence[Value], value: Value) -> Stored:
    """Translate ``array(arguments) = value``, where the code of `array` can be assigned to."""
    value = as_number(value).but(grouped=False)
    old = array.type
    if old.kind == "bool":  # As in Octave, a logical array stays logical whatever is put into it.
        value = as_kind(value, "bool")
    new = value.type
    if old.is_empty:  # An array that doesn't exist yet takes the class of its first element.
        facts = (new if old.optional and new.kind == "bool" else as_float(value).type).resized(0, 0)
    else:
        facts = old.but(kind=widest_kind([old, new]), low=min(old.low, new.low), high=max(old.high, new.high))
    facts = facts.but(whole=facts.kind == "float" and new.is_whole and (old.is_whole or old.is_empty))
    facts = facts.but(shared=False, optional=False, swells=False)
    if new.swells and facts.kind == "int":
        facts = facts.but(kind="float", whole=True)
    indices = subscripts_of(array, arguments)
    ends = [end_of(array, axis, len(indices)) for axis in range(len(indices))]
    growing = [may_exceed(index, end, old) for index, end in zip(indices, ends, strict=True)]
    if any(growing):
        facts = facts.but(low=min(facts.low, 0), high=max(facts.high, 0), grown=True)
    stays_hollow = (old.hollow or old.is_empty) and len(indices) == 1 and indices[0].length is None
    known = facts.but(shape=_shape_after(old, indices, growing, new), hollow=stays_hollow)
    known = known.but(varies=known.varies and not (any(growing) and known.is_vector))
    if known.is_scalar and all(map(is_whole_axis, indices)):
        return Stored([f"{array} = {as_kind(as_scalar(value), known.kind)}"], known)
    typed = as_kind(array, known.kind)
    if (
        known.is_scalar
        and len(indices) == 1
        and indices[0].form == "mask"
        and indices[0].value.type.is_scalar
    ):
        chosen = as_kind(as_scalar(value), known.kind)
        return Stored([f"{array} = {chosen} if {indices[0].value} else {typed}"], known)
    plain = None if known.is_scalar else _plain_store(array, known, indices, ends, growing, value)
    if plain is None:
        code = f"matlab.assign({listed([as_2d(typed), as_2d(value), *map(general_key, arguments)])})"
        return Stored([f"{array} = {from_2d(code, known)}"], known)
    prepared = convert(array, known) if old.is_empty else as_shape(typed, *known.shape)
    return Stored([f"{array} = {prepared}"] * (prepared.code != array.code) + plain, known)


def _shape_after(old: Type, indices: list[Subscript], growing: list[bool], new: Type) -> tuple[Dim, ...]:
    def length(axis: int, index: Subscript) -> Dim:
        before = old.shape[axis] if axis < len(old.shape) else 1
        if index.is_colon and (old.is_empty or old.hollow):
            return _colon_length(indices, axis, new)
        if not growing[axis]:
            return before
        after = between(*reach(index, None if old.hollow else before))
        return None if after == 1 and index.value.code != "1" else after

    if len(indices) > 1:
        return old.resized(*(length(axis, index) for axis, index in enumerate(indices))).shape
    if not growing[0] or not (
        old.is_empty or old.is_vector or old.is_scalar or old.may_be_scalar or old.hollow
    ):
        return old.shape
    after = between(*reach(indices[0], old.count))
    after = None if after == 1 else after
    if old.is_matrix and not old.is_empty:
        return (None, None)
    return (after, 1) if old.layout == "column" else (1, after)


def _colon_length(indices: list[Subscript], axis: int, new: Type) -> Dim:
    """Return the length that a colon takes from the value when the array is still []."""
    spanning = [position for position, index in enumerate(indices) if index.form != "scalar"]
    if len(spanning) == 1:
        return new.count
    return (*new.shape, 1, 1)[spanning.index(axis)]


def _plain_store(
    array: Value, known: Type, indices: list[Subscript], ends: list[Value], growing: list[bool], value: Value
) -> list[str] | None:
    """Return the lines of a store that NumPy's own indexing can do, if it can."""
    old, given = array.type, indices[0].value.type
    if len(indices) == 1 and not known.is_vector:
        if growing[0] and (old.may_be_scalar or old.hollow):
            return None
        if indices[0].form == "mask" and value.type.is_scalar and given.shape == known.shape:
            return [f"{array}[{indices[0].value}] = {value}"]
        if indices[0].is_colon and value.type.is_scalar:
            return [f"{array}[:] = {value}"]
        if indices[0].code == "0" and known.is_matrix:
            return [f"{array}[0, 0] = {as_scalar(value)}"]
        # `flat` repeats values that are too few, where MATLAB stops.
        return [f"{array}.T.flat[{indices[0].code}] = {_fitted(value, indices)}"]
    if len(indices) > 1 and known.is_vector:
        along = int(known.layout == "row")
        if len(indices) > 2 or not is_whole_axis(indices[1 - along]):
            return None
        indices, ends, growing = [indices[along]], [ends[along]], [growing[along]]
    elif len(indices) > 1 and (
        len(indices) != len(known.shape) or len(indices) > 2 and any(i.is_fancy for i in indices)
    ):
        return None
    takes_size = (old.is_empty or old.hollow) and any(index.is_colon for index in indices)
    if not any(growing) and not takes_size:
        return [f"{array}[{key(indices)}] = {_fitted(value, indices)}"]
    steps = [
        distance_from(end, index.value) if index.form == "scalar" else None
        for index, end in zip(indices, ends, strict=True)
    ]
    if steps == [1]:
        return [f"{array} = matlab.append({array}, {as_scalar(value)})"]
    if len(indices) == 2 and 1 in steps and indices[1 - steps.index(1)].is_colon and value.type.is_vector:
        return [f"{array} = matlab.append({array}, {value}, axis={steps.index(1)})"]
    # Once the array has grown, its size is no longer what the subscripts and the value meant by it.
    texts = [value.code, *(index.value.code for index in indices)]
    is_sized = any(f"len({array})" in text or f"{array}.s" in text for text in texts)
    if is_sized or any(index.is_fancy and grows for index, grows in zip(indices, growing, strict=True)):
        return None
    lengths = [
        _needed(index, grows, takes_size, value, indices)
        for index, grows in zip(indices, growing, strict=True)
    ]
    if None in lengths or any("random" in text for text in lengths if text):
        return None
    return [
        f"{array} = matlab.grow({array}, {listed(lengths)})",
        f"{array}[{key(indices)}] = {_fitted(value, indices)}",
    ]


def _needed(
    index: Subscript, grows: bool, takes_size: bool, value: Value, indices: list[Subscript]
) -> str | None:
    """Return the code for the least length that an axis must have."""
    if index.is_colon and takes_size:
        is_alone = sum(each.form != "scalar" for each in indices) == 1
        return element_count(value).code if is_alone and value.code.isidentifier() else None
    if not grows:
        return "0"
    if index.value.span:
        return index.value.span[2].code if index.value.span[1].code == "1" and index.length else None
    return index.value.code


def _fitted(value: Value, indices: list[Subscript]) -> Value:
    """Return `value` with as many axes as the selected part has."""
    lengths = [index.length for index in indices if index.form != "scalar"]
    if value.type.is_scalar:
        return value
    if not lengths:
        return as_scalar(value)
    if len(lengths) == 1:
        return as_1d(value)
    if value.type.is_vector and is_exact(value.type.count) and value.type.count == lengths[0] != lengths[1]:
        return as_2d(value.but(type=value.type.resized(lengths[0], 1)))
    return as_2d(value) if value.type.layout == "column" else value


def delete_elements(array: Value, arguments: Sequence[Value]) -> Stored:
    """Translate ``array(arguments) = []``."""
    old = array.type
    if len(old.shape) > 2 or len(arguments) > 2:
        raise Unsupported("deleting from a 3-D array is not supported")
    indices = subscripts_of(array, arguments)
    axis = (
        int(old.layout != "column")
        if len(indices) == 1
        else int(indices[0].is_colon and not indices[1].is_colon)
    )
    chosen = indices[axis] if len(indices) == 2 else indices[0]
    if len(indices) == 2 and not indices[1 - axis].is_colon and old.shape[1 - axis] != 1:
        if old.shape[axis] != 1:
            raise Unsupported("one subscript must be a colon when deleting")
        axis, chosen = 1 - axis, indices[1 - axis]
    low, high = bounds(old.shape[axis])
    left = between(low - 1, high - 1) if chosen.form == "scalar" else None
    left = None if left == 1 else left
    known = old.resized(*((left, old.shape[1]) if axis == 0 else (old.shape[0], left)))
    if len(indices) == 1 and (chosen.is_colon or not (old.is_vector or old.is_scalar)):
        known = old.resized(None, None).but(varies=True)
        return Stored([f"{array} = matlab.delete({as_2d(array)}, {general_key(arguments[0])})"], known)
    if len(indices) == 1:
        chosen = subscript(arguments[0], element_count(array))
    where = f"np.s_[{chosen.code}]" if chosen.form == "slice" else chosen.code
    if known.is_vector:
        return Stored([f"{array} = np.delete({as_1d(array)}, {where})"], known)
    return Stored([f"{array} = np.delete({as_2d(array)}, {where}, axis={axis})"], known)
