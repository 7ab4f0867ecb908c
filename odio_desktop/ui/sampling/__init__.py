"""Picking candidate tweets from a dump."""
