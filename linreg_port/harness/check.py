"""One check of one port: get a reference run, run the port, compare, and diagnose."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from linreg_port.harness import noise, recording
from linreg_port.harness.comparison.context import Context
from linreg_port.harness.comparison.verdict import compare, judge
from linreg_port.harness.octave.engine import Engine
from linreg_port.harness.octave.side import run_script
from linreg_port.harness.pairs import Pair
from linreg_port.harness.program import read_program
from linreg_port.harness.python.side import Port
from linreg_port.harness.result import Finding, Result, Verdict
from linreg_port.harness.roles import CLOCKS, find_roles
from linreg_port.harness.run import Run
from linreg_port.harness.session import Session
from linreg_port.harness.settings import Settings

# Instrumented reruns are slower than the plain one, but a disturbed loop may also never stop.
_RERUN_FACTOR, _RERUN_SLACK = 30, 10


class Check:
    def __init__(self, session: Session, pair: Pair, settings: Settings) -> None:
        self.session, self.pair, self.settings = session, pair, settings
        self.program = read_program(pair.script)
        self.roles = find_roles(self.program)
        self.engine: Engine | None = None
        self.store = recording.path_for(pair.script)

    @property
    def port(self) -> Port:
        return Port(self.pair.port, self.program, self.settings, self.session.scratch)

    def live(self, engine: Engine) -> Result:
        """Check against the script, run in Octave now."""
        self.engine = engine
        stored = None
        if self.session.update or "input" in self.program.names:
            with suppress(recording.UnusableRecording):
                stored = recording.read(self.store, self.program, self.settings.inputs)
                self.settings = replace(self.settings, inputs=stored.inputs)
        draws_first = any("rand" in name or name.endswith("rnd") for name in self.program.names)
        pool = ThreadPoolExecutor(1)
        early = None if draws_first else pool.submit(self.port.run)
        pool.shutdown(wait=False)
        started = time.monotonic()
        reference, _ = run_script(engine, self.program, self.settings)
        self._rerun_settings = replace(
            self.settings, timeout=_RERUN_SLACK + _RERUN_FACTOR * (time.monotonic() - started)
        )
        if reference.failure:
            return self._result("cannot-run", reference.origin, str(reference.failure))
        port, _ = early.result() if early and not reference.draws.size else self.port.run(reference.draws)
        findings = None
        if not (self.session.update or self._context(reference).distrust):
            findings = compare(self._context(reference), port)
        # Results that agree to the last digits need no allowance, and most do.
        if findings is None or any(finding.status == "differs" for finding in findings):
            reference, findings = self._with_noise(engine, reference), None
        # A recording of the same files by the same Octave stays as it is, whatever the clock has read.
        if self.session.update and not (stored and stored.run.origin == reference.origin):
            recording.write(self.store, self.program, reference, self.settings.inputs)
        return self._conclude(reference, port, reference.origin, findings)

    def recorded(self) -> Result:
        """Check against the stored run."""
        try:
            stored = recording.read(self.store, self.program, self.settings.inputs)
        except recording.UnusableRecording as problem:
            command = recording.command_line(
                "linreg-port", "verify", self.pair.script, self.pair.port, "--update"
            )
            return self._result(
                "cannot-run",
                "no usable recording",
                f"{self.pair.script.name}: {problem}. Where GNU Octave is installed, run: {command}",
            )
        self.settings = replace(self.settings, inputs=stored.inputs)
        port, _ = self.port.run(stored.run.draws)
        return self._conclude(stored.run, port, f"a recording of {stored.run.origin}")

    def against(self, workspace: Path) -> Result:
        """Check against variables saved by MATLAB. With no script to rerun, the noise is the port's own."""
        from linreg_port.harness.workspace import port_noise, read_workspace

        reference = read_workspace(workspace)
        port, _ = self.port.run()
        findings = compare(self._context(reference), port)
        if any(finding.status == "differs" for finding in findings) and not port.failure:
            samples = [self.port.run(seed=seed)[0] for seed in noise.SEEDS]
            reference = replace(reference, noise=port_noise(reference, findings, port, samples))
        self.roles = replace(
            self.roles, unreplayed=self.program.names & {"rand", "randn", "randi", "randperm"}
        )
        return self._conclude(reference, port, reference.origin)

    def _context(self, reference: Run) -> Context:
        return Context(reference, self.roles, self.settings)

    def _with_noise(self, engine: Engine, reference: Run) -> Run:
        program, settings = self.program, self._rerun_settings
        skewed = run_script(engine, program, settings, "skewed")[0] if program.names & CLOCKS else None
        samples = (run_script(engine, program, settings, "jittered", seed)[0] for seed in noise.SEEDS)
        return replace(reference, noise=noise.measure(reference, samples, skewed))

    def _conclude(
        self, reference: Run, port: Run, against: str, findings: tuple[Finding, ...] | None = None
    ) -> Result:
        crash = port.failure
        if crash and crash.kind == "set-up":
            return self._result("cannot-run", against, str(crash))
        context = self._context(reference)
        findings = compare(context, port) if findings is None else findings
        verdict, reason = (
            ("differs", f"The port stopped. {crash}") if crash else judge(context, port, findings)
        )
        if crash:  # What it never got to is no news.
            findings = tuple(
                finding
                for finding in findings
                if finding.port_name or finding.subject in reference.variables and finding.status != "differs"
            )
        result = replace(self._result(verdict, against, reason), findings=findings, runs=(reference, port))
        if verdict != "differs" or (crash and crash.kind == "limit"):
            return result
        from linreg_port.harness.diagnosis.locate import Diagnosis

        log = (
            run_script(self.engine, self.program, self._rerun_settings, "traced")[1] if self.engine else None
        )
        diagnosis = Diagnosis(
            self.port, reference, crash, findings, self.roles, log if log is not None and log.size else None
        )
        return replace(result, first_divergence=diagnosis.first_divergence())

    def _result(self, verdict: Verdict, against: str, reason: str) -> Result:
        return Result(self.pair.script, self.pair.port, verdict, self.engine is not None, against, reason)
