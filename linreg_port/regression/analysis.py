"""Fitting a table by one method, and scoring the result."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from linreg_port.errors import InputError
from linreg_port.regression.closed_form import least_squares
from linreg_port.regression.descent import MAX_ITERATIONS, DescentFit, gradient_descent
from linreg_port.regression.inputs import Array, NamedColumns, Progress, no_progress
from linreg_port.regression.local import TooFewNeighbours, choose_gamma, locally_weighted
from linreg_port.regression.model import LinearFit
from linreg_port.regression.selection import Dataset

MOST_LOCAL_SCORED = 20_000  # with several features, a local fit at every row takes time in rows squared


@dataclass(frozen=True)
class Settings:
    method: str = "exact"
    intercept: bool = True
    test_rows: int = 0
    alpha: float | None = None
    epsilon: float | None = None
    max_iterations: int = MAX_ITERATIONS
    gamma: float | None = None


@dataclass(frozen=True)
class Score:
    """`cost` is the course's J, half the sum of squared errors. `r2` is None where the target is constant."""

    rows: int
    cost: float
    r2: float | None
    rmse: float

    @classmethod
    def of(cls, actual: Array, predicted: Array) -> "Score":
        with np.errstate(over="ignore"):
            squares, spread = float(np.sum((actual - predicted) ** 2)), float(np.var(actual)) * len(actual)
        if not math.isfinite(squares + spread):
            raise InputError("the target is too large to square in float64. Express it in other units.")
        r2 = 1 - squares / spread if spread and np.ptp(actual) else None
        return cls(len(actual), squares / 2, r2, math.sqrt(squares / len(actual)))


@dataclass(frozen=True)
class Predictions:
    features: Array
    predicted: Array
    actual: Array | None = None
    closed_form: Array | None = None  # beside descent's

    @property
    def score(self) -> Score | None:
        return None if self.actual is None else Score.of(self.actual, self.predicted)


@dataclass(frozen=True)
class Analysis:
    """Everything that ``linreg-port fit`` reports."""

    dataset: Dataset
    settings: Settings
    rows: int  # that were trained on
    training: Predictions
    test: Predictions | None
    new: Predictions | None
    predict: Callable[[Array], Array] = field(repr=False)
    fit: LinearFit | None = None
    closed_form: LinearFit | None = None  # beside descent
    gamma: float | None = None
    widened_from: float | None = None  # the cross-validated γ, where it left some row without a fit

    def sketch(self, grid: Array) -> Array:
        """Return predictions to draw, with NaN in the gaps where a local fit has too few neighbours."""
        try:
            return self.predict(grid)
        except TooFewNeighbours as error:
            return error.predictions

    @property
    def distance_to_optimum(self) -> float | None:
        if isinstance(self.fit, DescentFit) and self.closed_form:
            return math.dist(self.fit.theta, self.closed_form.theta)
        return None


def analyse(
    dataset: Dataset,
    settings: Settings,
    queries: Array | None = None,
    stage: Callable[[str], Progress] = lambda name: no_progress,
) -> Analysis:
    """Fit all but the test rows, then predict for them and for `queries`. `stage` starts a progress bar."""
    rows = len(dataset.target) - settings.test_rows
    if rows < 1:
        raise InputError(
            f"can't hold out {settings.test_rows} of {len(dataset.target)} rows. Hold out fewer."
        )
    X, y = NamedColumns(dataset.features[:rows], dataset.names), dataset.target[:rows]
    if settings.intercept and rows > 1 and (ones := (X.values[0] == 1).nonzero()[0]).size:
        for column in ones[(X.values[:, ones] == 1).all(axis=0)]:  # it would be taken for the intercept
            raise InputError(f"column {dataset.names[column]!r} is 1 in every training row. Leave it out.")

    def assess(
        predict: Callable[[Array], Array], closed_form: LinearFit | None = None, every: int = 1
    ) -> Analysis:
        def at(features: Array, actual: Array | None = None) -> Predictions:
            return Predictions(
                features, predict(features), actual, closed_form.predict(features) if closed_form else None
            )

        training = at(X.values[::every], y[::every])
        test = at(dataset.features[rows:], dataset.target[rows:]) if settings.test_rows else None
        new = None if queries is None else at(queries)
        return Analysis(dataset, settings, rows, training, test, new, predict, closed_form=closed_form)

    def assess_local(gamma: float) -> Analysis:
        def predict(features: Array) -> Array:
            return locally_weighted(
                X, y, features, gamma, intercept=settings.intercept, progress=stage("Fitting")
            )

        every = 1 if len(X.columns) == 1 else math.ceil(rows / MOST_LOCAL_SCORED)
        return replace(assess(predict, every=every), gamma=gamma)

    if settings.method == "exact":
        fit = least_squares(X, y, settings.intercept)
        return replace(assess(fit.predict), fit=fit)
    if settings.method == "descent":
        closed_form = least_squares(X, y, settings.intercept)
        fit = gradient_descent(
            X,
            y,
            settings.alpha,
            settings.epsilon,
            intercept=settings.intercept,
            max_iterations=settings.max_iterations,
            progress=stage("Descending"),
        )
        return replace(assess(fit.predict, closed_form), fit=fit)
    if settings.gamma is not None:
        return assess_local(settings.gamma)
    gamma = best = choose_gamma(X, y, intercept=settings.intercept, progress=stage("Choosing gamma"))
    while True:
        try:
            return replace(assess_local(gamma), widened_from=None if gamma == best else best)
        except TooFewNeighbours as error:
            gamma = error.enough
