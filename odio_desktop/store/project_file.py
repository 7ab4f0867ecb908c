"""Reads a project's log from its file and appends to it, even if a sync program swaps the file."""

import sqlite3
import threading
import uuid
from collections.abc import Iterator, Sequence, Set
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, insert, select
from sqlalchemy.exc import OperationalError

from odio_desktop.common.drafts import draft_beside
from odio_desktop.common.errors import (
    Busy,
    Damaged,
    MidSave,
    NotAProject,
    StorageError,
    user_error,
)
from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Entry, ItemBatch
from odio_desktop.store import tables
from odio_desktop.store.connection import (
    Access,
    connect,
    damaged,
    explained,
    replaced,
    require_new,
    too_new,
    transaction,
)
from odio_desktop.store.rows import read_entries, write_entries

_GAPS = select(func.max(tables.entries.c.number) - func.count())


def create_file(
    path: Path, project_uuid: str | None = None, entries: Sequence[Entry[Any]] = (), packet: str = ""
) -> None:
    """The file appears whole or not at all."""
    # Alembic is slow to import, and opening a file of the current format does not need it.
    from odio_desktop.store.migrate import upgrade

    with explained(path), draft_beside(path) as draft:
        require_new(path)
        draft.touch(exist_ok=False)
        with connect(draft) as connection, transaction(connection, write=True):
            connection.exec_driver_sql(f"PRAGMA application_id={tables.APPLICATION_ID}")
            upgrade(connection)
            connection.execute(
                insert(tables.project).values(uuid=project_uuid or uuid.uuid4().hex, packet=packet)
            )
            write_entries(connection, entries, 1)
        draft.rename(path)


def entry_ids(path: Path) -> set[str]:
    with closing(ProjectFile(path, read_only=True)) as file:
        return file.ids()


class _Stamp(NamedTuple):
    """What the file system says of a file. SQLite's own counter cannot tell two copies apart."""

    identity: tuple[int, int]
    content: tuple[int, int]
    touched: int  # moves even if a program puts the time of modification back


def _stamp(path: Path) -> _Stamp | None:
    try:
        now = path.stat()
    except OSError:
        return None
    return _Stamp((now.st_dev, now.st_ino), (now.st_size, now.st_mtime_ns), now.st_ctime_ns)


class ProjectFile:
    """One connection to a project's file, which knows the entries that it has read or written."""

    def __init__(self, path: Path, *, read_only: bool = False, ignore_journal: bool = False) -> None:
        if path.is_dir():
            raise user_error("“{path}” is a folder, not a project.", path=path)
        if not path.is_file():
            raise user_error("“{path}” does not exist.", path=path)
        self.path = path
        self._access: Access = "ignore_journal" if ignore_journal else "read" if read_only else "write"
        self._known: set[str] = set()
        self._last = (0, "")  # the number and id of the last row that was read or written
        self._stamp = _stamp(path)  # as this connection left the file; None if it must be opened afresh
        self._approved: _Stamp | None = None  # of the last changed file that was seen to lack nothing
        self._lock = threading.Lock()
        with explained(path):
            self._connection, (self.version, self.uuid, self.packet_id) = self._connect()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def read_new(self) -> list[Entry[Any]]:
        """The entries that this connection has neither read nor written."""
        return self._exchange(())

    def append(self, entries: Sequence[Entry[Any]]) -> list[Entry[Any]]:
        """Put all on disk, or none. Returns the other entries that reached the file meanwhile."""
        return self._exchange(entries)

    def put_back(self, entries: Sequence[Entry[Any]]) -> list[Entry[Any]]:
        """Like `append`, but for a whole log, and into a copy that lacks some of it."""
        return self._exchange(entries, afresh=True)

    def ids(self) -> set[str]:
        """Of the entries in the file now."""
        with self._reading():
            return set(self._numbers())

    def faults(self) -> list[str]:
        """What SQLite finds wrong with the file's structure."""
        with self._reading():
            found = self._connection.exec_driver_sql("PRAGMA integrity_check(10)").scalars()
            return [fault for fault in found if fault != "ok"]

    def missing_entries(self) -> int:
        """Entries are numbered without gaps, so a gap means that one was taken out."""
        with self._reading():
            return int(self._connection.scalar(_GAPS) or 0)

    def require_saved_work(self) -> None:
        """Raises unless the file now at the path has every known entry. Any thread may call it."""
        stamp, last = _stamp(self.path), self._last[1]
        with suppress(Busy), closing(ProjectFile(self.path, read_only=True)) as now:
            self._require_same_project((now.version, now.uuid, now.packet_id))
            with now._reading():
                has_last = not last or now._query("SELECT 1 FROM entries WHERE id = ?", last)
            # Reading every id each second would hold up key presses.
            if not has_last or stamp not in (self._stamp, self._approved):
                self._require_all(self._known.copy(), now.ids())
                self._approved = stamp

    def migrate(self) -> None:
        from odio_desktop.store.migrate import upgrade

        with self._lock, explained(self.path), transaction(self._connection, write=True):
            upgrade(self._connection)
        self.version = tables.FORMAT_VERSION

    @contextmanager
    def _reading(self) -> Iterator[None]:
        with self._lock, explained(self.path), transaction(self._connection, write=False):
            yield

    def _exchange(self, entries: Sequence[Entry[Any]], *, afresh: bool = False) -> list[Entry[Any]]:
        with self._lock:
            if self._connection.closed:
                raise user_error("The project is closed. Open it again.")
            try:
                with explained(self.path):
                    return self._read_and_write(entries, set() if afresh else self._known)
            except StorageError:
                self._stamp = None  # a drive that is plugged in again is a new one
                raise

    def _read_and_write(self, entries: Sequence[Entry[Any]], known: Set[str]) -> list[Entry[Any]]:
        before = _stamp(self.path)
        is_changed = before is None or before != self._stamp
        if is_changed:
            self._reconnect()
        self._forget_pages()
        with transaction(self._connection, write=bool(entries)):
            last = self._last if known and not is_changed and self._ends_as_left() else self._last_of(known)
            found, reached = read_entries(self._connection, self.path, last[0], known)
            last, there = reached or last, {entry.id for entry in found}
            if new := [entry for entry in entries if entry.id not in there]:
                write_entries(self._connection, new, last[0] + 1)
                last = (last[0] + len(new), new[-1].id)
        after = _stamp(self.path) if new else before
        ours = {entry.id for entry in entries}
        if not (before and after and before.identity == after.identity):
            # The commit may have gone to a file that has just lost its name.
            self._reconnect()
            with transaction(self._connection, write=False):
                self._require_all(self._known | ours, self._numbers().keys())
            after = None
        self._known |= there | ours
        self._last, self._stamp = last, after
        return [entry for entry in found if entry.id not in ours]

    def _forget_pages(self) -> None:
        """A copy that was saved as often would be read through the old file's cached pages."""
        self._connection.exec_driver_sql("PRAGMA shrink_memory")
        self._connection.rollback()

    def _ends_as_left(self) -> bool:
        """A coarse clock can give two files one stamp."""
        number, entry_id = self._last
        return self._query("SELECT id FROM entries WHERE number = ?", number) == [(entry_id,)]

    def _last_of(self, known: Set[str]) -> tuple[int, str]:
        """The row before the first unknown one. A copy that has all of this work may number it otherwise."""
        numbers, last = self._numbers() if known else {}, (0, "")
        self._require_all(known, numbers.keys())
        for entry_id, number in numbers.items():
            if entry_id not in known:
                break
            last = (number, entry_id)
        return last

    def _numbers(self) -> dict[str, int]:
        return dict(self._query("SELECT id, number FROM entries ORDER BY number"))  # not translated: SQL

    def _query(self, statement: str, *values: object) -> list[Any]:
        try:
            return [tuple(row) for row in self._connection.exec_driver_sql(statement, values)]
        except OperationalError as error:
            if getattr(error.orig, "sqlite_errorcode", None) not in (None, sqlite3.SQLITE_ERROR):
                raise
            raise damaged(self.path) from error

    def _require_all(self, known: Set[str], there: Set[str]) -> None:
        if not known <= there:
            raise replaced(self.path)

    def _require_same_project(self, identity: tuple[str, str, str]) -> None:
        if identity[1:] != (self.uuid, self.packet_id):
            raise StorageError(
                tr("“{name}” was replaced while open, by another project or a packet.", name=self.path.name)
            )
        if identity[0] != self.version:
            raise replaced(self.path)

    def _reconnect(self) -> None:
        fresh, identity = self._connect()
        try:
            self._require_same_project(identity)
            self._connection, fresh = fresh, self._connection
        finally:
            fresh.close()

    def _connect(self) -> tuple[Connection, tuple[str, str, str]]:
        if self._access == "write":
            _drop_journal_of_another_file(self.path)
        connection = connect(self.path, self._access)
        try:
            return connection, _identify(connection, self.path)
        except BaseException:
            connection.close()
            raise


def _identify(connection: Connection, path: Path) -> tuple[str, str, str]:
    """The format's version, the project's UUID and the packet's id."""
    run = connection.exec_driver_sql
    with transaction(connection, write=False):
        if run("PRAGMA application_id").scalar() != tables.APPLICATION_ID:
            raise NotAProject(tr("“{name}” is not an Odio project.", name=path.name))
        names = set(run("SELECT name FROM sqlite_master WHERE type = 'table'").scalars())
        if "alembic_version" not in names:
            raise damaged(path)
        version = run("SELECT version_num FROM alembic_version").scalar()
        if version not in tables.FORMAT_VERSIONS:
            raise too_new(path)
        if not names >= tables.metadata.tables.keys():
            raise damaged(path)
        identity = run("SELECT * FROM project").mappings().first()
        if identity is None or "uuid" not in identity:
            raise damaged(path)
        return str(version), str(identity["uuid"]), str(identity.get("packet", ""))


def _drop_journal_of_another_file(path: Path) -> None:
    """SQLite plays a crash's journal into any file that has the name by then. A whole file needs none."""
    journal = Path(f"{path.resolve()}-journal")
    if (stamp := _stamp(journal)) is None:
        return
    try:
        ProjectFile(path, read_only=True).close()
    except MidSave:
        # Another program may have cleared it meanwhile, and begun a save of its own.
        if _is_whole(path) and (now := _stamp(journal)) and now[:2] == stamp[:2]:
            journal.unlink()


def _is_whole(path: Path) -> bool:
    with suppress(Damaged, NotAProject), closing(ProjectFile(path, ignore_journal=True)) as file:
        if not file.faults() and not file.missing_entries():
            return all(entry.body.ids for entry in file.read_new() if isinstance(entry.body, ItemBatch))
    return False
