"""Schemes, guides, the demo corpus and themes."""
