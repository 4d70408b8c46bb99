"""What surrounds a port's code: its file name, docstring and imports."""

import ast
import re
import sys

from linreg_port.translator.frames import Source
from linreg_port.translator.usage import python_name
from linreg_port.translator.values import GUARD, IN_FULL, listed

_STANDARD = ("copy", "functools", "math", "os", "re", "sys", "time", "warnings")
_LIBRARIES = {"plt": "import matplotlib.pyplot as plt", "np": "import numpy as np"}
_HELPER = re.compile(r"(?<![\w.])matlab\.(\w+)")
_DRAWING = re.compile(
    r"\bplt\.|\bmatlab\.(surf|mesh|plot3|scatter3|axes3d|bar|hist|imagesc|polar|spy|gscatter)\b"
)
_TAKEN_MODULES = {*sys.stdlib_module_names, "numpy", "scipy", "matplotlib", "linreg_port"}


def module_name(source: Source) -> str:
    """Return the name of a file's port. ``bisect.py`` would hide Python's own module, so it is renamed."""
    stem = source.path.stem
    if not source.module.is_function_file:
        return stem
    return f"{stem}_" if stem in _TAKEN_MODULES else python_name(stem)


def as_script(text: str, all_code: str) -> str:
    """Add what a script needs for `all_code`, which is its own and that of the functions it calls."""
    if IN_FULL in all_code:
        text = f"np.set_printoptions(threshold=sys.maxsize)  # Print long arrays in full.\n\n{text}"
    if _DRAWING.search(all_code):
        text = re.sub(r"(?m)^( *)sys\.exit\(\)", r"\1matlab.show()\n\g<0>", text)
        is_guarded = '\nif __name__ == "__main__":\n' in text
        text = text.rstrip() + ("\n    " if is_guarded else "\n\n") + "matlab.show()"
    return text


def with_imports(text: str, source: Source, callees: list[Source]) -> str:
    """Return a whole module: a docstring, the imports that `text` needs, and `text`."""
    used = set(re.findall(r"(?<![\w.])(\w+)\.", text))
    standard = [f"import {name}" for name in _STANDARD if name in used]
    libraries = [line for name, line in _LIBRARIES.items() if name in used]
    libraries += sorted({f"import {name}" for name in re.findall(r"(?<![\w.])(scipy\.\w+)", text)})
    words = set(re.findall(r"(?<![\w.])[A-Za-z_]\w*+(?!=[^=])", _without_text(text)))
    helpers = sorted(set(_HELPER.findall(text)))
    # A helper that the user has a variable or function named after keeps its `matlab.` in front.
    plain = [name for name in helpers if name not in words]
    text = _HELPER.sub(lambda match: match[1] if match[1] in plain else match[0], text)
    ours = ["from linreg_port import matlab"] * (plain != helpers)
    ours += [f"from linreg_port.matlab import {listed(plain)}"] * bool(plain)
    functions = {python_name(each.path.stem): module_name(each) for each in callees if each is not source}
    theirs = [f"from {module} import {name}" for name, module in sorted(functions.items()) if name in words]
    title = "".join(each if each.isprintable() and each not in '"\\' else "_" for each in source.path.name)
    groups = ["\n".join(group) for group in (standard, libraries, ours, theirs) if group]
    module = "\n\n".join([f'"""Translated from {title}."""', *groups, text.strip("\n")])
    return module.replace(GUARD, "").replace(IN_FULL, "") + "\n"


def with_unread_marked(code: str) -> str:
    """Put an underscore before each variable that a function assigns and never reads, as linters ask."""
    if "\ndef " not in code:
        return code
    places = []
    for function in (node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)):
        nodes = list(ast.walk(function))
        read = {
            node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store)
        }
        read |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        read |= {
            node.target.id
            for node in nodes
            if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name)
        }
        for node in nodes:
            if isinstance(node, ast.Assign):
                is_pairwise = isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple)
                targets = ast.iter_child_nodes(node.targets[0]) if is_pairwise else node.targets
                places += [
                    each for each in targets if isinstance(each, ast.Name) and each.id not in read | {"_"}
                ]
    lines = code.encode().split(b"\n")
    for name in sorted(places, key=lambda each: -each.col_offset):
        line = lines[name.lineno - 1]
        lines[name.lineno - 1] = line[: name.col_offset] + b"_" + line[name.col_offset :]
    return b"\n".join(lines).decode()


def _without_text(code: str) -> str:
    """Drop comments and strings, but keep the fields of f-strings."""

    def fields(match: re.Match[str]) -> str:
        inside = re.findall(r"\{\{|\{([^{}:]*)", match[0]) if match[0][0] == "f" else []
        return re.sub(r"'[^']*'", "", " ".join(inside))

    return re.sub(r'"""[\s\S]*?"""|\bf"(?:[^"\\]|\\.)*"|"(?:[^"\\]|\\.)*"|#.*', fields, code)
