"""MATLAB's ``load``: finding the file, and giving its variables the form that ports use."""

import sys
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import numpy as np

from linreg_port.errors import InputError
from linreg_port.matlab.matfiles import read_mat
from linreg_port.matlab.values import Unreadable, map_cells


def load(name: str | Path, *variables: str, squeeze: bool = True) -> dict[str, Any]:
    """Return the variables of a MAT file, an Octave text file or a table of numbers.

    Parameters
    ----------
    name
        Looked for in the current folder, then beside the calling script; ``.mat`` may be left off.
    *variables
        The names wanted, where ``*`` matches any text. By default, all.
    squeeze
        Make vectors 1-D, scalars plain numbers, and vectors of cells or structs lists.
        If false, every array keeps MATLAB's two or more dimensions.
    """
    path = find_file(name, ".mat")
    found = read_mat(path)
    wanted = list(found) if not variables else []
    for pattern in variables:
        matches = [variable for variable in found if fnmatchcase(variable, pattern)]
        if not matches:
            raise InputError(f"{path}: there is no variable {pattern}, only {', '.join(found) or 'none'}.")
        for variable in matches:
            if isinstance(value := found[variable], Unreadable):
                raise InputError(f"{path}: {variable} is a {value.kind}. Save it as a matrix or a struct.")
        wanted += matches
    return {variable: _squeeze(found[variable]) if squeeze else found[variable] for variable in wanted}


def load_table(name: str | Path, *, squeeze: bool = True) -> Any:
    """Return the matrix that ``x = load(name)`` gives for a text file of numbers."""
    found = load(name, squeeze=squeeze)
    if len(found) != 1:
        raise InputError(f"{name}: this holds {len(found)} variables, not one table. Read it with load.")
    return next(iter(found.values()))


def find_file(name: str | Path, suffix: str = "", folders: list[Path] | None = None) -> Path:
    """Find a file as MATLAB on Windows would, where ``\\`` separates folders and letter case is ignored.

    `suffix` is tried first on a name that has none. `folders` are by default the current one and the
    calling script's, which stands for MATLAB's path.
    """
    folders = folders or list(dict.fromkeys([Path.cwd(), _calling_folder()]))
    given = Path(str(name).replace("\\", "/")).expanduser()
    names = dict.fromkeys([given, Path(f"{given}{suffix}")][:: 1 if given.suffix else -1])
    for folder in folders:
        for candidate in names:
            path = _ignoring_case(folder / candidate)
            if path.is_file():
                return path
    places = "" if given.is_absolute() else f" in {' or '.join(map(str, folders))}"
    raise InputError(f"{name}: there is no file {' or '.join(map(str, names))}{places}. Check the name.")


def _calling_folder() -> Path:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    return Path(frame.f_globals.get("__file__", "script")).resolve().parent


def _ignoring_case(path: Path) -> Path:
    if path.exists() or path == path.parent:
        return path
    parent = _ignoring_case(path.parent)
    siblings = sorted(parent.iterdir()) if parent.is_dir() else []
    matches = [sibling for sibling in siblings if sibling.name.lower() == path.name.lower()]
    if len(matches) > 1 and not (parent / path.name).exists():
        raise InputError(f"{path}: this could be {' or '.join(map(str, matches))}. Give the exact name.")
    return matches[0] if len(matches) == 1 else parent / path.name


def _squeeze(value: Any) -> Any:
    if isinstance(value, dict):
        return {field: _squeeze(content) for field, content in value.items()}
    if not isinstance(value, np.ndarray):
        return value
    is_vector = value.ndim == 2 and (1 in value.shape or value.shape == (0, 0))
    if value.dtype == object:
        cells = map_cells(_squeeze, value)
        return list(cells.flat) if is_vector else cells
    if value.dtype.kind == "U" or not is_vector:
        return value
    return value[0, 0] if value.size == 1 else value.ravel()
