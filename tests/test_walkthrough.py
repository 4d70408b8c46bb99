"""Follow docs/walkthrough.md: write its files, make its edits, and run its commands."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[1] / "docs" / "walkthrough.md").read_text(encoding="utf-8")
STEPS = re.compile(
    r"`(?P<file>\S+)`:\n\n```matlab\n(?P<code>.*?)```"
    r"|In `(?P<edited>\S+)`, replace `(?P<old>[^`]+)` with `(?P<new>[^`]+)`"
    r"|```console\n\$ (?P<command>[^\n]+)\n(?P<output>.*?)```"
    r"|(?P<no_octave>## 3\.)"
    r"|```python\n(?P<test>.*?)```",
    re.S,
)


def run(command, folder, environment):
    program, *arguments = command.split()
    module = program.replace("-", "_")
    return subprocess.run(
        [sys.executable, "-m", module, *arguments],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
    )


@pytest.mark.octave
def test_the_walkthrough_works_as_written(tmp_path):
    (tmp_path / "course").mkdir()
    environment = dict(os.environ)
    commands = 0
    for step in STEPS.finditer(PAGE):
        if step["file"]:
            (tmp_path / step["file"]).write_text(step["code"])
        elif step["edited"]:
            text = (tmp_path / step["edited"]).read_text()
            assert step["old"] in text
            (tmp_path / step["edited"]).write_text(text.replace(step["old"], step["new"]))
        elif step["no_octave"]:
            environment["OCTAVE_EXECUTABLE"] = "no-such-octave"
        elif step["test"]:
            (tmp_path / "course" / "test_standardise.py").write_text(step["test"])
            done = run("pytest course", tmp_path, os.environ)
            assert "2 passed" in done.stdout, done.stdout
        else:
            done = run(step["command"], tmp_path, environment)
            for line in step["output"].splitlines():
                assert line in done.stdout.replace("\\", "/"), done.stdout + done.stderr
            assert done.returncode == ("failed" in step["output"])
            commands += 1
    assert commands == PAGE.count("```console")
