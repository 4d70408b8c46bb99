import subprocess

import numpy as np
import pytest


@pytest.fixture
def octave(octave_cli, tmp_path, monkeypatch):
    """A function that runs Octave code in the test's own folder and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(code):
        (tmp_path / "cases.m").write_text(f"clear;\n{code}\n", encoding="utf-8")
        done = subprocess.run([octave_cli, "--norc", "--quiet", "cases.m"], capture_output=True, timeout=60)
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        return done.stdout.decode(errors="replace").replace("\r\n", "\n")

    return run


@pytest.fixture
def literal():
    """A function that writes a Python string, number or array as Octave source."""

    def write(value):
        if isinstance(value, str):
            return '"' + value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
        matrix = np.atleast_2d(value)
        numbers = " ".join(f"{number:.17g}" for number in matrix.ravel(order="F").tolist())
        numbers = f"logical([{numbers}])" if matrix.dtype == bool else f"[{numbers}]"
        return f"reshape({numbers}, {list(matrix.shape)})"

    return write
