"""Local fits the fast way: nearby queries form a tile, and get their XᵀWX from one matrix product.

Each fit estimates its own error. One that may have lost digits is left as NaN, for `local_neighbours`.
Arrays here have a row for each coordinate, so that NumPy's inner loops run over points or queries.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np

from linreg_port.regression.inputs import EPS, Array, Indices
from linreg_port.regression.local_kernel import SERIES_PAYS_FROM, SERIES_RADIUS, weighted_products

REACH = 10.0  # in γ; a tile ignores the points beyond it, whose weights are under 2e-22
MOST_AMPLIFICATION = 1e5  # of rounding errors, in a fit that is kept
SMALL_TILE_PAIRS = 40_000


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
    pairs = np.array(np.triu_indices(len(extents), m=len(extents) + 1))

    for members, tile, middle, nearby in _tiles(np.ascontiguousarray(queries.T), samples, gamma):
        columns, at = nearby, tile
        if intercept:  # measured from among the points, a large common offset costs no digits
            origin = nearby[:-1].mean(axis=1, keepdims=True)
            columns, at = np.ones((len(nearby) + 1, nearby.shape[1])), np.ones((len(tile) + 1, len(members)))
            columns[1:-1], columns[-1], at[1:] = nearby[:-1] - origin, nearby[-1], tile - origin
        sums, sizes = weighted_products(
            (tile - middle) / gamma, (nearby[:-1] - middle) / gamma, columns, pairs
        )
        systems = np.empty((len(at), len(at) + 1, len(members)))
        systems[pairs[0], pairs[1]] = sums
        values = np.einsum("iq,iq->q", at, _solve(systems, sizes + ignored))
        predictions[members] = values
        advance(int(np.isfinite(values).sum()))
    return np.where(np.isfinite(predictions), predictions, np.nan)


def _tiles(queries: Array, samples: Array, gamma: float) -> Iterator[tuple[Indices, Array, Array, Array]]:
    """Halve the queries until that stops paying.

    Yield each tile's indices, its queries, its middle, and the samples within its reach.
    """
    most_queries = max(32, 2**15 // len(queries) ** 2)  # bounds the memory
    pending = [(np.arange(queries.shape[1]), samples)] if queries.size else []
    while pending:
        members, nearby = pending.pop()
        tile = queries.take(members, axis=1)
        low, high = tile.min(axis=1, keepdims=True), tile.max(axis=1, keepdims=True)
        inside = ((nearby[:-1] >= low - REACH * gamma) & (nearby[:-1] <= high + REACH * gamma)).all(axis=0)
        if not inside.all():
            nearby = nearby.compress(inside, axis=1)
        radii = ((high - low).ravel() / gamma / 2).tolist()
        if len(members) > most_queries or _worth_halving(len(members), nearby.shape[1], radii):
            half = len(members) // 2
            order = members[tile[radii.index(max(radii))].argpartition(half)]
            pending += [(order[half:], nearby), (order[:half], nearby)]
        elif nearby.size and max(radii) < MOST_AMPLIFICATION**0.5:
            yield members, tile, (low + high) / 2, nearby


def _worth_halving(queries: int, points: int, radii: list[float]) -> bool:
    """A smaller tile has fewer points in reach and may suit the series, but each tile has a fixed cost."""
    if queries * points <= SMALL_TILE_PAIRS or max(radii) <= SERIES_RADIUS:
        return False
    if max(radii) > REACH or (max(radii) > REACH / 2 and queries > 128):
        return True
    series_tiles = math.prod(2 ** math.ceil(math.log2(max(radius / SERIES_RADIUS, 1))) for radius in radii)
    return min(queries / series_tiles, points) >= SERIES_PAYS_FROM.get(len(radii), math.inf)


def _solve(systems: Array, sizes: Array) -> Array:
    """Return θ for each upper triangle of [XᵀWX | XᵀWy], or NaN where errors are amplified too much.

    `sizes` are those that the errors on the diagonal go by.
    """
    unknowns = len(systems)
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
