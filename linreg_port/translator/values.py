"""A piece of Python code together with the facts about its value."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from linreg_port.translator.facts import BOOL, NOTHING, STR, Type, text_type

# Control characters never survive in users' text, so they are free to mark things until rendering.
GUARD = "\0"  # Before each dot of users' text, so that it is never taken for `np.` or `matlab.`.
PENDING = "\1"  # Around the number of an anonymous function, whose text its calls will decide.
IN_FULL = "\2"  # In a `print` of an array that NumPy might abbreviate.


class Unsupported(Exception):
    """Something that can't be translated safely. The message is a clause that tells the user what."""


class Binds(IntEnum):
    """Python's precedence levels."""

    LAMBDA, CONDITIONAL, OR, AND, NOT, COMPARISON, BIT_OR, BIT_AND, SUM, PRODUCT, SIGN, POWER, ATOM = range(
        13
    )


_BINDS = {
    **dict.fromkeys(["<", "<=", ">", ">=", "==", "!=", "in", "is", "is not"], Binds.COMPARISON),
    **dict.fromkeys(["*", "/", "@", "%", "//"], Binds.PRODUCT),
    **{"+": Binds.SUM, "-": Binds.SUM, "**": Binds.POWER},
    **{"or": Binds.OR, "and": Binds.AND, "|": Binds.BIT_OR, "&": Binds.BIT_AND},
}

Part = str | tuple[str, str]
"""Literal text, or the code and format specification of an f-string field."""


@dataclass(eq=False)  # Never changed, but not frozen: that would take a quarter of the time.
class Value:
    """In an f-string a Value gives its code; use `atom` before a dot or a bracket."""

    code: str
    type: Type
    binds: Binds = Binds.ATOM
    shares: frozenset[str] = frozenset()  # Variables whose memory it may be, or be a view of.
    grouped: bool = False  # The author put it in parentheses.
    split: tuple[Value, int] | None = None  # It is this value plus this integer.
    items: tuple[Value, ...] | None = None  # The elements of a literal vector, cell or tuple.
    span: tuple[Value, Value, Value] | None = None  # The first, step and last of a range.
    parts: tuple[Part, ...] | None = None  # The pieces of a string.
    size_of: Value | None = None  # The numeric array whose `size` it is.
    narrower: Type | None = None  # Of a tuple: better shapes that its items can be converted to.
    double_quoted: bool = False  # Its backslash escapes are already resolved.

    def __format__(self, specification: str) -> str:
        return self.code

    def but(self, **changes: Any) -> Value:
        changed = object.__new__(Value)
        changed.__dict__ = self.__dict__ | changes
        return changed

    def at(self, level: int) -> str:
        """Return the code, in parentheses if it binds looser than `level`."""
        keep = self.grouped and self.binds < Binds.SIGN
        return f"({self.code})" if keep or self.binds < level else self.code

    @property
    def atom(self) -> str:
        return f"({self.code})" if self.is_literal else self.at(Binds.ATOM)

    @property
    def is_literal(self) -> bool:
        """Whether the code is just a number."""
        return self.type.constant is not None and (
            self.code.lstrip("-").replace(".", "", 1).isdigit() or self.code in ("True", "False")
        )

    def view(self, suffix: str, known: Type) -> Value:
        """Return this value followed by `suffix`, such as ``.T``, which may not copy it."""
        shares = frozenset() if known.is_number and known.is_scalar else self.shares
        return Value(self.atom + suffix, known, shares=shares)


def number(value: float, kind: str | None = None) -> Value:
    """Return a literal: an int if `value` is one, unless `kind` says float."""
    kind = kind or ("int" if isinstance(value, int) else "float")
    code = str(int(value)) if kind == "int" else repr(float(value))
    known = Type(kind, low=value, high=value, whole=kind == "float" and float(value).is_integer())
    return Value(code, known, Binds.SIGN if value < 0 else Binds.ATOM)


def boolean(value: bool) -> Value:
    return Value(str(value), BOOL.holding("bool", value, value))


def statement(*lines: str) -> Value:
    """Return lines that are run for their effect. With none, the call is dropped."""
    return Value("\n".join(filter(None, lines)), NOTHING)


def several(*values: Value) -> Value:
    """Return the outputs of a builtin, each computed by its own code."""
    if len(values) == 1:
        return values[0]
    known = Type("tuple", items=tuple(value.type for value in values))
    return Value(listed(values), known, Binds.LAMBDA, items=values)


def unpackable(code: str, *types: Type) -> Value:
    """Return code that gives a tuple of exactly these types. Mark 0-based positions as `shifted`."""
    return Value(code, Type("tuple", items=types))


def listed(values: Iterable[Value | str | None]) -> str:
    """Return code for an argument list, leaving out None and empty strings."""
    return ", ".join(f"{value}" for value in values if value)


def infix(left: Value, operator: str, right: Value, known: Type) -> Value:
    binds = _BINDS[operator]
    if binds == Binds.POWER:
        return Value(f"{left.at(Binds.ATOM)} ** {right.at(Binds.SIGN)}", known, binds)
    # Python chains comparisons, so `a < b < c` needs its parentheses.
    return Value(
        f"{left.at(binds + (binds == Binds.COMPARISON))} {operator} {right.at(binds + 1)}", known, binds
    )


def plus(value: Value, amount: int) -> Value:
    """Return `value` + `amount` with the arithmetic folded, so that ``(i + 1) - 1`` is ``i``."""
    if amount == 0:
        return value
    known = value.type.but(low=value.type.low + amount, high=value.type.high + amount, shifted=False)
    if value.is_literal:
        return number(known.low, known.kind)
    base, offset = value.split or (value.but(grouped=False), 0)
    if (offset := offset + amount) == 0:
        return base.but(type=known)
    moved = infix(base, "+" if offset > 0 else "-", number(abs(offset)), known)
    return moved.but(split=(base, offset))


def one_based(code: str, known: Type) -> Value:
    """Return positions of type `known` from code that gives them 0-based."""
    return plus(Value(code, known.but(low=known.low - 1, high=known.high - 1, shifted=False)), 1)


def _escaped(text: str) -> str:
    plain = (
        character if character.isprintable() else repr(character)[1:-1]
        for character in text.replace("\\", "\\\\")
    )
    return "".join(plain).replace('"', '\\"').replace(".", f"{GUARD}.")


def string(text: str) -> Value:
    """Return a string literal. All of users' text must enter the code through here."""
    is_raw = "\\" in text and text.isprintable() and '"' not in text and not text.endswith("\\")
    code = f'r"{text.replace(".", GUARD + ".")}"' if is_raw else f'"{_escaped(text)}"'
    return Value(code, text_type(text), parts=(text,))


def parts_of(value: Value) -> tuple[Part, ...]:
    return value.parts if value.parts is not None else ((value.at(Binds.OR), ""),)


def f_string(parts: Sequence[Part], known: Type = STR) -> Value:
    """Return the string made of `parts`."""
    fields = [part for part in parts if not isinstance(part, str)]
    if not fields:
        return string("".join(map(str, parts)))
    # Python 3.11 allows no backslash in a field, nor the quotes of the string around it.
    fits = not any(character in code for code, _ in fields for character in f"\\'#{{\n{PENDING}")
    template = ""
    for part in parts:
        if isinstance(part, str):
            template += _escaped(part).replace("{", "{{").replace("}", "}}")
        else:
            template += "{" + part[0].replace('"', "'") * fits + f":{part[1]}" * bool(part[1]) + "}"
    code = f'f"{template}"' if fits else f'"{template}".format({listed(code for code, _ in fields)})'
    return Value(code, known, parts=tuple(parts))
