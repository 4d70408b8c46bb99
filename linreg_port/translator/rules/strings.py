"""Text, and numbers as text."""

import re
import warnings

from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import arithmetic, as_1d, as_int, as_scalar, settled
from linreg_port.translator.facts import BOOL, FLOAT, INT, STR, UNKNOWN, Type, alternatives, element
from linreg_port.translator.literals import braces
from linreg_port.translator.values import (
    Binds,
    Value,
    f_string,
    infix,
    listed,
    number,
    one_based,
    string,
    unpackable,
)

_TEXTS = Type("cell", (1, None), items=(STR,))
_METHODS = {
    "upper": "upper()",
    "toupper": "upper()",
    "lower": "lower()",
    "tolower": "lower()",
    "strtrim": "strip()",
    "deblank": "rstrip()",
}
_CLASSES = {
    "isspace": "isspace",
    "isletter": "isalpha",
    "isalpha": "isalpha",
    "isdigit": "isdigit",
    "isupper": "isupper",
    "islower": "islower",
    "isalnum": "isalnum",
}
_BASES = {"bin": 2, "hex": 16}


def _text(call: Call, value: Value) -> Value:
    """What may be text is taken for it, such as an element of a cell; anything else stops the port."""
    if all(choice.kind != "str" for choice in alternatives(value.type)):
        raise call.refuse(f"of {value.type.describe()}")
    return value if value.type.kind == "str" else Value(f"matlab.as_text({value})", STR)


def _for_each(call: Call, cell: Value, *others: Value) -> Value:
    """Apply the builtin to each text of a cell array; texts make a cell array, and numbers an array."""
    name = call.frame.usage.spare_name("each")
    result = call.other(call.name, settled(Value(name, element(cell.type))), *others)
    code = f"[{result} for {name} in {cell}]"
    if result.type.kind == "str":
        return Value(code, Type("cell", cell.type.shape, items=(STR,)))
    if not result.type.is_scalar:
        raise call.refuse("of a cell array")
    known = result.type.resized(*cell.type.shape)
    return Value(
        f"{code}[0]" if known.is_scalar else f"np.array({code}, dtype={known.kind})",
        known if not cell.type.is_empty else known.resized(1, None),
    )


def _one_line(call: Call, value: Value) -> Value:
    """Text has one row here, so a column is refused, unless it may hold one number."""
    if value.type.shape[0] == 1 or value.type.is_empty:
        return value
    if not value.type.may_be_scalar:
        raise call.refuse("of several rows, which gives a matrix of characters,")
    return as_scalar(value)


@rule("num2str")
def num2str(call: Call, value: Value, form: Value | None = None) -> Value:
    if value.type.kind == "str":
        return value
    value = _one_line(call, arithmetic(value))
    if value.type.is_scalar and value.type.kind == "int" and not form and not value.type.swells:
        return string(value.code) if value.is_literal else f_string([(value.at(Binds.OR), "")])
    if form and form.type.kind == "str" and "\\" in (form.type.text or "\\"):
        form = Value(f"matlab.unescape({form})", STR)
    return Value(f"matlab.num2str({listed([value, form])})", STR)


@rule("int2str")
def int2str(call: Call, value: Value) -> Value:
    return num2str(call, value if value.type.is_whole else call.other("round", value))


@rule("mat2str")
def mat2str(call: Call, value: Value, digits: Value | None = None) -> Value:
    code = f"{value.atom}[:, None]" if value.type.layout == "column" else value
    return Value(f"matlab.mat2str({listed([code, digits])})", STR)


@rule("str2double")
def str2double(call: Call, text: Value) -> Value:
    if text.type.kind == "cell":
        return _for_each(call, text)
    if text.parts and re.fullmatch(r"[1-9]\d{0,8}", text.type.text or ""):
        return number(int(text.type.text or 0))
    return Value(f"float(matlab.str2double({text}))", FLOAT)


@rule("str2num")
def str2num(call: Call, text: Value) -> Value:
    return Value(f"matlab.str2num({_text(call, text)})", UNKNOWN)


@rule("strcmp strcmpi strncmp strncmpi")
def strcmp(call: Call, a: Value, b: Value, count: Value | None = None) -> Value:
    if "cell" in (a.type.kind, b.type.kind):
        if a.type.kind == b.type.kind:
            raise call.refuse("of two cell arrays")
        cell, other = (a, b) if a.type.kind == "cell" else (b, a)
        return _for_each(call, cell, other, *filter(None, [count]))
    if (
        call.name == "strcmp"
        and all(each.type.kind in ("str", "mixed") for each in (a, b))
        and "str" in (a.type.kind, b.type.kind)
    ):
        checks = [f"isinstance({each}, str)" for each in (a, b) if each.type.kind == "mixed"]
        is_never = a.type.texts is not None and b.type.texts is not None and not a.type.texts & b.type.texts
        test = infix(a, "==", b, BOOL.but(high=0) if is_never else BOOL)
        return Value(" and ".join([*checks, test.code]), BOOL, Binds.AND) if checks else test
    if any(each.type.is_number for each in (a, b)):
        return Value("False", BOOL.but(high=0))
    sides = [_text(call, each).view(".lower()" * call.name.endswith("i"), STR) for each in (a, b)]
    left, right = (side.view(f"[:{as_int(count)}]", STR) if count else side for side in sides)
    return infix(left, "==", right, BOOL)


@rule(*_METHODS)
def method(call: Call, text: Value) -> Value:
    if text.type.kind == "cell":
        return _for_each(call, text)
    return Value(f"{_text(call, text).atom}.{_METHODS[call.name]}", STR)


@rule(*_CLASSES)
def character_class(call: Call, text: Value) -> Value:
    if _text(call, text).type.is_scalar:
        return Value(f"{text.atom}.{_CLASSES[call.name]}()", BOOL)
    return Value(
        f"np.array(list(map(str.{_CLASSES[call.name]}, {text})), dtype=bool)", BOOL.resized(*text.type.shape)
    )


@rule("strcat")
def strcat(call: Call, *pieces: Value) -> Value:
    """Text loses its trailing blanks, unless it is in a cell."""
    if any(piece.type.kind != "str" for piece in pieces):
        cells = [piece for piece in pieces if piece.type.kind == "cell"]
        if len(cells) + sum(piece.type.kind == "str" for piece in pieces) < len(pieces):
            raise call.refuse("of numbers")
        shape = next((cell.type.shape for cell in cells if not cell.type.is_scalar), (1, 1))
        return Value(f"matlab.strcat({listed(pieces)})", _TEXTS.but(shape=shape))
    parts = [
        (piece.type.text or "").rstrip()
        if piece.parts and piece.type.text is not None
        else (f"{piece.atom}.rstrip()", "")
        for piece in pieces
    ]
    return f_string(parts)


@rule("strrep")
def strrep(call: Call, text: Value, old: Value, new: Value) -> Value:
    if text.type.kind == "cell":
        return _for_each(call, text, old, new)
    pattern = _text(call, old).type.text
    # MATLAB also replaces matches that overlap.
    if pattern and not any(pattern.startswith(pattern[k:]) for k in range(1, len(pattern))):
        return Value(f"{_text(call, text).atom}.replace({old}, {_text(call, new)})", STR)
    return Value(f"matlab.strrep({listed([_text(call, text), old, _text(call, new)])})", STR)


@rule("strfind")
def strfind(call: Call, text: Value, pattern: Value) -> Value:
    return one_based(
        f"matlab.occurrences({_text(call, text)}, {_text(call, pattern)})", Type("int", (1, None), 1)
    )


@rule("contains startsWith endsWith")
def contains(call: Call, text: Value, part: Value) -> Value:
    if text.type.kind == "cell":
        return _for_each(call, text, part)
    if call.name == "contains":
        return infix(_text(call, part), "in", _text(call, text), BOOL)
    return Value(f"{_text(call, text).atom}.{call.name.lower()}({_text(call, part)})", BOOL)


@rule("strsplit")
def strsplit(call: Call, text: Value, separator: Value | None = None) -> Value:
    return Value(f"matlab.strsplit({listed([_text(call, text), separator])})", _TEXTS)


@rule("strjoin")
def strjoin(call: Call, cell: Value, separator: Value | None = None) -> Value:
    glue = (
        call.other("sprintf", string(call.option(separator).replace("%", "%%"))) if separator else string(" ")
    )
    return Value(f"{glue.atom}.join({cell})", STR)


@rule("strtok")
def strtok(call: Call, text: Value, separators: Value | None = None) -> Value:
    return unpackable(f"matlab.strtok({listed([_text(call, text), separators])})", STR, STR)


def _pattern(call: Call, pattern: Value) -> Value:
    """Return a regular expression, if it means the same in Python."""
    text = call.option(pattern)
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(text)
    except re.error:
        text = "[:"
    if re.search(r"\[:|\\[<>o]", text):
        raise call.refuse("with this pattern")
    return string(f"(?s){text}") if re.search(r"(?<!\\)\.", text) else pattern


@rule("regexprep")
def regexprep(call: Call, text: Value, pattern: Value, replacement: Value) -> Value:
    if text.type.kind == "cell":
        return _for_each(call, text, pattern, replacement)
    template = re.sub(r"\$(\d)", r"\\g<\1>", call.option(replacement))
    if re.fullmatch(call.option(_pattern(call, pattern)), "") or re.search(r"\\(?!g<|[nt\\])", template):
        raise call.refuse("with this pattern")
    return Value(f"re.sub({_pattern(call, pattern)}, {string(template)}, {_text(call, text)})", STR)


@rule("regexp")
def regexp(call: Call, text: Value, pattern: Value, wanted: Value) -> Value:
    arguments = f"{_pattern(call, pattern)}, {_text(call, text)}"
    has_groups = re.compile(call.option(pattern)).groups
    if (
        call.outputs > 1
        or has_groups
        or call.option(wanted) not in ("match", "split")
        or re.fullmatch(call.option(pattern), "")
    ):
        raise call.refuse("in this form")
    return Value(f"re.{'findall' if call.option(wanted) == 'match' else 'split'}({arguments})", _TEXTS)


@rule("char")
def char(call: Call, value: Value, *others: Value) -> Value:
    if others or (value.type.kind == "cell" and not value.type.may_be_scalar):
        rows = call.frame.hoist(braces([[value, *others]]) if others else value, "rows")
        if element(rows.type).kind != "str":
            raise call.refuse("of several values that are not all text")
        return Value(
            f"[row.ljust(max(map(len, {rows}))) for row in {rows}]", Type("chars", (rows.type.count, None))
        )
    if value.type.kind == "cell" and value.type.may_be_scalar:
        return Value(f"matlab.only({value})", STR)
    if value.type.kind == "str":
        return value
    value = _one_line(call, arithmetic(value))
    code = f"chr({as_int(value)})" if value.type.is_scalar else f"matlab.characters({as_1d(value)})"
    return Value(code, Type("str", (1, value.type.count)))


@rule("cellstr")
def cellstr(call: Call, text: Value) -> Value:
    if text.type.kind == "chars":
        return Value(f"[row.rstrip() for row in {text}]", _TEXTS.but(shape=(text.type.shape[0], 1)))
    return (
        text
        if text.type.kind == "cell"
        else Value(f"[{_text(call, text).atom}.rstrip()]", _TEXTS.but(shape=(1, 1)))
    )


@rule("blanks")
def blanks(call: Call, count: Value) -> Value:
    return infix(string(" "), "*", as_int(count), STR)


@rule("newline")
def newline(call: Call) -> Value:
    return string("\n")


@rule("dec2bin dec2hex")
def digits(call: Call, value: Value, width: Value | None = None) -> Value:
    code = f"np.base_repr({as_int(_one_line(call, value))}, {_BASES[call.name[4:]]})"
    return Value(f"{code}.zfill({as_int(width)})" if width else code, STR)


@rule("bin2dec hex2dec")
def from_digits(call: Call, text: Value) -> Value:
    return Value(f'int({_text(call, text).atom}.replace(" ", ""), {_BASES[call.name[:3]]})', INT.but(low=0))
