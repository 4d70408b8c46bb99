"""MATLAB to readable Python: tree, then shapes and classes, then text. No user code is run."""

from linreg_port.translator.project import Port, Translation, translate
from linreg_port.translator.rendering import Problem

__all__ = ["Port", "Problem", "Translation", "translate"]
