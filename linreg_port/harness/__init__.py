"""Run a script and its port, compare them, and explain any difference."""
