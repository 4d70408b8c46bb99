"""Speed beside the peers: python benchmarks/regression_speed.py [exact] [descent] [local] [crossover]"""

from regression_timing import best_times, duration, in_octave, print_heading, print_row, ratio  # isort: split

import itertools
import sys
import tracemalloc
import warnings

import numpy as np
import scipy.linalg
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from statsmodels.nonparametric.kernel_regression import KernelReg

from linreg_port import gradient_descent, least_squares, locally_weighted
from linreg_port.files import course_folder
from linreg_port.matlab import load

OCTAVE_DESCENT = """
theta = zeros(size(x,2),1); k = 1; J = [];
while 1
    J(k) = 1/2 * (norm(x*theta - y))^2;
    theta_new = theta - alpha*(x'*x*theta - x'*y);
    if norm(theta_new-theta) < epsilon, break; end
    theta = theta_new; k = k + 1;
end;"""
OCTAVE_LOCAL = """
X = [ones(size(x,1),1), x]; p = zeros(size(queries,1),1);
for q = 1:size(queries,1)
    XW = X .* exp(sumsq(x - queries(q,:), 2) / (-2*width^2));
    p(q) = [1, queries(q,:)] * ((XW'*X) \\ (XW'*y));
end;"""


def made_up(rows, columns, offset=0, shared=0):
    """Normal features, moved by `offset`, with the variance `shared` in common; and their design matrix."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, columns)) + shared**0.5 * rng.normal(size=(rows, 1))
    y = X @ rng.normal(size=columns) + rng.normal(size=rows)
    return X + offset, np.c_[np.ones(rows), X + offset], y


def exact():
    def row(rows, columns, offset=0):
        X, design, y = made_up(rows, columns, offset)
        times = best_times(
            {
                "ours": lambda: least_squares(X, y),
                "lstsq": lambda: np.linalg.lstsq(design, y),
                "gelsy": lambda: scipy.linalg.lstsq(design, y, lapack_driver="gelsy", check_finite=False),
                "sklearn": lambda: LinearRegression().fit(X, y),
                "statsmodels": lambda: sm.OLS(y, design).fit(),
            }
        )
        times["octave"] = in_octave("theta = x\\y;", "theta", 1 if X.size > 10**6 else 5, x=design, y=y)[0]
        ours, *peers = times.values()
        size = f"{rows:,} × {columns:,}" + f", mean {offset:,}" * bool(offset)
        print_row(size, *map(duration, times.values()), ratio(min(peers) / ours))

    print_heading(
        "X", "Ours", "`lstsq`", "`gelsy`", "scikit-learn", "statsmodels", "Octave `\\`", "Against the fastest"
    )
    for size in (100, 3), (10**6, 1), (333_334, 3), (10**5, 10), (10**6, 10), (10**5, 100), (10**4, 1000):
        row(*size)
    for offset in 10**4, 10**7:
        row(10**5, 100, offset)


def loop_on_gram(x, y, alpha, epsilon):
    gram, moment, theta, costs = x.T @ x, x.T @ y, np.zeros(x.shape[1]), []
    first = y @ y / 2
    while True:
        gradient = gram @ theta - moment
        costs.append(first + theta @ (gradient - moment) / 2)
        if alpha * np.linalg.norm(gradient) < epsilon:
            return theta
        theta -= alpha * gradient


def descent():
    def row(name, x, y, alpha, epsilon):
        costs = gradient_descent(x, y, alpha, epsilon).costs
        sides = {"ours": gradient_descent, "loop": loop_on_gram}
        ours, loop = best_times(
            {side: lambda f=f: f(x, y, alpha, epsilon) for side, f in sides.items()}
        ).values()
        repeats = 5 if x.size < 1000 else 1
        octave, J = in_octave(OCTAVE_DESCENT, "J", repeats, x=x, y=y, alpha=alpha, epsilon=epsilon)
        error = f"{abs(costs / J - 1).max():.0e}"
        times = map(duration, (ours, octave, loop))
        print_row(name, f"{len(costs):,}", error, *times, ratio(octave / ours), ratio(loop / ours))

    print_heading(
        "X", "k", "Error of J(k)", "Ours", "Octave", "Loop on XᵀX", "Against Octave", "Against the loop"
    )
    phones = load(course_folder() / "data.mat")
    row("phones", phones["x"], phones["y"], 5e-4, 1e-4)
    for rows, columns, shared in (
        (10**5, 10, 1),
        (4000, 100, 0.5),
        (1000, 300, 0.02),
        (2000, 300, 0),
        (50, 2000, 0.2),
    ):
        _, x, y = made_up(rows, columns, shared=shared)
        row(f"{rows:,} × {columns:,}", x, y, 1 / np.linalg.norm(x, 2) ** 2, 1e-4)


def numpy_loop(X, y, queries, gamma):
    points = X.T.copy()
    design = np.vstack([np.ones(len(X)), points])
    predictions = []
    for query in queries:
        offsets = points - query[:, None]
        weighted = design * np.exp(np.einsum("ij,ij->j", offsets, offsets) * (-0.5 / gamma**2))
        theta = np.linalg.solve(weighted @ design.T, weighted @ y)
        predictions.append(theta[0] + query @ theta[1:])
    return predictions


def local():
    rng = np.random.default_rng(0)

    def row(rows, count, width, gamma):
        X, queries = rng.random((rows, width)), rng.random((count, width))
        y = np.sin(6 * X).sum(axis=1) + rng.normal(size=rows) / 10
        times = best_times(
            {
                "ours": lambda: locally_weighted(X, y, queries, gamma),
                "numpy": lambda: numpy_loop(X, y, queries, gamma),
                "statsmodels": lambda: KernelReg(y, X, "c" * width, bw=[gamma] * width, rng=0).fit(queries),
            }
        )
        times["octave"], predictions = in_octave(OCTAVE_LOCAL, "p", x=X, y=y, queries=queries, width=gamma)
        np.testing.assert_allclose(locally_weighted(X, y, queries, gamma), predictions, atol=1e-6)
        ours, *peers = times.values()
        print_row(
            f"{rows:,} × {width}",
            f"{count:,}",
            gamma,
            *map(duration, times.values()),
            ratio(min(peers) / ours),
        )

    print_heading(
        "X", "Queries", "γ", "Ours", "NumPy loop", "`KernelReg`", "Octave loop", "Against the fastest"
    )
    for case in (
        (100, 100, 1, 0.1),
        (2000, 2000, 1, 0.1),
        (10**4, 2000, 1, 0.1),
        (5000, 2000, 2, 0.2),
        (5000, 2000, 5, 0.3),
    ):
        row(*case)
    for case in (2000, 2000, 1, 0.002), (10**4, 2000, 1, 0.001), (5000, 2000, 2, 0.01):
        row(*case)

    print_heading("X", "Queries", "γ", "Ours", "Peak memory")
    for width, gamma in (1, 0.1), (1, 0.0001), (2, 0.1), (2, 0.005):
        X = rng.random((10**5, width))
        seconds = best_times({"ours": lambda X=X, gamma=gamma: locally_weighted(X, X[:, 0], X, gamma)})[
            "ours"
        ]
        tracemalloc.start()
        locally_weighted(X, X[:, 0], X, gamma)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print_row(f"100,000 × {width}", "100,000", gamma, duration(seconds), f"{peak / 1e6:.0f} MB")


def crossover():
    """Descent at its cheapest, 2 products with X a step and the best α for free, to 6 digits of θ."""

    def row(rows, columns, shared):
        _, x, y = made_up(rows, columns, shared=shared)
        optimum = least_squares(x, y).theta
        gram = x.T @ x
        smallest, largest = np.linalg.eigvalsh(gram)[[0, -1]]
        alpha, error = 2 / (smallest + largest), optimum.copy()
        steps = next(
            step
            for step in itertools.count(1)
            if np.linalg.norm(error := error - alpha * (gram @ error)) < 1e-6 * np.linalg.norm(optimum)
        )
        sides = {"closed": lambda: least_squares(x, y), "step": lambda: (x @ optimum - y) @ x}
        closed, step = best_times(sides, budget=0.5).values()
        kind = f"{shared / (1 + shared):.1f}"
        winner = "descent" if steps * step < closed else "closed form"
        cells = duration(closed), f"{closed / step:.0f}", f"{steps:,}", duration(steps * step), winner
        print_row(f"{rows:,} × {columns:,}", kind, *cells)

    print_heading("X", "Correlation", "Closed form", "Worth in steps", "Steps needed", "Descent", "Faster")
    for columns in 10, 50, 100, 200, 400, 1000:
        row(40_000, columns, 0)
    for columns in 10, 1000:
        row(40_000, columns, 1 / 9)


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # the peers' warnings about ill-conditioning
    parts = {part.__name__: part for part in (exact, descent, local, crossover)}
    for name in sys.argv[1:] or parts:
        parts[name]()
