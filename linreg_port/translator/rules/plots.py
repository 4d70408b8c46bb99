"""Plots."""

import re
from collections.abc import Sequence

from linreg_port.translator.axes import change_state, note_variety, start_plot
from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import arithmetic, as_1d, as_2d, as_int, as_scalar
from linreg_port.translator.facts import FLOAT, Type, is_exact
from linreg_port.translator.rules.linear_algebra import only_vector
from linreg_port.translator.styles import (
    LINE,
    PATCH,
    PLOT,
    drawing,
    is_property,
    keywords,
    label,
    line_spec,
    on_axes,
    properties,
    setting,
    split_properties,
)
from linreg_port.translator.values import Value, listed, statement, string, unpackable

_LINE_FUNCTIONS = {
    "plot3": "matlab.plot3",
    "line": "plt.plot",
    "stairs": "plt.step",
    "polar": "matlab.polar",
    "polarplot": "matlab.polar",
}
_SCATTER = {
    "linewidth": "linewidths",
    "markeredgecolor": "edgecolors",
    "markerfacecolor": "facecolors",
    "displayname": "label",
}
_CONTOUR = {"linewidth": "linewidths", "linecolor": "colors", "color": "colors"}


def _begin(call: Call, arguments: Sequence[Value], is_line: bool = False) -> list[Value]:
    """Prepare the axes for a plot, and return its arguments."""
    remaining = on_axes(call, arguments)
    if call.name in ("line", "patch", "gscatter"):  # In Octave, these never replace a plot.
        change_state(call, fresh="drawn")
    else:
        start_plot(call)
    if not is_line:
        note_variety(call)
    return remaining


def _data(
    call: Call, arguments: Sequence[Value], *counts: int
) -> tuple[list[Value], list[Value], dict[str, Value]]:
    """Split arguments into numbers, of which there must be one of `counts`, words and properties."""
    leading, given = split_properties(call, arguments)
    numbers = [arithmetic(each) for each in leading if each.type.kind != "str"]
    if len(numbers) not in counts:
        raise call.refuse("with these arguments")
    return numbers, [each for each in leading if each.type.kind == "str"], given


def _xy(data: Sequence[Value]) -> str:
    """Return the arguments x and y of ``plt.plot``."""
    x, y = data[0].type, data[-1].type
    if len(data) == 1 and y.is_vector and y.kind != "complex" and data[0].code.isidentifier():
        return f"np.arange(1, len({data[0]}) + 1), {data[0]}"
    alike = x.is_vector and y.is_vector and not (x.varies or y.varies) or x.is_scalar and y.is_scalar
    # If the rows don't fit after all, matplotlib stops where MATLAB would try the columns.
    rows = {each.count if each.is_vector else each.shape[0] for each in (x, y)}
    by_columns = (
        len(rows) == 1 and rows.isdisjoint([None, 1]) and is_exact(y.shape[1] if y.is_matrix else x.shape[1])
    )
    is_plain = len(data) == 2 and (alike or by_columns) and "complex" not in (x.kind, y.kind)
    return listed(data) if is_plain else f"*matlab.series({listed(data)})"


@rule("plot semilogx semilogy loglog plot3 line stairs polar polarplot")
def plot(call: Call, first: Value, *others: Value) -> Value:
    arguments = _begin(call, [first, *others], is_line=True)
    size = 3 if call.name == "plot3" else 2
    if call.name == "line" and len(arguments) > 2 and arguments[2].type.is_number:
        size = 3
    groups: list[tuple[list[Value], list[str], dict[str, Value]]] = []
    while arguments:
        if groups and is_property(arguments[0]):
            groups[-1][2].update(properties(call, arguments[:2]))
            del arguments[:2]
        elif groups and arguments[0].type.kind == "str":
            groups[-1][1].extend(line_spec(arguments.pop(0)))
        else:
            if not groups or len(groups[-1][0]) == size or groups[-1][1] or groups[-1][2]:
                groups.append(([], [], {}))
            groups[-1][0].append(arithmetic(arguments.pop(0)))
    if not groups or (size == 3 and any(len(data) < 3 for data, _, _ in groups)):
        raise call.refuse("with these arguments")
    function = _LINE_FUNCTIONS.get("plot3" if size == 3 else call.name, f"plt.{call.name}")
    common = {} if any(given for _, _, given in groups[:-1]) else groups[-1][2]
    steps = ['where="post"'] * (call.name == "stairs")
    calls = []
    for data, spec, given in groups:
        points = listed(data) if size == 3 else _xy(data)
        calls.append(f"{function}({listed([points, *spec, *keywords(given or common, LINE), *steps])})")
    if len(calls) > 1 and call.outputs:
        return Value(f"[{listed(f'*{each}' for each in calls)}]", PLOT)
    return drawing(call, "\n".join(calls))


@rule("fplot")
def fplot(call: Call, function: Value, limits: Value, *style: Value) -> Value:
    code, _ = call.callback(function, {"x": FLOAT}, finish=as_scalar)
    points = f"matlab.sample({code}, {as_1d(limits)})"
    if call.outputs == 2:
        return unpackable(points, *[Type("float", (None, 1))] * 2)
    _, words, given = _data(call, _begin(call, style, is_line=True), 0)
    spec = [part for word in words for part in line_spec(word)]
    return drawing(call, f"plt.plot({listed([f'*{points}', *spec, *keywords(given, LINE)])})")


@rule("ezplot")
def ezplot(call: Call, function: Value, limits: Value | None = None) -> Value:
    labels = []
    if function.type.kind == "str":
        labels = [f"plt.title({label(function)})", 'plt.xlabel("x")'] * (not call.outputs)
        function = call.other("inline", string(re.sub(r"(?<!\.)([*/^])", r".\1", call.option(function))))
    code, _ = call.callback(function, {"x": FLOAT.resized(1, 500)})
    ends = f"*{as_1d(limits).atom}[:2]" if limits else "-2 * np.pi, 2 * np.pi"
    x = call.frame.hoist(Value(f"np.linspace({ends}, 500)", FLOAT.resized(1, 500)), "points")
    _begin(call, [], is_line=True)
    return drawing(call, "\n".join([f"plt.plot({x}, ({code})({x}))", *labels]))


@rule("stem")
def stem(call: Call, *arguments: Value) -> Value:
    data, _, given = _data(call, _begin(call, arguments), 1, 2)
    if any(each.type.is_matrix for each in data):
        raise call.refuse("of a matrix")
    return drawing(call, f"plt.stem({listed([_xy(data), *keywords(given, {'displayname': 'label'})])})")


@rule("errorbar")
def errorbar(call: Call, *arguments: Value) -> Value:
    data, words, given = _data(call, _begin(call, arguments), 2, 3, 4)
    if any(each.type.is_matrix for each in data) or any(
        set(word.type.text or "") & set("~>#") for word in words
    ):
        raise call.refuse("of a matrix, or with sideways bars,")
    points, errors = (data[:1], data[1:]) if len(data) == 2 else (data[:2], data[2:])
    sizes = f"np.abs({errors[0]})" if len(errors) == 1 else f"np.abs([{listed(errors)}])"
    spec = [f"fmt={part}" for word in words for part in line_spec(word)[:1]]
    return drawing(call, f"plt.errorbar({listed([_xy(points), sizes, *spec, *keywords(given, LINE)])})")


@rule("scatter scatter3")
def scatter(call: Call, *arguments: Value) -> Value:
    count = 3 if call.name == "scatter3" else 2
    data, words, given = _data(call, _begin(call, arguments, is_line=True), count, count + 1, count + 2)
    style = keywords(given, _SCATTER)
    size, colour = [each if not each.type.is_empty else None for each in data[count:]] + [None] * (
        count + 2 - len(data)
    )
    style += [f"s={size}"] * bool(size)
    if colour:
        is_one = colour.type.shape == (1, 3) and data[0].type.count != 3
        style.append(
            f"color={setting(colour)}" if is_one else f"c={colour}" if not colour.type.is_scalar else ""
        )
    for word in words:
        text = (
            "".join(line_spec(word)[:1]).replace("\0", "")
            if word.type.text not in ("fill", "filled", None)
            else ""
        )
        style += [f'color="{letter}"' for letter in text if letter in "rgbcmykw" and not colour][:1]
        style += [f'marker="{letter}"' for letter in text if letter in "o+*.xsd^v<>ph"][:1]
    function = "matlab.scatter3" if count == 3 else "plt.scatter"
    return drawing(call, f"{function}({listed([*data[:count], *style])})")


@rule("gscatter")
def gscatter(call: Call, x: Value, y: Value, groups: Value, *looks: Value) -> Value:
    _begin(call, [], is_line=True)
    return drawing(call, f"matlab.gscatter({listed([as_1d(x), as_1d(y), groups, *looks[:2]])})")


def _colour(words: Sequence[Value]) -> list[str]:
    return [f"color={setting(word)}" for word in words if not word.type.text or len(word.type.text) < 7][:1]


@rule("bar barh")
def bar(call: Call, *arguments: Value) -> Value:
    data, words, given = _data(call, _begin(call, arguments), 1, 2, 3)
    has_width = len(data) == 3 or (len(data) == 2 and data[1].type.is_scalar and not data[0].type.is_scalar)
    style = [f"width={data.pop()}"] if has_width else []
    style += ["stacked=True"] * any(word.type.text == "stacked" for word in words)
    style += ["across=True"] * (call.name == "barh") + _colour(
        [word for word in words if word.type.text != "hist"]
    )
    if len(data) == 1 and data[0].type.is_vector and not data[0].type.varies and style == _colour(words):
        return drawing(call, f"plt.bar({listed([_xy(data), *style, *keywords(given, PATCH)])})")
    return drawing(call, f"matlab.bar({listed([*data, *style, *keywords(given, PATCH)])})")


@rule("hist")
def hist(call: Call, *arguments: Value) -> Value:
    data, words, given = _data(call, arguments if call.outputs else _begin(call, arguments), 1, 2)
    operands = [only_vector(call, data[0]), *data[1:]]
    if call.outputs:
        known = Type("float", (1, None))
        return unpackable(f"matlab.hist_counts({listed(operands)})", known.but(low=0, whole=True), known)
    return statement(f"matlab.hist({listed([*operands, *_colour(words), *keywords(given, PATCH)])})")


@rule("histogram")
def histogram(call: Call, *arguments: Value) -> Value:
    data, _, given = _data(call, _begin(call, arguments), 1, 2)
    scale = call.option(given["normalization"]) if "normalization" in given else "count"
    if scale not in ("count", "pdf") or given.keys() & {"binwidth", "binedges", "binlimits", "numbins"}:
        raise call.refuse("with this option")
    bins = [as_int(each) if each.type.is_scalar else each for each in data[1:]]
    style = ["density=True"] * (scale == "pdf") + keywords(given, PATCH)
    return drawing(call, f"plt.hist({listed([as_1d(data[0]), *bins, *style])})[2]")


@rule("fill patch area")
def filled_region(call: Call, *arguments: Value) -> Value:
    data, words, given = _data(call, _begin(call, arguments), *((1, 2) if call.name == "area" else (2, 3)))
    colour = _colour(words) or [f"color={setting(each)}" for each in data[2:] if each.type.shape == (1, 3)]
    function = "plt.fill_between" if call.name == "area" else "plt.fill"
    if any(each.type.is_matrix for each in data) and call.name == "area":
        raise call.refuse("of a matrix")
    return drawing(call, f"{function}({listed([_xy(data[:2]), *colour, *keywords(given, PATCH)])})")


@rule("pie")
def pie(call: Call, shares: Value, *others: Value) -> Value:
    _begin(call, [])
    names = [f"labels={each}" for each in others if each.type.kind == "cell"] or ['autopct="%.0f%%"']
    return drawing(call, f"plt.pie({listed([as_1d(shares), *names, 'startangle=90'])})")


@rule("quiver")
def quiver(call: Call, *arguments: Value) -> Value:
    data, words, _ = _data(call, _begin(call, arguments), 4, 5)
    scale = ['angles="xy"'] + ['scale_units="xy", scale=1'] * (len(data) == 5 and data[4].type.constant == 0)
    colour = _colour([word for word in words if (word.type.text or "").isalpha()])
    return drawing(call, f"plt.quiver({listed([*data[:4], *scale, *colour])})")


def _grid(data: Sequence[Value]) -> list[Value]:
    return [*data[:-1], as_2d(data[-1])]


@rule("contour contourf")
def contour(call: Call, *arguments: Value) -> Value:
    data, words, given = _data(call, _begin(call, arguments), 1, 2, 3, 4)
    style = keywords({name: value for name, value in given.items() if not value.type.is_vector}, _CONTOUR)
    style += [
        f'colors="{letter}"' for word in words for letter in word.type.text or "" if letter in "rgbcmykw"
    ][:1]
    if len(data) % 2 == 0:
        levels = data.pop()
        if levels.items and len(levels.items) == 2 and levels.items[0].code == levels.items[1].code:
            style.insert(0, f"levels=[{levels.items[0]}{', np.inf' * (call.name == 'contourf')}]")
        else:
            style.insert(0, f"levels={as_int(levels) if levels.type.is_scalar else f'np.unique({levels})'}")
    grid = listed(_grid(data)) if len(data) == 3 else f"*matlab.full_grid({as_2d(data[0])})"
    code = f"plt.{call.name}({listed([grid, *style])})"
    return drawing(call, code) if call.outputs < 2 else unpackable(f"[{code}] * 2", PLOT, PLOT)


@rule("surf mesh surfc meshc")
def surface(call: Call, *arguments: Value) -> Value:
    data, _, given = _data(call, _begin(call, arguments), 1, 2, 3, 4)
    grid = _grid(data[: 1 if len(data) < 3 else 3])  # A last argument only gives colours.
    style = keywords(given, {"edgecolor": "edgecolor", "facealpha": "alpha", "displayname": "label"})
    return drawing(call, f"matlab.{call.name[:4]}({listed([*grid, *style])})")


@rule("imagesc image pcolor imshow")
def image(call: Call, *arguments: Value) -> Value:
    data, _, _ = _data(call, _begin(call, arguments), 1, 2, 3, 4)
    limits = data.pop() if len(data) % 2 == 0 else None
    style = [f"clim={setting(limits)}"] if limits and not limits.type.is_empty else []
    if call.name == "imshow":
        style = ['cmap="gray"', *(style if limits else ["clim=(0, 1)"])]
    function = {"pcolor": "plt.pcolormesh", "imshow": "plt.imshow"}.get(call.name, "matlab.imagesc")
    return drawing(call, f"{function}({listed([*_grid(data), *style])})")


@rule("xline yline")
def reference_line(call: Call, position: Value, *arguments: Value) -> Value:
    spec, given = split_properties(call, arguments)
    text = spec[0].type.text or "" if spec else ""
    style = [f'color="{letter}"' for letter in text if letter in "rgbcmykw"][:1]
    style += [f'linestyle="{dashes}"' for dashes in ("--", "-.", ":") if dashes in text][:1]
    function = "axvline" if call.name == "xline" else "axhline"
    return drawing(call, f"plt.{function}({listed([as_scalar(position), *style, *keywords(given, LINE)])})")


@rule("spy")
def spy(call: Call, matrix: Value, *looks: Value) -> Value:
    _begin(call, [])
    return drawing(call, f"matlab.spy({as_2d(matrix)})")
