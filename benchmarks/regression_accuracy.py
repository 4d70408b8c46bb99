"""Correct digits on NIST's linear regression sets: python benchmarks/regression_accuracy.py FOLDER

FOLDER holds NAME.csv for each set (a header line, then y and the x columns) and certified.json, which maps
each NAME to {"degree": powers of a single x, "intercept": true or false, "coefficients": [text, ...]}.
"""

from regression_timing import in_octave, print_heading, print_row  # isort: split

import json
import math
import sys
import warnings
from fractions import Fraction
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression

from linreg_port import least_squares


def exact(design, y):
    """The limit: the true solution for the numbers as float64 holds them."""
    rows = np.vectorize(Fraction, otypes=[object])(np.c_[design, y])
    system = rows[:, :-1].T @ rows
    for pivot in range(len(system)):
        factors = system[:, pivot] / system[pivot, pivot]
        factors[pivot] = 0
        system -= np.outer(factors, system[pivot])
    return system[:, -1] / system.diagonal()


def digits(theta, certified):
    worst = max(
        abs(Fraction(value) / Fraction(true) - 1) for value, true in zip(theta, certified, strict=True)
    )
    return f"{max(0, -math.log10(max(worst, 1e-15))):.1f}"


def main(folder):
    warnings.simplefilter("ignore")
    print_heading(
        "Set",
        "Limit",
        "`least_squares`",
        "Octave `inv`",
        "Octave `\\`",
        "`lstsq`",
        "scikit-learn",
        "statsmodels",
    )
    for name, model in json.loads((folder / "certified.json").read_text()).items():
        table = np.loadtxt(folder / f"{name}.csv", delimiter=",", skiprows=1)
        y, X, intercept = table[:, 0], table[:, 1:], model["intercept"]
        if X.shape[1] == 1:
            X = X ** np.arange(1, model["degree"] + 1)
        design = np.c_[np.ones(len(y)), X] if intercept else X
        learned = LinearRegression(fit_intercept=intercept, tol=0).fit(X, y)
        solutions = [
            exact(design, y),
            least_squares(X, y, intercept).theta,
            in_octave("theta = inv(x'*x)*x'*y;", "theta", x=design, y=y)[1],
            in_octave("theta = x\\y;", "theta", x=design, y=y)[1],
            np.linalg.lstsq(design, y)[0],
            [learned.intercept_] * intercept + list(learned.coef_),
            sm.OLS(y, design).fit(method="qr").params,
        ]
        print_row(name, *(digits(theta, model["coefficients"]) for theta in solutions))


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
