"""Odio turns noisy crowd votes on tweets into a gold corpus."""
