"""What a statement without a semicolon, and ``disp``, print."""

from linreg_port.translator.conversions import arithmetic
from linreg_port.translator.facts import bounds
from linreg_port.translator.values import IN_FULL, Value, listed, string

_NUMPY_PRINTS_IN_FULL = 1000
_ON_LINES = r'sep="\n"'


def _print(label: Value | None, value: Value) -> str | None:
    """Return a call of ``print``, if that shows `value` as text or numbers."""
    known = value.type
    if known.kind == "str":
        return f"print({listed([label, value])})"
    if known.kind == "chars":
        return f"print({listed([label, f'*{value.atom}', _ON_LINES])})"
    if not known.is_number or len(known.shape) > 2:
        return None
    mark = IN_FULL * (bounds(known.count)[1] > _NUMPY_PRINTS_IN_FULL)
    separator = _ON_LINES if label and known.is_matrix else None
    return f"print({mark}{listed([label, arithmetic(value), separator])})"


def display(name: str, value: Value) -> str:
    return _print(string(f"{name} ="), value) or f"matlab.display({string(name)}, {value})"


def disp(value: Value) -> str:
    return _print(None, value) or f"matlab.disp({value})"
