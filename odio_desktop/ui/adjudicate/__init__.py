"""The Adjudicate screen."""
