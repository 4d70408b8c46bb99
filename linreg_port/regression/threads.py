"""Keeping BLAS to one thread for work made of many small products.

Threads gain nothing there, and on a busy machine each product waits for the others to be scheduled,
which can make a fit twenty times slower.
"""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import cache

from threadpoolctl import ThreadpoolController

from linreg_port.regression.inputs import Problem

_controller = cache(ThreadpoolController)
_lock, _limit, _users = threading.Lock(), ExitStack(), 0


def blas_threads_for(problem: Problem) -> AbstractContextManager[None]:
    """A tiny problem starts no threads anyway, and a wide one has products large enough to share."""
    return one_blas_thread() if problem.features.size > 2000 and problem.unknowns < 256 else nullcontext()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The setting is the whole process's, so of overlapping fits the last to finish restores it."""
    global _users
    with _lock:
        if not _users:
            _limit.enter_context(_controller().limit(limits=1, user_api="blas"))
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _limit.close()
