"""The one exception that stands for bad input."""


class InputError(ValueError):
    """Input that can't be used. The message says where, what was found, and what to do."""
