"""The course's batch gradient descent, many steps at a time.

The gradient g = XᵀXθ - Xᵀy obeys g ← g - αXᵀXg, so the gradients of the next B steps are one matrix
product with those of the last B. The steps, the stopping rule and J(k) all follow from the gradients.
"""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from linreg_port.errors import InputError
from linreg_port.regression.coordinates import decorrelated, in_row_space, standardised
from linreg_port.regression.inputs import (
    Array,
    Problem,
    Progress,
    as_problem,
    no_progress,
    require_positive,
)
from linreg_port.regression.model import Layout, LinearFit, linear
from linreg_port.regression.normal_equations import factorize, in_range, normal_equations
from linreg_port.regression.threads import blas_threads_for

MAX_ITERATIONS = 10_000_000
MOST_CURVATURE_RATIO = 1e4  # descent needs about 45 steps for each unit of it
TOLERANCE = 1e-15  # a chosen epsilon stops this close to the optimum, relative to its size


@dataclass(frozen=True, eq=False)
class DescentFit(LinearFit):
    """A `LinearFit` found by descent.

    Attributes
    ----------
    costs : ndarray of shape (iterations,)
        The script's J(k) = ½‖Xθ - y‖², from θ = 0 to `theta`.
    alpha, epsilon : float
        As given or as chosen.
    scaled : bool
        Whether descent ran on standardised features. `theta` is in the original units either way.
    """

    costs: Array = field(repr=False)
    alpha: float
    epsilon: float
    scaled: bool

    @property
    def iterations(self) -> int:
        """The script's final k."""
        return len(self.costs)


@np.errstate(all="ignore")
def gradient_descent(
    X: ArrayLike,
    y: ArrayLike,
    alpha: float | None = None,
    epsilon: float | None = None,
    *,
    intercept: bool = True,
    max_iterations: int = MAX_ITERATIONS,
    progress: Progress = no_progress,
) -> DescentFit:
    """Repeat ``θ ← θ - α(XᵀXθ - Xᵀy)`` from θ = 0, and stop before the first step shorter than ε.

    Parameters
    ----------
    X, y, intercept
        As for `least_squares`.
    alpha : float, optional
        The learning rate. Without it the features are standardised and a stable rate is chosen.
        If they are so correlated that descent would take half a million steps, they are decorrelated too.
    epsilon : float, optional
        The threshold. Without it one is chosen at which θ has reached the optimum.
    max_iterations : int
    progress : callable, optional
        Called with an estimate of the fraction done.

    Raises
    ------
    InputError
        For the input that `least_squares` refuses, a diverging `alpha`, or reaching `max_iterations`.
        With `alpha` and `epsilon` there may be fewer rows than columns, as in the script.
    """
    for name, value in ("alpha", alpha), ("epsilon", epsilon), ("max_iterations", max_iterations):
        if value is not None:
            require_positive(value, name)
    problem = as_problem(X, y, intercept)
    with blas_threads_for(problem):
        if alpha is None or epsilon is None:
            problem.require_enough_rows()
        scaled = alpha is None
        working, basis, gram, moment = _prepared(problem, scaled)
        if alpha is None or epsilon is None:
            smallest, largest = _curvatures(gram)
            alpha = alpha or 1 / largest
            # θ is within step / (α smallest) of the optimum, whose size is at least ‖Xᵀy‖ / largest.
            epsilon = epsilon or max(TOLERANCE * alpha * math.hypot(*moment) * smallest / largest, 1e-300)
        theta, drops = _descend(gram, moment, float(alpha), float(epsilon), max_iterations, progress)
        residual = linear(working.features, theta) - working.target
        # Summed from the last J backwards, every term is positive, so that a small J keeps its digits.
        costs = np.concatenate([*drops, [residual @ residual / 2]])
    np.cumsum(costs[::-1], out=costs[::-1])
    theta = theta if basis is None else basis @ theta
    return DescentFit(theta, Layout.of(problem), costs, alpha, epsilon, scaled)


def _prepared(given: Problem, scale: bool) -> tuple[Problem, Array | None, Array, Array]:
    """Check `given`. Return the problem to descend on, the matrix that takes its θ back, its XᵀX and Xᵀy."""
    rows = len(given.target)
    problem, basis = in_row_space(given) if given.unknowns > 3 * rows else (given, None)
    gram, moment = normal_equations(problem)
    if not in_range(gram, moment):
        given.require_finite()
        given.require_squarable()
    if rows >= given.unknowns:
        factorize(problem, gram)  # names dependent columns
    if scale:
        problem, basis = standardised(problem)
        gram, moment = normal_equations(problem)
        smallest, largest = _curvatures(gram)
        if largest > MOST_CURVATURE_RATIO * smallest:
            problem, rotation = decorrelated(problem, gram)
            basis, (gram, moment) = basis @ rotation, normal_equations(problem)
    return problem, basis, gram, moment


def _descend(
    gram: Array, moment: Array, alpha: float, epsilon: float, limit: int, progress: Progress
) -> tuple[Array, list[Array]]:
    """Return the last θ and, in blocks, J(k) - J(k + 1) for each step taken."""
    unknowns = len(moment)
    theta, drops, taken = np.zeros(unknowns), [], 0
    steps = alpha * moment[:, None]  # a column for each step of the block
    # I - decay takes a step to the one a block later. Keeping I apart saves the digits of slow directions.
    decay = alpha * gram
    remaining = 0.0
    while True:
        # Small blocks share their bookkeeping, but only for steps that are sure to be taken.
        block, blocks = steps.shape[1], [steps]
        for _ in range(max(1, int(min(remaining, 64)) // block)):
            blocks.append(blocks[-1] - decay.dot(blocks[-1]))
        following = blocks.pop()
        steps = np.concatenate(blocks, axis=1) if len(blocks) > 1 else steps

        squares = np.einsum("ij,ij->j", steps, steps)
        stops = math.sqrt(squares.min()) < epsilon
        count = int((np.sqrt(squares) < epsilon).argmax()) if stops else len(squares)
        theta += steps[:, :count].sum(axis=1)
        # J falls by step · (step + next step) / 2α.
        squares[:-1] += np.einsum("ij,ij->j", steps[:, :-1], steps[:, 1:])
        squares[-1] += steps[:, -1].dot(following[:, 0])
        drops.append(squares[:count] / (2 * alpha))
        taken += count
        if stops and taken < limit:
            return theta, drops

        remaining = block * _fewest_blocks_left(steps[:, -1], following[:, -1], epsilon)
        if taken >= limit or remaining > 2 * limit:
            raise _failure(gram, alpha, limit)
        progress(taken / (taken + remaining + 1))
        steps = following
        # Squaring the matrix costs more the larger it is, so it waits for enough steps to win that back.
        while remaining > 2 * unknowns + 64 and steps.shape[1] < min(remaining, max(64, 2**13 // unknowns)):
            steps = np.concatenate([steps, steps - decay.dot(steps)], axis=1)
            decay = 2 * decay - decay @ decay.T


def _fewest_blocks_left(earlier: Array, later: Array, epsilon: float) -> float:
    """Extrapolate the shrinking from `earlier` to `later`. It only ever slows, so this is a lower bound."""
    before, after = math.sqrt(earlier.dot(earlier)), math.sqrt(later.dot(later))
    if after < epsilon:
        return 0
    return math.log(after / epsilon) / math.log(before / after) if after < before else math.inf


def _curvatures(gram: Array) -> list[float]:
    """Return the least and the greatest eigenvalue of XᵀX."""
    return [float(value) for value in np.linalg.eigvalsh(gram)[[0, -1]]]


def _failure(gram: Array, alpha: float, limit: int) -> InputError:
    stable = 2 / _curvatures(gram)[1]
    if alpha >= stable * (1 - 1e-12):
        return InputError(
            f"descent diverges with alpha = {alpha:g}: the largest stable alpha for this data is just under "
            f"{stable:.6g}. Use a smaller one, or leave alpha out to have it chosen."
        )
    return InputError(
        f"descent does not converge within the limit of {limit:,} iterations (alpha = {alpha:g}; "
        f"stable below {stable:.6g}). Raise the limit, alpha or epsilon, or use the closed form."
    )
