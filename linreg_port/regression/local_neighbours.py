"""Local fits the careful way: for each query, a QR factorisation of its weighted neighbours."""

from collections.abc import Callable

import numpy as np

from linreg_port.regression.inputs import Array

# Distances in units of γ. The last two count from the nearest point, since only ratios of weights matter.
UNDERFLOW = 37.0  # farther than this, the course's weight is zero in float64
NEIGHBOURHOOD = 10.0  # the points within this must determine the fit
NEGLIGIBLE = 13.5  # so that the points beyond this can't move it

SMALLEST_PIVOT = 1e-8  # below this, XᵀWX is singular in float64
BATCH_ENTRIES = 2**17


class Neighbours:
    """Training points, indexed by position."""

    def __init__(self, points: Array, target: Array, intercept: bool) -> None:
        from scipy.spatial import KDTree  # slow to import, and most fits never get here

        self._points, self._target, self._intercept = points, target, intercept
        self._tree = KDTree(points, balanced_tree=False)

    def farthest(self, queries: Array, rank: int) -> float:
        """Return the largest distance from a query to its `rank`-th nearest point."""
        return float(np.max(self._tree.query(queries, k=[rank])[0]))

    def predict(
        self, queries: Array, gamma: float, advance: Callable[[int], None] = lambda count: None
    ) -> Array:
        """Return the predictions, with NaN where there are too few neighbours."""
        predictions = np.full(len(queries), np.nan)
        nearest = np.asarray(self._tree.query(queries)[0])
        near = np.flatnonzero(nearest < UNDERFLOW * gamma)
        radii = np.hypot(nearest[near], NEGLIGIBLE * gamma)
        counts = self._tree.query_ball_point(queries[near], radii, return_length=True)
        # Queries with about as many neighbours share a batch.
        columns = self._points.shape[1] + 2
        sizes = np.minimum(2 ** np.ceil(np.log2(np.maximum(counts, columns))), len(self._points)).astype(int)
        for size in np.unique(sizes).tolist():
            group, step = near[sizes == size], max(1, BATCH_ENTRIES // (size * columns))
            for batch in np.split(group, range(step, len(group), step)):
                predictions[batch] = self._fit(queries[batch], gamma, size)
                advance(len(batch))
        return predictions

    def _fit(self, queries: Array, gamma: float, size: int) -> Array:
        # Nearest first: QR is stable under very unequal weights only if the heavy rows lead.
        distances, chosen = (np.reshape(part, (-1, size)) for part in self._tree.query(queries, k=size))
        excess = (distances / gamma) ** 2 - (distances[:, :1] / gamma) ** 2
        points = self._points[chosen]
        if self._intercept:
            # Measured from the nearest point, nothing cancels, and its duplicates are exactly zero.
            queries = np.c_[np.ones(len(queries)), queries - points[:, 0]]
            points = np.dstack([np.ones(chosen.shape), points - points[:, :1]])
        unknowns = queries.shape[1]
        if size < unknowns:
            return np.full(len(queries), np.nan)
        rows = np.dstack([points, self._target[chosen]]) * np.exp(excess / -4)[:, :, None]
        triangles = np.asarray(np.linalg.qr(rows, mode="r"))[:, :unknowns]

        pivots = np.abs(triangles.diagonal(axis1=1, axis2=2))
        lengths = np.linalg.norm(triangles[:, :, :-1], axis=1)
        # What a point at the edge of the neighbourhood would add to each column's length.
        faint = np.exp(-(NEIGHBOURHOOD**2) / 4) * np.abs(points * (excess < NEGLIGIBLE**2)[:, :, None]).max(
            axis=1
        )
        sound = (pivots > np.maximum(SMALLEST_PIVOT * lengths, faint)).all(axis=1) & faint.all(axis=1)
        theta = np.full(queries.shape, np.nan)
        theta[sound] = np.linalg.solve(triangles[sound, :, :-1], triangles[sound, :, -1:])[:, :, 0]
        predictions: Array = np.einsum("qi,qi->q", queries, theta)
        return predictions
