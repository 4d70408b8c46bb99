"""Each method against Octave running the course's own script."""

import shutil
import subprocess

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.io import loadmat

from linreg_port import gradient_descent, least_squares, locally_weighted, simple_regression
from linreg_port.files import course_folder

pytestmark = pytest.mark.octave

KEPT = {
    "normal_equation": "x y test_feature theta predict",
    "gradient_descent": "x y test_feature alpha epsilon k J theta predict",
    "simple_regression": "x y w b predict",
    "locally_weighted": "x y gammas query predict",
}
DRAWING = ["figure", "hold", "legend", "plot", "scatter3", "surf", "xlabel", "ylabel", "zlabel"]


@pytest.fixture(scope="module")
def octave(octave_cli, tmp_path_factory):
    """The variables that each script leaves."""
    folder = shutil.copytree(course_folder(), tmp_path_factory.mktemp("octave") / "course")
    for name in DRAWING:
        (folder / f"{name}.m").write_text(f"function {name}(varargin)\nend\n")
    commands = "".join(f"{script}; save -v7 {script}.out {names};" for script, names in KEPT.items())
    subprocess.run([octave_cli, "--norc", "--eval", commands], cwd=folder, capture_output=True, check=True)
    return {script: loadmat(folder / f"{script}.out", squeeze_me=True) for script in KEPT}


def test_least_squares(octave):
    run = octave["normal_equation"]
    fit = least_squares(run["x"], run["y"])
    assert_allclose(fit.theta, run["theta"], rtol=1e-11)
    assert_allclose(fit.predict(run["test_feature"]), run["predict"], rtol=1e-11)


def test_gradient_descent(octave):
    run = octave["gradient_descent"]
    fit = gradient_descent(run["x"], run["y"], alpha=run["alpha"], epsilon=run["epsilon"])
    assert fit.iterations == run["k"]
    assert_allclose(fit.costs, run["J"], rtol=1e-11)
    assert_allclose(fit.theta, run["theta"], rtol=1e-11)
    assert_allclose(fit.predict(run["test_feature"]), run["predict"], rtol=1e-11)


def test_simple_regression(octave):
    run = octave["simple_regression"]
    line = simple_regression(run["x"], run["y"])
    assert_allclose([line.slope, line.intercept], [run["w"], run["b"]], rtol=1e-12)
    assert_allclose(line.predict(run["x"]), run["predict"], rtol=1e-12)


def test_locally_weighted(octave):
    run = octave["locally_weighted"]
    curves = [locally_weighted(run["x"], run["y"], run["query"], gamma) for gamma in run["gammas"]]
    assert_allclose(np.transpose(curves), run["predict"], rtol=1e-10)
