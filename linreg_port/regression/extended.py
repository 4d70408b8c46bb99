"""The residual Xᵀ(y - Xθ) of the normal equations, to about 28 digits, at the speed of BLAS.

Numbers are cut into three slices, the first two of 20 bits on a common grid. Products of those two have
40 bits, so BLAS adds thousands of them without any rounding (Ozaki's error-free matrix product).
NumPy's ``longdouble`` would be slower, and on Windows it is no longer than float64.
"""

import math

import numpy as np
from scipy.linalg.blas import idamax

from linreg_port.regression.inputs import Array, Problem

RESOLUTION = 1e-28
SLICE_BITS = 20
MOST_ROWS = 2**12  # 2 * SLICE_BITS + 12 bits fit in a float64
# Adds the 3 × 3 products of slices into two sums that are exact and a tiny one that is rounded.
_BY_SIZE = np.array([[min(i + j, 2) == size for i in range(3) for j in range(3)] for size in range(3)], float)


def extended_residual(problem: Problem, theta: Array, lengths: Array) -> Array:
    """Return Xᵀ(y - Xθ), given the `lengths` of the design matrix's columns."""
    # Scaling by powers of two is exact, and puts columns of any size on one grid.
    scales = lengths / np.frexp(lengths)[0]
    weights = _sliced(-theta * scales)
    parts = []
    for features, target in problem.blocks(min(MOST_ROWS, max(2**14 // len(theta), 64))):
        columns = np.empty((len(theta), len(target)))
        columns[0] = 1
        columns[int(problem.adds_ones) :] = features.T
        columns /= scales[:, None]
        slices = _sliced(columns)
        terms = _BY_SIZE.dot((weights @ slices).reshape(9, -1))
        residual, error = _two_sum(target, terms[0])
        residual, second_error = _two_sum(residual, terms[1])
        residual, error = _two_sum(residual, error + second_error + terms[2])
        residual_slices = _sliced(residual)
        residual_slices[2] += error
        parts.append(_BY_SIZE.dot(residual_slices.dot(slices.reshape(-1, len(target)).T).reshape(9, -1)))
    return scales * [math.fsum(column) for column in np.concatenate(parts).T.tolist()]


def _sliced(values: Array) -> Array:
    """Return three arrays, largest first, that add up to `values` exactly."""
    slices = np.empty((3, *values.shape))
    high, middle, low = slices[0], slices[1], slices[2]
    flat = values.ravel()
    # Adding and taking away a large number rounds to the last bit of that number.
    large = math.ldexp(1.5, math.frexp(flat[idamax(flat)])[1] + 52 - SLICE_BITS)
    np.subtract(values + large, large, high)
    np.subtract(values, high, low)
    large /= 2**SLICE_BITS
    np.subtract(low + large, large, middle)
    low -= middle
    return slices


def _two_sum(first: Array, second: Array) -> tuple[Array, Array]:
    """Return the rounded sum, and exactly what rounding lost."""
    total = first + second
    share = total - first
    return total, (first - (total - share)) + (second - share)
