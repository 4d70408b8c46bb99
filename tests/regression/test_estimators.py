import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.model_selection import GridSearchCV
from sklearn.utils.estimator_checks import check_estimator

from linreg_port import InputError
from linreg_port.regression.estimators import (
    GradientDescentRegressor,
    LeastSquaresRegressor,
    LocallyWeightedRegressor,
)

ESTIMATORS = [
    LeastSquaresRegressor(),
    GradientDescentRegressor(),
    LocallyWeightedRegressor(),
    LocallyWeightedRegressor(gamma=1.0),
]


@pytest.mark.parametrize("estimator", ESTIMATORS, ids=repr)
def test_scikit_learns_own_checks(estimator):
    assert "passed" in {result["status"] for result in check_estimator(estimator, on_skip=None)}


@pytest.mark.parametrize("kind", [LeastSquaresRegressor, GradientDescentRegressor])
@pytest.mark.parametrize(("X", "coef"), [([[0], [1], [2]], [2]), ([[1, 0], [1, 1], [1, 2]], [0, 2])])
def test_coef_and_intercept_make_the_prediction(kind, X, coef):
    fitted = kind().fit(X, [5, 7, 9])
    assert_allclose([fitted.intercept_, *fitted.coef_], [5, *coef])


def test_descent_takes_the_courses_settings(phones):
    assert GradientDescentRegressor(learning_rate=5e-4, epsilon=1e-4).fit(*phones).n_iter_ == 34549


def test_gamma_can_be_grid_searched(rng):
    x = rng.random((300, 1))
    search = GridSearchCV(LocallyWeightedRegressor(), {"gamma": [0.01, 0.1, 1]})
    assert search.fit(x, np.sin(30 * x[:, 0])).best_params_ == {"gamma": 0.01}


@pytest.mark.parametrize("estimator", ESTIMATORS, ids=repr)
def test_errors_name_a_frames_columns(estimator):
    frame = pd.DataFrame({"metres": [1, 2, 3, 5], "feet": [3.28, 6.56, 9.84, 16.4]})
    with pytest.raises(InputError, match="'metres' and column 'feet'"):
        estimator.fit(frame, [1, 2, 3, 4])
