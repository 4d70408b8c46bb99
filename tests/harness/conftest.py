from textwrap import dedent

import pytest

from linreg_port.harness.pairs import Pair
from linreg_port.harness.session import Session
from linreg_port.harness.verification import verify_pair


@pytest.fixture(scope="session")
def session():
    with Session() as shared:
        yield shared


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    return write_file


@pytest.fixture
def check(session, write):
    """Verify a script and a port given as text. NumPy is imported on the port's first line."""

    def run(script, port, files=None, name="main", **options):
        for path, content in (files or {}).items():
            write(path, content)
        header = "import numpy as np" + "; import matplotlib.pyplot as plt" * ("plt." in port)
        pair = Pair(write(f"{name}.m", script), write(f"{name}.py", f"{header}\n{dedent(port).strip()}\n"))
        return verify_pair(session, pair, **options)

    return run
