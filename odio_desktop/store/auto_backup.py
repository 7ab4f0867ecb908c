import time
from collections.abc import Callable

from odio_desktop.common.errors import Cancelled, OdioError
from odio_desktop.common.tasks import Job, Progress
from odio_desktop.store.backups import (
    AUTOMATIC,
    Backup,
    back_up,
    backups_of,
    extent,
    rescue,
    with_lost_work,
)
from odio_desktop.store.saved_log import SavedLog

FIRST_SECONDS, SECONDS_BETWEEN = 20, 600


class AutoBackup:
    """Watches over an open project's file, and backs it up now and then. Only `finish` waits for the disk."""

    def __init__(self, saved_log: SavedLog) -> None:
        self._saved_log = saved_log
        latest = backups_of(saved_log.file)[:1]
        self._kept = (latest[0].entries, latest[0].last_entry) if latest else (0, "")
        self._due = time.monotonic() + FIRST_SECONDS
        self._job: Job[None] | None = None
        self.loss: OdioError | None = None  # why the file does not have all of the work
        self.failure = ""  # of the last backup

    @property
    def file_is_gone(self) -> bool:
        """Or damaged, or replaced by one that lacks some of the work."""
        return self.loss is not None

    @property
    def is_backed_up(self) -> bool:
        log = self._saved_log.corpus.log
        return (len(log), log.last_id) == self._kept

    def lost_work(self) -> Backup | None:
        return with_lost_work(self._saved_log.file, self._saved_log.corpus)

    def poll(self) -> None:
        """Call it every second or so, while nothing changes the project."""
        if self._job and not self._job.wait(0):
            return
        ended, self._job = self._job, None
        if ended:
            ended.result()  # a fault of Odio's own must not pass in silence
        work: Callable[[Progress], None] = self._look
        # Work that is in memory alone cannot wait for its turn.
        is_due = time.monotonic() >= self._due or (self.file_is_gone and not self.failure)
        if is_due and not self.is_backed_up:
            self._due, work = time.monotonic() + SECONDS_BETWEEN, self._backup()
        self._job = Job(work)

    def finish(self) -> None:
        """The last backup, before closing."""
        if self._job:
            self._job.cancelled = True
            self._job.wait()
        self._look()
        if not self.is_backed_up:
            self._backup()(lambda *_: None)
        # The file may have gone while it was being copied.
        if not self.is_backed_up and self.file_is_gone and not self.failure:
            self._backup()(lambda *_: None)

    def _look(self, _: Progress | None = None) -> None:
        loss = None
        try:
            self._saved_log.file.require_saved_work()
        except OdioError as error:
            loss = error
        if self.file_is_gone != (loss is not None):
            self.failure = ""
        self.loss = loss

    def _backup(self) -> Callable[[Progress], None]:
        """It takes what it needs from memory now, so that it can run on another thread."""
        file, corpus = self._saved_log.file, self._saved_log.corpus
        facts = extent(corpus)
        entries = list(corpus.log) if self.file_is_gone else None

        def copy(progress: Progress) -> None:
            try:
                if entries is None:
                    back_up(file, AUTOMATIC, facts, lambda: progress(0, 0))
                else:
                    rescue(file, entries, facts)
                self._kept, self.failure = (facts["entries"], facts["last_entry"]), ""
            except Cancelled:
                pass
            except OdioError as error:
                self.failure = str(error)
                self._look()

        return copy
