"""Telling titles, the header and the data apart in the first rows of a table."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from linreg_port.errors import InputError
from linreg_port.regression.tables.numbers import Cell, is_number

_MISSING = re.compile(r"-?(nan|inf)|#?n/?a|null|none|[-?.]+|#\S+[!?]", re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: Sequence[Cell]

    @property
    def filled(self) -> list[int]:
        return [position for position, cell in enumerate(self.cells) if cell != ""]

    def cell(self, position: int) -> Cell:
        return self.cells[position] if position < len(self.cells) else ""

    def name(self, position: int) -> str:
        cell = self.cell(position)
        return " ".join(cell.split()) if isinstance(cell, str) else f"{cell:.15g}"


def find_start(rows: list[Row], has_header: bool | None, aligned: bool, origin: str) -> tuple[int, bool]:
    """Return the index of the table's first row, and whether that is a header. Above it are titles.

    A row that might be faulty data is never taken for a title, so that reading it raises an error.
    """
    if not rows:
        raise InputError(f"{origin}: the file is empty. Give a table of numbers.")
    numbers = [{position for position in row.filled if is_number(row.cells[position])} for row in rows]
    if not any(numbers):
        raise InputError(f"{origin}: found no rows of numbers. Give some, without units or currency signs.")
    later = [positions for positions in numbers if positions]
    counts = Counter(position for positions in later[len(later) // 2 :] for position in positions)
    numeric = sorted(position for position, count in counts.items() if 2 * count >= max(counts.values()))
    found = [len(positions.intersection(numeric)) for positions in numbers]

    headers = [
        index
        for index in range(found.index(max(found)))
        if not found[index] and _could_name(rows[index], numeric)
    ]
    if headers and has_header is not False:
        start = headers.pop()
        while headers and _is_under_header(rows[start], rows[headers[-1]], aligned):
            start = headers.pop()
        return start, True

    start = next(
        index
        for index, row in enumerate(rows)
        if found[index] or len(row.filled) >= max(len(numeric), 2) or _is_missing(row.cells[0])
    )
    if has_header and start + 1 == len(rows):
        raise InputError(f"{origin}: there are no rows under the header. Leave --header out.")
    if has_header is None and _counts_columns(rows[start], rows[start + 1 :]):
        raise InputError(
            f"{origin}:{rows[start].line}: 0, 1, 2 may be column names or data. "
            "Say which with --header or --no-header."
        )
    return start, bool(has_header)


def _is_missing(cell: Cell) -> bool:
    return bool(_MISSING.fullmatch(str(cell)))


def _could_name(row: Row, positions: list[int]) -> bool:
    names = [row.cell(position) for position in positions]
    if names[0] == "" and len(names) > 1:  # row labels need no name
        del names[0]
    return "" not in names and not all(map(_is_missing, names))


def _is_under_header(row: Row, above: Row, aligned: bool) -> bool:
    """Tell a row of units or of faulty data from a header whose title happens to split into as many cells."""
    named = all(row.name(position)[0].isalpha() for position in row.filled)
    return row.filled == above.filled and (not named or (len(row.filled) > 2 and not aligned))


def _counts_columns(row: Row, below: list[Row]) -> bool:
    """Tell whether `row` is 0, 1, 2, which pandas writes for unnamed columns, above rows of fractions."""
    counts = len(row.cells) > 2 and all(
        row.name(position) == str(position) for position in range(len(row.cells))
    )
    return counts and all(re.search("[.,]", str(cell)) for other in below for cell in other.cells)
