"""Tools for whoever works on Odio."""
