"""The project's vulgar expressions, and what is built from them."""
