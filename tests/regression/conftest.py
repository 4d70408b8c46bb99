from fractions import Fraction

import numpy as np
import pytest


def _exact_theta(design, y, weights=None):
    """Solve the (weighted) normal equations in rational arithmetic."""
    rows = np.array([[Fraction(value) for value in row] for row in np.c_[design, y].tolist()])
    weighted = rows if weights is None else rows * np.array([[Fraction(weight)] for weight in weights])
    system = weighted[:, :-1].T @ rows
    for pivot in range(len(system)):
        system[pivot] /= system[pivot, pivot]
        for other in set(range(len(system))) - {pivot}:
            system[other] -= system[other, pivot] * system[pivot]
    return system[:, -1]


@pytest.fixture(scope="session")
def exact_theta():
    return _exact_theta


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def phones():
    """The course's nine training phones: RAM and CPU, and price."""
    ram = [1, 1, 2, 2, 2, 3, 3, 4, 4]
    cpu = [1.2, 1.5, 1.3, 1.7, 2.3, 1.5, 2.5, 2.0, 2.5]
    return np.c_[ram, cpu], np.array([799, 999, 1399, 1599, 1999, 2099, 2899, 2999, 3099.0])
