"""Sharing work out and merging it."""
