"""The Corpus screen."""
