"""Writing several files so that all are replaced or none is."""

import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from odio_desktop.common.atomic import replacing
from odio_desktop.common.errors import StorageError
from odio_desktop.common.language import tr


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
