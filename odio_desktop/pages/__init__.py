"""Paragraphs, tables and charts without Qt, which the window, the report and the commands all show."""
