"""Scoring models on texts that they did not see."""
