"""``pytest --parity``. Every pytest loads this module, so it imports the rest only when asked to."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("parity", "MATLAB scripts and their Python ports (linreg-port)")
    group.addoption("--parity", action="store_true", help="test every NAME.m against the NAME.py beside it")
    group.addoption("--parity-update", action="store_true", help="the same, and renew Octave's recordings")
    group.addoption(
        "--parity-recorded", action="store_true", help="the same, from recordings even with Octave"
    )


def pytest_configure(config: pytest.Config) -> None:
    if any(config.getoption(name) for name in ("parity", "parity_update", "parity_recorded")):
        from linreg_port.pytest_plugin.pairs import ParityPlugin

        config.pluginmanager.register(ParityPlugin(config), "parity-pairs")


@pytest.fixture(scope="session")
def verify_function(pytestconfig: pytest.Config) -> Iterator[Callable[..., Any]]:
    """Assert that a ``.m`` function and its twin agree: ``verify_function("cost.m", cost, X, y)``.

    A relative path starts at the test's own folder.
    """
    import sys

    from linreg_port.harness.functions import FunctionChecker
    from linreg_port.pytest_plugin.pairs import open_session

    with open_session(pytestconfig) as session:
        checker = FunctionChecker(session)

        def check(function: str | Path, twin: Callable[..., Any], *arguments: Any) -> Any:
            __tracebackhide__ = True
            beside_test = Path(sys._getframe(1).f_code.co_filename).parent / function
            result = checker.check(beside_test if beside_test.is_file() else Path(function), twin, arguments)
            result.assert_match()
            return result

        yield check
