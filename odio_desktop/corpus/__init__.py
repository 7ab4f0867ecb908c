"""Scheme, items, the log and the gold rule: plain data, no I/O."""
