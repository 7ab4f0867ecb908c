"""Finds items by words of their text, id, notes or tags, whatever the case or accents."""

import numpy as np

from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import fold, person_key

_CHUNK = 1000


class Search:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._folded: list[str] = []

    def prepare_more(self) -> bool:
        """Index a few more items, so that a window can do it between key presses. True when done."""
        items, start = self._corpus.items, len(self._folded)
        chunk = zip(items.ids[start : start + _CHUNK], items.texts[start : start + _CHUNK], strict=True)
        self._folded += [fold(f"{text or ''}\n{item_id}") for item_id, text in chunk]
        return len(self._folded) == len(items)

    def matches(self, query: str, notes_by: str | None = None) -> Flags:
        """The items that hold every word. `notes_by` keeps other people's notes out of it."""
        while not self.prepare_more():
            pass
        remarks = self._remarks(notes_by)
        found = np.ones(len(self._folded), bool)
        for word in fold(query).split():
            hits = np.array([word in text for text in self._folded], bool)
            hits[[row for row, text in remarks if word in text]] = True
            found &= hits
        return found

    def _remarks(self, author: str | None) -> list[tuple[int, str]]:
        return [
            (row, fold(" ".join([entry.body.note, *entry.body.tags])))
            for answers in self._corpus.answers.values()
            for row, standing in answers.decisions.items()
            for entry in standing
            if (entry.body.note or entry.body.tags)
            and (author is None or person_key(entry.author) == person_key(author))
        ]
