"""`linreg-port fit` beside pandas with scikit-learn, as whole processes: python benchmarks/fit_csv.py"""

from regression_timing import best_times, duration, print_heading, print_row, ratio  # isort: split

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

PEER = """
import sys, pandas
from sklearn.linear_model import LinearRegression
table = pandas.read_csv(sys.argv[1], engine=sys.argv[2])
X, y = table.iloc[:, :-1], table.iloc[:, -1]
model = LinearRegression().fit(X, y)
print(model.intercept_, model.coef_, model.score(X, y))
"""


def main(path):
    print_heading(
        "Rows × columns",
        "Digits",
        "File",
        "`fit`",
        "pandas",
        "pandas, `pyarrow` engine",
        "Against the faster",
    )
    commands = {
        "ours": ["-m", "linreg_port", "fit", path],
        "c": ["-c", PEER, path, "c"],
        "pyarrow": ["-c", PEER, path, "pyarrow"],
    }
    run = partial(subprocess.run, check=True, capture_output=True)
    for rows, columns, digits in (100, 4, 6), (10**6, 4, 6), (10**6, 11, 6), (10**6, 11, 17):
        values = np.random.default_rng(0).normal(size=(rows, columns))
        header = ",".join(f"c{column}" for column in range(columns))
        np.savetxt(path, values, f"%.{digits}g", ",", header=header, comments="")
        times = best_times(
            {name: partial(run, [sys.executable, *command]) for name, command in commands.items()},
            10,
            in_process=False,
        )
        ours, *peers = times.values()
        size = f"{path.stat().st_size / 1e6:.3g} MB"
        print_row(
            f"{rows:,} × {columns}", digits, size, *map(duration, times.values()), ratio(min(peers) / ours)
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder, "table.csv"))
