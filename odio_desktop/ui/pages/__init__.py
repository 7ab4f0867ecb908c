"""Widgets that show the blocks of a page."""
