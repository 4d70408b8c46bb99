"""Forming and factoring XᵀX, and finding the columns that make it singular."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import lapack, svd

from linreg_port.errors import InputError
from linreg_port.regression.inputs import Array, Problem

# Limits on the condition number of X, with its columns scaled to length 1.
CHOLESKY_LIMIT = 1e5  # XᵀX squares the condition number: beyond this, refinement would crawl
DEPENDENCE_LIMIT = 1e13  # beyond this, only rounding tells a column from a combination of the others


@dataclass(frozen=True)
class Factor:
    """An upper `triangle` R such that RᵀR is close to XᵀX once X's columns are divided by `lengths`."""

    triangle: Array
    lengths: Array
    condition: float
    error: float  # roughly the relative error of `solve`

    def solve(self, right_side: Array) -> Array:
        solution: Array = lapack.dpotrs(self.triangle, right_side / self.lengths)[0]
        return solution / self.lengths


def block_rows(problem: Problem) -> int:
    """Rows to take at once: few enough to stay in the cache, enough to keep BLAS busy."""
    return max(min(2**15 // problem.unknowns, 2**13), problem.unknowns**2 // 4)


def normal_equations(problem: Problem) -> tuple[Array, Array]:
    """Return XᵀX and Xᵀy for the design matrix, in one pass and without a copy of a large X."""
    rows, width = problem.features.shape
    if rows * width < 2000:
        design = problem.design()
        return design.T.dot(design), problem.target.dot(design)
    gram, moment = np.zeros((width + 1, width + 1)), np.zeros(width + 1)
    ones = np.ones(min(rows, block_rows(problem)))
    products, sums, moments = gram[1:, 1:], gram[0, 1:], moment[1:]
    for features, target in problem.blocks(len(ones)):
        columns = features.T
        if width <= 6:  # BLAS multiplies such thin matrices at half the speed of vectors
            columns = np.ascontiguousarray(columns)
            products += np.vecdot(columns[:, None], columns)
        else:
            products += columns @ features
        moments += columns @ target
        if problem.adds_ones:
            sums += columns @ ones[: len(target)]
            moment[0] += target.dot(ones[: len(target)])
    gram[0, 0], gram[1:, 0] = rows, sums
    return (gram, moment) if problem.adds_ones else (gram[1:, 1:], moment[1:])


def in_range(gram: Array, moment: Array) -> bool:
    """Tell whether the data is far from over- and underflow, and free of NaN and Inf, which spread."""
    sizes = [*gram.diagonal().tolist(), sum(map(abs, moment.tolist()))]
    return all(1e-80 < size < 1e80 for size in sizes)


def factorize(problem: Problem, gram: Array) -> Factor:
    """Factor by Cholesky where that is accurate, else by QR; raise if the columns are dependent."""
    lengths = np.sqrt(gram.diagonal())
    if lengths.all():
        scaled = gram / lengths
        scaled /= lengths[:, None]
        triangle, failed = lapack.dpotrf(scaled.T, overwrite_a=True, clean=False)
        if not failed and (condition := _condition(triangle)) < CHOLESKY_LIMIT:
            return Factor(triangle, lengths, condition, 1e-15 * condition**2)
    lengths = np.where(lengths > 0, lengths, 1)
    triangle = _qr_triangle(problem) / lengths
    condition = _condition(triangle)
    if condition > DEPENDENCE_LIMIT:
        raise dependence_error(problem, triangle)
    return Factor(triangle, lengths, condition, 1e-15 * condition)


def dependence_error(problem: Problem, scaled: Array) -> InputError:
    """Name the columns of the `scaled` design matrix, or its triangle, that come closest to cancelling."""
    shares = np.abs(svd(scaled, full_matrices=False)[2][-1])
    involved = np.flatnonzero(shares > 1e-9 * shares.max()).tolist()
    labels = [problem.label(unknown) for unknown in involved if unknown != problem.ones_column]
    if len(labels) == 1:
        return InputError(f"{labels[0]} is constant, so its coefficient is not determined. Leave it out.")
    if len(labels) > 12:
        labels[10:-1] = [f"{len(labels) - 11} more"]
    labels += ["the intercept"] * (problem.ones_column in involved)
    return InputError(
        f"{', '.join(labels[:-1])} and {labels[-1]} are linearly dependent, to within rounding, "
        "so their coefficients are not determined. Leave one of the columns out."
    )


def _condition(triangle: Array) -> float:
    reciprocal = lapack.dpocon(triangle, 1.0)[0]
    return float(reciprocal**-0.5) if reciprocal > 0 else np.inf


def _qr_triangle(problem: Problem) -> Array:
    """Return R of the design matrix, folding in a block of rows at a time so that X is never copied."""
    unknowns = problem.unknowns
    triangle = np.zeros((unknowns, unknowns), order="F")
    for features, _ in problem.blocks(max(2**15 // unknowns, 1024)):
        block = np.ones((len(features), unknowns), order="F")
        block[:, int(problem.adds_ones) :] = features
        panel = min(unknowns, 4 + unknowns // 16, 64)
        triangle = lapack.dtpqrt(0, panel, triangle, block, overwrite_a=True, overwrite_b=True)[0]
    return triangle
