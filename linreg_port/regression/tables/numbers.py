"""Numbers as people write them: 1.5, 1,5, 1,299.5, 1.299,5, 1 299, −3, １２."""

import math
import re
import unicodedata
from collections.abc import Iterable

Cell = str | float


def _pattern(mark: str, other: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{other} '’]\d{{3}})+"
    return re.compile(rf"[+-]?(?:(?:\d+|{grouped})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][+-]?\d+)?", re.ASCII)


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_TO_PYTHON = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}


def parse(cell: Cell, mark: str) -> float | None:
    """Return the finite number in `cell` when `mark` is the decimal mark, or None if there is none."""
    if isinstance(cell, str):
        if not cell.isascii():  # NFKC alone would turn 10² into 102
            narrow = (
                c if c.isdigit() and not c.isdecimal() else unicodedata.normalize("NFKC", c) for c in cell
            )
            cell = "".join(narrow).replace("−", "-")
        if not _PATTERNS[mark].fullmatch(cell):
            return None
        cell = float(cell.translate(_TO_PYTHON[mark]))
    return cell if math.isfinite(cell) else None


def is_number(cell: Cell) -> bool:
    return parse(cell, ".") is not None or parse(cell, ",") is not None


def marks_shown(cells: Iterable[Cell]) -> list[str]:
    """Return the decimal mark of each cell that can be read with only one."""
    readable = ([mark for mark in ".," if parse(cell, mark) is not None] for cell in cells)
    return [marks[0] for marks in readable if len(marks) == 1]
