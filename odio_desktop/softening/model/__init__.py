"""Softening with a fine-tuned transformer."""
