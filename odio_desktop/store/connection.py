"""A durable SQLite connection whose failures are explained in plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from odio_desktop.common.errors import (
    Busy,
    Damaged,
    MidSave,
    NotAProject,
    OdioError,
    Replaced,
    StorageError,
    user_error,
)
from odio_desktop.common.language import tr
from odio_desktop.common.wording import os_reason

LOCK_WAIT_SECONDS = 3
# The default rollback journal stays: under WAL, a copy of an open file lacks its latest work.
_PRAGMAS = ("synchronous=EXTRA", "fullfsync=ON", "foreign_keys=ON", "trusted_schema=OFF")
_KINDS: dict[int, type[StorageError]] = {
    sqlite3.SQLITE_NOTADB: NotAProject,
    sqlite3.SQLITE_BUSY: Busy,
    sqlite3.SQLITE_READONLY_ROLLBACK: MidSave,
}
Access = Literal["write", "read", "ignore_journal"]
_MODES = {"write": "mode=rw", "read": "mode=ro", "ignore_journal": "mode=ro&immutable=1"}


def file_uri(path: Path) -> str:
    """Escaped whole, since SQLite refuses the host that `Path.as_uri` finds in a network share's path."""
    return "file:" + quote(os.fsencode(path.resolve()), safe="")


def connect(path: Path, access: Access = "write") -> Connection:
    """Never creates the file. Its owner issues BEGIN, so that changes to tables roll back too."""

    def open_file() -> sqlite3.Connection:
        raw = sqlite3.connect(
            f"{file_uri(path)}?{_MODES[access]}",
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


def damaged(path: Path) -> Damaged:
    return Damaged(tr("“{name}” is damaged.", name=path.name))


def require_new(path: Path) -> None:
    if path.exists():
        raise user_error("“{name}” already exists. Open it, or choose another name.", name=path.name)


def too_new(path: Path) -> OdioError:
    return user_error(
        "“{name}” was saved by a newer version of Odio. Update Odio to open it.", name=path.name
    )


def replaced(path: Path) -> Replaced:
    return Replaced(
        tr("“{name}” was replaced while open, by a file that lacks some of this work.", name=path.name)
    )


def _cause(code: int, name: str) -> str | None:
    causes = {
        sqlite3.SQLITE_NOTADB: tr("“{name}” is not an Odio project.", name=name),
        sqlite3.SQLITE_FULL: tr("“{name}” cannot be written, because the disk is full.", name=name),
        sqlite3.SQLITE_BUSY: tr("“{name}” is in use by another program. Try again in a moment.", name=name),
        sqlite3.SQLITE_READONLY: tr(
            "“{name}” cannot be written, because it or its folder is read-only.", name=name
        ),
        sqlite3.SQLITE_READONLY_DBMOVED: tr(
            "“{name}” was moved or deleted while open, or its drive is disconnected.", name=name
        ),
        sqlite3.SQLITE_READONLY_ROLLBACK: tr(
            "“{name}” was left in mid-save. Open it in Odio once, which mends that.", name=name
        ),
        sqlite3.SQLITE_CANTOPEN: tr(
            "“{name}” cannot be opened. It may have been moved, its folder may be read-only, "
            "or its drive disconnected.",
            name=name,
        ),
        sqlite3.SQLITE_IOERR: tr(
            "“{name}” cannot be read or written. Its disk may be full or disconnected.", name=name
        ),
    }
    return causes.get(code) or causes.get(code & 0xFF)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a fault of the surroundings into a StorageError. Anything else is a bug, and passes."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
        if code & 0xFF == sqlite3.SQLITE_CORRUPT:
            raise damaged(path) from error
        if code == sqlite3.SQLITE_READONLY_DBMOVED and path.exists():
            raise replaced(path) from error
        if (cause := _cause(code, path.name)) is None:
            raise
        raise (_KINDS.get(code) or _KINDS.get(code & 0xFF, StorageError))(cause) from error
    except UnicodeEncodeError as error:
        raise user_error("Some of the text is not valid Unicode, so it cannot be saved.") from error
    except OSError as error:
        folder = path.absolute().parent
        if not folder.is_dir():
            cause = tr("the folder “{folder}” does not exist", folder=folder)
        elif isinstance(error, PermissionError) or not os.access(folder, os.W_OK):
            cause = tr("the folder “{folder}” is read-only", folder=folder)
        else:
            cause = os_reason(error).lower()
        raise StorageError(tr("“{name}” cannot be written: {cause}.", name=path.name, cause=cause)) from error
