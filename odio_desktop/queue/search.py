"""Finds items by words of their text, id, notes or tags, whatever the case or accents."""

import numpy as np

from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.entries import SetAside
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import fold, person_key


class Search:
    def __init__(self, corpus: Corpus) -> None:
        """The items are indexed now, so that the first search is as quick as any."""
        self._corpus, self._index = corpus, corpus.items.index

    def matches(self, query: str, notes_by: str | None = None) -> Flags:
        """The items that hold every word. `notes_by` keeps other people's notes out of it."""
        remarks = self._remarks(notes_by)
        found = np.ones(len(self._corpus.items), bool)
        for word in sorted(set(fold(query).split()), key=len, reverse=True):
            hits = self._index.holding(word, among=found)
            hits[[row for row, text in remarks if word in text]] = True
            found &= hits
        return found

    def _remarks(self, author: str | None) -> list[tuple[int, str]]:
        corpus, rows = self._corpus, self._corpus.items.rows
        written = [
            (row, entry.author, entry.body.note, entry.body.tags)
            for answers in corpus.answers.values()
            for row, standing in answers.decisions.items()
            for entry in standing
            if entry.body.note or entry.body.tags
        ]
        written += [
            (rows[item], entry.author, entry.body.reason, entry.body.tags)
            for item, _ in corpus.log.subjects(SetAside)
            for entry in corpus.log.standing(SetAside, item)
            if item in rows
        ]
        return [
            (row, fold(" ".join([note, *tags])))
            for row, writer, note, tags in written
            if author is None or person_key(writer) == person_key(author)
        ]
