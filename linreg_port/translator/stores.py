"""Assigning to parts of an array, deleting them, and making the array grow."""

from collections.abc import Sequence
from typing import NamedTuple

from linreg_port.translator.conversions import (
    as_1d,
    as_2d,
    as_kind,
    as_number,
    as_scalar,
    as_shape,
    convert,
    element_count,
    from_2d,
)
from linreg_port.translator.facts import FLOAT, Dim, Type, between, bounds, is_exact, widest_kind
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


class _Axis(NamedTuple):
    """One subscript of a store, the length of its axis, and whether it may reach beyond that."""

    chosen: Subscript
    end: Value
    grows: bool

    @property
    def is_next(self) -> bool:
        return self.chosen.form == "scalar" and distance_from(self.end, self.chosen.value) == 1


def store_elements(array: Value, arguments: Sequence[Value], value: Value) -> Stored:
    """Translate ``array(arguments) = value``, where the code of `array` can be assigned to."""
    old, value = array.type, as_number(value).but(grouped=False)
    if old.kind == "bool":  # As in Octave, a logical array stays logical whatever is put into it.
        value = as_kind(value, "bool")
    axes = []
    for position, chosen in enumerate(subscripts_of(array, arguments)):
        end = end_of(array, position, len(arguments))
        axes.append(_Axis(chosen, end, may_exceed(chosen, end, old)))
    known = _type_after(old, axes, value.type)
    typed = as_kind(array, known.kind)
    if known.is_scalar:
        first = axes[0].chosen
        if all(is_whole_axis(axis.chosen) for axis in axes):
            return Stored([f"{array} = {as_kind(as_scalar(value), known.kind)}"], known)
        if len(axes) == 1 and first.form == "mask" and first.value.type.is_scalar:
            return Stored(
                [f"{array} = {as_kind(as_scalar(value), known.kind)} if {first.value} else {typed}"], known
            )
    elif plain := _plain_store(array, known, axes, value):
        prepared = convert(array, known) if old.is_empty else as_shape(typed, *known.shape)
        return Stored([f"{array} = {prepared}"] * (prepared.code != array.code) + plain, known)
    code = f"matlab.assign({listed([as_2d(typed), as_2d(value), *map(general_key, arguments)])})"
    return Stored([f"{array} = {from_2d(code, known)}"], known)


def _type_after(old: Type, axes: list[_Axis], new: Type) -> Type:
    if old.is_empty:  # Only an array that doesn't exist yet becomes logical through its first element.
        stays_logical = old.optional and new.kind == "bool"
        known = new.resized(0, 0).but(kind="bool" if stays_logical else widest_kind([new, old]))
    else:
        kind = widest_kind([old, new, FLOAT if new.swells else old])
        known = old.but(kind=kind, low=min(old.low, new.low), high=max(old.high, new.high))
    if any(axis.grows for axis in axes):
        known = known.but(low=min(known.low, 0), high=max(known.high, 0), grown=True)
        known = known.but(varies=old.varies and not old.is_vector)
    return known.but(
        shape=_shape_after(old, axes, new),
        whole=known.kind == "float" and new.is_whole and (old.is_whole or old.is_empty),
        hollow=(old.hollow or old.is_empty) and len(axes) == 1 and axes[0].chosen.length is None,
        shared=False,
        optional=False,
    )


def _shape_after(old: Type, axes: list[_Axis], new: Type) -> tuple[Dim, ...]:
    def grown(axis: _Axis, before: Dim) -> Dim:
        after = between(*reach(axis.chosen, None if old.hollow else before))
        return None if after == 1 and (axis.chosen.value.code != "1" or len(axes) == 1) else after

    if len(axes) == 1:
        if not axes[0].grows or not (old.is_empty or old.is_vector or old.may_be_scalar or old.hollow):
            return old.shape
        if old.is_matrix and not old.is_empty:
            return (None, None)
        return (grown(axes[0], old.count), 1) if old.layout == "column" else (1, grown(axes[0], old.count))
    # While the array is still [], each colon takes its length from the value.
    spanning = [axis for axis in axes if axis.chosen.form != "scalar"]
    offered = iter([new.count] if len(spanning) == 1 else [*new.shape, *[1] * len(axes)])
    lengths = []
    for axis, before in zip(axes, [*old.shape, *[1] * len(axes)], strict=False):
        taken = next(offered) if axis.chosen.form != "scalar" else None
        is_open = axis.chosen.is_colon and (old.is_empty or old.hollow)
        lengths.append(taken if is_open else grown(axis, before) if axis.grows else before)
    return old.resized(*lengths).shape


def _plain_store(array: Value, known: Type, axes: list[_Axis], value: Value) -> list[str] | None:
    """Return the lines of a store that NumPy's own indexing can do, if it can."""
    old = array.type
    if len(axes) == 1 and not known.is_vector:
        may_grow = axes[0].grows and (old.may_be_scalar or old.hollow)
        return None if may_grow else [_linear_store(array, axes[0].chosen, value)]
    if len(axes) > 1 and known.is_vector:
        along = int(known.layout == "row")
        if len(axes) > 2 or not is_whole_axis(axes[1 - along].chosen):
            return None
        axes = [axes[along]]
    indices = [axis.chosen for axis in axes]
    if len(axes) > 1 and (
        len(axes) != len(known.shape) or (len(axes) > 2 and any(each.is_fancy for each in indices))
    ):
        return None
    line = f"{array}[{key(indices)}] = {_fitted(value, indices)}"
    takes_size = (old.is_empty or old.hollow) and any(each.is_colon for each in indices)
    if not takes_size and not any(axis.grows for axis in axes):
        return [line]
    if len(axes) == 1 and axes[0].is_next:
        return [f"{array} = matlab.append({array}, {as_scalar(value)})"]
    for along, axis in enumerate(axes if len(axes) == 2 and value.type.is_vector else []):
        if axis.is_next and indices[1 - along].is_colon:
            return [f"{array} = matlab.append({array}, {value}, axis={along})"]
    lengths = [_length_needed(axis, value if takes_size else None, indices) for axis in axes]
    # The subscripts are written twice, before and after the growth, and must mean the same both times.
    is_fickle = any(
        word in each.value.code for each in indices for word in (f"len({array})", f"{array}.s", "random")
    )
    return (
        None if is_fickle or None in lengths else [f"{array} = matlab.grow({array}, {listed(lengths)})", line]
    )


def _linear_store(matrix: Value, chosen: Subscript, value: Value) -> str:
    """Store into a matrix through one subscript, which counts down the columns."""
    if value.type.is_scalar:
        if chosen.form == "mask" and chosen.value.type.shape == matrix.type.shape:
            return f"{matrix}[{chosen.value}] = {value}"
        if chosen.is_colon or (chosen.code == "0" and matrix.type.is_matrix):
            return f"{matrix}[{':' if chosen.is_colon else '0, 0'}] = {value}"
    return f"{matrix}.T.flat[{chosen.code}] = {_fitted(value, [chosen])}"


def _length_needed(axis: _Axis, model: Value | None, indices: list[Subscript]) -> str | None:
    """Return code for the least length of an axis. A colon takes that of `model`, if there is one."""
    chosen = axis.chosen
    if chosen.is_colon and model:
        is_alone = sum(each.form != "scalar" for each in indices) == 1
        return element_count(model).code if is_alone and model.code.isidentifier() else None
    if not axis.grows:
        return "0"
    if span := chosen.value.span:
        return span[2].code if span[1].code == "1" and chosen.length and not chosen.is_fancy else None
    return None if chosen.is_fancy else chosen.value.code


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

    def covers(other: int) -> bool:
        return indices[other].is_colon or (old.shape[other] == 1 and indices[other].form == "scalar")

    if len(indices) == 2 and not covers(1 - axis):
        if not covers(axis):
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
