"""Writing a file so that it is either whole or as it was."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from odio_desktop.corpus.errors import OdioError, StorageError
from odio_desktop.corpus.language import tr
from odio_desktop.corpus.wording import os_reason


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, which takes the file's place once it is on disk."""
    draft = path.absolute().parent / f".{uuid.uuid4().hex}.tmp"
    try:
        if path.is_dir():
            raise OdioError(tr("“{path}” is a folder. Give the file a name.", path=path))
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(
            tr("“{name}” cannot be written: {cause}.", name=path.name, cause=_cause(draft.parent, error))
        ) from error


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yields a draft folder to fill. It may take the place of an empty folder, and of nothing else."""
    path = path.resolve()
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        if path.exists() and not (path.is_dir() and not any(path.iterdir())):
            raise OdioError(
                tr("“{name}” exists and is not an empty folder. Choose a new name.", name=path.name)
            )
        draft.mkdir()
        try:
            yield draft
            if path.exists():
                path.rmdir()
            draft.rename(path)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise StorageError(
            tr("“{name}” cannot be written: {cause}.", name=path.name, cause=_cause(draft.parent, error))
        ) from error


def _cause(folder: Path, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return tr("the folder “{folder}” does not exist", folder=folder)
    if isinstance(error, PermissionError):
        return tr("the folder “{folder}” is read-only, or another program has the file open", folder=folder)
    return os_reason(error).lower()
