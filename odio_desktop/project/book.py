"""A project's file and its state in memory, kept in step: nothing shows before it is on disk."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.state import Change, Corpus
from odio_desktop.project.alphas import LiveAlphas
from odio_desktop.store.project_file import ProjectFile


class Book:
    def __init__(self, path: Path) -> None:
        self.file = ProjectFile(path)
        try:
            self.corpus = Corpus(self.file.read_new())
        except BaseException:
            self.file.close()
            raise
        self._alphas: dict[str, LiveAlphas] = {}

    def commit(self, entries: Sequence[Entry[Any]]) -> Change:
        """Save the entries in one transaction."""
        if not entries:
            return Change((), ())
        from_elsewhere = self.file.append(entries)
        return self._apply([*from_elsewhere, *entries])

    def refresh(self) -> Change | None:
        """Take in what another program has written to the file."""
        entries = self.file.read_new()
        return self._apply(entries) if entries else None

    def alphas(self, question: str) -> LiveAlphas:
        if question not in self._alphas:
            self._alphas[question] = LiveAlphas(self.corpus.answers_to(question))
        return self._alphas[question]

    def _apply(self, entries: Sequence[Entry[Any]]) -> Change:
        change = self.corpus.apply(entries)
        if change.everything:
            self._alphas.clear()
        elif change.rows:
            for alphas in self._alphas.values():
                alphas.update(np.array(change.rows))
        return change
