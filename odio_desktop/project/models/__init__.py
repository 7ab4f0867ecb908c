"""Comparing models on a project's gold, and using them."""
