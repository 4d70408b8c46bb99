"""The articles' scripts and their ports, against live Octave and against the recordings."""

import shutil

import numpy as np
import pytest

from linreg_port import verify
from linreg_port.files import course_folder

SOURCES = [pytest.param(False, id="live", marks=pytest.mark.octave), pytest.param(True, id="recorded")]
RESULTS = {
    "normal_equation": ["theta", "predict"],
    "gradient_descent": ["theta", "J", "predict", "theta_direct", "predict_direct", "k"],
    "simple_regression": ["w", "b", "predict"],
    "locally_weighted": ["theta", "predict"],
}
UPDATE = "    theta = theta_new\n"
TEST = "    if np.linalg.norm(theta_new - theta) < epsilon:\n        break\n"
LATE_TEST = (
    "    step = np.linalg.norm(theta_new - theta)\n" + UPDATE + "    if step < epsilon:\n        break\n"
)
# script, old text, new text, the first variable to differ
SLIPS = {
    "another-alpha": ("gradient_descent", "alpha = 0.0005", "alpha = 0.00051", "alpha"),
    "update-before-break": ("gradient_descent", TEST + UPDATE, LATE_TEST, "theta"),
    "one-wrong-cost": ("gradient_descent", "# Draw how", "J[20000] *= 1 + 1e-9\n# Draw how", "J"),
    "swapped-plot-columns": ("normal_equation", "x[:, 1], x[:, 2]", "x[:, 2], x[:, 1]", None),
}


@pytest.fixture
def course(tmp_path):
    return shutil.copytree(course_folder(), tmp_path / "course")


@pytest.mark.parametrize("recorded", SOURCES)
@pytest.mark.parametrize("name", RESULTS)
def test_port_gives_octaves_results(name, recorded):
    result = verify(course_folder() / f"{name}.m", recorded=recorded)
    result.assert_match()
    assert result.live != recorded
    octave, port = (run.variables for run in result.runs)
    for variable in RESULTS[name]:
        np.testing.assert_allclose(port[variable].squeeze(), octave[variable].squeeze(), rtol=1e-10)
    if name == "gradient_descent":
        assert (octave["k"], f"{octave['J'][0, -1]:.6f}") == (34549, "34634.259580")


@pytest.mark.parametrize("slip", SLIPS)
def test_slip_fails(course, slip):
    name, old, new, variable = SLIPS[slip]
    port = course / f"{name}.py"
    text = port.read_text(encoding="utf-8")
    assert old in text
    port.write_text(text.replace(old, new), encoding="utf-8")
    result = verify(course / f"{name}.m", recorded=True)
    assert result.verdict == "differs"
    assert (result.first_divergence and result.first_divergence.variable) == variable


@pytest.mark.parametrize(
    ("recorded", "verdict"), [pytest.param(False, "differs", marks=pytest.mark.octave), (True, "cannot-run")]
)
def test_changed_script_fails(course, recorded, verdict):
    script = course / "normal_equation.m"
    script.write_bytes(script.read_bytes().replace(b"test_feature*theta", b"2*test_feature*theta"))
    assert verify(script, recorded=recorded).verdict == verdict


def test_the_course_passes_under_the_pytest_plugin(pytester):
    pytester.runpytest_subprocess("--parity-recorded", course_folder()).assert_outcomes(passed=len(RESULTS))
