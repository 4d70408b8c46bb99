"""Printed text as words and numbers, without its layout."""

import re
import sys
from dataclasses import dataclass

_TOKEN = re.compile(
    r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
    r"|[-+]?(?:inf|nan)\b"
    r"|[a-z_][a-z0-9_]*"
    r"|[^\W\da-z_]+"
    r"|[<>]"
)
_ZERO_IMAGINARY_PART = re.compile(r"(?<=[\d. ])[-+]0\.?0*(?:e\+00)? *j\b")
# __lp_show__.m marks each displayed value: STX, its name, US, its numbers, ETX.
_DISPLAY = re.compile("\x02([^\x1f\x03]*)\x1f([^\x03]*)\x03")
_TRUTH = {"true": 1.0, "false": 0.0}


@dataclass(frozen=True, slots=True)
class Line:
    """A line of text or, if `display` is not None, a whole displayed value of that name."""

    text: str
    tokens: list[str]
    display: str | None = None


def split_lines(text: str) -> list[Line]:
    """Return the displayed values in `text`, and its lines that hold any word or number."""
    lines = []
    parts = _DISPLAY.split(text)
    for place in range(0, len(parts), 3):
        lines += [Line(line, tokens) for line in parts[place].splitlines() if (tokens := _tokens(line))]
        if place + 2 < len(parts):
            name, shown = parts[place + 1 : place + 3]
            lines.append(
                Line(
                    f"{name} ={shown}" if name else shown,
                    [token for token in _tokens(shown) if token != "j"],
                    name,
                )
            )
    return lines


def _tokens(text: str) -> list[str]:
    text = text.lower()
    if "0j" in text or ".j" in text or " j" in text:
        text = _ZERO_IMAGINARY_PART.sub("", text)
    return list(map(sys.intern, _TOKEN.findall(text)))  # A long log repeats a few words.


def number(token: str) -> float | None:
    """Return a token's value, or None for a word."""
    is_number = token[0] in "0123456789+-." or token in ("inf", "nan")
    return float(token) if is_number else _TRUTH.get(token)


def last_place(token: str) -> float:
    """Return what one unit of a number's last digit is worth."""
    digits, _, exponent = token.partition("e")
    if not digits[-1].isdigit() and digits[-1] != ".":
        return 0.0
    return float(f"1e{int(exponent or 0) - len(digits.partition('.')[2])}")


def wording(tokens: list[str]) -> tuple[str, ...]:
    return tuple(token for token in tokens if number(token) is None)
