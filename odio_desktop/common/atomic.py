"""Writing a file so that it is either whole or as it was."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from odio_desktop.common.drafts import draft_beside
from odio_desktop.common.errors import StorageError, user_error
from odio_desktop.common.language import tr
from odio_desktop.common.wording import os_reason


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, which takes the file's place once it is on disk."""
    with _explained(path), draft_beside(path) as draft:
        if path.is_dir():
            raise user_error("“{path}” is a folder. Give the file a name.", path=path)
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yields a draft folder to fill. It may take the place of an empty folder, and of nothing else."""
    path = path.resolve()
    with _explained(path), draft_beside(path) as draft:
        if path.exists() and not (path.is_dir() and not any(path.iterdir())):
            raise user_error("“{name}” exists and is not an empty folder. Choose a new name.", name=path.name)
        draft.mkdir()
        yield draft
        if path.exists():
            path.rmdir()
        draft.rename(path)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = _cause(path.absolute().parent, error)
        raise StorageError(tr("“{name}” cannot be written: {cause}.", name=path.name, cause=cause)) from error


def _cause(folder: Path, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return tr("the folder “{folder}” does not exist", folder=folder)
    if isinstance(error, PermissionError):
        return tr("the folder “{folder}” is read-only, or another program has the file open", folder=folder)
    return os_reason(error).lower()
