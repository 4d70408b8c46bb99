"""Random expressions and indexing statements over scalars, rows, columns, matrices and empties.

Those that Octave rejects are dropped. Each runs with exact sizes, and again with sizes that the translator
can't know. Set LINREG_PORT_SEED to try others.
"""

import os
import random
import re

import pytest

EXACT = """s = 2; t = -1.5; r = [3 1 2]; c = [2; 5; 4]; A = [4 1 2; 0 3 7; 5 9 6]; B = [1 2 3; 6 5 4];
E = []; z = zeros(1, 0); k = 1:3; m = [true false true]; u = 3;"""
HIDDEN = """one = round(cos(0)); s = 2 * one; t = -1.5; r = [3 1 2]; r = r(1:3 * one); c = [2; 5; 4]; c = c(c > 0);
A = [4 1 2; 0 3 7; 5 9 6]; B = A(1:2 * one, 1:3 * one); E = []; if one < 0, E = A; end
z = r(r > 9); k = 1:3 * one; m = r > 1; u = 3; if one < 0, u = r; end"""
NAMES = list("strcABEzkmu")
OPERATORS = ["+", "-", "*", ".*", "./", "<", "==", "&", "*", "+"]
CALLS = """sum(#) prod(#) max(#) cumsum(#) abs(#) numel(#) length(#) size(#) find(#) sort(#) any(#) diff(#)
sum(#,2) #' #(:) -# ~# #.^2 #^2 #/2 diag(#) fliplr(#) repmat(#,1,2) isempty(#) zeros(size(#)) min(#,2)""".split()  # noqa: SIM905
SUBSCRIPTS = (
    """1 2 s end end-1 : : 1:2 2:end end:-1:1 k m [2,1] [1;2] [] z u 1:0 r>1 c>2 A>3 [1,2;2,1]""".split()
)  # noqa: SIM905


def subscripts(draw, extra=()):
    return ", ".join(draw.choices([*SUBSCRIPTS, *extra], k=draw.choice([1, 2])))


def expression(draw, depth):
    if depth == 0:
        name = draw.choice(NAMES)
        return name if draw.random() < 0.6 else f"{name}({subscripts(draw)})"
    left, right = expression(draw, depth - 1), expression(draw, draw.randrange(depth))
    return draw.choice(
        [f"({left} {draw.choice(OPERATORS)} {right})"] * 3
        + [f"({draw.choice(CALLS).replace('#', left)})"] * 3
        + [f"[{left}{draw.choice(',;')} {right}]"]
    )


def statement(draw):
    if draw.random() < 0.55:
        return f"x = {expression(draw, draw.randrange(3))};"
    value = draw.choice(["[]", "7.5", "7.5", expression(draw, 0), expression(draw, 0)])
    return f"x = {draw.choice(NAMES)}; x({subscripts(draw, ['4', 'end+1', '3:5'])}) = {value};"


def meeting(draw):
    """Code in which one variable or parameter has different shapes at different times."""
    first, second = draw.sample(NAMES, 2)
    use = re.sub(r"\b[strc]\b", "v", expression(draw, draw.randrange(1, 3)))
    use = use if re.search(r"\bv\b", use) else draw.choice(CALLS).replace("#", "v")
    return draw.choice(
        [
            f"f = @(v) {use}; y = f({first}); x = f({second});",
            f"v = {first}; if cos(s) < 0, v = {second}; end, x = {use};",
            f"v = {first}; for pass = 1:2, y = v; v = {use}; end, x = v;",
            f"v = {first}; for pass = 1:2, v({subscripts(draw, ['pass', 'end+1'])}) = {second}; end, x = v;",
        ]
    )


DRAW = random.Random(int(os.environ.get("LINREG_PORT_SEED", 0)))
STATEMENTS = list(dict.fromkeys(make(DRAW) for _ in range(150) for make in (statement, meeting)))
SNIPPETS = [f"{start}\n{each}\nn = numel(x);" for each in STATEMENTS for start in (EXACT, HIDDEN)]


@pytest.mark.octave
def test_no_translation_gives_other_numbers(agrees):
    """A port may stop or be refused, though rarely; it may never run and differ."""
    valid = [snippet for snippet in SNIPPETS if "failure_" not in agrees.expected(snippet)]
    wrong, stopped = [], []
    for snippet in valid:
        label = f"{'exact' if snippet.startswith(EXACT) else 'hidden'}: {snippet.splitlines()[-2]}"
        try:
            if agrees.port(snippet).problems:
                stopped.append(f"{label} {agrees.port(snippet).problems[0].reason}")
            else:
                agrees(snippet)
        except AssertionError as error:
            wrong.append(f"{label} {str(error).strip()[:60]!r}")
        except (ValueError, IndexError, TypeError) as error:
            stopped.append(f"{label} {error}")
    assert len(valid) > 200
    assert not wrong, "\n".join(wrong)
    assert len(stopped) < 0.06 * len(valid), "\n".join(stopped)
