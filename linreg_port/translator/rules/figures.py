"""Figures and axes. Properties that only affect looks may be dropped."""

import re

from linreg_port.translator import axes
from linreg_port.translator.calls import Call, rule
from linreg_port.translator.conversions import as_1d, as_int, as_length
from linreg_port.translator.facts import Type, object_type
from linreg_port.translator.styles import (
    AXES_HANDLE,
    FIGURE,
    LINE,
    PLOT,
    drawing,
    keywords,
    label,
    labels,
    on_axes,
    properties,
)
from linreg_port.translator.values import Value, listed, statement, string

_COLOUR_MAPS = "autumn bone cool copper gray hot hsv jet parula pink spring summer turbo viridis winter"
_COLOUR_MAP = object_type("colour map")
_AXIS_MODES = {
    **{word: f'plt.axis("{word}")' for word in ("equal", "tight", "on", "off", "image", "auto")},
    "square": "matlab.square_axes()",
    "ij": "plt.gca().yaxis.set_inverted(True)",
    "xy": "plt.gca().yaxis.set_inverted(False)",
}


def _handle(call: Call, code: str, known: Type) -> Value:
    return Value(code, known) if call.outputs else statement(code)


def _number(value: Value) -> str:
    return "?" if value.type.constant is None else f"{value.type.constant:g}"


@rule("figure")
def figure(call: Call, *arguments: Value) -> Value:
    chosen = arguments[0] if len(arguments) % 2 else None
    axes.move_to(call, _number(chosen) if chosen else "?")
    return _handle(
        call,
        f"plt.figure({listed([as_int(chosen) if chosen and chosen.type.is_number else chosen])})",
        FIGURE,
    )


@rule("subplot")
def subplot(call: Call, first: Value, *others: Value) -> Value:
    place = [first, *others[:2]]
    if any(each.type.kind == "str" for each in place):  # the command `subplot 211`
        place = [call.other("str2double", each) for each in place]
    key = "".join(map(_number, place))
    axes.move_to(call, None, "?" if "?" in key else key)
    *grid, last = place
    span = f"(int(min({last})), int(max({last})))" if last.type.is_vector else as_int(last)
    return _handle(call, f"plt.subplot({listed([*map(as_int, grid), span])})", AXES_HANDLE)


@rule("gca gcf")
def current(call: Call) -> Value:
    return _handle(call, f"plt.{call.name}()", AXES_HANDLE if call.name == "gca" else FIGURE)


@rule("hold")
def hold(call: Call, *arguments: Value) -> Value:
    """matplotlib always holds; `axes.start_plot` clears where MATLAB wouldn't."""
    words = [call.option(each).lower() for each in on_axes(call, arguments)]
    if words == ["off"] or (not words and axes.may_be_held(call)):
        axes.change_state(call, held="drawn")
    else:
        axes.change_state(call, fresh="held", drawn="held")
    return statement()


@rule("gobjects")
def gobjects(call: Call, *sizes: Value) -> Value:
    return Value("[]", PLOT)


@rule("clf cla close")
def clear_figure(call: Call, *arguments: Value) -> Value:
    if call.name == "cla":
        on_axes(call, arguments)
        axes.change_state(call, drawn="fresh")
        return statement("plt.cla()")
    everything = call.name == "close" and any(each.type.text == "all" for each in arguments)
    chosen = [
        as_int(each) if each.type.is_number else each for each in arguments[:1] if each.type.kind != "str"
    ]
    is_needless = everything and axes.is_untouched(call)
    axes.forget(call, everything)
    if call.name == "clf":
        return statement(f"plt.figure({chosen[0]}).clf()" if chosen else "plt.clf()")
    return statement(
        "" if is_needless else 'plt.close("all")' if everything else f"plt.close({listed(chosen)})"
    )


def _limits(limits: Value) -> str:
    """matplotlib leaves a limit alone for None, where MATLAB does for Inf."""
    if not limits.items:
        return limits.code
    return f"[{listed('None' if each.code.lstrip('-') == 'np.inf' else each for each in limits.items)}]"


@rule("axis")
def axis(call: Call, *arguments: Value) -> Value:
    if call.outputs:
        raise call.refuse("with an output, since matplotlib chooses other limits,")
    lines = []
    for each in on_axes(call, arguments):
        if each.type.kind == "str":
            lines.append(_AXIS_MODES.get(call.option(each).lower(), ""))
        else:
            is_spatial = each.type.count == 6
            lines.append(f"{'matlab.axes3d()' if is_spatial else 'plt'}.axis({_limits(each)})")
    return statement(*lines)


@rule("xlim ylim zlim xticks yticks xticklabels yticklabels caxis clim")
def axis_setting(call: Call, *arguments: Value) -> Value:
    rest = on_axes(call, arguments)
    if call.outputs or len(rest) != 1:
        raise call.refuse("as a question, since matplotlib chooses other values,")
    return statement(
        _axes_property(
            "plt.gca()",
            call.name.replace("caxis", "clim").replace("ticks", "tick").removesuffix("s"),
            rest[0],
        )
    )


def _axes_property(target: str, name: str, value: Value) -> str:
    is_word = value.type.kind == "str"
    if name in ("xscale", "yscale"):
        return f"{target}.set_{name}({value})"
    if name in ("xdir", "ydir"):
        return f'{target}.{name[0]}axis.set_inverted({value} == "reverse")'
    if name in ("xticklabel", "yticklabel") and not is_word:
        return f"matlab.tick_labels({target}.{name[0]}axis, {labels(value)})"
    if name in ("xtick", "ytick") and not is_word:
        return f"{target}.set_{name}s({as_1d(value)})"
    if name in ("xlim", "ylim") and not is_word:
        return (
            f"plt.{name}({_limits(value)})"
            if target == "plt.gca()"
            else f"{target}.set_{name}({_limits(value)})"
        )
    if name == "zlim" and not is_word:
        return f"matlab.axes3d().set_zlim({_limits(value)})"
    return f"plt.clim(*{value.atom})" if name == "clim" and not is_word else ""


@rule("set")
def set_properties(call: Call, handle: Value, *pairs: Value) -> Value:
    given = properties(call, pairs)
    if handle.type.texts == AXES_HANDLE.texts:
        return statement(*(_axes_property(handle.atom, name, value) for name, value in given.items()))
    if handle.type.texts != PLOT.texts:
        if given.keys() & {"xdata", "ydata", "zdata", "cdata", "string"}:
            raise call.refuse(f"of the data of {handle.type.describe()}")
        return statement()
    if given.keys() & {"zdata", "cdata"}:
        raise call.refuse("of ZData or CData")
    changes = [f"{name}={as_1d(given[name])}" for name in ("xdata", "ydata") if name in given]
    changes += [f"text={label(given['string'])}"] if "string" in given else []
    changes += keywords(given, LINE | {"fontsize": "fontsize"})
    return statement(f"matlab.restyle({listed([handle, *changes])})" if changes else "")


@rule("grid box")
def switch(call: Call, *arguments: Value) -> Value:
    is_off = any(each.type.text == "off" for each in on_axes(call, arguments))
    return statement(f"plt.grid({not is_off})" if call.name == "grid" else "")


@rule(
    "shading lighting camlight light rotate3d zoom shg orient daspect pbaspect",
    "clabel annotation graphics_toolkit",
)
def only_looks(call: Call, *arguments: Value) -> Value:
    return statement()


@rule("view")
def view(call: Call, first: Value, second: Value | None = None) -> Value:
    angles = [first, second] if second else first.items or []
    if len(angles) == 2:
        azimuth = (
            f"{angles[0].type.constant - 90:g}"
            if angles[0].type.constant is not None
            else f"{angles[0].atom} - 90"
        )
        return statement(f"matlab.axes3d().view_init({angles[1]}, {azimuth})")
    return statement("matlab.axes3d()" if first.type.constant == 3 else "")


@rule("colorbar")
def colorbar(call: Call, *arguments: Value) -> Value:
    return drawing(call, "matlab.colorbar()")


@rule(_COLOUR_MAPS)
def colour_table(call: Call, count: Value | None = None) -> Value:
    if call.name not in ("gray", "hsv", "jet"):
        return string(call.name.replace("parula", "viridis")).but(type=_COLOUR_MAP)
    length = as_length(count) if count else 64
    known = Type("float", (None if length == 1 else length, 3), 0, 1)
    return Value(f"matlab.{call.name}({listed([count and as_int(count)])})", known)


@rule("colormap")
def colormap(call: Call, *arguments: Value) -> Value:
    if call.outputs or not arguments:
        raise call.refuse("as a question")
    chosen = arguments[-1]
    names = re.findall(r"\w+", chosen.code if chosen.type.kind != "str" else chosen.type.text or "")
    name = next((name for name in names if name.lower() in _COLOUR_MAPS.split()), "viridis").lower()
    return statement(f'plt.set_cmap("{name.replace("parula", "viridis")}")')


@rule("print saveas")
def save_figure(call: Call, *arguments: Value) -> Value:
    target = next((each for each in arguments if each.type.kind != "str"), None)
    words = [each for each in arguments if each.type.kind == "str"]
    names = [each for each in words if not (each.type.text or "").startswith("-")]
    if not names:
        raise call.refuse("to a printer")
    kinds = [(each.type.text or "").removeprefix("-d") for each in words if each is not names[0]]
    kind = next(
        (match[0] for each in kinds if (match := re.match("png|pdf|eps|svg|jpe?g|tiff?", each))), None
    )
    figure = (
        target
        and target.code != "plt.gcf()"
        and target.type.texts in (FIGURE.texts, None)
        and f"figure={target}"
    )
    return statement(f"matlab.print_figure({listed([names[0], kind and string(kind), figure or None])})")


@rule("drawnow pause waitforbuttonpress kbhit")
def pause(call: Call, seconds: Value | None = None) -> Value:
    if seconds and seconds.type.kind == "str":
        return statement()
    return statement(f"matlab.pause({'0' if call.name == 'drawnow' else listed([seconds])})")
