"""Inject single slips into the right ports of tests/cases/pairs, and count how many `verify` lets through.

Plain Python is the oracle: a slip has changed a result if the port now crashes, prints otherwise, or has
moved one of the script's variables by more than a billionth.
"""

import ast
import contextlib
import copy
import io
import shutil
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from linreg_port.harness.pairs import Pair
from linreg_port.harness.session import Session
from linreg_port.harness.verification import verify_pairs

CASES = Path(__file__).parents[1] / "tests" / "cases" / "pairs"
SWAPS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.FloorDiv, ast.MatMult: ast.Mult}
NAMES = {"mean": "median", "floor": "ceil", "sum": "mean", "ones": "zeros", "sin": "cos", "max": "min"}


def slips(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp) and type(node.op) in SWAPS:
        yield ast.BinOp(node.left, SWAPS[type(node.op)](), node.right)
    elif isinstance(node, ast.Constant) and type(node.value) in (int, float):
        yield ast.Constant(node.value + 1 if type(node.value) is int else node.value * (1 + 1e-7))
    elif isinstance(node, ast.Attribute) and node.attr in ("T", *NAMES):
        yield node.value if node.attr == "T" else ast.Attribute(node.value, NAMES[node.attr])
    elif isinstance(node, ast.Call) and node.keywords:
        yield ast.Call(node.func, node.args, node.keywords[:-1])
    elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("copy", "conj"):
        yield node.func.value


def mutants(code: str) -> Iterator[str]:
    """Yield each slip; of the numbers in a table of data, only the first."""
    tree = ast.parse(code)
    tables = [node for node in ast.walk(tree) if isinstance(node, ast.List)]
    skipped = {
        id(inner)
        for table in tables
        for item in table.elts[1:]
        for inner in ast.walk(item)
        if isinstance(inner, ast.Constant)
    }
    for node in ast.walk(tree):
        for slip in () if id(node) in skipped else slips(node):
            yield ast.unparse(copy.deepcopy(tree, {id(node): slip}))


def outcome(code: str) -> tuple[dict, str] | None:
    variables: dict = {}
    try:
        with contextlib.redirect_stdout(io.StringIO()) as printed, warnings.catch_warnings(action="ignore"):
            exec(code, variables)
    except Exception:
        return None
    return variables, printed.getvalue()


def has_changed(right: tuple[dict, str], mutant: tuple[dict, str] | None, names: list[str]) -> bool:
    if mutant is None or mutant[1] != right[1]:
        return True
    pairs = [[np.squeeze(side[0][name]) for side in (right, mutant)] for name in names]
    return any(a.shape != b.shape or not np.allclose(a, b, rtol=1e-9, atol=1e-11) for a, b in pairs)


def main() -> None:
    tally: Counter[tuple[str, str]] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        cases = sorted(Path(shutil.copytree(CASES, Path(scratch) / "cases")).iterdir())
        with Session(update=True) as session:
            rights = list(
                verify_pairs(session, [Pair(case / "script.m", case / "good.py") for case in cases])
            )
        with Session(recorded=True) as session:
            for case, result in zip(cases, rights, strict=True):
                code = result.port.read_text()
                names = [finding.port_name for finding in result.findings if finding.port_name]
                right, codes = outcome(code), list(mutants(code))
                pairs = [
                    Pair(result.script, Path(scratch, f"{case.name}-{n}", "port.py"))
                    for n in range(len(codes))
                ]
                for pair, mutant in zip(pairs, codes, strict=True):
                    pair.port.parent.mkdir()
                    pair.port.write_text(mutant)
                for mutant, judged in zip(codes, verify_pairs(session, pairs), strict=True):
                    changed = has_changed(right, outcome(mutant), names)
                    tally["changed" if changed else "unchanged", judged.verdict] += 1
                    if changed == (judged.verdict == "match"):
                        lines = set(mutant.splitlines()) - set(ast.unparse(ast.parse(code)).splitlines())
                        print(f"{case.name}: {judged.verdict}: {lines}", file=sys.stderr)
    for (kind, verdict), count in sorted(tally.items()):
        print(f"{kind} results, {verdict}: {count}")
    sys.exit(bool(tally["changed", "match"]))


if __name__ == "__main__":
    main()
