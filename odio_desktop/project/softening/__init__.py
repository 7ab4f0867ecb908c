"""Softening texts by any method, fine-tuning a model for it, and scoring the methods."""
