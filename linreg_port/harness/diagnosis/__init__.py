"""After a mismatch: where the port first parts from the script, and why."""
