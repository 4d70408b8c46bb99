"""The text of one Python module, put together from the translated slots and the source's comments."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from linreg_port.syntax import nodes as n
from linreg_port.translator.frames import Closure, Fragment, Source
from linreg_port.translator.program import Program
from linreg_port.translator.usage import first_stores, python_name
from linreg_port.translator.values import GUARD, PENDING, listed, string

_INDENT = "    "
_IMPORTS = {
    **{
        name: f"import {name}"
        for name in ("copy", "functools", "math", "os", "re", "sys", "time", "warnings")
    },
    "plt": "import matplotlib.pyplot as plt",
    "np": "import numpy as np",
}
_TAKEN_MODULES = {*sys.stdlib_module_names, "numpy", "scipy", "matplotlib", "linreg_port"}


class Problem(NamedTuple):
    """A place that was not translated. Unless it `matters`, the types show that it never runs."""

    path: Path
    line: int
    reason: str
    matters: bool = True

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.reason}."


def module_name(source: Source) -> str:
    """Return the name of a file's port. ``bisect.py`` would hide Python's own module, so it is renamed."""
    stem = source.path.stem
    if not source.module.is_function_file:
        return stem
    return f"{stem}_" if stem in _TAKEN_MODULES else python_name(stem)


class Renderer:
    def __init__(self, program: Program, source: Source) -> None:
        self.program, self.source = program, source
        self.problems: list[Problem] = []
        self.callees: dict[Source, None] = {}
        self.draws = False
        self._lines = source.text.split("\n")
        self._anonymous = list(program.anonymous)
        self._function: n.Function | None = None

    def module(self) -> str:
        """Return the module's text without its imports."""
        module = self.source.module
        if module.is_function_file:
            lines = self.block(module.body)
            if not module.functions[0].parameters and not module.functions[0].outputs:
                lines += ["", 'if __name__ == "__main__":', f"{_INDENT}{self._name(module.functions[0])}()"]
        else:  # Python needs functions before their first call, wherever MATLAB has them.
            lines = self.block(_functions_first(module.body))
        return "\n".join([*lines, *self.slot(module)])

    def _name(self, function: n.Function) -> str:
        is_main = self.source.module.is_function_file and function is self.source.module.functions[0]
        return python_name(
            self.source.path.stem if is_main and self.source.path.stem.isidentifier() else function.name
        )

    def slot(self, node: n.Node, part: str = "") -> list[str]:
        """Return the lines in a slot or, for a refusal, the original line above a ``raise``."""
        text = self._text(node, part)
        return self._refusal(node, text) if isinstance(text, Fragment) else text.split("\n") if text else []

    def _text(self, node: n.Node, part: str = "") -> str | Fragment:
        """Return the text in a slot with its anonymous functions filled in, or the fragment that failed."""
        fragment = self.program.code.get((node, part), Fragment("", False))
        if fragment.problem:
            return fragment
        for use in fragment.uses:
            self.callees[use.source] = None
        pieces = fragment.text.split(PENDING)
        for position in range(1, len(pieces), 2):
            inner = self._text(self._anonymous[int(pieces[position])])
            if isinstance(inner, Fragment):
                return inner
            pieces[position] = inner or "None"
        return "".join(pieces)

    def _refusal(self, node: n.Node, fragment: Fragment) -> list[str]:
        reason = fragment.problem or ""
        self.problems.append(Problem(self.source.path, node.line, reason, fragment.live))
        is_simple = isinstance(node, n.Assign | n.Evaluate | n.Command | n.Declare)
        count = self.source.text.count("\n", node.start, node.end) + 1 if is_simple else 1
        original = [
            _comment(f" {line.strip()}") for line in self._lines[node.line - 1 : node.line - 1 + count]
        ]
        return [
            *original,
            f"raise NotImplementedError({string(f'{self.source.path.name}:{node.line}: {reason}')})",
        ]

    def block(self, body: n.Block) -> list[str]:
        lines: list[str] = []
        has_code = False  # Whether the last statement left a line for a trailing comment to follow.
        for node in body:
            if isinstance(node, n.Comment):
                if node.trailing and has_code and "  #" not in lines[-1]:
                    lines[-1] += f"  {_comment(node.text)}"
                elif not node.trailing or has_code or node is body[0]:
                    lines.append(_comment(node.text))
                has_code = False
            else:
                new = [line for name in first_stores(node) for line in self.slot(node, f"new {name}")]
                lines += (new := new + self.statement(node))
                has_code = any(new)
        return lines

    def suite(self, header: str, body: n.Block, last: list[str], first: list[str] | None = None) -> list[str]:
        if body and isinstance(body[0], n.Comment) and body[0].trailing:
            header, body = f"{header}  {_comment(body[0].text)}", body[1:]
        opening = next(
            (k for k, node in enumerate(body) if not isinstance(node, n.Comment | n.Blank)), len(body)
        )
        lines = [*self.block(body[:opening]), *(first or []), *self.block(body[opening:]), *last]
        if all(not line.strip() or line.startswith("#") for line in lines):
            lines.append("pass")
        return [header, *(line and _INDENT + line for line in lines)]

    def statement(self, node: n.Statement) -> list[str]:
        match node:
            case n.Blank():
                return [""]
            case n.Function():
                return self.function(node)
            case n.Jump():
                returns = (node, "") not in self.program.code and self._function
                return [
                    *self.slot(node, "before"),
                    *((self.slot(returns) or ["return"]) if returns else self.slot(node)),
                ]
            case n.If() | n.Switch():
                return self.branches(node)
            case n.For() | n.While():
                *before, header = self.slot(node)
                if header.startswith("raise "):
                    before, header = [*before, header], "while True:"
                return [
                    *self.slot(node, "before"),
                    *before,
                    *self.suite(header, node.body, self.slot(node, "after")),
                ]
            case n.DoUntil():
                *test, leave = self.slot(node)
                conversions = self.slot(node, "after")
                last = [*test, *(_INDENT + line for line in conversions), leave, *conversions]
                return [*self.slot(node, "before"), *self.suite("while True:", node.body, last)]
            case n.Try():
                body = self.suite("try:", node.body, self.slot(node, "after"))
                return body + self.suite(self.slot(node)[0], node.handler, self.slot(node, "handled"))
            case n.UnwindProtect():
                return self.suite("try:", node.body, []) + self.suite("finally:", node.cleanup, [])
            case n.Evaluate(value=n.Number(), displays=False):  # Octave's `1;`, which marks a script.
                return []
        return self.slot(node)

    def branches(self, node: n.If | n.Switch) -> list[str]:
        before = [*self.slot(node), *self.block(node.comments)] if isinstance(node, n.Switch) else []
        lines: list[str] = []
        for branch in sorted(node.branches, key=lambda branch: branch.test is None):
            header = "else:" if lines else "if True:"
            failure: list[str] = []
            if branch.test:
                test = self._text(branch)
                failure = self._refusal(branch, test) if isinstance(test, Fragment) else []
                header = f"{'elif' if lines else 'if'} {'True' if failure else test}:"
            lines += self.suite(header, branch.body, self.slot(branch, "after"), failure)
        if (otherwise := self.slot(node, "else")) and all(branch.test for branch in node.branches):
            lines += self.suite("else:", (), otherwise)
        return before + lines

    def function(self, node: n.Function) -> list[str]:
        if node not in self.program.reached:
            return self._refusal(node, Fragment("", True, problem="nested functions are not supported"))
        self._function = node
        bodies = self.program.reached[node]
        types = zip(*(body.signature.arguments for body in bodies if body.signature), strict=True)
        usage = self.program.usage(self.source, node)
        optional = [any(each.kind == "absent" or each.optional for each in column) for column in types]
        tested = "nargin" in usage.as_value
        names = self.slot(node, "parameters")
        first_default = optional.index(True) if True in optional else len(names)
        ending = (
            [] if node.body and self._ends_in_return(node) else self.slot(node, "before") + self.slot(node)
        )
        entry = self.slot(node, "entry")
        lines = self.suite("", node.body, [line for line in ending if line != "return"], ["\2", *entry])[1:]
        text = "\n".join(lines)
        for position, name in enumerate(names):
            if tested and re.search(rf"\b{re.escape(name)} is (not )?None", text):
                first_default = min(first_default, position)
        parameters = [
            name + "=None" * (position >= first_default and name[0] != "*")
            for position, name in enumerate(names)
        ]
        if self.program.counts_outputs(Closure(node, self.source)):
            parameters += ["nargout=1"]
        counted = ""
        if tested and re.search(r"^[^#\"]*\bnargin\b", text, re.MULTILINE):
            given = listed(name for name in names if name[0] != "*")
            counted = f"nargin = sum(each is not None for each in [{given}])" + " + len(varargin)" * (
                "*varargin" in names
            )
        lines = [line.replace("\2", counted) for line in lines if counted or line.strip() != "\2"]
        if all(not line.strip() or line.strip().startswith("#") for line in lines):
            lines.append(f"{_INDENT}pass")
        self._function = None
        return [f"def {self._name(node)}({listed(parameters)}):", *lines]

    @staticmethod
    def _ends_in_return(node: n.Function) -> bool:
        code = [each for each in node.body if not isinstance(each, n.Comment | n.Blank)]
        return bool(code) and isinstance(code[-1], n.Jump)


def _functions_first(body: n.Block) -> n.Block:
    """Move each function, with the comments just above it, to just after the file's opening comment."""
    functions: list[n.Statement] = []
    rest: list[n.Statement] = []
    for node in body:
        if isinstance(node, n.Function):
            start = len(rest)
            while start and isinstance(above := rest[start - 1], n.Comment) and not above.trailing:
                start -= 1
            functions += [*rest[start:], node]
            del rest[start:]
        else:
            rest.append(node)
    opening = next((k for k, node in enumerate(rest) if not isinstance(node, n.Comment)), len(rest))
    return (*rest[:opening], *functions, *rest[opening:])


def _comment(text: str) -> str:
    """Return a comment line; ``%%`` opens a cell."""
    text = "".join(character if character.isprintable() else " " for character in text)
    text = f" %%{text[1:]}" if re.match(r"%( |$)", text) else text
    return "#" + text.replace(".", f"{GUARD}.")


def with_imports(text: str, source: Source, callees: list[Source]) -> str:
    """Return a whole module: a docstring, the imports that `text` needs, and `text`."""
    used = set(re.findall(r"(?<![\w.])(\w+)\.", text))
    groups = [
        [line for name, line in _IMPORTS.items() if name in used and (" as " in line) == outside]
        for outside in (False, True)
    ]
    groups[1] += sorted({f"import {name}" for name in re.findall(r"(?<![\w.])(scipy\.\w+)", text)})
    words = set(re.findall(r"(?<![\w.])[A-Za-z_]\w*", _without_text(text)))
    helpers = sorted(set(re.findall(r"(?<![\w.])matlab\.(\w+)", text)))
    # A helper that the user has a variable or function named after keeps its `matlab.` in front.
    plain = [name for name in helpers if name not in words]
    text = re.sub(r"(?<![\w.])matlab\.(\w+)", lambda match: match[1] if match[1] in plain else match[0], text)
    groups.append(["from linreg_port import matlab"] * (plain != helpers))
    groups[2] += [f"from linreg_port.matlab import {listed(plain)}"] * bool(plain)
    functions = {python_name(each.path.stem): module_name(each) for each in callees if each is not source}
    groups.append(
        [f"from {module} import {name}" for name, module in sorted(functions.items()) if name in words]
    )
    title = string(f"Translated from {source.path.name}.").code.removeprefix("r").replace("\\", "/")
    sections = [f'""{title}""', *("\n".join(group) for group in groups if group), text.strip("\n")]
    return "\n\n".join(sections).replace(GUARD, "") + "\n"


def _without_text(code: str) -> str:
    """Drop comments and plain strings, leaving names; f-strings stay, for the names in their fields."""
    pattern = r'f"(?:[^"\\]|\\.)*"|"(?:[^"\\]|\\.)*"|#.*'
    return re.sub(
        pattern,
        lambda match: " ".join(re.findall(r"\{[^{}]*\}", match[0])) if match[0][0] == "f" else "",
        code,
    )
