import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose

from linreg_port import InputError, gradient_descent


def script(x, y, alpha, epsilon):
    """The course's loop, one step at a time."""
    theta, costs = np.zeros(x.shape[1]), []
    while True:
        residual = x @ theta - y
        costs.append(residual @ residual / 2)
        step = alpha * (x.T @ residual)
        if np.linalg.norm(step) < epsilon:
            return theta, costs
        theta = theta - step


def test_the_phones_stop_where_octave_stops(phones):
    fit = gradient_descent(*phones, alpha=5e-4, epsilon=1e-4)
    assert (fit.iterations, f"{fit.costs[-1]:f}", fit.scaled) == (34549, "34634.259580", False)


@pytest.mark.parametrize("shape", [(30, 1), (40, 4), (200, 90), (10, 15), (8, 300)])
@pytest.mark.parametrize("share_of_stable", [0.02, 0.5, 0.995])
def test_every_step_is_the_scripts(shape, share_of_stable, rng):
    X, y = rng.normal(size=shape), rng.normal(size=shape[0]) + 5
    x = np.c_[np.ones(len(X)), X]
    alpha = share_of_stable * 2 / np.linalg.norm(x, 2) ** 2
    theta, costs = script(x, y, alpha, 1e-5)
    fit = gradient_descent(X, y, alpha, 1e-5)
    assert fit.iterations == len(costs)
    assert_allclose(fit.theta, theta, rtol=0, atol=1e-11 * abs(theta).max())
    # Where the fit is nearly exact, the residuals of the loop itself are rounded relative to y.
    assert_allclose(np.sqrt(fit.costs), np.sqrt(costs), rtol=1e-11, atol=1e-13 * np.sqrt(costs[0]))


def test_costs_keep_their_digits_as_they_approach_zero():
    # Each step halves the error, so J(k) = 4 ** (1 - k) exactly.
    fit = gradient_descent([1, -1], [1, -1], alpha=0.25, epsilon=1e-9, intercept=False)
    assert_allclose(fit.costs, 4.0 ** -np.arange(30), rtol=1e-12)


def test_a_first_step_shorter_than_epsilon_is_not_taken(phones):
    fit = gradient_descent(*phones, alpha=5e-4, epsilon=1e6)
    assert (fit.theta.tolist(), fit.costs.tolist()) == ([0, 0, 0], [phones[1] @ phones[1] / 2])


def test_a_wide_matrix_is_not_squared(rng):
    X = rng.normal(size=(10, 5000))
    tracemalloc.start()
    fit = gradient_descent(X, np.arange(10), alpha=1e-4, epsilon=1e-12)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * X.nbytes
    assert_allclose(fit.predict(X), np.arange(10), atol=1e-8)


@pytest.mark.parametrize("ones", ["added", "given", "none"])
def test_left_to_itself_it_reaches_the_optimum(ones, rng, exact_theta):
    X, y = rng.normal(size=(40, 3)) * [1e-4, 1, 1e5] + [0, 2000, 1e6], rng.normal(size=40)
    X = np.c_[X, np.ones(40)] if ones == "given" else X
    design = np.c_[np.ones(40), X] if ones == "added" else X
    fit = gradient_descent(X, y, intercept=ones != "none")
    assert fit.scaled
    assert_allclose(fit.theta, exact_theta(design, y).astype(float), rtol=1e-10)
    assert_allclose(fit.costs[[0, -1]], [y @ y / 2, np.sum((fit.predict(X) - y) ** 2) / 2], rtol=1e-10)


def test_it_reaches_the_optimum_of_a_cubic_in_years(rng, exact_theta):
    X, y = np.arange(1990.0, 2025)[:, None] ** [0, 1, 2, 3], rng.normal(size=35)
    assert_allclose(gradient_descent(X, y).theta, exact_theta(X, y).astype(float), rtol=1e-7)


@pytest.mark.parametrize("given", [{"alpha": 5e-3}, {"epsilon": 1e-10}])
def test_the_missing_one_of_alpha_and_epsilon_is_chosen(given, phones, exact_theta):
    X, y = phones
    fit = gradient_descent(X, y, **given)
    assert_allclose(fit.theta, exact_theta(np.c_[np.ones(9), X], y).astype(float), rtol=1e-10)
    assert all(getattr(fit, name) == value for name, value in given.items())


@pytest.mark.parametrize("alpha", [0.08, 0.0801, 1, 1e300])
def test_divergence_names_the_largest_stable_alpha(alpha):
    with pytest.raises(InputError, match=r"diverges.* 0\.08\."):  # 2 / (3² + 4²)
        gradient_descent([3, 4], [1, 2], alpha, 1e-6, intercept=False)


def test_the_limit_counts_the_scripts_k(phones):
    assert gradient_descent(*phones, 5e-4, 1e-4, max_iterations=34549).iterations == 34549
    with pytest.raises(InputError, match="limit of 34,548 iterations"):
        gradient_descent(*phones, 5e-4, 1e-4, max_iterations=34548)


def test_a_hopeless_alpha_fails_without_running_to_the_limit(phones):
    calls = []
    with pytest.raises(InputError, match="limit of 10,000,000"):
        gradient_descent(*phones, 1e-12, 1e-15, progress=calls.append)
    assert len(calls) < 10


@pytest.mark.parametrize("name", ["alpha", "epsilon", "max_iterations"])
@pytest.mark.parametrize("value", [0, -1, np.nan, np.inf, "0.1"])
def test_settings_must_be_positive_numbers(name, value, phones):
    with pytest.raises(InputError, match=f"{name} is"):
        gradient_descent(*phones, **{name: value})


@pytest.mark.parametrize("scale", [1e-170, 1e170])
def test_numbers_that_cannot_be_squared_are_refused(scale, phones):
    with pytest.raises(InputError, match="other units"):
        gradient_descent(phones[0], phones[1] * scale)
