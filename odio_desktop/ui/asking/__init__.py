"""Asking a language model from the window."""
