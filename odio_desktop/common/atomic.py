"""Writing a file, or several together, so that each is either whole or as it was."""

import os
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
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
        require_unused(path)
        draft.mkdir()
        yield draft
        if path.exists():
            path.rmdir()
        draft.rename(path)


@contextmanager
def folder_made(path: Path) -> Iterator[None]:
    """Makes the folder if need be, and then takes it away again if the block fails."""
    is_new = not path.is_dir()
    with _explained(path):
        path.mkdir(exist_ok=True)
    try:
        yield
    except BaseException:
        if is_new:
            with suppress(OSError):
                path.rmdir()
        raise


def require_unused(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise user_error("“{name}” exists and is not an empty folder. Choose a new name.", name=folder.name)


def write_together(files: Mapping[Path, Callable[[Path], object]]) -> None:
    """Each function writes its file's draft. A new train file must never lie beside an old test file."""
    with ExitStack() as old_files, ExitStack() as drafts:
        for path, write in files.items():
            write(drafts.enter_context(replacing(path)))
        if len(files) > 1:
            for path in files:
                old_files.enter_context(_moved_aside(path))


@contextmanager
def _moved_aside(path: Path) -> Iterator[None]:
    """Brings the old state back if the block fails."""
    kept = path.with_name(f".{uuid.uuid4().hex}.old") if path.exists() else None
    if kept:
        try:
            path.rename(kept)
        except OSError as error:
            raise StorageError(
                tr("“{name}” cannot be replaced: another program may have it open.", name=path.name)
            ) from error
    try:
        yield
    except BaseException:
        if kept:
            kept.replace(path)
        else:
            path.unlink(missing_ok=True)
        raise
    if kept:
        kept.unlink()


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
