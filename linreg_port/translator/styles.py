"""The looks of plots: line specifications, properties and TeX labels, in matplotlib's words."""

import re
from collections.abc import Sequence

from linreg_port.translator.calls import Call
from linreg_port.translator.conversions import as_scalar
from linreg_port.translator.facts import STR, object_type
from linreg_port.translator.values import Value, f_string, listed, statement, string

PLOT, AXES_HANDLE, FIGURE = map(object_type, ("plot handle", "axes handle", "figure handle"))

LINE = {name: name for name in ("color", "linestyle", "linewidth", "marker", "markersize")} | {
    "markerfacecolor": "markerfacecolor",
    "markeredgecolor": "markeredgecolor",
    "displayname": "label",
}
PATCH = {name: name for name in ("facecolor", "edgecolor", "linewidth")} | {
    "facealpha": "alpha",
    "displayname": "label",
}
TEXT = {name: name for name in ("color", "fontsize", "fontweight", "rotation")} | {
    "horizontalalignment": "ha",
    "verticalalignment": "va",
}
_WORDS = {
    "red": "r",
    "green": "g",
    "blue": "b",
    "cyan": "c",
    "magenta": "m",
    "yellow": "y",
    "black": "k",
    "white": "w",
}
_MARKERS = {"square": "s", "diamond": "d", "pentagram": "p", "hexagram": "h"}
_AUTOMATIC = ("auto", "flat", "interp")

_SYMBOL = (
    r"\\(?:alpha|beta|[Gg]amma|[Dd]elta|epsilon|zeta|eta|[Tt]heta|kappa|[Ll]ambda|mu|nu|[Xx]i|[Pp]i|rho"
    r"|[Ss]igma|tau|[Pp]hi|chi|[Pp]si|[Oo]mega|infty|leq|geq|neq|approx|pm|times|cdot|circ|partial|nabla"
    r"|int|rightarrow|leftarrow)"
)
_WHOLE = rf"{_SYMBOL}(?![A-Za-z])"
_SCRIPT = rf"(?:\{{(?:[-+*/=.,() A-Za-z\d]|{_WHOLE})+\}}|{_WHOLE}|\d|[A-Za-z](?![A-Za-z]))"
_TEX = re.compile(rf"(?:{_SYMBOL})?(?:_{_SCRIPT}(?:\^{_SCRIPT})?|\^{_SCRIPT})|{_SYMBOL}")


def drawing(call: Call, code: str) -> Value:
    """Return `code` as a statement or, if its result is used, as a handle."""
    return Value(code, PLOT) if call.outputs else statement(code)


def on_axes(call: Call, arguments: Sequence[Value]) -> list[Value]:
    """Return the arguments without a leading axes handle, which is made current."""
    if not arguments or arguments[0].type.texts != AXES_HANDLE.texts:
        return list(arguments)
    if arguments[0].code != "plt.gca()":
        call.frame.before.append(f"plt.sca({arguments[0]})")
    return list(arguments[1:])


def is_property(value: Value) -> bool:
    """Tell the name of a property from a line specification, a colour or a flag."""
    text = (value.type.text or "").lower()
    others = "|".join(
        [*_WORDS, *_MARKERS, "[rgbcmykwoxsdvph]", "fill", "filled", "stacked", "grouped", "hist"]
    )
    return text.isalpha() and not re.fullmatch(f"(?:{others})+", text)


def split_properties(call: Call, arguments: Sequence[Value]) -> tuple[list[Value], dict[str, Value]]:
    """Return the leading arguments, and the name-value pairs after them."""
    start = next((k for k, each in enumerate(arguments) if is_property(each)), len(arguments))
    return list(arguments[:start]), properties(call, arguments[start:])


def properties(call: Call, pairs: Sequence[Value]) -> dict[str, Value]:
    if len(pairs) % 2:
        raise call.refuse("with a property that has no value")
    return {call.option(name).lower(): value for name, value in zip(pairs[::2], pairs[1::2], strict=True)}


def keywords(given: dict[str, Value], names: dict[str, str]) -> list[str]:
    """Return the keyword arguments for the properties that are in `names`. The others only affect looks."""
    return [
        f"{names[name]}={label(value) if name == 'displayname' else setting(value)}"
        for name, value in given.items()
        if name in names and value.type.text not in _AUTOMATIC
    ]


def setting(value: Value) -> str:
    """Return a colour, size or word as matplotlib takes it."""
    if text := value.type.text if value.parts else None:
        return string((_MARKERS | {"middle": "center"}).get(text.lower(), text.lower())).code
    return f"({listed(value.items)})" if value.items and len(value.items) > 1 else value.code


def line_spec(spec: Value) -> list[str]:
    """Return matplotlib's format for a specification such as ``r--o``, or Octave's ``r;label;``."""
    if spec.type.text is None or not spec.parts:
        return [spec.code]
    text, _, name = spec.type.text.rstrip(";").partition(";")
    for word, letter in (_WORDS | _MARKERS).items():
        text = text.replace(word, letter)
    text = text.replace(" ", "")
    return [string(text).code] * bool(text) + [f"label={label(string(name))}"] * bool(name)


def label(text: Value, is_tex: bool = True) -> Value:
    """Return text, a number or a cell of lines as a label, with TeX turned into matplotlib's maths."""
    if text.type.kind == "cell":
        return Value(f'"\\n".join({labels(text)})', STR)
    if text.type.is_number:
        return f_string([(as_scalar(text).code, "g")]) if not text.type.is_empty else string("")
    if not text.parts:
        return text
    return f_string([_maths(part, is_tex) if isinstance(part, str) else part for part in text.parts])


def labels(cell: Value) -> str:
    return f"[{listed(map(label, cell.items))}]" if cell.items else cell.code


def _maths(text: str, is_tex: bool) -> str:
    if is_tex:
        text = re.sub(r"\\(bf|it|rm)(?![a-z]) ?", "", text).replace("\\_", "\0")
    if text.count("$") > 1 or (is_tex and _TEX.search(text)):
        text = text.replace("$", "\\$")
    return _TEX.sub(r"$\g<0>$", text).replace("\0", "_") if is_tex else text
