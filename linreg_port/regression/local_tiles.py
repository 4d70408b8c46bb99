"""Local fits the fast way: nearby queries form a tile, and get their XᵀWX from one matrix product.

Each fit estimates its own error. One that may have lost digits is left as NaN, for `local_neighbours`.
Arrays here have a row for each coordinate, so that NumPy's inner loops run over points or queries.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np

from linreg_port.regression.inputs import EPS, Array, Indices

REACH = 10.0  # in γ; a tile ignores the points beyond it, whose weights are under 2e-22
MOST_AMPLIFICATION = 1e5  # of rounding errors, in a fit that is kept
SERIES_RADIUS, SERIES_TERMS = 0.5, 28  # the series is then cut off below the weight at REACH
CACHE_ENTRIES = 2**15


def predict_in_tiles(
    points: Array,
    target: Array,
    queries: Array,
    gamma: float,
    intercept: bool,
    advance: Callable[[int], None],
) -> Array:
    """Return a prediction for each row of `queries`, or NaN where this way is not accurate."""
    predictions = np.full(len(queries), np.nan)
    samples = np.ascontiguousarray(np.vstack([points.T, target]))
    # The most that ignored points add to the diagonal of XᵀWX, expressed as a rounding error.
    extents = np.minimum(np.ptp(samples[:-1], axis=1), 2 * REACH * gamma)
    extents = np.r_[1, extents] if intercept else np.abs(samples[:-1]).max(axis=1)
    ignored = len(points) * math.exp(-(REACH**2) / 2) / EPS * extents[:, None] ** 2
    upper = np.triu_indices(len(extents), m=len(extents) + 1)

    for members, tile, nearby in _tiles(np.ascontiguousarray(queries.T), samples, gamma):
        columns, at = nearby, tile
        if intercept:  # measured from among the points, a large common offset costs no digits
            origin = nearby[:-1].mean(axis=1, keepdims=True)
            columns, at = np.ones((len(nearby) + 1, nearby.shape[1])), np.ones((len(tile) + 1, len(members)))
            columns[1:-1], columns[-1], at[1:] = nearby[:-1] - origin, nearby[-1], tile - origin
        moments = _weighted_sums(tile, nearby[:-1], gamma, columns, upper)
        systems = np.empty((len(at), len(at) + 1, len(members)))
        systems[upper] = moments
        values = np.einsum("iq,iq->q", at, _solve(systems, ignored))
        predictions[members] = values
        advance(int(np.isfinite(values).sum()))
    return np.where(np.isfinite(predictions), predictions, np.nan)


def _tiles(queries: Array, samples: Array, gamma: float) -> Iterator[tuple[Indices, Array, Array]]:
    """Halve the queries until that stops paying; yield their indices, them, and the samples in reach."""
    dimensions = len(queries)
    most_queries = max(1, 2**21 // (dimensions + 2) ** 2 // 8)
    pending = [(np.arange(queries.shape[1]), samples)] if queries.size else []
    while pending:
        members, nearby = pending.pop()
        tile = queries.take(members, axis=1)
        low, high = tile.min(axis=1, keepdims=True), tile.max(axis=1, keepdims=True)
        inside = ((nearby[:-1] >= low - REACH * gamma) & (nearby[:-1] <= high + REACH * gamma)).all(axis=0)
        if not inside.all():
            nearby = nearby.compress(inside, axis=1)
        radius = (high - low).max() / gamma / 2
        compact = radius <= (REACH if len(members) <= 48 else SERIES_RADIUS if dimensions == 1 else 2)
        if len(members) > most_queries or not (compact or len(members) * nearby.shape[1] <= CACHE_ENTRIES):
            half = len(members) // 2
            order = members[tile[(high - low).argmax()].argpartition(half)]
            pending += [(order[half:], nearby), (order[:half], nearby)]
        elif nearby.size and radius**2 < MOST_AMPLIFICATION:
            yield members, tile, nearby


def _weighted_sums(
    tile: Array, points: Array, gamma: float, columns: Array, pairs: tuple[Indices, ...]
) -> Array:
    """Return, for each of the `pairs` of columns and each query, the weighted sum of their product."""
    centre = (tile.min(axis=1, keepdims=True) + tile.max(axis=1, keepdims=True)) / 2
    near, far = (tile - centre) / gamma, (points - centre) / gamma
    series = len(near) == 1 and near.size > SERIES_TERMS / 2 and near.max() <= SERIES_RADIUS
    height = SERIES_TERMS if series else near.shape[1]
    # -|u - v|² / 2 is the product of (v, -|v|² / 2, 1) and (u, 1, -|u|² / 2).
    left = np.vstack([near, (near**2).sum(axis=0) / -2, np.ones(near.shape[1])]).T
    sums = np.zeros((height, len(pairs[0])))
    step = max(64, 2 * CACHE_ENTRIES // max(sums.shape))
    for start in range(0, far.shape[1], step):
        part, block = far[:, start : start + step], columns[:, start : start + step]
        if series:
            weights = _series_terms(part[0])
        else:
            weights = left @ np.vstack([part, np.ones(part.shape[1]), (part**2).sum(axis=0) / -2])
            np.exp(np.maximum(weights, -200, out=weights), out=weights)  # exp is slow near underflow
        sums += weights @ (block[pairs[0]] * block[pairs[1]]).T
    return (sums.T / _FACTORIALS) @ _series_terms(near[0]) if series else sums.T


_FACTORIALS = np.array([math.factorial(power) for power in range(SERIES_TERMS)], dtype=float)


def _series_terms(values: Array) -> Array:
    """Return tₖ(u) = uᵏ exp(-u² / 2).

    The weight exp(-(u - v)² / 2) is Σ tₖ(u) tₖ(v) / k!, so one sum over the points serves every query.
    """
    terms = np.empty((SERIES_TERMS, len(values)))
    terms[0] = np.exp(values**2 / -2)
    for power in range(1, SERIES_TERMS):
        np.multiply(terms[power - 1], values, out=terms[power])
    return terms


def _solve(systems: Array, ignored: Array) -> Array:
    """Return θ for each upper triangle of [XᵀWX | XᵀWy], or NaN where errors are amplified too much."""
    unknowns = len(systems)
    sizes = systems.diagonal().T + ignored
    for row in range(1, unknowns):
        systems[row, :row] = systems[:row, row]
    # Gauss-Jordan in place, on all queries at once. It leaves the inverse, whose diagonal is the estimate.
    for row in range(unknowns):
        pivot, factors = systems[row, row].copy(), systems[:, row].copy()
        systems[:, row] = 0
        systems[row, row] = 1
        systems[row] /= pivot
        factors[row] = 0
        systems -= factors[:, None] * systems[row]
    amplification = sizes * systems.diagonal().T
    sound = ((amplification > 0) & (amplification < MOST_AMPLIFICATION)).all(axis=0)
    return np.where(sound, systems[:, -1], np.nan)
