"""The acceptance pairs: every right port matches, and every slip is found where it was made."""

import json
from pathlib import Path

import pytest

from linreg_port.harness.pairs import Pair
from linreg_port.harness.verification import verify_pair

pytestmark = pytest.mark.octave
CASES = sorted((Path(__file__).parents[1] / "cases" / "pairs").iterdir())
PITFALLS = {
    "std-ddof": "std-divisor",
    "column-major": "column-major-order",
    "one-based-index": "1-based-index",
    "broadcasting": "column-or-1-d",
    "star-vs-matmul": "matrix-product",
    "axis-default": "reduction-axis",
    "round-half": "rounding-of-halves",
    "factor-convention": "chol-and-svd",
    "cov-rowvar": "cov-orientation",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_right_port_matches(session, case):
    verify_pair(session, Pair(case / "script.m", case / "good.py")).assert_match()


@pytest.mark.parametrize(
    "case", [case for case in CASES if (case / "bad.py").exists()], ids=lambda case: case.name
)
def test_slip_is_located_and_named(session, case):
    label = json.loads((case / "case.json").read_text())
    result = verify_pair(session, Pair(case / "script.m", case / "bad.py"))
    found = result.first_divergence
    assert result.verdict == "differs"
    assert (found.variable, found.m_line, found.py_line) == (
        label["first_variable"],
        label["m_line"],
        label["py_line"],
    )
    assert found.pitfall == PITFALLS.get(label["kind"], label["kind"])
