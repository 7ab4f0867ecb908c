"""Backups, the lock on a file, and Odio's own faults."""
