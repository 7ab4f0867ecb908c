"""A corpus's reliability. Each topic gives its facts as JSON, and blocks that show them."""
