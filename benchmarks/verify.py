"""Time `linreg-port verify` beside what it is measured against. Name sections to run only those."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from linreg_port.files import course_folder

ROUNDS = 3
VERIFY = [sys.executable, "-m", "linreg_port", "verify"]
OCTAVE = os.environ.get("OCTAVE_EXECUTABLE", "octave-cli")
CASES = Path(__file__).parents[1] / "tests" / "cases" / "pairs"
# No desktop; bytecode cached and output buffered, as by default.
UNSET = ("DISPLAY", "WAYLAND_DISPLAY", "MPLBACKEND", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in UNSET}
PLAIN_LOOP = """
import subprocess, sys
from pathlib import Path
for script in sorted(Path().glob("*.m")):
    code = f"import oct2py; oct2py.octave.eval('source {script}')"
    subprocess.run([sys.executable, "-c", code], check=True)
    subprocess.run([sys.executable, script.with_suffix(".py")], check=True)
"""
HYPOTHESIS = """
import numpy as np
from hypothesis import given, settings, strategies as st
from hypothesis.extra.numpy import arrays
numbers = st.floats(-100, 100).map(lambda number: round(number, 3))
@settings(max_examples=200, deadline=None, database=None, derandomize=True)
@given(*(arrays(float, shape, elements=numbers) for shape in ((6, 2), 6, 2)))
def test_cost(verify_function, X, y, t):
    verify_function("cost.m", lambda X, y, t: np.mean((X @ t - y) ** 2) / 2, X, y, t)
"""


def measure(command: list[str], folder: Path, status: int = 0, *, memory: bool = False) -> float:
    """Return a command's seconds or, with `memory`, the peak MB of all its processes together."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(
        command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while memory and process.poll() is None:
        with suppress(psutil.Error):
            usage = [member.memory_full_info() for member in (process, *process.children(recursive=True))]
            peak = max(peak, sum(getattr(member, "pss", member.rss) for member in usage))
        time.sleep(0.02)
    assert process.wait() == status, command
    return peak / 1e6 if memory else time.perf_counter() - start


def best(folder: Path, *commands: list[str]) -> list[float]:
    rounds = [[measure(command, folder) for command in commands] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def overhead(folder: Path) -> None:
    shutil.copytree(course_folder(), folder, dirs_exist_ok=True)
    print(
        "| Script | Octave alone | Port alone | `verify`, live | `verify`, recorded |\n|---|---|---|---|---|"
    )
    for script in sorted(folder.glob("*.m")):
        alone = [OCTAVE, "--norc", "--eval", f"set(0, 'defaultfigurevisible', 'off'); {script.stem}"]
        port = [sys.executable, f"{script.stem}.py"]
        times = best(folder, alone, port, [*VERIFY, script.name], [*VERIFY, script.name, "--recorded"])
        print(f"| `{script.stem}` |", " | ".join(f"{seconds:.2f} s" for seconds in times), "|")
    print(f"--help: {best(folder, [*VERIFY[:3], '--help'])[0]:.3f} s")


def diagnosis(folder: Path) -> None:
    shutil.copytree(course_folder(), folder, dirs_exist_ok=True)
    command, port = [*VERIFY, "gradient_descent.m"], folder / "gradient_descent.py"
    [plain] = best(folder, command)
    port.write_text(port.read_text().replace("theta - alpha * (", "theta - alpha * (1 + (k == 30000)) * ("))
    for state in ("with", "without"):
        seconds, peak = measure(command, folder, 1), measure(command, folder, 1, memory=True)
        print(
            f"pass 30,000, {state} a recording: {seconds:.1f} s, {seconds / plain:.1f} x plain, {peak:.0f} MB"
        )
        shutil.rmtree(folder / "__octave__", ignore_errors=True)


def growth(folder: Path) -> None:
    for size in (1_250_000, 12_500_000):
        (folder / "a.m").write_text(f"A = reshape(1:{size}, 1000, []) / 7;")
        (folder / "a.py").write_text(
            f"import numpy as np\nA = np.arange(1.0, {size} + 1).reshape(-1, 1000).T\nA /= 7"
        )
        seconds, peak = best(folder, [*VERIFY, "a.m"])[0], measure([*VERIFY, "a.m"], folder, memory=True)
        print(f"{size * 8 / 1e6:.0f} MB array: {seconds:.1f} s, {peak:.0f} MB")
    for passes in (10_000, 100_000):
        (folder / "a.m").write_text(f"s = 0;\nfor k = 1:{passes}\ns = s + 1 / k;\nJ(k) = s;\nend")
        loop = f"for k in range(1, {passes} + 1):\n    s += (1 + (k == {passes} - 9)) / k\n    J.append(s)"
        (folder / "a.py").write_text(f"s = 0\nJ = []\n{loop}")
        print(f"slip at the end of {passes:,} passes: {measure([*VERIFY, 'a.m'], folder, 1):.1f} s")


def many_pairs(folder: Path) -> None:
    for number, case in enumerate((sorted(CASES.iterdir()) * 2)[:30]):
        shutil.copy(case / "script.m", folder / f"pair{number}.m")
        shutil.copy(case / "good.py", folder / f"pair{number}.py")
    ours, loop = best(folder, [*VERIFY, "."], [sys.executable, "-c", PLAIN_LOOP])
    print(f"30 pairs: {ours:.1f} s, plain oct2py loop {loop:.1f} s, ratio {loop / ours:.1f}")


def plugin(folder: Path) -> None:
    (folder / "cost.m").write_text("function J = cost(X, y, t)\nJ = sum((X * t - y) .^ 2) / (2 * length(y));")
    (folder / "test_cost.py").write_text(HYPOTHESIS)
    print(f"200 Hypothesis examples, whole pytest: {best(folder, [sys.executable, '-m', 'pytest'])[0]:.1f} s")
    code = "import pytest, timeit; print(timeit.timeit('import linreg_port.pytest_plugin', number=1))"
    loads = [
        float(subprocess.check_output([sys.executable, "-c", code], env=ENVIRONMENT)) for _ in range(ROUNDS)
    ]
    print(f"loading the plugin: {min(loads) * 1000:.1f} ms")


if __name__ == "__main__":
    for section in (overhead, diagnosis, growth, many_pairs, plugin):
        if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as scratch:
                section(Path(scratch))
