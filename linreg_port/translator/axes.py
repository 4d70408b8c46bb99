"""Following ``hold``, so that a port clears its axes exactly where MATLAB's next plot would replace the last.

The `texts` of the pseudo-variable `AXES` hold all that may be true at this point:

=================  ==========================================================
``fresh``          the current axes are empty,
``drawn``          or hold a plot that the next one replaces,
``held``           or keep what they hold
``varied``         something has been drawn that ``plt.legend`` would skip or put last
``@2/211``         they are subplot 211 of figure 2; a part may be ``?`` or empty
``2/211=drawn``    the state in which other axes were left
=================  ==========================================================
"""

from linreg_port.translator.calls import Call
from linreg_port.translator.facts import Type
from linreg_port.translator.frames import AXES

_STATES = frozenset(["fresh", "drawn", "held"])


def _facts(call: Call) -> frozenset[str]:
    return call.frame.variables[AXES].texts or frozenset(["held", "varied"])


def _store(call: Call, *facts: frozenset[str] | set[str]) -> None:
    call.frame.variables[AXES] = Type("str", texts=frozenset[str]().union(*facts))


def _places(call: Call) -> set[str]:
    return {fact[1:] for fact in _facts(call) if fact[0] == "@"} or {"1/"}


def change_state(call: Call, **changes: str) -> None:
    """Apply changes such as ``held="drawn"`` to the current axes."""
    _store(call, {changes.get(fact, fact) for fact in _facts(call)})


def may_be_held(call: Call) -> bool:
    return "held" in _facts(call)


def note_variety(call: Call) -> None:
    _store(call, _facts(call), {"varied"})


def may_be_varied(call: Call) -> bool:
    return "varied" in _facts(call)


def is_untouched(call: Call) -> bool:
    """Whether nothing has been drawn since the script began, or since all figures were closed."""
    return _facts(call) == {"fresh"} and not call.frame.signature


def start_plot(call: Call) -> None:
    """Note a plot, and clear the axes before it. If they are held on some paths, they keep everything."""
    if "drawn" in _facts(call) and not may_be_held(call):
        # Clearing the figure also removes colour bars and 3-D axes.
        is_alone = all(place.endswith("/") for place in _places(call))
        call.frame.before.append("plt.clf()" if is_alone else "plt.cla()")
    change_state(call, fresh="drawn")


def move_to(call: Call, figure: str | None, subplot: str = "") -> None:
    """Make other axes current. `figure` is None for the current one, and ``?`` for a new or unknown one."""
    facts, old = _facts(call), _places(call)
    new = {f"{figure or place.partition('/')[0]}/{subplot}" for place in old}
    left = {fact for fact in facts if "=" in fact and (len(old) > 1 or fact.partition("=")[0] not in old)}
    left |= {f"{place}={state}" for place in old for state in facts & _STATES - {"fresh"} if place[-1] != "?"}
    left = {fact for fact in left if not (figure == "?" and fact[0] == "?")}
    states = {state for place, _, state in (fact.partition("=") for fact in left) if place in new}
    _store(call, left, {f"@{place}" for place in new}, states or {"fresh"}, facts & {"varied"})


def forget(call: Call, everything: bool) -> None:
    """Note that the current figure, or every figure, has been cleared or closed."""
    figures = {place.partition("/")[0] for place in _places(call)}
    left = {fact for fact in _facts(call) if "=" in fact and fact.partition("/")[0] not in figures}
    kept = left | {f"@{figure}/" for figure in figures} | _facts(call) & {"varied"}
    _store(call, {"fresh"}, set() if everything else kept)
