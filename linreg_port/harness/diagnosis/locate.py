"""From a mismatch to the first assignment that parts, and its cause."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from linreg_port.harness.comparison.numbers import sketch
from linreg_port.harness.diagnosis import alignment, causes, trace
from linreg_port.harness.diagnosis.alignment import Parting
from linreg_port.harness.diagnosis.pitfalls import PITFALLS
from linreg_port.harness.diagnosis.trace import Leeway, Site, Trace
from linreg_port.harness.names import simplified
from linreg_port.harness.octave.rewriting import assignment_sites
from linreg_port.harness.python.side import Port
from linreg_port.harness.python.tracing import RETURNED
from linreg_port.harness.result import Divergence, Finding
from linreg_port.harness.roles import Roles
from linreg_port.harness.run import Array, Failure, Noise, Run

_EARLY_PASSES = 10  # A wrong index shows within these; a repair that fits a later pass fits by chance.


@dataclass
class Diagnosis:
    """Sets the traced port's `answer` against Octave's `log` or, without one, against the final values."""

    port: Port
    reference: Run
    crash: Failure | None
    findings: tuple[Finding, ...]
    roles: Roles
    log: Array | None
    answer: Mapping[str, Any]

    def __post_init__(self) -> None:
        sites = [site for site, *_ in assignment_sites(self.port.program)]
        self._ours = Trace(sites, np.zeros(0) if self.log is None else self.log)
        answer = self.answer
        self._statements = list(np.ravel(answer.get("sites", ())))
        self._aliases = list(np.ravel(answer.get("aliases", ())))
        fields = (
            {name: np.asarray(value).item() for name, value in entry["site"].items()}
            for entry in self._statements
        )
        self._theirs = Trace([Site(**site) for site in fields], answer.get("trace", np.zeros(0)))
        self._variables = {
            finding.subject: finding
            for finding in self.findings
            if finding.subject in self.reference.variables
        }
        self._renames = {
            name: finding.port_name for name, finding in self._variables.items() if finding.port_name
        }
        self._renames |= self.port.settings.rename

    def first_divergence(self) -> Divergence | None:
        partings = [*self._traced_partings(), *self._final_partings()]
        if not partings:
            return self._without_sites()
        parting = min(partings, key=lambda parting: parting.time)
        return self._by_alias(parting) or self._explain(parting)

    def _status(self, site: Site) -> str | None:
        finding = None if site.scope else self._variables.get(site.variable.partition(".")[0])
        return finding.status if finding else None

    def _leeway(self, site: Site) -> Leeway:
        noise, program = self.reference.noise or Noise(), self.port.program
        tolerance = self.port.settings.tolerance(site.variable)
        allowance = np.asarray(0.0 if site.scope else noise.allowances.get(site.variable, 0.0))
        return Leeway(
            tolerance.atol + float(np.where(np.isfinite(allowance), allowance, 0).max(initial=0)),
            tolerance.rtol + 1e-5 * ("single" in program.names),
            site.variable in noise.signs or bool(site.scope and program.names & {"eig", "svd", "qr"}),
            site.variable in self.roles.positions,
        )

    def _crash_site(self) -> int | None:
        for number, (site, statement) in enumerate(zip(self._theirs.sites, self._statements, strict=True)):
            if (
                self.crash
                and site.file == self.crash.file
                and site.line <= (self.crash.line or 0) <= statement["last_line"]
            ):
                return number
        return None

    def _traced_partings(self) -> Iterator[Parting]:
        ours, theirs, crash_site = self._ours, self._theirs, self._crash_site()
        for m_sites, py_sites in alignment.group_sites(ours, theirs, self._renames, crash_site):
            site = ours.sites[m_sites[0]]
            status, leeway = self._status(site), self._leeway(site)
            if status in ("skipped", "unsure") or (
                not site.scope and site.variable in self.port.settings.ignore
            ):
                continue

            def start_alike(m_site: int, py_site: int, leeway: Leeway = leeway) -> bool:
                firsts = [
                    side.entry_at(start)
                    for side, n in ((ours, m_site), (theirs, py_site))
                    for start in side.starts[n][:1]
                ]
                return (
                    len(firsts) == 2
                    and ours.sites[m_site].is_part == theirs.sites[py_site].is_part
                    and leeway.agrees(*firsts)
                )

            for m_site, py_site in alignment.pair_sites(m_sites, py_sites, start_alike):
                parting = alignment.first_parting(ours, theirs, m_site, py_site, leeway)
                is_filled_later = any(ours.sites[later].is_part for later in m_sites if later > m_site)
                if parting and self._matters(parting, status, is_filled_later, crash_site):
                    yield parting

    def _matters(
        self, parting: Parting, status: str | None, is_filled_later: bool, crash_site: int | None
    ) -> bool:
        """Leave out what a right port may do otherwise."""
        site, expected, found = self._ours.sites[parting.m_site], parting.expected, parting.found
        if site.scope and self.roles.solvers and parting.hit:
            return False  # Another optimiser calls the function at other points.
        if expected is None or found is None:
            return parting.py_site == crash_site if self.crash else status == "differs"
        if is_filled_later and not site.is_part and len(np.unique(expected[trace.HEADER - 1 :])) <= 1:
            return False  # room for later results
        return status != "same" or parting.hit > 0 or expected[1] == found[1]

    def _sites_of(self, side: Trace, variable: str | None, scope: str = "") -> list[int]:
        """Return a variable's sites, in the order of their last passes or, if untraced, of their lines."""
        numbers = [
            number
            for number, site in enumerate(side.sites)
            if variable in (site.variable, site.variable.partition(".")[0])
            and simplified(site.scope) == simplified(scope)
        ]
        return sorted(numbers, key=lambda number: side.starts[number].max(initial=-1))

    def _final_partings(self) -> Iterator[Parting]:
        """A variable that ends up wrong has parted by its last assignment at the latest."""
        for name, finding in self._variables.items():
            m_sites, py_sites = (
                self._sites_of(self._ours, name),
                self._sites_of(self._theirs, finding.port_name),
            )
            if finding.status == "differs" and m_sites and py_sites:
                m_site, py_site = m_sites[-1], py_sites[-1]
                time = (
                    self._ours.starts[m_site].max(initial=0) + 0.75
                    if self.log is not None
                    else self._ours.sites[m_site].line
                )
                if self.crash and self._theirs.sites[py_site].in_loop:
                    continue
                entries = [
                    trace.entry(value, trace.size_limit(1)) for value in finding.values or (None, None)
                ]
                expected, found = (np.array(entry or [0, 0, 0], dtype=float) for entry in entries)
                yield Parting(time, m_site, py_site, -1, expected, found)

    def _without_sites(self) -> Divergence | None:
        """Report what no pair of assignments accounts for: a crash, a missing variable, or loaded data."""
        script, port = self.port.program.main, self.port.path.name
        if self.crash:
            site = None if (number := self._crash_site()) is None else self._theirs.sites[number]
            m_sites = self._sites_of(self._ours, site.variable, site.scope) if site else []
            m = (
                self._ours.sites[m_sites[-1]]
                if m_sites
                else Site("", "", script.path.name, 0, False, False, 0)
            )
            divergence = Divergence(
                site.variable if site else "", m.file, m.line or None, self.crash.file, self.crash.line
            )
            return self._with_cause(
                replace(divergence, found=self.crash.message), causes.from_crash(self.crash.message)
            )
        wrong = [finding for finding in self._variables.values() if finding.status == "differs"]
        if not wrong:
            return None
        lines = {
            finding.subject: script.text.count("\n", 0, mention.start()) + 1
            for finding in wrong
            if (mention := re.search(rf"^[^%#\n]*(\b{finding.subject}\b|\bload\b)", script.text, re.M))
        }
        lines |= {site.variable: site.line for site in reversed(self._ours.sites) if not site.scope}
        finding = min(wrong, key=lambda finding: lines.get(finding.subject, 0))
        py_sites = self._sites_of(self._theirs, finding.port_name)
        py_line = self._theirs.sites[py_sites[-1]].line if py_sites else None
        shown = map(sketch, finding.values) if finding.values else ("", finding.detail)
        divergence = Divergence(
            finding.subject, script.path.name, lines.get(finding.subject), port, py_line, None, *shown
        )
        return self._with_cause(divergence, None if finding.port_name else "missing-result")

    def _by_alias(self, parting: Parting) -> Divergence | None:
        """Blame a variable that was changed through another name, if it was still in use at the parting."""
        theirs = self._theirs
        site, code = theirs.sites[parting.py_site], self._statements[parting.py_site]["code"]
        passes = theirs.starts[parting.py_site]
        now = passes[parting.hit] if 0 <= parting.hit < len(passes) else len(theirs.log)
        for alias in self._aliases:
            victim, scope, then = alias["victim"], alias["scope"], alias["position"]
            changer = theirs.sites[int(alias["site"]) - 1]
            py_sites = self._sites_of(theirs, victim, scope)
            rebound = min(
                (start for n in py_sites for start in theirs.starts[n] if start >= then), default=np.inf
            )
            name = next(
                (name for name, twin in self._renames.items() if twin == victim and not scope), victim
            )
            m_sites = self._sites_of(self._ours, name, scope)
            is_argument = changer.scope != scope
            is_read = scope == site.scope and re.search(rf"\b{victim}\b", code.partition("=")[2])
            is_read = is_read and not (is_argument and f"{changer.scope}(" in code)
            stays_wrong = (
                rebound == np.inf and m_sites and self._status(self._ours.sites[m_sites[0]]) == "differs"
            )
            before = [(start, n) for n in py_sites for start in theirs.starts[n] if start < then]
            if then <= now <= rebound and (is_read or stays_wrong) and m_sites and before:
                bound = max(before)[1]
                m = self._ours.sites[sorted(m_sites)[min(sorted(py_sites).index(bound), len(m_sites) - 1)]]
                first = self._describe(parting)
                divergence = Divergence(
                    name, m.file, m.line, theirs.sites[bound].file, theirs.sites[bound].line
                )
                if (finding := self._variables.get(name)) and finding.values and not scope:
                    divergence = replace(
                        divergence, expected=sketch(finding.values[0]), found=sketch(finding.values[1])
                    )
                where = f"{changer.file}:{changer.line} changes `{changer.variable}`, and with it `{victim}`"
                where += (
                    f"; `{first.variable}` then differs on line {first.py_line}. "
                    if first.variable != name
                    else ". "
                )
                return self._with_cause(divergence, "mutated-argument" if is_argument else "aliasing", where)
        return None

    def _describe(self, parting: Parting) -> Divergence:
        m, py = self._ours.sites[parting.m_site], self._theirs.sites[parting.py_site]
        absent = self.crash.message if self.crash else "does not get here"
        expected, found = _show(parting.expected, "does not get here"), _show(parting.found, absent)
        is_repeated = parting.hit > 0 or (parting.hit == 0 and m.in_loop)
        return Divergence(
            m.variable,
            m.file,
            m.line,
            py.file,
            py.line,
            parting.hit + 1 if is_repeated else None,
            expected,
            found,
        )

    def _explain(self, parting: Parting) -> Divergence:
        m, py = self._ours.sites[parting.m_site], self._theirs.sites[parting.py_site]
        code = self._statements[parting.py_site]["code"]
        passes = len(self._theirs.starts[parting.py_site])
        evidence: Mapping[str, Any] = {}
        if parting.expected is not None and (parting.found is not None or self.crash):
            is_final = parting.hit < 0
            order = {
                "site": parting.py_site + 1,
                "hit": passes if is_final else parting.hit + 1,
                "reading": py.variable.partition(".")[0] if is_final else "",
                "limit": trace.size_limit(parting.hit + 1),
                "expected": parting.expected,
                "leeway": self._leeway(m),
            }
            _, evidence = self.port.run(self.reference.draws, tracing=True, probe=order)
        pitfall, hint = evidence.get("pitfall"), ""
        if pitfall == "1-based-index" and parting.hit >= _EARLY_PASSES:
            pitfall = None
        if pitfall:
            hint = f"`{evidence['repaired'].replace(f'{RETURNED} =', 'return')}` gives the script's value. "
            factors = {
                site.variable
                for site, other in zip(self._theirs.sites, self._statements, strict=True)
                if re.search("svd|cholesky", other["code"])
            }
            if pitfall == "transpose" and factors & set(re.findall(r"\w+", code)):
                pitfall = "chol-and-svd"
        expected, found = (
            None if side is None else trace.value_of(side) for side in (parting.expected, parting.found)
        )
        if not pitfall and expected is not None and found is not None and expected.size and found.size:
            pitfall = causes.from_dtypes(expected, found, evidence) or causes.from_values(
                expected, found, code
            )
        if not pitfall and self.crash and parting.found is None:
            pitfall = causes.from_crash(self.crash.message)
        if not pitfall and (moved := self._moved_across_break(parting)):
            pitfall, hint = "update-and-break", f"`{moved}` is assigned on the other side of the break. "
        if not pitfall and (m.in_loop and py.in_loop):
            pitfall = self._by_passes(parting)
        return self._with_cause(self._describe(parting), pitfall, hint)

    def _moved_across_break(self, parting: Parting) -> str | None:
        def sides(side: Trace, loop_of: int) -> dict[str, bool]:
            mark = side.sites[loop_of]
            in_loop = (
                site
                for site in side.sites
                if site.break_line and (site.file, site.break_line) == (mark.file, mark.break_line)
            )
            return {site.variable: site.line < site.break_line for site in in_loop}

        ours, theirs = sides(self._ours, parting.m_site), sides(self._theirs, parting.py_site)
        at_the_end = parting.expected is None or parting.found is None or parting.hit < 0
        moved = (
            name
            for name, before in ours.items()
            if theirs.get(self._renames.get(name, name), before) != before
        )
        return next(moved, None) if at_the_end else None

    def _by_passes(self, parting: Parting) -> str | None:
        """Tell a loop that makes one pass too few or too many, at its end or at its start."""
        ours, theirs = self._ours.starts[parting.m_site], self._theirs.starts[parting.py_site]
        if self.log is None or self._ours.sites[parting.m_site].break_line or not len(theirs):
            return None
        if parting.expected is None or parting.found is None or parting.hit == min(len(ours), len(theirs)):
            return "range-end"
        is_short = parting.hit == 0 and len(ours) == len(theirs) + 1
        return (
            "1-based-index" if is_short else "range-end" if len(ours) != len(theirs) and parting.hit else None
        )

    def _with_cause(self, divergence: Divergence, pitfall: str | None, hint: str = "") -> Divergence:
        cause, fix = PITFALLS[pitfall] if pitfall else ("unknown", "")
        return replace(divergence, cause=cause, pitfall=pitfall, fix=hint + fix, traced=self.log is not None)


def _show(logged: Array | None, absent: str) -> str:
    if logged is None:
        return absent
    value = trace.value_of(logged)
    return sketch(value) if value is not None else "{}x{}".format(*trace.shape_of(logged))
