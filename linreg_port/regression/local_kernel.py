"""Sums over points, weighted by exp(-|u - v|² / 2), for many queries v at once.

Positions are in units of γ from the middle of the queries, with a row for each coordinate.
"""

import math
from collections.abc import Iterator

import numpy as np

from linreg_port.regression.inputs import Array, Indices

CACHE_ENTRIES = 2**16
SERIES_RADIUS, SERIES_TERMS = 1.5, 48  # for queries within this radius, the terms left out are under 1e-22
SERIES_PAYS_FROM = {1: 20, 2: 300}  # queries, by the number of coordinates

_FACTORIALS = np.array([[math.factorial(power)] for power in range(SERIES_TERMS)], dtype=float)


def weighted_products(queries: Array, points: Array, columns: Array, pairs: Indices) -> tuple[Array, Array]:
    """Return the weighted sum of the product of each of the `pairs` of `columns`, for each query.

    The second result has, for each pair of a column with itself, the size that its rounding errors go by.
    """
    squares = pairs[0] == pairs[1]
    enough = min(queries.shape[1], points.shape[1]) >= SERIES_PAYS_FROM.get(len(queries), math.inf)
    if not enough or np.abs(queries).max() > SERIES_RADIUS:
        sums = _one_by_one(queries, points, columns, pairs)
        return sums, sums[squares]

    # Along each axis the weight is Σ tₖ(u) tₖ(v) / k!, so one pass over the points serves every query.
    coefficients = np.zeros((len(squares) * SERIES_TERMS ** (len(points) - 1), SERIES_TERMS))
    for part, products in _blocks(points, columns, pairs, max(len(coefficients), SERIES_TERMS)):
        *leading, last = map(_terms, part)
        for terms in leading:
            products = (products[:, None] * terms).reshape(-1, part.shape[1])
        coefficients += products @ last.T
    coefficients = coefficients.reshape(-1, *[SERIES_TERMS] * len(points))
    factors = [_terms(axis) / _FACTORIALS for axis in queries]
    # Odd terms may cancel. The even ones are all positive, and as large.
    even = coefficients[squares][:, *[slice(None, None, 2)] * len(points)]
    return _evaluated(coefficients, factors), _evaluated(even, [2 * factor[::2] for factor in factors])


def _one_by_one(queries: Array, points: Array, columns: Array, pairs: Indices) -> Array:
    # -|u - v|² / 2 is the product of (v, -|v|² / 2, 1) and (u, 1, -|u|² / 2).
    left = np.vstack([queries, (queries**2).sum(axis=0) / -2, np.ones(queries.shape[1])]).T
    right = np.vstack([points, np.ones(points.shape[1]), (points**2).sum(axis=0) / -2])
    underflows = math.sqrt(-left[:, -2].min()) + math.sqrt(-right[-1].min()) > math.sqrt(700)
    sums = np.zeros((pairs.shape[1], len(left)))
    for part, products in _blocks(right, columns, pairs, max(sums.shape)):
        weights = left @ part
        if underflows:  # where exp is many times slower
            np.maximum(weights, -200, out=weights)
        sums += products @ np.exp(weights, out=weights).T
    return sums


def _blocks(points: Array, columns: Array, pairs: Indices, height: int) -> Iterator[tuple[Array, Array]]:
    """Yield points and their products, as many as let `height` numbers for each stay in the cache."""
    step = max(128, CACHE_ENTRIES // height)
    for start in range(0, points.shape[1], step):
        block = columns[:, start : start + step]
        yield points[:, start : start + step], block[pairs[0]] * block[pairs[1]]


def _terms(values: Array) -> Array:
    """Return tₖ(u) = uᵏ exp(-u² / 2) for each k."""
    terms = np.empty((SERIES_TERMS, len(values)))
    terms[0], known, power = np.exp(values**2 / -2), 1, values
    while known < SERIES_TERMS:
        np.multiply(terms[: min(known, SERIES_TERMS - known)], power, out=terms[known : 2 * known])
        known, power = 2 * known, power**2
    return terms


def _evaluated(coefficients: Array, factors: list[Array]) -> Array:
    sums: Array = coefficients @ factors[-1]
    return sums if len(factors) == 1 else np.einsum("pkq,kq->pq", sums, factors[0])
