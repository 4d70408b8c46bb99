import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from linreg_port import InputError, least_squares, simple_regression


def with_ones(X):
    return np.c_[np.ones(len(X)), X]


def powers(x, degree):
    return np.asarray(x, float)[:, None] ** np.arange(1, degree + 1)


def hard_problems():
    rng = np.random.default_rng(1)
    x = rng.uniform(-9, -3, 60)
    yield pytest.param(powers(x, 10), np.sin(x), id="degree-10")
    X = powers(range(25), 5)
    yield pytest.param(X, 1 + X.sum(axis=1), id="no-residual")
    yield pytest.param(X, 1 + X.sum(axis=1) + rng.normal(size=25) * 1e7, id="huge-residual")
    yield pytest.param(powers(range(1990, 2025), 3), rng.normal(size=35), id="cubic-in-years")
    x = rng.uniform(0, 1000, 40)
    yield pytest.param(x, x + 1e-3 + rng.normal(size=40) * 1e-3, id="tiny-intercept")
    yield pytest.param(1e9 + rng.random(40), rng.random(40), id="large-offset")
    yield pytest.param(rng.random((30, 3)) * [1e-12, 1, 1e12], rng.random(30), id="mixed-units")
    yield pytest.param(rng.random((30, 2)) * [1e-200, 1e200], rng.random(30), id="squares-out-of-range")
    yield pytest.param(rng.random((30, 2)), rng.random(30) * 1e300, id="huge-target")


@pytest.mark.parametrize(("X", "y"), list(hard_problems()))
def test_every_coefficient_has_twelve_digits_of_the_exact_one(X, y, exact_theta):
    assert_allclose(least_squares(X, y).theta, exact_theta(with_ones(X), y).astype(float), rtol=1e-12)


@pytest.mark.parametrize(("X", "y"), list(hard_problems())[:4])
def test_a_large_ill_conditioned_problem_keeps_its_digits(X, y, exact_theta):
    theta = least_squares(np.tile(X, (700, 1)), np.tile(y, 700)).theta
    assert_allclose(theta, exact_theta(with_ones(X), y).astype(float), rtol=1e-12)


@settings(max_examples=40)
@given(
    seed=st.integers(0, 2**32), width=st.integers(2, 6), digits=st.floats(0, 10), noise=st.integers(-16, 3)
)
def test_any_condition_number_and_residual(seed, width, digits, noise, exact_theta):
    rng = np.random.default_rng(seed)
    left, right = (np.linalg.qr(rng.normal(size=(rows, width)))[0] for rows in (20, width))
    X = left * np.logspace(0, -digits, width) @ right
    y = X @ rng.normal(size=width) + 10.0**noise * rng.normal(size=20)
    exact = exact_theta(X, y).astype(float)
    assert_allclose(least_squares(X, y, intercept=False).theta, exact, rtol=0, atol=1e-11 * abs(exact).max())


@pytest.mark.parametrize("width", [1, 3, 12])
@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("offset", [0, 50])
def test_a_large_well_conditioned_problem(width, order, offset, rng, exact_theta):
    X, y = rng.normal(size=(50, width)) + offset, rng.normal(size=50)
    theta = least_squares(np.tile(X, (501, 1)).copy(order), np.tile(y, 501)).theta
    exact = exact_theta(with_ones(X), y).astype(float)
    assert_allclose(theta, exact, rtol=0, atol=1e-12 * abs(exact).max())


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("offset", [0, 1e7])
def test_a_float64_matrix_is_not_copied(order, offset, rng):
    X, y = (rng.normal(size=(200_000, 10)) + offset).copy(order), rng.normal(size=200_000)
    tracemalloc.start()
    least_squares(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes / 8


def test_a_column_of_ones_is_the_intercept_wherever_it_stands():
    fit = least_squares([[0, 1], [1, 1], [2, 1]], [5, 7, 9])
    assert (fit.theta.tolist(), fit.intercept, fit.predict([[3, 1]]).tolist()) == ([2, 5], 5, [11])


def test_without_an_intercept_the_fit_goes_through_the_origin():
    fit = least_squares([1, 2], [1, 3], intercept=False)
    assert (fit.theta.tolist(), fit.intercept, fit.predict(5).tolist()) == ([7 / 5], 0, [7])


def test_an_exact_fit_comes_out_exactly():
    x = np.arange(21.0)
    assert least_squares(powers(x, 5), 1 + x + x**3 + x**5).theta.tolist() == [1, 1, 0, 1, 0, 1]
    assert least_squares([0.5, 1.5, 2.5], [1, 3, 5]).theta.tolist() == [0, 2]


def test_a_target_of_zeros_gives_zeros(phones):
    assert least_squares(phones[0], np.zeros(9)).theta.tolist() == [0, 0, 0]


@pytest.mark.parametrize("x", [[0, 1, 2], [[1, 0], [1, 1], [1, 2]], [[0, 1], [1, 1], [2, 1]]])
def test_a_line_has_a_slope_and_an_intercept(x):
    line = simple_regression(x, [1, 2, 6])
    assert (line.slope, line.intercept) == (2.5, 0.5)


@pytest.mark.parametrize(
    ("x", "message"),
    [([[1, 2], [3, 5], [4, 4]], "x has 2 features"), ([1, 1, 1], "constant"), ([0.1, 0.1, 0.1], "constant")],
)
def test_a_line_needs_one_varying_feature(x, message):
    with pytest.raises(InputError, match=message):
        simple_regression(x, [1, 2, 3])
