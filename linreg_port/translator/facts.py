"""What is known about a value before the program runs, and how it is stored in Python.

=================  ===============================================================
MATLAB             Python
=================  ===============================================================
1x1 number         a scalar
1xn, mx1           a 1-D array; only the `Type` remembers which way it points
mxn, ``[]``        a 2-D array, even if m or n turns out to be 1 when it runs
text               str; a char matrix is a list of them (kind ``chars``)
cell vector        list (kind ``cell``); a cell matrix is a list of rows (``grid``)
struct             dict; a struct vector is a list of dicts (kind ``structs``)
=================  ===============================================================
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from math import inf, prod
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from linreg_port.translator.frames import Closure

Dim = int | None
"""An exact length, `MANY`, or None for any length, 0 and 1 included."""
MANY = -1
"""A length of at least 2."""

MAX_ORDERED = 200
"""The most elements of a cell array whose types are kept one by one."""

NUMBER_KINDS = ("bool", "int", "float", "complex")
_FLAGS = ("varies", "hollow", "optional", "shared", "swells", "maybe_mask", "grown")
_MAX_TEXTS = 24


class Type(NamedTuple):
    """The facts about one value.

    `kind` is one of `NUMBER_KINDS`, which name the Python or NumPy type (``int`` is a double that is known
    to be whole and is stored as an integer), or str, chars, cell, grid, struct, structs, map, handle, or:

    - ``object``: something only passed around, such as a file; `texts` says what it is
    - ``mixed``: one of `items`; ``tuple``: all of `items`, the outputs of a call
    - ``absent``: an argument left out; ``blank``: a cell never filled; ``nothing``: no output
    """

    kind: str
    shape: tuple[Dim, ...] = (1, 1)
    low: float = -inf  # Bounds on every element.
    high: float = inf
    whole: bool = False
    texts: frozenset[str] | None = None  # The strings that it can be, if they are known.
    items: tuple[Type, ...] = ()  # Of a cell: each element if `ordered`, else one type for them all.
    ordered: bool = False
    fields: tuple[tuple[str, Type], ...] = ()
    targets: frozenset[Closure] = frozenset()
    shifted: bool = False  # A subscript that is stored 0-based.
    varies: bool = False  # Paths with different ranks met, so it may really be a scalar.
    hollow: bool = False  # It may still be the [] that it started as.
    optional: bool = False  # It may be missing or unset.
    grown: bool = False  # A store has made it longer, so the next one may too.
    shared: bool = False  # Another variable may hold the same memory.
    swells: bool = False  # An int that could outgrow 2^53 if a loop repeats its formula.
    maybe_mask: bool = False  # Logical on some paths only.
    maybe_handle: bool = False  # A parameter of a function that nothing calls.

    def but(self, **changes: Any) -> Type:
        values = list(self)
        for name, value in changes.items():
            values[_POSITIONS[name]] = value
        return tuple.__new__(Type, values)

    def resized(self, *shape: Dim) -> Type:
        """Return the type of the same elements in another shape."""
        while len(shape) > 2 and shape[-1] == 1:
            shape = shape[:-1]
        return Type(self.kind, shape, self.low, self.high, self.whole, maybe_mask=self.maybe_mask)

    def holding(self, kind: str, low: float = -inf, high: float = inf, whole: bool = False) -> Type:
        """Return the type of other elements in the same shape."""
        low, high = (max(low, 0), min(high, 1)) if kind == "bool" else (low, high)
        return Type(kind, self.shape, low, high, whole, varies=self.varies, hollow=self.hollow)

    @property
    def is_number(self) -> bool:
        return self.kind in NUMBER_KINDS

    @property
    def is_whole(self) -> bool:
        return self.whole or self.kind in ("bool", "int")

    @property
    def layout(self) -> str:
        """One of scalar, row, column, matrix and 3-D."""
        if len(self.shape) > 2:
            return f"{len(self.shape)}-D"
        rows, columns = self.shape
        return ("scalar" if columns == 1 else "row") if rows == 1 else "column" if columns == 1 else "matrix"

    @property
    def is_scalar(self) -> bool:
        return self.shape == (1, 1)

    @property
    def is_vector(self) -> bool:
        return self.layout in ("row", "column")

    @property
    def is_matrix(self) -> bool:
        return self.layout == "matrix"

    @property
    def is_empty(self) -> bool:
        """Whether it is ``[]`` or ``{}``."""
        return self.shape == (0, 0)

    @property
    def may_be_scalar(self) -> bool:
        return all(length in (1, None) for length in self.shape)

    @property
    def count(self) -> Dim:  # type: ignore[override]
        """The number of elements."""
        return None if self.hollow else product(self.shape)

    @property
    def constant(self) -> float | None:
        is_known = self.low == self.high and self.is_scalar and self.is_number and not self.optional
        return self.low if is_known else None

    @property
    def text(self) -> str | None:
        return next(iter(self.texts)) if self.texts and len(self.texts) == 1 else None

    @property
    def storage(self) -> tuple[object, ...]:
        """Values with equal storage can stand for each other with no conversion."""
        if self.is_number or self.kind in ("cell", "structs"):
            return self.kind, self.layout, self.shifted
        return (self.kind, self.texts) if self.kind == "object" else (self.kind,)

    def describe(self) -> str:
        if self.kind == "mixed":
            return " or ".join(item.describe() for item in self.items)
        if self.is_number:
            return f"a {self.layout}" + (" array" if len(self.shape) > 2 else "")
        return _DESCRIPTIONS.get(self.kind) or f"a {self.text if self.kind == 'object' else self.kind}"


_POSITIONS = {name: position for position, name in enumerate(Type._fields)}
_DESCRIPTIONS = {
    "str": "text",
    "cell": "a cell array",
    "grid": "a 2-D cell array",
    "structs": "a struct array",
    "chars": "a char matrix",
    "handle": "a function handle",
    "absent": "an argument that was left out",
    "nothing": "a call that returns nothing",
}
FLOAT, INT, BOOL = Type("float"), Type("int"), Type("bool", low=0, high=1)
STR = Type("str", (1, None))
EMPTY = Type("float", (0, 0))
ABSENT, BLANK, NOTHING = Type("absent"), Type("blank"), Type("nothing")
UNKNOWN = Type("float", (None, None), varies=True)
HANDLES = ("plot handle", "axes handle")
"""The objects that scripts keep in arrays, which are stored as lists."""


def text_type(text: str) -> Type:
    return Type("str", (1, len(text)), texts=frozenset([text]))


def object_type(description: str) -> Type:
    return Type("object", texts=frozenset([description]))


def cell_type(items: Iterable[Type], column: bool = False) -> Type:
    items = tuple(items)
    shape = (0, 0) if not items else (len(items), 1) if column else (1, len(items))
    return Type("cell", shape, items=items, ordered=True)


def bounds(length: Dim) -> tuple[float, float]:
    return (0, inf) if length is None else (2, inf) if length == MANY else (length, length)


def between(low: float, high: float) -> Dim:
    """Return the length that is known to lie from `low` to `high`."""
    return max(int(low), 0) if low == high and abs(low) < inf else MANY if low >= 2 else None


def length_type(length: Dim) -> Type:
    return INT.holding("int", *bounds(length))


def total(lengths: Iterable[Dim]) -> Dim:
    lows, highs = zip((0, 0), *map(bounds, lengths), strict=True)
    return between(sum(lows), sum(highs))


def product(lengths: Iterable[Dim]) -> Dim:
    lows, highs = zip((1, 1), *map(bounds, lengths), strict=True)
    return 0 if 0 in highs else between(prod(lows), prod(highs))


def is_exact(length: Dim) -> bool:
    return length is not None and length != MANY


def surest(lengths: Iterable[Dim]) -> Dim:
    """Return the best known of lengths that must be equal."""
    return max(lengths, key=lambda length: (is_exact(length), length == MANY))


def widest_kind(types: Iterable[Type]) -> str:
    return max((each.kind for each in types), key=NUMBER_KINDS.index)


def join(a: Type, b: Type, widen: bool = False) -> Type:
    """Return a type that `a` and `b` can both be converted to.

    With `widen`, facts of `a` that `b` breaks are given up in one step, so that loops settle.
    """
    if a == b:
        return a
    for unset, other in ((a, b), (b, a)):
        if unset.kind == "absent":
            return other.but(optional=True)
        if unset.is_empty and (unset.is_number or unset.kind == other.kind) and not other.is_empty:
            if other.is_number and other.is_scalar:
                return other.but(shape=(1, None), varies=True, hollow=True, shifted=False)
            if other.kind == "str":
                return STR
            has_length = other.is_number or other.kind in ("cell", "grid", "structs")
            return _or_empty(other) if has_length else other.but(optional=True)
    if a.is_number and b.is_number:
        return _merge(a, b, widen)
    if a.kind == b.kind and a.kind in ("cell", "structs") and (a.is_scalar or b.is_scalar):
        return _merge(a, b, widen)
    return union(a, b, widen)


def union(a: Type, b: Type, widen: bool = False) -> Type:
    """Return the type of a place that holds `a` or `b` unconverted, as an element of a cell may."""
    if a == b:
        return a
    choices = {choice.storage: choice for choice in alternatives(a)}
    for choice in alternatives(b):
        known = choices.get(choice.storage)
        choices[choice.storage] = _merge(known, choice, widen) if known else choice
    first, *others = ordered = sorted(choices.values(), key=lambda choice: str(choice.storage))
    return Type("mixed", items=tuple(ordered)) if others else first


def alternatives(known: Type) -> tuple[Type, ...]:
    return known.items if known.kind == "mixed" else (known,)


def element(cell: Type) -> Type:
    """Return the type of any one element of a cell array."""
    return reduce(union, cell.items) if cell.items else BLANK


def _merge(a: Type, b: Type, widen: bool) -> Type:
    """Join two numbers, or two values of one kind."""
    if a == b:
        return a
    if a.is_number and (a.is_empty or b.is_empty) and a.kind == b.kind:
        return EMPTY.but(kind=a.kind) if a.shape == b.shape else _or_empty(b if a.is_empty else a)
    low, high = min(a.low, b.low), max(a.high, b.high)
    if widen:
        low = low if low == a.low else 1 if low >= 1 else 0 if low >= 0 else -inf
        high = high if high == a.high else 1 if high <= 1 else inf
    rank = max(len(a.shape), len(b.shape))
    pairs = zip((*a.shape, 1, 1)[:rank], (*b.shape, 1, 1)[:rank], strict=True)
    shape = tuple(m if m == n else MANY if min(bounds(m)[0], bounds(n)[0]) >= 2 else None for m, n in pairs)
    flags = {flag: getattr(a, flag) or getattr(b, flag) for flag in _FLAGS}
    merged = a.but(shape=shape, low=low, high=high, targets=a.targets | b.targets, **flags)
    if not a.is_number:
        return _merge_contents(merged, a, b, widen)
    kind = widest_kind([a, b])
    if widen and kind == "int" and merged.swells and (low, high) != (a.low, a.high):
        kind = "float"
    return merged.but(
        kind=kind,
        whole=a.is_whole and b.is_whole and kind == "float",
        shifted=a.shifted and b.shifted and kind == "int",
        varies=merged.varies or a.layout != b.layout,
        maybe_mask=merged.maybe_mask or (kind != "bool" and any(_is_mask(each) for each in (a, b))),
    )


def _or_empty(known: Type) -> Type:
    shape = tuple(1 if length == 1 else None for length in known.shape)
    return known.but(shape=shape if known.is_number else known.shape, hollow=True, shifted=False)


def _is_mask(known: Type) -> bool:
    return known.kind == "bool" and not known.is_scalar


def _merge_contents(merged: Type, a: Type, b: Type, widen: bool) -> Type:
    texts = a.texts | b.texts if a.texts is not None and b.texts is not None else None
    if texts and (len(texts) > _MAX_TEXTS or (widen and texts != a.texts and len(a.texts or ()) > 2)):
        texts = None
    ordered = a.ordered and b.ordered and len(a.items) == len(b.items)
    if ordered:
        items = tuple(union(x, y, widen) for x, y in zip(a.items, b.items, strict=True))
    else:
        items = (union(element(a), element(b), widen),) if a.items and b.items else a.items or b.items
        items = (reduce(union, items),) if items else ()
    ours, theirs = dict(a.fields), dict(b.fields)
    fields = tuple(
        (name, union(ours[name], theirs[name], widen))
        if name in ours and name in theirs
        else (name, known.but(optional=True))
        for name, known in (ours | theirs).items()
    )
    return merged.but(texts=texts, items=items, ordered=ordered, fields=fields)
