"""Octave's errors as a place, a message and a remedy."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from linreg_port.harness.run import Failure

_REMEDIES = {
    r"parse error": "Mend the syntax on this line.",
    r"'\w+' undefined|not yet implemented in Octave": (
        "If it is a function, put its file beside the script or install the Octave package that has it. "
        "If only MATLAB has it, `save` the workspace there and use --against."
    ),
    r"unable to (find|open) file '?(/|[A-Za-z]:)": (
        "This path belongs to another computer. Put the file beside the script, and give only its name."
    ),
    r"unable to (find|open)|can't open|cannot open|No such file|invalid stream number = -1|does not exist": (
        "Put the file where the script looks for it, and check the letter case of its name."
    ),
    r"^load:": "Octave loads only tables of numbers with equal rows, and no header or byte-order mark.",
    r"graphics toolkit": "Octave has no plotting back end: install gnuplot (Debian: gnuplot-nox).",
    r"ft_text_renderer": "Octave lacks its fonts: install FreeSans (Debian: fonts-freefont-otf).",
    r"package \w+ is not installed": "Install this Octave package.",
    r"input: no answer": "Give each answer with --input, or list them as `inputs` in parity.toml.",
}


def explain_error(error: Mapping[str, Any], names: Mapping[Path, str], script: str) -> Failure:
    """`names` gives the user's name for each staged file."""
    message = error["message"].strip()
    places = [(frame["file"], frame["line"].item()) for frame in error["stack"].flat]
    if parse_error := re.search(
        r"parse error(?::| near).*?line (\d+)(?:.*? (?:of|in) file (.+))?", message, re.S
    ):
        file = (parse_error[2] or "").splitlines()[:1]
        places.insert(0, (file[0].strip() if file else "", int(parse_error[1])))
        details = [line.strip() for line in message.splitlines()[1:] if line.strip(" ^")]
        message = "parse error: " + " ".join(details).replace(">>>", "in")
        message = re.sub(r"fprintf\(2, '\\1[^']*'\); ?", "", message)
    known = ((names[Path(file)], int(line)) for file, line in places if Path(file) in names)
    file, line = next(known, (script, 0))
    message = re.sub(r" near line \d+, column \d+|\s*Please read <https.*", "", message, flags=re.S)
    message = " ".join(message.split())
    for pattern, remedy in _REMEDIES.items():
        if re.search(pattern, message):
            return Failure("set-up", message, file, line if line > 0 else None, remedy)
    return Failure(
        "error",
        message,
        file,
        line if line > 0 else None,
        "Mend the script or, if it runs in MATLAB, `save` the workspace there and use --against.",
    )
