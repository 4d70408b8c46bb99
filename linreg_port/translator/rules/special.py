"""Special functions and coordinates."""

from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import as_float
from linreg_port.translator.operators import binary, broadcast
from linreg_port.translator.values import Value, listed, number, several

# SciPy's name, and where each of MATLAB's arguments goes.
_FUNCTIONS = {
    "besselj": ("jv", [0, 1]),
    "bessely": ("yv", [0, 1]),
    "besseli": ("iv", [0, 1]),
    "besselk": ("kv", [0, 1]),
    "beta": ("beta", [0, 1]),
    "betaln": ("betaln", [0, 1]),
    "betainc": ("betainc", [1, 2, 0]),
    "gammainc": ("gammainc", [1, 0]),
    "erfcinv": ("erfcinv", [0]),
    "erfcx": ("erfcx", [0]),
    "psi": ("psi", [0]),
    "expint": ("exp1", [0]),
}


@rule(*_FUNCTIONS)
def special_function(call: Call, *arguments: Value) -> Value:
    function, order = _FUNCTIONS[call.name]
    if len(arguments) != len(order) or not all(each.type.is_number for each in arguments):
        raise call.refuse("with these arguments")
    operands, shape = broadcast(arguments)
    kind = "complex" if any(each.type.kind == "complex" for each in operands) else "float"
    return Value(f"scipy.special.{function}({listed(operands[k] for k in order)})", shape.holding(kind))


@rule("pow2")
def pow2(call: Call, exponent: Value) -> Value:
    return binary(".^", number(2.0), exponent)


@rule("nextpow2")
def nextpow2(call: Call, x: Value) -> Value:
    size = call.frame.hoist(call.other("abs", x), "size")
    return call.other("ceil", call.other("log2", binary("+", size, binary("==", size, number(0)))))


@rule("unwrap")
def unwrap(call: Call, angles: Value) -> Value:
    if not angles.type.is_vector:
        raise call.refuse("of a matrix")
    return Value(f"np.unwrap({as_float(angles)})", angles.type.holding("float"))


@rule("cart2pol pol2cart")
def coordinates(call: Call, first: Value, second: Value) -> Value:
    if call.outputs != 2:
        raise call.refuse("without two outputs")
    first, second = call.frame.hoist(first, "first"), call.frame.hoist(second, "second")
    if call.name == "cart2pol":
        return several(call.other("atan2", second, first), call.other("hypot", first, second))
    return several(*(binary(".*", second, call.other(name, first)) for name in ("cos", "sin")))
