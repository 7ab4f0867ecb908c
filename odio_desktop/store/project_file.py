"""Reads a project's log from its file, and appends to it."""

import sqlite3
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count, repeat
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select
from sqlalchemy.exc import OperationalError

from odio_desktop.corpus.entries import Body, Entry, ItemBatch
from odio_desktop.corpus.errors import Busy, NotAProject, OdioError, StorageError
from odio_desktop.corpus.language import tr
from odio_desktop.store import tables
from odio_desktop.store.bodies import KINDS, decode_body, encode_body, kind_name
from odio_desktop.store.connection import connect, damaged, explained, replaced, require_new, transaction

_ID_AT = "SELECT id FROM entries WHERE number = ?"
_GAPS = select(func.max(tables.entries.c.number) - func.count())
_ENTRIES_AFTER = select(tables.entries).where(tables.entries.c.number > bindparam("after")).order_by("number")
_ITEMS_OF = (
    select(tables.items.c.id, tables.items.c.text, tables.items.c.context)
    .where(tables.items.c.entry == bindparam("entry"))
    .order_by("position")
)


def create_file(
    path: Path, project_uuid: str | None = None, entries: Sequence[Entry[Any]] = (), packet: str = ""
) -> None:
    """The file appears whole or not at all."""
    # Alembic is slow to import, and opening a file of the current format does not need it.
    from odio_desktop.store.migrate import upgrade

    with explained(path):
        require_new(path)
        draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
        draft.touch(exist_ok=False)
        try:
            with connect(draft) as connection, transaction(connection, write=True):
                connection.exec_driver_sql(f"PRAGMA application_id={tables.APPLICATION_ID}")
                upgrade(connection)
                connection.execute(
                    insert(tables.project).values(uuid=project_uuid or uuid.uuid4().hex, packet=packet)
                )
                _write(connection, entries, 1)
            draft.rename(path)
        finally:
            draft.unlink(missing_ok=True)


def _columns(entry: Entry[Any]) -> tuple[object, ...]:
    stamp = (entry.id, entry.action, entry.author, entry.time, entry.rank)
    subject = (kind_name(entry.body), entry.item, entry.question)
    return *stamp, *subject, " ".join(entry.replaces), encode_body(entry.body)


def _write(connection: Connection, entries: Sequence[Entry[Any]], first_number: int) -> None:
    _insert(connection, "entries", [(at, *_columns(entry)) for at, entry in enumerate(entries, first_number)])
    for number, entry in enumerate(entries, first_number):
        if isinstance(batch := entry.body, ItemBatch):
            _insert(
                connection, "items", [*zip(repeat(number), count(), batch.ids, batch.texts, batch.contexts)]
            )


def _insert(connection: Connection, table: str, rows: list[Any]) -> None:
    # Tuples in column order spare SQLAlchemy a dict for each of up to millions of rows.
    if rows:
        statement = insert(tables.metadata.tables[table]).compile(connection)
        connection.exec_driver_sql(str(statement), rows)


class ProjectFile:
    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        if path.is_dir():
            raise OdioError(tr("“{path}” is a folder, not a project.", path=path))
        if not path.is_file():
            raise OdioError(tr("“{path}” does not exist.", path=path))
        self.path, self._read_only = path, read_only
        self._last = (0, "")  # the number and id of the last entry read or written
        self._lost_touch = False
        self._lock = threading.Lock()
        with explained(path):
            self._connection = connect(path, read_only=read_only)
            try:
                self.version, self.uuid, self.packet = self._identify()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()
            self._lost_touch = False

    def read_new(self) -> list[Entry[Any]]:
        """The entries that this connection has neither read nor written."""
        with self._lock:
            with self._in_touch(), transaction(self._connection, write=False):
                found, last = self._read_after(self._last[0])
            self._reached(last, found)
        return found

    def append(self, entries: Sequence[Entry[Any]]) -> list[Entry[Any]]:
        """Put all on disk, or none. Returns the entries that another program added meanwhile."""
        with self._lock:
            with self._in_touch(), transaction(self._connection, write=True):
                found, last = self._read_after(self._last[0])
                _write(self._connection, entries, last + 1)
            self._reached(last + len(entries), entries or found)
        return found

    def faults(self) -> list[str]:
        """What SQLite finds wrong with the file's structure."""
        with self._lock, explained(self.path), transaction(self._connection, write=False):
            found = self._connection.exec_driver_sql("PRAGMA integrity_check(10)").scalars()
            return [fault for fault in found if fault != "ok"]

    def missing_entries(self) -> int:
        """Entries are numbered without gaps, so a gap means that one was taken out."""
        with self._lock, explained(self.path), transaction(self._connection, write=False):
            return int(self._connection.scalar(_GAPS) or 0)

    def holds_what_was_saved(self) -> bool:
        """Whether the file now at its path has every entry that was read from it or written to it."""
        try:
            with explained(self.path), connect(self.path, read_only=True) as connection:
                self._require_continuity(connection)
        except Busy:
            return True
        except OdioError:
            return False
        return True

    def _reached(self, number: int, entries: Sequence[Entry[Any]]) -> None:
        self._last = (number, entries[-1].id if entries else self._last[1])

    @contextmanager
    def _in_touch(self) -> Iterator[None]:
        """After a failure the file is opened afresh, since a drive that is plugged in again is a new one."""
        try:
            with explained(self.path):
                if self._lost_touch:
                    fresh = connect(self.path, read_only=self._read_only)
                    self._connection.close()
                    self._connection, self._lost_touch = fresh, False
                self._require_continuity(self._connection)
                yield
        except StorageError:
            self._lost_touch = True
            raise

    def _require_continuity(self, connection: Connection) -> None:
        """A sync program, or a copy dropped over it, may have put an older or another file in its place."""
        number, entry_id = self._last
        if not number:
            return
        try:
            found = connection.exec_driver_sql(_ID_AT, (number,)).scalar()
        except OperationalError as error:
            if getattr(error.orig, "sqlite_errorcode", None) != sqlite3.SQLITE_ERROR:
                raise
            found = None
        finally:
            connection.rollback()
        if found != entry_id:
            raise replaced(self.path)

    def migrate(self) -> None:
        from odio_desktop.store.migrate import upgrade

        with self._lock, explained(self.path), transaction(self._connection, write=True):
            upgrade(self._connection)
        self.version = tables.FORMAT_VERSION

    def _identify(self) -> tuple[str, str, str]:
        run = self._connection.exec_driver_sql
        with transaction(self._connection, write=False):
            if run("PRAGMA application_id").scalar() != tables.APPLICATION_ID:
                raise NotAProject(tr("“{name}” is not an Odio project.", name=self.path.name))
            names = set(run("SELECT name FROM sqlite_master WHERE type = 'table'").scalars())
            if "alembic_version" not in names:
                raise damaged(self.path)
            version = run("SELECT version_num FROM alembic_version").scalar()
            if version not in tables.FORMAT_VERSIONS:
                raise self._too_new()
            if not names >= tables.metadata.tables.keys():
                raise damaged(self.path)
            identity = run("SELECT * FROM project").mappings().first()
            if identity is None or "uuid" not in identity:
                raise damaged(self.path)
            return str(version), str(identity["uuid"]), str(identity.get("packet", ""))

    def _too_new(self) -> OdioError:
        return OdioError(
            tr("“{name}” was saved by a newer version of Odio. Update Odio to open it.", name=self.path.name)
        )

    def _read_after(self, number: int) -> tuple[list[Entry[Any]], int]:
        try:
            rows = self._connection.execute(_ENTRIES_AFTER, {"after": number}).all()
            found = [
                Entry(
                    id_,
                    action,
                    author,
                    time,
                    rank,
                    self._body(at, kind, body),
                    item,
                    key,
                    (*str.split(replaces),),
                )
                for at, id_, action, author, time, rank, kind, item, key, replaces, body in rows
            ]
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError) as error:
            raise damaged(self.path) from error
        except OperationalError as error:
            # Text that is not UTF-8 has no code, and a missing column has the general one.
            if getattr(error.orig, "sqlite_errorcode", None) not in (None, sqlite3.SQLITE_ERROR):
                raise
            raise damaged(self.path) from error
        return found, rows[-1].number if rows else number

    def _body(self, number: int, kind: str, body: str) -> Body:
        if kind not in KINDS:
            raise self._too_new()
        if KINDS[kind] is ItemBatch:
            batch = ItemBatch([], [], [])
            # In parts, since fetching row by row slows the opening of a large project.
            for rows in self._connection.execute(_ITEMS_OF, {"entry": number}).partitions(500):
                ids, texts, contexts = zip(*rows, strict=True)
                batch.ids.extend(ids)
                batch.texts.extend(texts)
                batch.contexts.extend(contexts)
            return batch
        return decode_body(kind, body)
