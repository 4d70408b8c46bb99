"""When a Python name is the same as a MATLAB name."""

from collections.abc import Collection


def simplified(name: str) -> str:
    """Return a form in which ``computeCost``, ``compute_cost`` and ``computeCost_`` are equal."""
    return name.replace("_", "").lower()


def port_name(name: str, port_names: Collection[str], script_names: Collection[str]) -> str | None:
    """Return the port's spelling of the script's `name`, if it has one that can't be meant for another."""
    if name in port_names:
        return name
    if name + "_" in port_names and name + "_" not in script_names:
        return name + "_"
    similar = [
        other for other in port_names if simplified(other) == simplified(name) and other not in script_names
    ]
    # Single letters that differ in case, such as `X` and `x`, are usually different things.
    return similar[0] if len(similar) == 1 and len(name) > 1 else None
