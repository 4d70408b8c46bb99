"""What a statement without a semicolon, and ``disp``, print."""

from linreg_port.translator.conversions import arithmetic
from linreg_port.translator.facts import bounds
from linreg_port.translator.values import Value, listed, string

_NUMPY_PRINTS_IN_FULL = 1000


def _printable(value: Value) -> Value | None:
    """Return what ``print`` shows in full and as numbers, if it does."""
    known = value.type
    if known.kind == "str":
        return value
    is_small = bounds(known.count)[1] <= _NUMPY_PRINTS_IN_FULL
    return arithmetic(value) if known.is_number and is_small and len(known.shape) == 2 else None


def display(name: str, value: Value) -> str:
    if shown := _printable(value):
        separator = r'sep="\n"' if shown.type.is_matrix else None
        return f"print({listed([string(f'{name} ='), shown, separator])})"
    return f"matlab.display({string(name)}, {value})"


def disp(value: Value) -> str:
    shown = _printable(value)
    return f"print({shown})" if shown else f"matlab.disp({value})"
