"""Reading users' tables: text, workbooks and the variables of a MAT file."""

from pathlib import Path

from linreg_port.errors import InputError
from linreg_port.regression.tables.matrices import matrix_tables
from linreg_port.regression.tables.table import Format, Table
from linreg_port.regression.tables.text import TextTable
from linreg_port.regression.tables.workbook import WorkbookTable

__all__ = ["Format", "Table", "matrix_tables", "read_table"]


def read_table(path: Path, format: Format = Format()) -> Table:  # noqa: B008
    """Open a CSV, TSV, aligned text or workbook file. `Table.read` then gives its numbers."""
    if path.suffix.lower() in (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"):
        return WorkbookTable(path, format)
    if format.sheet is not None:
        raise InputError(f"{path}: this is not a workbook, so it has no sheets. Leave --sheet out.")
    return TextTable(path, format)
