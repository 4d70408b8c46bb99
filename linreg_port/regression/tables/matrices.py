"""The course's variables `x`, `y` and `test_feature`, as tables."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from linreg_port.errors import InputError
from linreg_port.regression.inputs import (
    Array,
    Progress,
    as_numbers,
    as_problem,
    no_progress,
)
from linreg_port.regression.tables.table import Table


class MatrixTable(Table):
    """Numbers that are already in memory."""

    def __init__(self, origin: str, values: Array, names: list[str]) -> None:
        self.origin, self.names, self.has_header, self.notes = origin, names, False, []
        self._values = values

    def read(self, columns: Sequence[int], progress: Progress = no_progress) -> Array:
        values = self._values[:, columns]
        if not np.isfinite(values).all():
            row, column = np.argwhere(~np.isfinite(values))[0]
            raise InputError(
                f"{self.origin}: row {row + 1} of {self.names[columns[column]]} is {values[row, column]}. "
                "Fill it in or remove the row."
            )
        return values


def matrix_tables(variables: Mapping[str, Any], origin: str) -> tuple[Table, Table | None]:
    """Return ``[x, y]`` and, if there is one, ``test_feature``. Capitals, as in ``X``, do too."""
    x, y, test = (variables.get(name, variables.get(name.upper())) for name in ("x", "y", "test_feature"))
    if x is None or y is None:
        found = ", ".join(variables) or "none"
        raise InputError(f"{origin}: expected the variables x and y, and found {found}. Rename them.")
    try:
        problem = as_problem(x, y, intercept=False)
        width = problem.unknowns
        queries = None if test is None else as_numbers(test, "test_feature")
    except InputError as error:
        raise InputError(f"{origin}: {error}") from None
    names = ["x"] if width == 1 else [f"x(:,{number})" for number in range(1, width + 1)]
    training = MatrixTable(origin, np.c_[problem.features, problem.target], [*names, "y"])
    if queries is None or queries.size == 0:
        return training, None
    queries = (
        queries.reshape(-1, 1) if width == 1 and queries.size in queries.shape else np.atleast_2d(queries)
    )
    if queries.shape[1:] != (width,):
        raise InputError(
            f"{origin}: test_feature has shape {queries.shape}, but needs the {width} column(s) of x."
        )
    return training, MatrixTable(f"{origin}: test_feature", queries, names)
