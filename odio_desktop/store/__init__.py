"""The project file: tables, connection and migrations."""
