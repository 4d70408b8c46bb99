"""Reading users' text, writing their files, and finding the bundled course."""

import os
from pathlib import Path

from linreg_port.errors import InputError


def decode(data: bytes, origin: str | Path) -> str:
    """Return `data` as text with ``\\n`` line ends, whatever encoding it was saved in."""
    import chardet

    # Thousands of lines of digits would drown the few that show the encoding. UTF-16 shows in every line.
    is_uniform = data.isascii() or b"\0" in data[:4096]
    telling = (
        data[:4096] if is_uniform else b"".join(line for line in data.splitlines(True) if not line.isascii())
    )
    encoding = chardet.detect(telling)["encoding"]
    if encoding is None:
        raise InputError(f"{origin}: this is not a text file. Save it as UTF-8 text.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{origin}:{line}: this line is not {encoding} text. Save as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: Path) -> str:
    """Return the text of a user's file; see `decode`."""
    return decode(path.read_bytes(), path)


def write_atomically(path: Path, data: bytes) -> None:
    """Write `path` so that it holds either its old content or all of `data`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def course_folder() -> Path:
    """Return the bundled ``matlab_reference`` folder; ``data`` and ``docs`` lie beside it."""
    package = Path(__file__).resolve().parent
    installed = package / "course" / "matlab_reference"
    return installed if installed.is_dir() else package.parent / "matlab_reference"
