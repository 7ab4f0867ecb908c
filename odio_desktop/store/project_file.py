"""Reads a project's log from its file, and appends to it."""

import threading
import uuid
from collections.abc import Sequence
from itertools import count, repeat
from pathlib import Path
from typing import Any

from sqlalchemy import bindparam, insert, select

from odio_desktop.corpus.entries import Body, Entry, ItemBatch
from odio_desktop.corpus.errors import OdioError, StorageError
from odio_desktop.store import tables
from odio_desktop.store.bodies import KINDS, decode_body, encode_body, kind_name
from odio_desktop.store.connection import connect, explained, transaction

_ENTRIES_AFTER = select(tables.entries).where(tables.entries.c.number > bindparam("after")).order_by("number")
_ITEMS_OF = (
    select(tables.items.c.id, tables.items.c.text, tables.items.c.context)
    .where(tables.items.c.entry == bindparam("entry"))
    .order_by("position")
)


def create_file(path: Path, project_uuid: str | None = None) -> None:
    """The file appears whole or not at all."""
    # Alembic is slow to import, and opening a file of the current format does not need it.
    from odio_desktop.store.migrate import upgrade

    with explained(path):
        if path.exists():
            raise OdioError(f"“{path.name}” already exists. Open it, or choose another name.")
        draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
        draft.touch(exist_ok=False)
        try:
            with connect(draft) as connection, transaction(connection, write=True):
                connection.exec_driver_sql(f"PRAGMA application_id={tables.APPLICATION_ID}")
                upgrade(connection)
                connection.execute(insert(tables.project).values(uuid=project_uuid or uuid.uuid4().hex))
            draft.rename(path)
        finally:
            draft.unlink(missing_ok=True)


def _columns(entry: Entry[Any]) -> tuple[object, ...]:
    stamp = (entry.id, entry.action, entry.author, entry.time, entry.rank)
    subject = (kind_name(entry.body), entry.item, entry.question)
    return *stamp, *subject, " ".join(entry.replaces), encode_body(entry.body)


class ProjectFile:
    def __init__(self, path: Path) -> None:
        if not path.is_file():
            problem = "is a folder, not a project" if path.is_dir() else "does not exist"
            raise OdioError(f"“{path}” {problem}.")
        self.path = path
        self._last_number = 0
        self._lock = threading.Lock()
        with explained(path):
            self._connection = connect(path)
            try:
                self.uuid = self._identify()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def read_new(self) -> list[Entry[Any]]:
        """The entries that this connection has neither read nor written."""
        with self._lock, explained(self.path):
            with transaction(self._connection, write=False):
                found, last = self._read_after(self._last_number)
            self._last_number = last
        return found

    def append(self, entries: Sequence[Entry[Any]]) -> list[Entry[Any]]:
        """Put all on disk, or none. Returns the entries that another program added meanwhile."""
        with self._lock, explained(self.path):
            with transaction(self._connection, write=True):
                found, last = self._read_after(self._last_number)
                self._write(entries, last + 1)
            self._last_number = last + len(entries)
        return found

    def _identify(self) -> str:
        run = self._connection.exec_driver_sql
        with transaction(self._connection, write=False):
            if run("PRAGMA application_id").scalar() != tables.APPLICATION_ID:
                raise OdioError(f"“{self.path.name}” is not an Odio project.")
            names = set(run("SELECT name FROM sqlite_master WHERE type = 'table'").scalars())
            if "alembic_version" not in names:
                raise self._damaged()
            if run("SELECT version_num FROM alembic_version").scalar() != tables.FORMAT_VERSION:
                raise self._too_new()
            if not names >= tables.metadata.tables.keys():
                raise self._damaged()
            return str(self._connection.execute(select(tables.project.c.uuid)).scalar())

    def _damaged(self) -> StorageError:
        return StorageError(f"“{self.path.name}” is damaged.")

    def _too_new(self) -> OdioError:
        return OdioError(f"“{self.path.name}” was saved by a newer version of Odio. Update Odio to open it.")

    def _read_after(self, number: int) -> tuple[list[Entry[Any]], int]:
        rows = self._connection.execute(_ENTRIES_AFTER, {"after": number}).all()
        found = [
            Entry(
                id_, action, author, time, rank, self._body(at, kind, body), item, key, (*replaces.split(),)
            )
            for at, id_, action, author, time, rank, kind, item, key, replaces, body in rows
        ]
        return found, rows[-1].number if rows else number

    def _body(self, number: int, kind: str, body: str) -> Body:
        if kind not in KINDS:
            raise self._too_new()
        if KINDS[kind] is ItemBatch:
            batch = ItemBatch([], [], [])
            for item_id, text, context in self._connection.execute(_ITEMS_OF, {"entry": number}):
                batch.ids.append(item_id)
                batch.texts.append(text)
                batch.contexts.append(context)
            return batch
        try:
            return decode_body(kind, body)
        except (ValueError, TypeError, KeyError) as error:
            raise self._damaged() from error

    def _write(self, entries: Sequence[Entry[Any]], first_number: int) -> None:
        self._insert("entries", [(at, *_columns(entry)) for at, entry in enumerate(entries, first_number)])
        for number, entry in enumerate(entries, first_number):
            if isinstance(batch := entry.body, ItemBatch):
                self._insert("items", [*zip(repeat(number), count(), batch.ids, batch.texts, batch.contexts)])

    def _insert(self, table: str, rows: list[Any]) -> None:
        # Tuples in column order spare SQLAlchemy a dict for each of up to millions of rows.
        if rows:
            statement = insert(tables.metadata.tables[table]).compile(self._connection)
            self._connection.exec_driver_sql(str(statement), rows)
