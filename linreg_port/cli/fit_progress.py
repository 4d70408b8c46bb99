"""A progress bar for ``fit`` that appears only once the work turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

PATIENCE_SECONDS = 1.0
LOG_SECONDS = 5.0  # between lines, where stderr is no terminal


@contextmanager
def stages() -> Iterator[Callable[[str], Callable[[float], None]]]:
    """Yield a function that takes the name of a stage and returns the function to report its fraction to."""
    bar = Progress(console=Console(stderr=True), transient=True)
    task = bar.add_task("", total=1)
    interactive = bar.console.is_terminal
    due = time.monotonic() + (PATIENCE_SECONDS if interactive else LOG_SECONDS)

    def stage(name: str) -> Callable[[float], None]:
        def report(fraction: float) -> None:
            nonlocal due
            if (now := time.monotonic()) < due:
                return
            if interactive:
                bar.update(task, description=name, completed=fraction)
                bar.start()
            else:
                print(f"{name}: {min(fraction, 1):.0%}", file=sys.stderr)
            due = now + (0.1 if interactive else LOG_SECONDS)

        return report

    try:
        yield stage
    finally:
        if bar.live.is_started:
            bar.stop()
