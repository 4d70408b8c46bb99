"""What a fit returns."""

from dataclasses import dataclass, field

from numpy.typing import ArrayLike

from linreg_port.regression.inputs import Array, Names, Problem, as_queries


def linear(features: Array, theta: Array) -> Array:
    """Return Xθ. If `theta` has one entry more than `features` has columns, its first is the intercept."""
    width = features.shape[1]
    product: Array = features @ theta[-width:] if width > 1 else features[:, 0] * theta[-1]  # 9 times as fast
    if len(theta) > width:
        product += theta[0]
    return product


@dataclass(frozen=True)
class Layout:
    """How the entries of theta line up with the columns of X."""

    names: Names
    adds_ones: bool
    ones_column: int | None

    @classmethod
    def of(cls, problem: Problem) -> "Layout":
        return cls(problem.names, problem.adds_ones, problem.ones_column)


@dataclass(frozen=True, eq=False)
class LinearFit:
    """A fitted linear model.

    Attributes
    ----------
    theta : ndarray of shape (n,) or (n + 1,)
        A coefficient for each column of X, after the intercept if a column of ones was added.
    """

    theta: Array
    layout: Layout = field(repr=False)

    @property
    def intercept(self) -> float:
        """The coefficient of the column of ones; 0 for a fit with ``intercept=False``."""
        return 0.0 if self.layout.ones_column is None else float(self.theta[self.layout.ones_column])

    def predict(self, X: ArrayLike) -> Array:
        """Return a prediction, shape (q,), for each row of `X`, which has the training X's columns."""
        width = len(self.theta) - self.layout.adds_ones
        return linear(as_queries(X, "X", width, self.layout.names), self.theta)


class LineFit(LinearFit):
    """A fitted straight line, ``intercept + slope * x``."""

    @property
    def slope(self) -> float:
        return float(self.theta[0 if self.layout.ones_column else -1])
