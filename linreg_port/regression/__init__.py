"""The course's four methods as fast, accurate functions."""

from linreg_port.regression.closed_form import least_squares, simple_regression
from linreg_port.regression.descent import DescentFit, gradient_descent
from linreg_port.regression.local import choose_gamma, locally_weighted
from linreg_port.regression.model import LinearFit, LineFit

__all__ = [
    "DescentFit",
    "LineFit",
    "LinearFit",
    "choose_gamma",
    "gradient_descent",
    "least_squares",
    "locally_weighted",
    "simple_regression",
]
