"""Checking a ``.m`` function against its Python twin, call by call."""

import atexit
import copy
import hashlib
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from linreg_port.errors import InputError
from linreg_port.harness import noise, recording, wire
from linreg_port.harness.comparison.context import Context
from linreg_port.harness.comparison.verdict import compare, judge
from linreg_port.harness.octave.engine import Engine
from linreg_port.harness.octave.side import Stage, lay_out, run_stage
from linreg_port.harness.program import Program, read_program
from linreg_port.harness.python.values import plain
from linreg_port.harness.result import Finding, Result
from linreg_port.harness.roles import Roles, find_roles
from linreg_port.harness.run import Run
from linreg_port.harness.session import Session
from linreg_port.harness.settings import Settings, read_settings
from linreg_port.harness.staging import RECORDINGS
from linreg_port.matlab.values import Unreadable, cell_array, map_cells


def verify_function(
    function: str | os.PathLike[str],
    twin: Callable[..., Any],
    *arguments: Any,
    update: bool = False,
    recorded: bool = False,
) -> Result:
    """Assert that a MATLAB function and its Python twin agree, and that the twin changes no argument.

    One Octave serves all calls, until Python ends.

    Parameters
    ----------
    function
        The ``.m`` file.
    twin
        Returns the function's outputs, several of them as a tuple.
    arguments
        Given to both. Octave gets a 1-D array as a column, and 64-bit integers as doubles.
    update, recorded
        As for `verify`.
    """
    __tracebackhide__ = True
    result = _shared_checker(update, recorded).check(Path(function), twin, arguments)
    result.assert_match()
    return result


@cache
def _shared_checker(update: bool, recorded: bool) -> "FunctionChecker":
    session = Session(update=update, recorded=recorded)
    atexit.register(session.close)
    return FunctionChecker(session)


class FunctionChecker:
    """Keeps one Octave, set up for the function that was checked last."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._engine = Engine(session.scratch, session.octave) if session.octave else None
        self._program: Program | None = None
        self._stamps: list[tuple[Path, bytes]] = []
        self._stage: Stage | None = None
        self._roles = Roles()

    def check(self, path: Path, twin: Callable[..., Any], arguments: Sequence[Any]) -> Result:
        program = self._read(path)
        outputs = program.main.module.functions[0].outputs
        settings = read_settings(path)
        values = [_for_octave(plain(argument), place) for place, argument in enumerate(arguments, start=1)]
        digest = hashlib.sha256(wire.to_bytes(values)).hexdigest()[:12]
        store = path.parent / RECORDINGS / f"{path.stem}.{digest}{recording.SUFFIX}"
        twin_path = Path(getattr(getattr(inspect.unwrap(twin), "__code__", None), "co_filename", repr(twin)))
        result = Result(path, twin_path, "cannot-run", live=self._engine is not None)
        try:
            reference = (
                self._call(settings, values) if self._engine else recording.read(store, program, ()).run
            )
        except recording.UnusableRecording as problem:
            advice = "Where GNU Octave is installed, run pytest --parity-update, or pass update=True."
            return replace(result, reason=f"{path.name} with these arguments: {problem}. {advice}")
        result = replace(
            result, reference=reference.origin if self._engine else f"a recording of {reference.origin}"
        )
        if reference.failure:
            return replace(result, reason=str(reference.failure))

        given = copy.deepcopy(arguments)
        try:
            returned = twin(*given)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            reason = f"The twin stopped. {Path(frame.filename).name}:{frame.lineno}: {error!r}"
            return replace(result, verdict="differs", reason=reason)
        is_several = len(outputs) > 1 and isinstance(returned, tuple | list)
        port = Run(
            "Python", dict(zip(outputs, map(plain, returned if is_several else [returned]), strict=False))
        )
        context = Context(reference, self._roles, settings)
        findings = compare(context, port)
        # Hypothesis's examples never come again, so recording them would only fill the folder.
        hypothesis = sys.modules.get("hypothesis")
        records = self._session.update and not (hypothesis and hypothesis.currently_in_test_context())
        if self._engine and (
            records or context.distrust or any(finding.status == "differs" for finding in findings)
        ):
            samples = (self._call(settings, values, seed) for seed in noise.SEEDS)
            context = replace(context, reference=replace(reference, noise=noise.measure(reference, samples)))
            findings = compare(context, port)
            stored = recording.read_if_usable(store, program, ()) if records else None
            if records and not (stored and noise.fits(stored.run, reference)):
                recording.write(store, program, context.reference, ())
        names = program.main.module.functions[0].parameters
        findings += tuple(
            Finding(name, "differs", detail="the twin returns no such output")
            for name in outputs
            if name not in port.variables and name not in settings.ignore and name in self._roles.positions
        )
        findings += tuple(
            Finding(
                name, "differs", detail="the twin changed this argument in place; start it with a .copy()"
            )
            for name, before, after in zip(
                [*names, *["varargin"] * len(given)], arguments, given, strict=False
            )
            if wire.to_bytes(plain(before)) != wire.to_bytes(plain(after))
        )
        verdict, reason = judge(context, port, findings)
        return replace(result, verdict=verdict, reason=reason, findings=findings)

    def _read(self, path: Path) -> Program:
        """Return the program, read anew only if it is another or has been edited."""
        if not path.is_file():
            raise InputError(f"{path}: there is no such file. Give the path of the function's .m file.")
        is_same = self._program and self._program.main.path == path.parent.resolve() / path.name
        if not (self._program and is_same and all(file.read_bytes() == data for file, data in self._stamps)):
            program = read_program(path)
            module = program.main.module
            if (
                not (module.is_function_file and module.functions[0].outputs)
                or "varargout" in module.functions[0].outputs
            ):
                raise InputError(
                    f"{path}: this is not a function with named outputs. For a script, use `verify`."
                )
            self._program, self._stage = program, None
            self._stamps = [(source.path, source.path.read_bytes()) for source in program.sources]
            self._roles = replace(find_roles(program), spent=frozenset(), bookkeeping=frozenset())
        return self._program

    def _call(self, settings: Settings, values: Sequence[Any], seed: int = 0) -> Run:
        assert self._engine and self._program
        fresh = self._stage is None or not self._engine.is_running
        if self._stage is None:
            self._stage = lay_out(
                self._session.scratch.new_folder(), self._program, "jittered", is_script=False
            )
        outputs = self._program.main.module.functions[0].outputs
        run, _ = run_stage(
            self._engine, self._stage, settings, seed=seed, fresh=fresh, outputs=outputs, arguments=values
        )
        variables = {name: run.variables[name] for name in outputs if name in run.variables}
        return replace(run, variables=variables, texts={}, axes=())


def _for_octave(value: Any, place: int) -> Any:
    if isinstance(value, Unreadable):
        raise InputError(
            f"argument {place} holds a {value.kind}, which Octave can't take. Verify a script that passes it."
        )
    if isinstance(value, Mapping):
        return {name: _for_octave(item, place) for name, item in value.items()}
    if isinstance(value, str):
        return value
    if value.dtype == object:
        cells = map_cells(lambda item: _for_octave(item, place), value)
        return cell_array(cells.flat, (1, cells.size)) if cells.ndim == 1 else cells
    return value.astype(float) if value.dtype == np.int64 else value
