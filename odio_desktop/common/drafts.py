"""A file is written under a hidden name, then renamed. This names such drafts and clears abandoned ones."""

import os
import re
import shutil
import socket
import time
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# Earlier versions named neither computer nor process. SQLite may have put a journal beside a draft.
_NAME = re.compile(
    r"\.(?:odio-(?P<computer>[0-9a-f]{8})-(?P<process>[0-9]{1,9})-)?[0-9a-f]{32}\.tmp(?:-journal)?"
)
_DAY = 24 * 3600


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """Yields an unused name in the same folder. Whatever still has that name at the end is removed."""
    folder = path.absolute().parent
    clear_abandoned(folder)
    draft = folder / f".odio-{_computer()}-{os.getpid()}-{uuid.uuid4().hex}.tmp"
    try:
        yield draft
    finally:
        _remove(draft)


def clear_abandoned(folder: Path) -> None:
    """Remove the drafts of writes that a kill or a power cut interrupted."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp*"):
            with suppress(OSError):
                if _is_abandoned(draft):
                    _remove(draft)


def _is_abandoned(draft: Path) -> bool:
    if not (name := _NAME.fullmatch(draft.name)):
        return False
    if name["computer"] != _computer():
        return time.time() - draft.stat().st_mtime > _DAY
    from psutil import pid_exists

    return not pid_exists(int(name["process"]))


def _computer() -> str:
    return f"{zlib.crc32(os.fsencode(socket.gethostname())):08x}"


def _remove(draft: Path) -> None:
    with suppress(OSError):
        if draft.is_dir():
            shutil.rmtree(draft)
        else:
            draft.unlink()
