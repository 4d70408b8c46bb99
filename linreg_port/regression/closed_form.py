"""Least squares in closed form: solve the normal equations, then refine away the rounding errors."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from linreg_port.errors import InputError
from linreg_port.regression.extended import RESOLUTION, extended_residual
from linreg_port.regression.inputs import EPS, Array, Problem, as_problem
from linreg_port.regression.model import Layout, LinearFit, LineFit, linear
from linreg_port.regression.normal_equations import Factor, block_rows, factorize, in_range, normal_equations
from linreg_port.regression.threads import blas_threads_for

# Only a problem that is both large and well-conditioned is refined in plain float64.
LARGE_ENTRIES = 20_000
WELL_CONDITIONED = 1000
MOST_REFINEMENTS = 12


def least_squares(X: ArrayLike, y: ArrayLike, intercept: bool = True) -> LinearFit:
    """Return the θ that minimises ``‖Xθ - y‖``: the course's ``inv(x'*x)*x'*y`` without its loss of digits.

    Parameters
    ----------
    X : array-like of shape (m, n), or (m,) for one feature
    y : array-like of shape (m,) or (m, 1)
    intercept : bool
        Put a column of ones before `X`, unless it has one.

    Raises
    ------
    InputError
        For NaN or Inf, mismatched lengths, too few rows or dependent columns.
    """
    problem = as_problem(X, y, intercept)
    return LinearFit(solve(problem), Layout.of(problem))


def simple_regression(x: ArrayLike, y: ArrayLike, intercept: bool = True) -> LineFit:
    """Return the least-squares line through the points `x`, `y`, each of shape (m,); see `least_squares`."""
    problem = as_problem(x, y, intercept)
    features = problem.unknowns - (problem.ones_column is not None)
    if features > 1:
        raise InputError(f"x has {features} features, and a line has one. Use least_squares for several.")
    if features == 0:
        raise InputError("x is constant, so the slope is not determined. Give at least two different x.")
    return LineFit(solve(problem), Layout.of(problem))


@np.errstate(all="ignore")
def solve(problem: Problem) -> Array:
    """Return the least-squares θ, or raise if `problem` has no single one."""
    problem.require_enough_rows()
    with blas_threads_for(problem):
        gram, moment = normal_equations(problem)
        if in_range(gram, moment):
            return _refined(problem, factorize(problem, gram), moment)
        return _rescaled(problem)


def _rescaled(problem: Problem) -> Array:
    """Solve with every column brought near 1 by a power of two, which changes no digit."""
    problem.require_finite()
    x_power, y_power = (np.frexp(np.abs(part).max(axis=0))[1] for part in (problem.features, problem.target))
    scaled = replace(
        problem, features=np.ldexp(problem.features, -x_power), target=np.ldexp(problem.target, -y_power)
    )
    gram, moment = normal_equations(scaled)
    powers = y_power - np.r_[0, x_power][-problem.unknowns :]
    theta: Array = np.ldexp(_refined(scaled, factorize(scaled, gram), moment), powers)
    if not np.isfinite(theta).all():
        raise InputError("a coefficient is too large for float64. Express X or y in other units.")
    return theta


def _refined(problem: Problem, factor: Factor, moment: Array) -> Array:
    theta = factor.solve(moment)
    if problem.features.size > LARGE_ENTRIES and factor.condition < WELL_CONDITIONED:
        return theta + factor.solve(_plain_residual(problem, theta))
    previous = np.inf
    for _ in range(MOST_REFINEMENTS):
        correction = factor.solve(extended_residual(problem, theta, factor.lengths))
        theta += correction
        size = max(map(abs, (correction * factor.lengths).tolist()))
        shares = list(map(abs, (theta * factor.lengths).tolist()))
        resolution = RESOLUTION * max(shares)
        next_is_negligible = size * factor.error <= max(EPS * min(shares), resolution)
        if next_is_negligible or size > previous / 2:
            break
        previous = size
    if min(shares) < resolution:  # refinement approaches a zero without ever arriving
        theta[np.less(shares, resolution)] = 0
    return theta


def _plain_residual(problem: Problem, theta: Array) -> Array:
    """Return Xᵀ(y - Xθ) in float64."""
    first = int(problem.adds_ones)
    total = np.zeros(len(theta))
    for features, target in problem.blocks(block_rows(problem)):
        residual = target - linear(features, theta)
        if problem.adds_ones:
            total[0] += residual.sum()
        total[first:] += residual @ features
    return total
