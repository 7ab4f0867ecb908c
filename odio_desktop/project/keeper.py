"""Backs an open project up now and then. Only `finish` waits for the disk."""

import threading
import time
from pathlib import Path

from odio_desktop.corpus.errors import Cancelled, OdioError
from odio_desktop.project.backups import AUTOMATIC, back_up, backups_of, extent, rescue
from odio_desktop.project.book import Book

FIRST_SECONDS, SECONDS_BETWEEN = 20, 600


class Keeper:
    def __init__(self, book: Book) -> None:
        self._book = book
        latest = backups_of(book.file)[:1]
        self._entries_kept = latest[0].entries if latest else 0
        self._due = time.monotonic() + FIRST_SECONDS
        self._thread: threading.Thread | None = None
        self._stopping = False
        self._failure = ""

    def poll(self) -> str:
        """Start a backup if one is due. Returns why the last one failed, once."""
        if time.monotonic() >= self._due and self._has_news and not self._busy:
            self._due = time.monotonic() + SECONDS_BETWEEN
            self._thread = threading.Thread(target=self._run, args=(extent(self._book.corpus),), daemon=True)
            self._thread.start()
        failure, self._failure = self._failure, ""
        return failure

    def finish(self) -> Path | None:
        """The last backup before closing. If the file has gone, returns where its work was written."""
        self._stopping = True
        if self._thread:
            self._thread.join()
        self._stopping = False
        book = self._book
        if not book.file.holds_what_was_saved():
            return rescue(book.file, book.corpus)
        if self._has_news:
            self._run(extent(book.corpus))
        return None

    @property
    def _has_news(self) -> bool:
        return len(self._book.corpus.log) != self._entries_kept

    @property
    def _busy(self) -> bool:
        return bool(self._thread and self._thread.is_alive())

    def _run(self, facts: dict[str, int]) -> None:
        try:
            back_up(self._book.file, AUTOMATIC, facts, self._stop_if_closing)
            self._entries_kept = facts["entries"]
        except Cancelled:
            pass
        except OdioError as error:
            self._failure = str(error)

    def _stop_if_closing(self) -> None:
        if self._stopping:
            raise Cancelled
