"""Rebuild the .mat files in matlab_reference/ from the tables in this folder."""

import io
from pathlib import Path

import numpy as np
from scipy.io import savemat

DATA = Path(__file__).resolve().parent
REFERENCE = DATA.parent / "matlab_reference"
TEST_PHONES = 4  # the last rows
# SciPy's header holds the time of day. With a fixed one, the same tables give the same bytes.
HEADER = b"MATLAB 5.0 MAT-file, made-up data built by data/build_mat_files.py".ljust(116)


def phones():
    table = np.genfromtxt(DATA / "phones.csv", delimiter=",", names=True, dtype=None, encoding="utf-8-sig")
    features = np.column_stack([np.ones(len(table)), table["ram_gb"], table["cpu_ghz"]])
    train, test = slice(None, -TEST_PHONES), slice(-TEST_PHONES, None)
    return {"x": features[train], "y": table["price"][train].astype(float), "test_feature": features[test]}


def two_columns(name):
    x, y = np.loadtxt(DATA / name, delimiter=",", skiprows=1, unpack=True)
    return {"x": x, "y": y}


def mat_files():
    """Return the content of each .mat file by its name."""
    workspaces = {
        "data.mat": phones(),
        "houses.mat": two_columns("houses.csv"),
        "rents.mat": two_columns("rents.csv"),
    }
    contents = {}
    for name, variables in workspaces.items():
        stream = io.BytesIO()
        savemat(stream, variables, oned_as="column")
        contents[name] = HEADER + stream.getvalue()[len(HEADER) :]
    return contents


if __name__ == "__main__":
    for name, content in mat_files().items():
        (REFERENCE / name).write_bytes(content)
        print(f"wrote {REFERENCE / name}")
