"""Turns the bytes of a file into tables or JSON records, whoever wrote it."""
