"""However the command ends, it leaves no process and no scratch folder."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

# A shell makes its background jobs ignore Ctrl-C, and these tests may run in one.
COMMAND = (
    "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); import linreg_port.__main__"
)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.octave
@pytest.mark.parametrize("how", ["interrupt", "kill"])
def test_nothing_outlives_the_command(write, tmp_path, how):
    if how == "interrupt" and os.name == "nt":
        pytest.skip("Windows can't send Ctrl-C to one process")
    script = write("course/main.m", "x = 1; save started.txt\nwhile true, end")
    write("course/main.py", "while True: pass")
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    command = psutil.Popen(
        [sys.executable, "-c", COMMAND, "verify", script],
        env=os.environ | {"TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        text=True,
    )
    wait_for(lambda: list(temporary.rglob("started.txt")))
    children = command.children(recursive=True)
    assert len(children) >= 4  # the janitor, the worker, Octave and the port
    command.send_signal(signal.SIGINT) if how == "interrupt" else command.kill()
    complaint = command.communicate(timeout=30)[1]
    wait_for(lambda: all(map(is_gone, children)) and not list(temporary.iterdir()))
    assert complaint == ("linreg-port: interrupted\n" if how == "interrupt" else "")
