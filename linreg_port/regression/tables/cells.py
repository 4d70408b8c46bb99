"""Tables made of rows of cells: finding the header under any titles, and the number in each cell."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from linreg_port.errors import InputError
from linreg_port.regression.inputs import Array
from linreg_port.regression.tables.numbers import Cell, is_number, marks_shown, parse
from linreg_port.regression.tables.table import Format, Table, default_names

SAMPLE_ROWS = 200  # the layout is judged from these
_MISSING = re.compile(r"-?(nan|inf)|#?n/?a|null|none|[-?.]+|#\S+[!?]", re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: Sequence[Cell]

    @property
    def filled(self) -> list[int]:
        return [position for position, cell in enumerate(self.cells) if cell != ""]

    def cell(self, position: int) -> Cell:
        return self.cells[position] if position < len(self.cells) else ""


class CellTable(Table):
    """The part that text files and workbooks share."""

    delimiter: str | None = None

    def _lay_out(self, rows: list[Row], format: Format) -> None:
        """Find the header and the first row of data among the leading non-empty `rows`."""
        start, header = self._find_start(rows, format.header)
        self._sample, self.decimal, self.has_header = rows[start:], format.decimal, header is not None
        self._width = Counter(len(row.cells) for row in self._sample).most_common(1)[0][0]
        # A column with nothing in it, such as a margin or what a trailing comma leaves, is no column.
        filled = {
            position for row in self._sample if len(row.cells) == self._width for position in row.filled
        }
        self._positions = sorted(filled.union(header.filled if header else ()))
        self.names = default_names(len(self._positions))
        if header:
            names = [_as_name(header.cell(position)) for position in self._positions]
            self.has_row_labels = not names[0] and len(names) > 1
            self.names = [name or default for name, default in zip(names, self.names, strict=True)]
            if header.filled[-1] >= self._width or len(header.cells) <= max(filled):
                raise self._ragged(self._sample[0], len(header.cells), "the header has")
        if titles := rows[: start - self.has_header]:
            text = " ".join(_as_name(titles[0].cells[position]) for position in titles[0].filled)
            self.notes.append(f"skipped {len(titles)} title line(s) above the table, starting {text[:40]!r}")

    def _find_start(self, rows: list[Row], has_header: bool | None) -> tuple[int, Row | None]:
        if not rows:
            raise InputError(f"{self.origin}: the file is empty. Give a table of numbers.")
        numbers = [{position for position in row.filled if is_number(row.cells[position])} for row in rows]
        later = [positions for positions in numbers if positions]
        if not later:
            raise InputError(f"{self.origin}: found no numbers. Write them without units or currency signs.")
        later = later[len(later) // 2 :]
        counts = Counter(position for positions in later for position in positions)
        numeric = {position for position, count in counts.items() if 2 * count >= max(counts.values())}
        full = next((index for index, positions in enumerate(numbers) if positions >= numeric), len(rows))

        def could_be_header(index: int) -> bool:
            names = [rows[index].cell(position) for position in sorted(numeric)]
            names = names[1:] if names[0] == "" and len(names) > 1 else names
            if numbers[index] & numeric or "" in names:
                return False
            return not all(_MISSING.fullmatch(str(name)) for name in names)

        headers = [index for index in range(full) if could_be_header(index)]
        if headers and has_header is not False:
            # Under a header, a row of text is a unit or a faulty sample, but above it a row may be a title.
            return headers[-1] + 1, rows[headers[-1]]
        start = next(
            index
            for index, row in enumerate(rows)
            if numbers[index] & numeric
            or len(row.filled) >= max(len(numeric), 2)
            or _MISSING.fullmatch(str(row.cells[0]))
        )
        if has_header:
            if start + 1 == len(rows):
                raise InputError(f"{self.origin}: there are no rows under the header. Leave --header out.")
            return start + 1, rows[start]
        counting = [str(position) for position in range(max(len(rows[start].cells), 3))]
        if (
            has_header is None
            and list(map(_as_name, rows[start].cells)) == counting
            and _has_fractions(rows[start + 1 :])
        ):
            raise InputError(
                f"{self.origin}:{rows[start].line}: 0, 1, 2 may be column names or data. "
                "Say which with --header or --no-header."
            )
        return start, None

    def _settle_decimal_mark(self, positions: Sequence[int]) -> str:
        """Return the mark that the cells of `positions` use; raise if 1,234 can be read either way."""
        if self.decimal:
            return self.decimal
        if shown := marks_shown(row.cell(position) for row in self._sample for position in positions):
            return Counter(shown).most_common(1)[0][0]
        mark = "," if self.delimiter == ";" else "."
        for position in positions:
            cells = [(row.line, row.cell(position)) for row in self._sample]
            doubtful = [(line, str(cell)) for line, cell in cells if parse(cell, ".") != parse(cell, ",")]
            if doubtful:
                line, cell = doubtful[0]
                mark = "," if "," in cell else "."
                # Beside semicolons either mark is common, and only a mix such as 799 and 1.299 raises doubt.
                if len(doubtful) < len(cells) if self.delimiter == ";" else mark == ",":
                    raise InputError(
                        f"{self.origin}:{line}: {cell!r} could be {parse(cell, '.'):g} or "
                        f"{parse(cell, ','):g}. Name the decimal mark with --decimal point or --decimal comma."
                    )
        return mark

    def _numbers(self, rows: Iterable[Row], columns: Sequence[int], mark: str) -> Array:
        """Parse `rows` cell by cell."""
        positions = [self._positions[column] for column in columns]
        margins = sorted(set(range(self._width)).difference(self._positions))
        values = []
        for row in rows:
            if len(row.cells) != self._width and row.filled[-1] != self._positions[-1]:
                raise self._ragged(row, self._width, "the others have")
            for position in margins:
                if row.cell(position) != "":
                    raise InputError(
                        f"{self.origin}:{row.line}: {row.cell(position)!r} stands in a column that "
                        "has no name and is empty above. Remove it, or name the column."
                    )
            values.append(numbers := [parse(row.cell(position), mark) for position in positions])
            if None in numbers:
                raise self._not_a_number(row, columns[numbers.index(None)], mark)
        return np.array(values, dtype=float).reshape(-1, len(columns))

    def _ragged(self, row: Row, width: int, who: str) -> InputError:
        return InputError(
            f"{self.origin}:{row.line}: this row has {len(row.cells)} cell(s) but {who} {width}. "
            "Give every row the same columns."
        )

    def _not_a_number(self, row: Row, column: int, mark: str) -> InputError:
        position = self._positions[column]
        cell, name = row.cell(position), self.names[column]
        place = f"{self.origin}:{row.line}: " + (f"column {name!r}" if self.has_header else name)
        found = "is empty" if cell == "" else f"holds {str(cell)[:40]!r}, not a number"
        if is_number(cell):
            found = f"holds {cell!r}, but the table's decimal mark is {mark!r}"
        if not any(is_number(other.cell(position)) for other in self._sample):
            advice = "Choose columns of plain numbers with --features and --target."
        elif row.line == self._sample[0].line and not self.has_header and cell != "":
            advice = "Correct the cell or, if this row names the columns, pass --header."
        else:
            advice = "Correct the cell, remove the row, or leave the column out with --features."
        return InputError(f"{place} {found}. {advice}")


def _as_name(cell: Cell) -> str:
    return " ".join(cell.split()) if isinstance(cell, str) else f"{cell:.15g}"


def _has_fractions(rows: list[Row]) -> bool:
    """Tell whether every cell has a decimal mark, so that a row of 0, 1, 2 would stand out."""
    return all(re.search(r"[.,]", str(cell)) for row in rows for cell in row.cells)
