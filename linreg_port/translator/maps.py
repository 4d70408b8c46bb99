"""``containers.Map`` as a dict.

A map is shared, not copied, so a store through any name for it must be seen by all. The type of its values is
therefore kept for the whole program, under the place where the map was made.
"""

from functools import reduce

from linreg_port.translator.calls import SOMEWHERE
from linreg_port.translator.conversions import copy_of, settled
from linreg_port.translator.facts import BLANK, STR, Type, union
from linreg_port.translator.frames import Frame
from linreg_port.translator.values import Unsupported, Value


def new_map(frame: Frame, code: str, key: Type, value: Type | None) -> Value:
    site = f"{frame.source.path}:{frame.statement.start if frame.statement else 0}"
    known = Type(
        "map", (None, 1), texts=frozenset([site]), items=(STR if key.kind == "str" else Type("float"),)
    )
    if value:
        _note(frame, known, value)
    return Value(code, known)


def _note(frame: Frame, known: Type, value: Type) -> None:
    shared = frame.program.shared
    for site in known.texts or ():
        shared[site] = union(shared.get(site, value), value, widen=True)


def value_type(frame: Frame, known: Type) -> Type:
    found = [frame.program.shared[site] for site in sorted(known.texts or ()) if site in frame.program.shared]
    return reduce(union, found) if found else BLANK


def key_of(keys: list[Value]) -> Value:
    if len(keys) != 1 or not (
        keys[0].type.kind == "str" or (keys[0].type.is_number and keys[0].type.is_scalar)
    ):
        raise Unsupported("a map takes one key here: text or a number")
    return keys[0]


def read(frame: Frame, mapping: Value, keys: list[Value]) -> Value:
    return settled(
        Value(
            f"{mapping.atom}[{key_of(keys)}]", value_type(frame, mapping.type), shares=frozenset([SOMEWHERE])
        )
    )


def write(frame: Frame, mapping: Value, keys: list[Value], value: Value) -> str:
    _note(frame, mapping.type, value.type)
    return f"{mapping}[{key_of(keys)}] = {copy_of(value) if value.shares else value}"
