"""Local fits the careful way: for each query, a QR factorisation of its weighted neighbours."""

from collections.abc import Callable

import numpy as np

from linreg_port.regression.inputs import EPS, Array

# Distances in units of γ. The last two count from the nearest point, since only ratios of weights matter.
UNDERFLOW = 37.0  # farther than this, the course's weight is zero in float64
NEIGHBOURHOOD = 10.0  # the points within this must determine the fit
NEGLIGIBLE = 13.5  # so that the points beyond this can't move it

SMALLEST_PIVOT = 1e-8  # below this, XᵀWX is singular in float64
LARGEST_ERROR = 1e-9  # estimated, and relative to the prediction or the nearby targets
BATCH_ENTRIES = 2**17


class Neighbours:
    """Training points, indexed by position."""

    def __init__(self, points: Array, target: Array, intercept: bool) -> None:
        from scipy.spatial import KDTree  # slow to import, and most fits never get here

        self._points, self._target, self._intercept = np.asfortranarray(points), target, intercept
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
        sizes = 2 ** np.ceil(np.log2(np.maximum(counts, columns))).astype(int)
        sizes[sizes > len(self._points) / 4] = len(self._points)  # taking all beats searching for so many
        for size in np.unique(sizes).tolist():
            group, step = near[sizes == size], max(1, BATCH_ENTRIES // (size * columns))
            for batch in np.split(group, range(step, len(group), step)):
                predictions[batch] = self._fit(queries[batch], gamma, size)
                advance(len(batch))
        return predictions

    def _fit(self, queries: Array, gamma: float, size: int) -> Array:
        if size < len(self._points):
            chosen = np.reshape(self._tree.query(queries, k=size)[1], (-1, size))
        else:
            chosen = np.tile(np.arange(size), (len(queries), 1))
        # From here on the axes are column, query and neighbour.
        design, at, target = self._points.T.take(chosen, axis=1), queries.T, self._target[chosen]
        squares = (((design - at[:, :, None]) / gamma) ** 2).sum(axis=0)
        excess = squares - squares.min(axis=1, keepdims=True)
        if self._intercept:
            # Measured from the nearest point, nothing cancels, and its duplicates are exactly zero.
            nearest = design[:, np.arange(len(queries)), squares.argmin(axis=1)]
            at = np.vstack([np.ones(len(queries)), at - nearest])
            design = np.concatenate([np.ones((1, *chosen.shape)), design - nearest[:, :, None]])
        weighted = np.concatenate([design, target[None]]) * np.exp(excess / -4)
        triangles, residuals = _gram_schmidt(weighted)

        pivots = triangles.diagonal(axis1=1, axis2=2).T
        # What a point at the edge of the neighbourhood would add to each column's length.
        faint = np.exp(-(NEIGHBOURHOOD**2) / 4) * np.abs(design * (excess < NEGLIGIBLE**2)).max(axis=2)
        least = np.maximum(SMALLEST_PIVOT * np.linalg.norm(weighted[:-1], axis=2), faint)
        sound = (pivots > least).all(axis=0) & faint.all(axis=0)
        inverses = np.full_like(triangles[:, :, :-1], np.nan)
        inverses[sound] = np.linalg.inv(triangles[sound, :, :-1])
        shares = np.einsum("iq,qij->qj", at, inverses)
        predictions = np.vecdot(shares, triangles[:, :, -1])

        # Rounding in XᵀW(y - Xθ) swamps the light points if only they keep the heavy ones from a line.
        rounding = EPS * np.vecdot(np.abs(weighted[:-1]), np.abs(residuals))
        errors = np.vecdot(np.abs(np.einsum("qij,qj->qi", inverses, shares)), rounding.T)
        sizes = np.maximum(np.abs(predictions), np.abs(weighted[-1]).max(axis=1))
        return np.where(errors <= LARGEST_ERROR * sizes, predictions, np.nan)


def _gram_schmidt(weighted: Array) -> tuple[Array, Array]:
    """Return [R | Qᵀy] and the residuals for each query.

    Unlike LAPACK's QR, the modified Gram-Schmidt process never adds a heavy row to a light one.
    """
    columns = weighted.copy()
    triangles = np.zeros((columns.shape[1], len(columns) - 1, len(columns)))
    for index, column in enumerate(columns[:-1]):
        unit = column / np.linalg.norm(column, axis=1, keepdims=True)
        parts = np.vecdot(columns[index:], unit)
        triangles[:, index, index:] = parts.T
        columns[index + 1 :] -= parts[1:, :, None] * unit
    return triangles, columns[-1]
