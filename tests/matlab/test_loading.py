import random
import runpy
from pathlib import Path

import numpy as np
import pytest
from scipy.io import savemat

from linreg_port import InputError
from linreg_port.matlab import load, load_table


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_vectors_are_1d_unless_asked_otherwise():
    savemat(
        "data.mat",
        {"y": [[1.0], [2.0]], "n": 3.0, "s": {"t": [[1.0, 2.0]]}, "c": np.array(["a", 1.0], object)},
    )
    data = load("data")
    assert (data["y"].shape, data["s"]["t"].shape, data["c"]) == ((2,), (2,), ["a", 1])
    assert isinstance(data["n"], float)
    assert load("data", squeeze=False)["y"].shape == (2, 1)


def test_variables_are_chosen_by_name_or_pattern():
    savemat("data.mat", {"x1": 1.0, "x2": 2.0, "y": 3.0})
    assert load("data", "x*") == {"x1": 1, "x2": 2}
    with pytest.raises(InputError, match="no variable X1, only x1, x2, y"):
        load("data", "X1")


def test_the_mat_file_wins_over_a_bare_name():
    Path("data").write_text("1")
    assert load("data") == {"data": 1}
    savemat("data.mat", {"x": 2.0})
    assert load("data") == {"x": 2}


def test_the_current_folder_wins_over_the_scripts():
    Path("course").mkdir()
    Path("course/port.py").write_text("from linreg_port.matlab import load\nx = load('data')['x']")
    savemat("course/data.mat", {"x": 1.0})
    assert runpy.run_path("course/port.py")["x"] == 1
    savemat("data.mat", {"x": 2.0})
    assert runpy.run_path("course/port.py")["x"] == 2


def test_names_written_on_windows_are_found():
    Path("Sub").mkdir()
    savemat("Sub/Data.MAT", {"x": 1.0}, appendmat=False)
    assert load("sub\\data") == {"x": 1}


def test_a_missing_file_names_where_it_was_sought(tmp_path):
    Path("data").mkdir()
    with pytest.raises(InputError, match="no file data.mat or data in") as caught:
        load("data")
    assert str(tmp_path) in str(caught.value)


@pytest.mark.octave
def test_random_tables_and_their_names_equal_octaves(octave):
    draw = random.Random(4)
    stems = ["ex1-data", "a.b", "1", "for", "_a", "two words", *(f"t{number}" for number in range(100))]
    for stem in stems:
        separator, end = (
            draw.choice([" ", "   ", "\t", ",", ", "]),
            draw.choice(["\n", "\r\n", " % note\n", "\n\n"]),
        )
        columns, form = draw.randint(1, 4), draw.choice(["%g", "%.17g", "%+.3E", "%.0f."])
        numbers = [draw.gauss(0, 100) for _ in range(9)]
        words = [form % number for number in numbers] + ["NaN", "-Inf", ".5"]
        rows = [separator.join(draw.choices(words, k=columns)) + end for _ in range(draw.randint(1, 4))]
        Path(f"{stem}.txt").write_text(draw.choice(["", "# title\n"]) + "".join(rows), newline="")
    octave("\n".join([*(f"load('{stem}.txt');" for stem in stems), "save -v6 all.mat"]))
    ours = {name: table for stem in stems for name, table in load(f"{stem}.txt", squeeze=False).items()}
    np.testing.assert_equal(ours, load("all", squeeze=False))


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b"1.5;2\n3;4", id="semicolons"),
        pytest.param(b"1.5,2,\r3,4,\r,,\r", id="trailing-commas-and-cr"),
        pytest.param(b'"1.5","2"\n"3","4"\n', id="quoted"),
        pytest.param("1.5，2\n3，4\n".encode("utf-8-sig"), id="full-width-commas-and-bom"),
        pytest.param("1.5\t2\r\n3\t4\r\n".encode("utf-16"), id="utf-16"),
        pytest.param("% 房屋的面积和价格\n1.5 2\n3 4\n".encode("gbk"), id="gbk-comment"),
    ],
)
def test_tables_as_people_save_them(content):
    Path("table.txt").write_bytes(content)
    assert load_table("table.txt").tolist() == [[1.5, 2], [3, 4]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("% only a comment\n", "empty"),
        ("1 2\n\n3\n", "txt:3: the table is ragged"),
        ("area price\n1 2\n", "txt:1: 'area' is not a number.*header"),
        ("1 2\n3 2x\n", "txt:2: '2x' is not a number"),
        ("1_000\n", "not a number"),
        ("1,,2\n", "txt:1: a value is missing"),
        (",1\n,2\n", "txt:1: a value is missing"),
        ("1,5;2,5\n", "decimal mark"),
        ("1,5\t2,5\n", "decimal mark"),
        ("10% 2\n20% 3\n", "percent sign"),
        ("1 #N/A\n2 #N/A\n", "'#N/A' is not a number"),
        ("version https://git-lfs.example/spec/v1\n", "git lfs pull"),
    ],
)
def test_a_bad_table_names_its_fault(content, message):
    Path("table.txt").write_text(content)
    with pytest.raises(InputError, match=message):
        load("table.txt")
