"""A project's file and its state in memory, kept in step: nothing shows before it is on disk."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from odio_desktop.common.collector import collector_paused
from odio_desktop.common.drafts import clear_abandoned
from odio_desktop.common.errors import Damaged, NotAProject, OdioError, user_error
from odio_desktop.common.folders import can_save
from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.state import Change, Corpus
from odio_desktop.store.backups import (
    UPGRADE,
    back_up,
    backups_at,
    recent_work,
    rescue_all_recent_work,
    rescue_recent_work,
    warn_if_work_is_lost,
)
from odio_desktop.store.project_file import ProjectFile
from odio_desktop.store.tables import FORMAT_VERSION

_LARGE = 100_000  # items


def _read(file: ProjectFile) -> Corpus:
    """A pass of the cycle collector over a large project's lists takes 0.1 s, so they are kept from it."""
    with collector_paused():
        corpus = Corpus(file.read_new(), file.packet_id)
        if len(corpus.items) >= _LARGE:
            gc.freeze()
        return corpus


def _upgrade(file: ProjectFile) -> None:
    """An older file that cannot be written is read as it is."""
    if file.version != FORMAT_VERSION and can_save(file.path):
        back_up(file, UPGRADE)
        file.migrate()


class SavedLog:
    """A project's file and its corpus in memory. `commit` is where every key press is saved."""

    def __init__(self, path: Path) -> None:
        try:
            self._open(path)
        except (Damaged, NotAProject) as error:
            rescue_all_recent_work()
            if not backups_at(path):
                raise
            advice = tr("This computer has a backup of it, under File ▸ Restore a backup.")
            raise type(error)(f"{error} {advice}") from error
        self._is_frozen = len(self.corpus.items) >= _LARGE
        self.refusal = ""  # why nothing may be written, if so
        self.has_written = False
        self.is_behind = False  # the file has entries that memory could not take in
        warn_if_work_is_lost(self.file, self.corpus)
        clear_abandoned(path.absolute().parent)

    def _open(self, path: Path) -> None:
        self.file = ProjectFile(path)
        try:
            self._recent = recent_work(self.file)
            rescue_recent_work(self._recent)
            _upgrade(self.file)
            self.corpus = _read(self.file)
        except BaseException:
            self.file.close()
            raise

    def close(self) -> None:
        self.file.close()
        if self._is_frozen:
            gc.unfreeze()

    def require_writable(self) -> None:
        if self.refusal:
            raise OdioError(self.refusal)
        if self.is_behind:
            raise user_error("The last step was saved, but could not be shown. Open the project again.")

    def commit(self, entries: Sequence[Entry[Any]]) -> Change:
        """Save the entries in one transaction."""
        if not entries:
            return Change((), ())
        self.require_writable()
        return self._apply([*self._save(entries), *entries])

    def take_in(self, entries: Sequence[Entry[Any]], united: Corpus) -> Change:
        """Save another log's entries. `united` is what both logs amount to, unless ours has grown since."""
        new = [entry for entry in entries if self.corpus.log.get(entry.id) is None]
        return self._adopt([*self.corpus.log, *self._save(new), *new], united)

    def put_back(self, united: Corpus) -> Change:
        """Add this work to the copy that has taken the file's place. `united` is what both amount to."""
        self.require_writable()
        with closing(ProjectFile(self.file.path)) as copy:
            _upgrade(copy)
        from_elsewhere = self.file.put_back(list(united.log))
        self.has_written = True
        return self._adopt([*united.log, *from_elsewhere], united)

    def _adopt(self, every: Sequence[Entry[Any]], united: Corpus) -> Change:
        with self.catching_up():
            self.corpus = united if len(every) == len(united.log) else Corpus(every, self.file.packet_id)
        return Change((), (), everything=True)

    def refresh(self) -> Change | None:
        """Take in what another program has written to the file."""
        entries = self.file.read_new()
        return self._apply(entries) if entries else None

    def _save(self, entries: Sequence[Entry[Any]]) -> list[Entry[Any]]:
        from_elsewhere = self.file.append(entries)
        self.has_written = True
        with self.catching_up():
            self._recent.add(entries)
        return from_elsewhere

    def _apply(self, entries: Sequence[Entry[Any]]) -> Change:
        with self.catching_up():
            return self.corpus.apply(entries)

    @contextmanager
    def catching_up(self) -> Iterator[None]:
        """If memory runs out half way, nothing more may be decided on what is left of the state."""
        try:
            yield
        except BaseException:
            self.is_behind = True
            raise
