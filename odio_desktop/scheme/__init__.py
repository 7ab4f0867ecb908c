"""Editing a project's questions and labels, and their files."""
