"""Copies a project file that may be in use."""

import os
from collections.abc import Callable
from pathlib import Path

from odio_desktop.common.drafts import draft_beside
from odio_desktop.store.connection import connect, damaged, explained, require_new

_PAGES_AT_ONCE = 256


def copy_file(source: Path, target: Path, between_steps: Callable[[], object] = lambda: None) -> None:
    """In steps, so that a decision never waits for it. The copy appears whole and sound, or not at all."""
    with explained(source):
        original = connect(source, "read")
    with original, explained(target), draft_beside(target) as draft:
        require_new(target)
        draft.touch(exist_ok=False)
        with connect(draft) as copy:
            ours, theirs = original.connection.driver_connection, copy.connection.driver_connection
            assert ours and theirs
            # SQLite would flush the copy while it still holds the source's lock.
            theirs.execute("PRAGMA synchronous=OFF")
            theirs.execute("PRAGMA journal_mode=MEMORY")
            ours.backup(theirs, pages=_PAGES_AT_ONCE, progress=lambda *_: between_steps(), sleep=0.005)
            with explained(source):
                if theirs.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise damaged(source)
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.rename(target)
