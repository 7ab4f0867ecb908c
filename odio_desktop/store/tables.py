"""The project file's tables. The migrations in `db/` create them."""

from sqlalchemy import Column, ForeignKey, Integer, MetaData, Table, Text

from odio_desktop.corpus.entries import FORMAT

APPLICATION_ID = int.from_bytes(b"Odio")
FORMAT_VERSIONS = tuple(str(number) for number in range(1, FORMAT + 1))
FORMAT_VERSION = FORMAT_VERSIONS[-1]

metadata = MetaData()

project = Table(
    "project",
    metadata,
    Column("uuid", Text, primary_key=True),
    Column("packet", Text, nullable=False, server_default=""),  # the id of its assignment, if it is one
)

entries = Table(
    "entries",
    metadata,
    Column("number", Integer, primary_key=True),  # the order of arrival in this file
    Column("id", Text, nullable=False, unique=True),
    Column("action", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("time", Text, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("item", Text, nullable=False),
    Column("question", Text, nullable=False),
    Column("replaces", Text, nullable=False),  # ids, separated by spaces
    Column("body", Text, nullable=False),  # JSON
)

items = Table(
    "items",
    metadata,
    Column("entry", Integer, ForeignKey("entries.number"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("text", Text),
    Column("context", Text, nullable=False),  # a JSON object, or empty
)
