"""Where paths through a program meet, each variable gets one type, and is converted to it on the way."""

from collections.abc import Container, Iterable, Sequence
from functools import reduce

from linreg_port.translator.conversions import convert
from linreg_port.translator.facts import Type, join, union
from linreg_port.translator.frames import Frame, Route
from linreg_port.translator.values import Value, one_based


def taken(routes: Sequence[Route]) -> list[Route]:
    """Return the routes that can be taken or, in code that never runs, all of them."""
    return [route for route in routes if route.live] or list(routes)


def differing(first: dict[str, Type], routes: Sequence[Route]) -> Iterable[tuple[str, list[Type]]]:
    """Yield each variable whose type on some route is not that in `first`, with its types on all."""
    names = {
        name: None
        for route in routes
        for name, known in route.variables.items()
        if first.get(name) is not known
    }
    return ((name, [route.variables[name] for route in routes if name in route.variables]) for name in names)


def meet(frame: Frame, routes: Sequence[Route], needed: Container[str]) -> None:
    """Continue `frame` where `routes` meet. Only variables that are `needed` later are converted."""
    if not routes:
        frame.live = False
        return
    routes = taken(routes)
    changes = {
        name: reduce(join if name in needed else union, types)
        for name, types in differing(routes[0].variables, routes)
    }
    for route in routes:
        arrive(frame, route, {name: known for name, known in changes.items() if name in needed})
    frame.variables, frame.live, frame.fresh = routes[0].variables | changes, routes[0].live, {}


def arrive(frame: Frame, route: Route, targets: dict[str, Type]) -> None:
    """Write the conversions that give the variables on `route` their types in `targets`."""
    lines = []
    for name, target in sorted(targets.items()):
        known = route.variables.get(name)
        if known is None or known.storage == target.storage:
            continue
        code = frame.usage.name(name)
        if name in route.fresh:
            slot, value = route.fresh[name]
            frame.code[slot] = frame.code[slot]._replace(text=f"{code} = {convert(value, target)}")
        elif (
            value := convert(one_based(code, known) if known.shifted else Value(code, known), target)
        ).code != code:
            lines.append(f"{code} = {value}")
    fragment = frame.code[route.slot]
    frame.code[route.slot] = fragment._replace(text="\n".join(filter(None, [fragment.text, *lines])))
