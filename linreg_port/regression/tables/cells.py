"""Tables made of rows of cells: their columns, their decimal mark, and the number in each cell."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from linreg_port.errors import InputError
from linreg_port.regression.inputs import Array
from linreg_port.regression.tables.header import Row, find_start
from linreg_port.regression.tables.numbers import is_number, marks_shown, parse
from linreg_port.regression.tables.table import Format, Table

SAMPLE_ROWS, SAMPLE_CELLS = 200, 20_000  # the layout is judged from at most these


class CellTable(Table):
    """The part that text files and workbooks share."""

    delimiter: str | None = None
    _likely_mark = "."  # where the leading rows hold only whole numbers

    def _lay_out(self, all_rows: Iterable[Row], format: Format, aligned: bool = False) -> None:
        """Find the columns and the first row of data among the leading non-empty rows."""
        rows = []
        for row in islice(all_rows, SAMPLE_ROWS):
            rows.append(row)
            if len(rows) > 20 and len(rows) * len(row.cells) > SAMPLE_CELLS:
                break
        start, self.has_header = find_start(rows, format.header, aligned, self.origin)
        self._sample, self.decimal = rows[start + self.has_header :], format.decimal
        self._width = Counter(len(row.cells) for row in self._sample).most_common(1)[0][0]
        regular = [row for row in self._sample if len(row.cells) == self._width]
        filled = {position for row in regular for position in row.filled}
        header = rows[start] if self.has_header else Row(0, [""] * self._width)
        if max(header.filled, default=0) >= self._width or len(header.cells) <= max(filled):
            raise self._ragged(regular[0], len(header.cells), "the header has")
        # A column with nothing in it, such as a margin or what a trailing comma leaves, is no column.
        self._positions = sorted(filled.union(header.filled))
        names = [header.name(position) for position in self._positions]
        self.has_row_labels = self.has_header and not names[0] and len(names) > 1
        self.names = [name or f"column {number}" for number, name in enumerate(names, 1)]
        if start:
            title = self.title = " ".join(map(rows[0].name, rows[0].filled))
            self.notes.append(f"skipped {start} title line(s) above the table, starting {title[:40]!r}")

    def _settle_decimal_mark(self, positions: Sequence[int]) -> str:
        """Return the mark that the cells of `positions` use; raise if 1,234 can be read either way."""
        if self.decimal:
            return self.decimal
        if shown := marks_shown(row.cell(position) for row in self._sample for position in positions):
            return Counter(shown).most_common(1)[0][0]
        mark = self._likely_mark
        for position in positions:
            cells = [(row.line, row.cell(position)) for row in self._sample]
            doubtful = [(line, str(cell)) for line, cell in cells if parse(cell, ".") != parse(cell, ",")]
            if doubtful:
                line, cell = doubtful[0]
                mark = "," if "," in cell else "."
                # Beside semicolons either mark is common, and only a mix such as 799 and 1.299 raises doubt.
                if len(doubtful) < len(cells) if self.delimiter == ";" else mark == ",":
                    readings = " or ".join(f"{parse(cell, each):g}" for each in ".,")
                    raise InputError(
                        f"{self.origin}:{line}: {cell!r} could be {readings}. "
                        "Name the decimal mark with --decimal point or --decimal comma."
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
        cell, name = row.cell(self._positions[column]), self.names[column]
        place = f"{self.origin}:{row.line}: " + (f"column {name!r}" if self.has_header else name)
        found = "is empty" if cell == "" else f"holds {str(cell)[:40]!r}, not a number"
        if is_number(cell):
            found = f"holds {cell!r}, but the table's decimal mark is {mark!r}"
        if not self._has_numbers(column):
            usable = [name for other, name in enumerate(self.names[:30]) if self._has_numbers(other)]
            advice = f"Choose --features and --target among the columns of numbers: {', '.join(usable)}."
        elif row.line == self._sample[0].line and not self.has_header and cell != "":
            advice = "Correct the cell or, if this row names the columns, pass --header."
        else:
            advice = "Correct the cell, remove the row, or leave the column out with --features."
        return InputError(f"{place} {found}. {advice}")

    def _has_numbers(self, column: int) -> bool:
        return any(is_number(row.cell(self._positions[column])) for row in self._sample)
