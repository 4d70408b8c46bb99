"""The same least-squares problem in other coordinates, in which descent is cheaper."""

from dataclasses import replace

import numpy as np

from linreg_port.regression.inputs import Array, Problem
from linreg_port.regression.normal_equations import factorize


def standardised(problem: Problem) -> tuple[Problem, Array]:
    """Return the problem on features of mean 0 and variance 1, and the matrix that takes its θ back."""
    design, ones = problem.design(), problem.ones_column
    means = np.zeros(problem.unknowns)
    if ones is not None:  # only an intercept can make up for a shift
        means = design.mean(axis=0)
        means[ones] = 0
    design = design - means
    spreads = np.sqrt(np.einsum("ij,ij->j", design, design) / len(design))
    design /= spreads
    basis = np.diag(1 / spreads)
    if ones is not None:
        basis[ones] -= means / spreads
    return replace(problem, features=design, names=None, adds_ones=False), basis


def decorrelated(problem: Problem, gram: Array) -> tuple[Problem, Array]:
    """Return the problem on uncorrelated features, and the matrix that takes its θ back."""
    factor = factorize(problem, gram)
    basis = np.linalg.inv(np.triu(factor.triangle) * factor.lengths).astype(float)
    return replace(problem, features=problem.features @ basis), basis


def in_row_space(problem: Problem) -> tuple[Problem, Array]:
    """Return a square problem with the same J(k) and step lengths, and the matrix that takes its θ back.

    Every step is a combination of the rows of X, so a wide X needs no XᵀX.
    """
    basis, triangle = np.linalg.qr(problem.design().T)
    return Problem(triangle.T, problem.target, None, False, None), basis
