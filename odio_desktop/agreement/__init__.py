"""Counts in, coefficients out."""
