"""Finds items by words of their text, context, id, notes or tags, whatever the case or accents."""

from collections.abc import Callable
from typing import Any

import numpy as np

from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.entries import Entry, SetAside
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import fold

MayRead = Callable[[Entry[Any], int], bool]  # an entry, and its item's row


class Search:
    """Finds the items that hold some words."""

    def __init__(self, corpus: Corpus) -> None:
        """The items are indexed now, so that the first search is as quick as any."""
        items, columns = corpus.items, corpus.scheme.context
        self._corpus, self._index = corpus, items.index
        self._context = items.context_index(columns) if columns else None

    def matches(self, query: str, may_read: MayRead = lambda entry, row: True) -> Flags:
        """The items that hold every word. `may_read` keeps hidden notes out of it."""
        remarks = self._remarks(may_read)
        found = np.ones(len(self._corpus.items), bool)
        for word in sorted(set(fold(query).split()), key=len, reverse=True):
            hits = self._index.holding(word, among=found)
            if self._context:
                hits |= self._context.holding(word, among=found)
            hits[[row for row, text in remarks if word in text]] = True
            found &= hits
        return found

    def _remarks(self, may_read: MayRead) -> list[tuple[int, str]]:
        corpus, rows = self._corpus, self._corpus.items.rows
        written: list[tuple[int, Entry[Any], str, tuple[str, ...]]] = [
            (row, entry, entry.body.note, entry.body.tags)
            for answers in corpus.answers.values()
            for row, standing in answers.decisions.items()
            for entry in standing
            if entry.body.note or entry.body.tags
        ]
        written += [
            (rows[item], entry, entry.body.reason, entry.body.tags)
            for item, _ in corpus.log.subjects(SetAside)
            for entry in corpus.log.standing(SetAside, item)
            if item in rows
        ]
        return [
            (row, fold(" ".join([note, *tags]))) for row, entry, note, tags in written if may_read(entry, row)
        ]
