"""Showing and saving figures, and a font for Chinese labels."""

import io
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import count
from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib import font_manager
from matplotlib.figure import Figure

from linreg_port.files import write_atomically

_SIGNATURE = "linreg-port"
_CJK_SAMPLE = "頻频率"  # traditional and simplified
_CJK_FAVOURITES = (
    "Microsoft YaHei",
    "PingFang",
    "Noto Sans CJK SC",
    "Source Han Sans",
    "WenQuanYi",
    "SimHei",
)
_held_back = ContextVar("held_back", default=False)


def show() -> None:
    """Show the open figures in windows or, without a desktop, save them as ``figures/SCRIPT.png``.

    Whoever has chosen a backend with ``MPLBACKEND``, as notebooks do, gets plain ``plt.show()``.
    """
    if _held_back.get():
        return
    if os.environ.get("MPLBACKEND") or has_windows():
        plt.show()
        return
    script = Path(sys._getframe(1).f_globals.get("__file__", "figure"))
    for number in plt.get_fignums():
        name = script.stem if number == 1 else f"{script.stem}-{number}"
        path = save_figure(plt.figure(number), Path("figures"), name)
        print(f"There is no desktop, so the figure is in {path}", file=sys.stderr)


@contextmanager
def held_back() -> Iterator[None]:
    """Make `show` do nothing, for a program that runs ports and deals with their figures itself."""
    token = _held_back.set(True)
    try:
        yield
    finally:
        _held_back.reset(token)


def has_windows() -> bool:
    """Tell whether matplotlib can put figures on a screen."""
    return plt.get_backend().lower() not in ("agg", "cairo", "pdf", "pgf", "ps", "svg", "template")


def save_figure(figure: Figure, folder: Path, name: str) -> Path:
    """Save `figure` as ``folder/name.png``, or under a numbered name if another program made that file."""
    image = io.BytesIO()
    figure.savefig(image, format="png", metadata={"Software": _SIGNATURE})
    paths = (folder / (f"{name} ({copy}).png" if copy else f"{name}.png") for copy in count())
    path = next(path for path in paths if not path.exists() or _is_ours(path))
    write_atomically(path, image.getvalue())
    return path


def _is_ours(path: Path) -> bool:
    return f"Software\0{_SIGNATURE}".encode() in path.read_bytes()


def use_cjk_font() -> None:
    """Let labels made from now on hold Chinese; without a font for it, give one hint."""
    family = _cjk_family()
    if family is None:
        warnings.filterwarnings("ignore", message=r"Glyph \d+ .* missing from")
    elif family not in plt.rcParams["font.family"]:
        # Only this list falls back glyph by glyph; `font.sans-serif` stops at its first installed font.
        plt.rcParams["font.family"] = [*plt.rcParams["font.family"], family]


@cache
def _cjk_family() -> str | None:
    manager = font_manager.fontManager
    if family := _first_with_cjk(manager.ttflist):
        return family
    # matplotlib lists the fonts once, on its first run, and misses any that are installed later.
    for path in set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}:
        if _has_cjk(path):
            manager.addfont(path)
            return manager.ttflist[-1].name
    print("Chinese labels will show as boxes: install a CJK font, such as Noto Sans CJK.", file=sys.stderr)
    return None


def _first_with_cjk(fonts: list[font_manager.FontEntry]) -> str | None:
    ranked = sorted(fonts, key=lambda font: (not font.name.startswith(_CJK_FAVOURITES), font.name))
    return next((font.name for font in ranked if _has_cjk(font.fname)), None)


def _has_cjk(path: str) -> bool:
    if "lastresort" in Path(path).name.lower():  # It has a box for every character.
        return False
    try:
        font = font_manager.get_font(path)
    except (OSError, RuntimeError):  # removed, or in a format that matplotlib can't draw
        return False
    return all(font.get_char_index(ord(character)) for character in _CJK_SAMPLE)
