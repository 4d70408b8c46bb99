"""Maps."""

from linreg_port.translator import maps
from linreg_port.translator.calls import SOMEWHERE, Call, rule
from linreg_port.translator.conversions import as_1d, copy_of
from linreg_port.translator.facts import BOOL, FLOAT, STR, Type, element
from linreg_port.translator.values import Value, infix, statement


def _each(value: Value, is_list: bool) -> tuple[str, Type]:
    """Return code for the keys or values given as something to loop over, and their type."""
    if value.type.kind == "cell":
        return (copy_of(value) if value.shares else value).code, element(value.type)
    if is_list and value.type.is_number:
        return as_1d(value).code, value.type.resized(1, 1)
    return f"[{copy_of(value)}]", value.type


@rule("containers.Map")
def construct(call: Call, *arguments: Value) -> Value:
    if not arguments or arguments[0].type.text in ("KeyType", "ValueType", "UniformValues"):
        options = dict(zip(map(call.option, arguments[::2]), arguments[1::2], strict=False))
        is_text = "KeyType" not in options or call.option(options["KeyType"]) == "char"
        return maps.new_map(call.frame, "{}", STR if is_text else FLOAT, None)
    if len(arguments) < 2:
        raise call.refuse("with keys but no values")
    keys, key = _each(arguments[0], True)
    values, value = _each(arguments[1], arguments[0].type.kind != "str" and not arguments[0].type.is_scalar)
    return maps.new_map(call.frame, f"dict(zip({keys}, {values}, strict=True))", key, value)


def _checked(call: Call, mapping: Value) -> Value:
    if mapping.type.kind != "map":
        raise call.refuse(f"of {mapping.type.describe()}")
    return mapping


@rule("isKey")
def is_key(call: Call, mapping: Value, key: Value) -> Value:
    return infix(maps.key_of([key]), "in", _checked(call, mapping), BOOL)


@rule("keys")
def keys(call: Call, mapping: Value) -> Value:
    return Value(f"sorted({_checked(call, mapping)})", Type("cell", (1, None), items=mapping.type.items))


@rule("values")
def values(call: Call, mapping: Value) -> Value:
    known = Type("cell", (1, None), items=(maps.value_type(call.frame, _checked(call, mapping).type),))
    return Value(
        f"[each for _, each in sorted({mapping.atom}.items())]", known, shares=frozenset([SOMEWHERE])
    )


@rule("remove")
def remove(call: Call, mapping: Value, key: Value) -> Value:
    return statement(f"del {_checked(call, mapping).atom}[{maps.key_of([key])}]")
