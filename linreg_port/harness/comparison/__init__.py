"""Comparison of two runs: a pure function that gives findings."""
