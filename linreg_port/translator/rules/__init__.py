"""The builtins: a module of small rules per topic, whose docstring heads its list in docs/builtins.md."""

import pkgutil
from importlib import import_module

for _topic in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_topic.name}")
