"""A saved workspace as the reference."""

import numpy as np
import pytest
from scipy.io import savemat

from linreg_port import verify

SCRIPT = "t = readtable('d.csv');\nsigma = std(y);\ntheta = X \\ y;\nres = y - X * theta;\n"
PORT = """
    import numpy as np
    X = np.array([[1, 0.1], [1, 0.2], [1, 0.7]])
    y = X @ [0.3, 1.1]
    sigma = y.std({})
    theta = np.linalg.lstsq(X, y)[0]
    res = y - X @ theta
    fit = {{"name": "line", "n": 3}}
"""


@pytest.fixture
def workspace(tmp_path):
    X = np.array([[1, 0.1], [1, 0.2], [1, 0.7]])
    y = np.array([[0.41], [0.52], [1.07]])
    sigma = np.sqrt(((y - y.mean()) ** 2).sum() / 2)
    variables = {
        "X": X,
        "y": y,
        "sigma": sigma,
        "theta": [[0.3], [1.1]],
        "res": [[2e-16], [0], [-1e-16]],
        "fit": {"name": "line", "n": 3.0},
    }
    savemat(tmp_path / "saved.mat", variables)
    return tmp_path / "saved.mat"


def test_right_port_matches_without_running_the_script(write, workspace):
    write("main.py", PORT.format("ddof=1"))
    result = verify(write("main.m", SCRIPT), against=workspace)
    result.assert_match()
    assert not result.live and set(result.compared) == {"X", "y", "sigma", "theta", "res", "fit"}


def test_slip_is_diagnosed(write, workspace):
    write("main.py", PORT.format(""))
    found = verify(write("main.m", SCRIPT), against=workspace).first_divergence
    assert (found.variable, found.m_line, found.py_line, found.pitfall) == ("sigma", 2, 4, "std-divisor")


def test_what_cannot_be_read_is_listed(write):
    saved = "# Created by Octave\n# name: x\n# type: scalar\n2\n\n\n# name: f\n# type: function handle\n@<anonymous>\n@(t) t\n\n\n"
    write("main.py", "x = 2")
    result = verify(write("main.m", "x = 2; f = @(t) t;"), against=write("saved.mat", saved))
    assert (result.verdict, result.compared) == ("match", ["x"])
    assert [finding.subject for finding in result.findings if "not compared" in finding.detail] == ["f"]
