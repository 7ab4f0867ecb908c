"""A durable SQLite connection whose failures are explained in plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from odio_desktop.corpus.errors import OdioError, StorageError

LOCK_WAIT_SECONDS = 3
# The default rollback journal stays: under WAL, a copy of an open file lacks its latest work.
_PRAGMAS = ("synchronous=EXTRA", "fullfsync=ON", "foreign_keys=ON", "trusted_schema=OFF")
_CAUSES = {
    sqlite3.SQLITE_NOTADB: "is not an Odio project",
    sqlite3.SQLITE_CORRUPT: "is damaged",
    sqlite3.SQLITE_FULL: "cannot be written, because the disk is full",
    sqlite3.SQLITE_BUSY: "is in use by another program. Try again in a moment",
    sqlite3.SQLITE_READONLY: "cannot be written, because it or its folder is read-only",
    sqlite3.SQLITE_READONLY_DBMOVED: "was moved or deleted while open. Open it from its new place",
    sqlite3.SQLITE_READONLY_ROLLBACK: "was left in mid-save. Open it in Odio once, which mends that",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Its folder may be read-only, or its drive disconnected",
    sqlite3.SQLITE_IOERR: "cannot be read or written. Its disk may be full or disconnected",
}


def connect(path: Path, *, read_only: bool = False) -> Connection:
    """Never creates the file. Its owner issues BEGIN, so that changes to tables roll back too."""

    def open_file() -> sqlite3.Connection:
        raw = sqlite3.connect(
            f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rw'}",
            uri=True,
            timeout=LOCK_WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            for pragma in _PRAGMAS:
                raw.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            raw.close()
            raise
        return raw

    return create_engine("sqlite://", creator=open_file, poolclass=NullPool).connect()


@contextmanager
def transaction(connection: Connection, *, write: bool) -> Iterator[None]:
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        # After a failed COMMIT, SQLAlchemy takes the transaction for ended while SQLite keeps it open.
        connection.connection.rollback()
        raise


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a fault of the surroundings into a StorageError. Anything else is a bug, and passes."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
        cause = _CAUSES.get(code) or _CAUSES.get(code & 0xFF)
        if cause is None:
            raise
        raise StorageError(f"“{path.name}” {cause}.") from error
    except UnicodeEncodeError as error:
        raise OdioError("Some of the text is not valid Unicode, so it cannot be saved.") from error
    except OSError as error:
        folder = path.absolute().parent
        if not folder.is_dir():
            cause = f"the folder “{folder}” does not exist"
        elif isinstance(error, PermissionError) or not os.access(folder, os.W_OK):
            cause = f"the folder “{folder}” is read-only"
        else:
            cause = (error.strerror or str(error)).lower()
        raise StorageError(f"“{path.name}” cannot be written: {cause}.") from error
