"""Titles, labels and legends."""

from linreg_port.translator import axes
from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import as_1d
from linreg_port.translator.styles import (
    PLOT,
    TEXT,
    drawing,
    keywords,
    label,
    labels,
    on_axes,
    properties,
)
from linreg_port.translator.values import Value, listed, statement

_LOCATIONS = {
    **{
        "north": "upper center",
        "northeast": "upper right",
        "northwest": "upper left",
        "east": "center right",
    },
    **{"south": "lower center", "southeast": "lower right", "southwest": "lower left", "west": "center left"},
}
_LEGEND_PROPERTIES = ("location", "orientation", "fontsize", "interpreter", "box", "numcolumns", "fontname")


@rule("title xlabel ylabel zlabel sgtitle suptitle text")
def annotate(call: Call, *arguments: Value) -> Value:
    rest = on_axes(call, arguments)
    place: list[Value] = []
    while call.name == "text" and len(rest) > 1 and rest[0].type.is_number and len(place) < 3:
        place.append(rest.pop(0))
    if not rest:
        raise call.refuse("without text")
    given = properties(call, rest[1:])
    style = keywords(given, TEXT)
    if any(not each.type.is_scalar for each in place):
        if call.outputs or len(place) != 2:
            raise call.refuse("of several points, in this form,")
        x, y, each = map(call.frame.usage.spare_name, ("text_x", "text_y", "text_line"))
        lines = labels(rest[0]) if rest[0].type.kind == "cell" else f"[{label(rest[0])}] * len({place[0]})"
        loop = f"for {x}, {y}, {each} in zip({listed([*map(as_1d, place), lines])}):"
        return statement(f"{loop}\n    plt.text({listed([x, y, each, *style])})")
    mode = given["interpreter"].type.text if "interpreter" in given else "tex"
    text = rest[0] if mode == "latex" else label(rest[0], is_tex=mode != "none")
    function = {"zlabel": "matlab.zlabel", "sgtitle": "plt.suptitle"}.get(call.name, f"plt.{call.name}")
    function = "matlab.axes3d().text" if len(place) == 3 else function
    return drawing(call, f"{function}({listed([*place, text, *style])})")


@rule("legend")
def legend(call: Call, *arguments: Value) -> Value:
    rest = on_axes(call, arguments)
    plots = rest.pop(0) if rest and rest[0].type.texts == PLOT.texts else None
    start = next(
        (k for k, each in enumerate(rest[:-1]) if (each.type.text or "").lower() in _LEGEND_PROPERTIES),
        len(rest),
    )
    given = properties(call, rest[start:])
    names = [
        each for each in rest[:start] if not each.type.is_number
    ]  # A number is an old way to give a place.
    word = names[0].type.text if len(names) == 1 else None
    if word in ("off", "hide", "boxoff", "boxon") and not call.outputs:
        return statement("plt.legend().remove()" if word in ("off", "hide") else "")
    place = "location" in given and _LOCATIONS.get(
        (given["location"].type.text or "").lower().removesuffix("outside")
    )
    style = [f'loc="{place}"'] * bool(place) + keywords(given, {"fontsize": "fontsize"})
    if not names or word == "show":
        return drawing(call, f"plt.legend({listed([plots and f'handles={plots}', *style])})")
    names = [call.other("cellstr", name) if name.type.kind == "chars" else name for name in names]
    texts = labels(names[0]) if names[0].type.kind == "cell" else f"[{listed(map(label, names))}]"
    is_plain = not plots and not axes.may_be_varied(call)
    return drawing(call, f"{'plt' if is_plain else 'matlab'}.legend({listed([texts, plots, *style])})")
