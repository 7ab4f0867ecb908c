"""Editing the questions and their labels, and promoting free text to a label."""
