"""The Corpus screen’s table, without Qt."""
