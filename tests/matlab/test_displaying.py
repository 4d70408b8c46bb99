import numpy as np
import pytest

from linreg_port import InputError
from linreg_port.matlab import disp, display, mat2str, num2str, set_format, str2double


@pytest.fixture(autouse=True)
def default_format():
    yield
    set_format()


def random_arrays(count):
    draw = np.random.default_rng(5)
    for _ in range(count):
        shape = [(1, 1), (1, 1), (1, 3), (3, 1), (2, 2), (4, 3)][draw.integers(6)]
        array = draw.normal(size=shape) * 10.0 ** draw.integers(-3, 6)
        array = [array, array, array.round() + 0.0, abs(array) + 1, array > 0][draw.integers(5)]
        if draw.random() < 0.2:
            array.flat[-1] = draw.choice([0, np.nan, np.inf, -np.inf])
        yield array


@pytest.mark.octave
@pytest.mark.parametrize("style", ["short", "long", "short e", "short g", "long g"])
def test_random_arrays_are_shown_as_in_octave(octave, literal, capsys, style):
    # Beside NaN or Inf, Octave 7 and 10 give small numbers different digits.
    arrays = [array for array in random_arrays(300) if np.isfinite(array).all()]
    printed = octave(
        f"format {style}\n" + "\n".join(f"x = {literal(x)}, disp(x), puts('<>');" for x in arrays)
    )
    set_format(*style.split())
    for array, expected in zip(arrays, printed.split("<>")[:-1], strict=True):
        display("x", array)
        disp(array)
        assert capsys.readouterr().out.split() == expected.split()


@pytest.mark.octave
def test_each_kind_of_value_is_laid_out_as_in_octave(octave, capsys):
    values = {
        "[1.5 -2; 30 0]": np.array([[1.5, -2], [30, 0]]),
        "[1.5 NaN -Inf]": np.array([1.5, np.nan, -np.inf]),
        "[1 NaN]": np.array([1, np.nan]),
        "[1 2 3]": np.arange(1, 4),
        "1.5 * [1:9]": 1.5 * np.arange(1, 10),
        "'text'": "text",
        "['ab'; 'cd']": np.array([list("ab"), list("cd")]),
        "zeros(0, 3)": np.zeros((0, 3)),
        "int8([1 -20])": np.array([1, -20], "i1"),
        "1.5 - 2i": 1.5 - 2j,
        "[1+2i, -10-30i]": np.array([1 + 2j, -10 - 30j]),
        "reshape([1 2 3 4], 1, 2, 2)": np.array([[[1, 3], [2, 4]]]),
        "{1, 'a', [1 2], {}}": [1, "a", np.array([1, 2]), []],
        "struct('a', 1, 'b', [1 2], 'c', struct('d', pi))": {
            "a": 1,
            "b": np.array([1, 2]),
            "c": {"d": np.pi},
        },
    }
    for value in values.values():
        display("x", value)
    assert capsys.readouterr().out == octave("\n".join(f"x = {code}" for code in values))


def test_an_unknown_format_is_refused():
    with pytest.raises(InputError, match="format rat is not supported"):
        set_format("rat")


@pytest.mark.octave
@pytest.mark.parametrize(
    ("function", "extra"),
    [
        (num2str, ()),
        (num2str, (3,)),
        (num2str, ("%8.2f",)),
        (num2str, ("%g, ",)),
        (mat2str, ()),
        (mat2str, (4,)),
    ],
)
def test_numbers_become_octaves_text(octave, literal, capsys, function, extra):
    values = {literal(x): x for x in random_arrays(150) if not (extra and x.dtype == bool)}
    if not extra:
        values |= {"1e20": 1e20, "1.5 - 2i": 1.5 - 2j, "[1+2i, 30-4i]": np.array([1 + 2j, 30 - 4j])}
    arguments = "".join(f", {argument!r}" for argument in extra)
    printed = octave("\n".join(f"disp({function.__name__}({code}{arguments}))" for code in values))
    for value in values.values():
        disp(function(value, *extra))
    assert capsys.readouterr().out == printed


@pytest.mark.octave
def test_str2double_reads_what_octave_reads(octave):
    texts = [
        "1.5",
        " -2e3 ",
        "1,000",
        ".5",
        "Inf",
        "-inf",
        "NaN",
        "",
        "1 2",
        "abc",
        "1_0",
        "2i",
        "1 - 2i",
        "i",
    ]
    printed = octave(f"z = str2double({{{str(texts)[1:-1]}}}); printf('%.17g ', real(z), imag(z))")
    ours = str2double(texts)
    np.testing.assert_array_equal([*ours.real, *ours.imag], list(map(float, printed.split())))
