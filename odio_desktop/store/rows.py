"""Entries as rows of the file's tables."""

import sqlite3
from collections.abc import Callable, Container, Sequence
from functools import partial
from itertools import count, repeat
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import OperationalError

from odio_desktop.corpus.entries import Entry, ItemBatch
from odio_desktop.store import tables
from odio_desktop.store.bodies import KINDS, decode_body, encode_body, kind_name
from odio_desktop.store.connection import damaged, too_new

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
_ENTRIES_AFTER = select(tables.entries).where(tables.entries.c.number > bindparam("after")).order_by("number")
_ITEMS_OF = (
    select(tables.items.c.id, tables.items.c.text, tables.items.c.context)
    .where(tables.items.c.entry == bindparam("entry"))
    .order_by("position")
)
_INSERTS = {
    each.name: str(insert(each).compile(dialect=sqlite.dialect())) for each in (tables.entries, tables.items)
}


def to_row(entry: Entry[Any]) -> tuple[object, ...]:
    """Without its number, which belongs to the file."""
    stamp = (entry.id, entry.action, entry.author, entry.time, entry.rank)
    subject = (kind_name(entry.body), entry.item, entry.question)
    return *stamp, *subject, " ".join(entry.replaces), encode_body(entry.body)


def from_row(row: Sequence[Any], items: Callable[[], ItemBatch]) -> Entry[Any]:
    id_, action, author, time, rank, kind, item, question, replaces, text = row
    body = items() if KINDS[kind] is ItemBatch else decode_body(kind, text)
    return Entry(id_, action, author, time, rank, body, item, question, (*str.split(replaces),))


def write_entries(connection: Connection, entries: Sequence[Entry[Any]], first_number: int) -> None:
    _insert(connection, "entries", [(at, *to_row(entry)) for at, entry in enumerate(entries, first_number)])
    for number, entry in enumerate(entries, first_number):
        if isinstance(batch := entry.body, ItemBatch):
            _insert(
                connection, "items", [*zip(repeat(number), count(), batch.ids, batch.texts, batch.contexts)]
            )


def read_entries(
    connection: Connection, path: Path, after: int, known: Container[str]
) -> tuple[list[Entry[Any]], tuple[int, str] | None]:
    """Those past a number that are not known, and the number and id of the last row past it."""
    try:
        rows = connection.execute(_ENTRIES_AFTER, {"after": after}).all()
        if any(kind not in KINDS for kind in {row[6] for row in rows}):
            raise too_new(path)
        found = [
            from_row(row[1:], partial(_items, connection, row[0])) for row in rows if row[1] not in known
        ]
    except UNREADABLE as error:
        raise damaged(path) from error
    except OperationalError as error:
        # Text that is not UTF-8 has no code, and a missing column has the general one.
        if getattr(error.orig, "sqlite_errorcode", None) not in (None, sqlite3.SQLITE_ERROR):
            raise
        raise damaged(path) from error
    return found, (rows[-1].number, rows[-1].id) if rows else None


def _insert(connection: Connection, table: str, rows: list[Any]) -> None:
    # Tuples in column order spare SQLAlchemy a dict for each of up to millions of rows.
    if rows:
        connection.exec_driver_sql(_INSERTS[table], rows)


def _items(connection: Connection, number: int) -> ItemBatch:
    batch = ItemBatch([], [], [])
    # In parts, since fetching row by row slows the opening of a large project.
    for rows in connection.execute(_ITEMS_OF, {"entry": number}).partitions(500):
        ids, texts, contexts = zip(*rows, strict=True)
        batch.ids.extend(ids)
        batch.texts.extend(texts)
        batch.contexts.extend(contexts)
    return batch
