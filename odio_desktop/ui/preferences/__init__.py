"""Preferences, keys and the first run."""
