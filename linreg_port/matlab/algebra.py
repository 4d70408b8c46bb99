"""The matrix operators where NumPy's differ from MATLAB's, or where an operand may be a scalar."""

import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg

Array = NDArray[Any]
_EPS = np.finfo(float).eps


def backslash(matrix: Array, right: Array) -> Array:
    """Return ``matrix \\ right``: the solution, or else the least-squares one of least norm, as in Octave."""
    matrix, right = (
        each.astype(np.result_type(matrix, right, float), copy=False) for each in (matrix, right)
    )
    if matrix.size == 1:
        return np.asarray(right / matrix.flat[0])
    if len(matrix) != len(right):
        raise ValueError(f"a {matrix.shape} system can't have a {right.shape} right-hand side")
    if not matrix.size or not right.size or not np.isfinite(matrix).all():
        return np.full((matrix.shape[1], *right.shape[1:]), np.nan if matrix.size else 0.0)
    if matrix.shape[0] == matrix.shape[1]:
        routines: Any = linalg.get_lapack_funcs(("getrf", "gecon", "getrs"), (matrix,))
        factor, condition, solve = routines
        factors, pivots, zero_pivot = factor(matrix)
        is_regular = not zero_pivot and 1 + condition(factors, np.abs(matrix).sum(axis=0).max())[0] != 1
        if not is_regular:
            warnings.warn("matrix singular to machine precision", RuntimeWarning, stacklevel=2)
        # Octave substitutes through a triangular matrix however badly it is scaled.
        if is_regular or (not zero_pivot and 0 in linalg.bandwidth(matrix)):
            return np.asarray(solve(factors, pivots, right)[0])
    return np.linalg.lstsq(matrix, right, rcond=_EPS / 2)[0]


def mtimes(a: Array, b: Array) -> Array:
    """Return ``a * b`` for 2-D arrays: the matrix product, unless one has a single element."""
    a = a.astype(np.result_type(a, float), copy=False)
    return np.asarray(a * b if 1 in (a.size, b.size) else a @ b)


def mrdivide(a: Array, b: Array) -> Array:
    """Return ``a / b`` for 2-D arrays."""
    return backslash(b.T, a.T).T


def mpower(base: Array, exponent: Array) -> Array:
    """Return ``base ^ exponent`` for 2-D arrays, of which one has a single element."""
    if base.size == exponent.size == 1:
        return np.asarray(np.emath.power(base.astype(np.result_type(base, float)), exponent))
    if base.size == 1:
        return np.asarray(linalg.expm(np.emath.log(base.item()) * exponent))
    return np.array(linalg.fractional_matrix_power(base.astype(np.result_type(base, float)), exponent.item()))
