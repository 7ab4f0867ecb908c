"""Vulgar expressions: find, mask, replace, score. After Klamra et al. (2022)."""
