"""Who decided what and when, as arrays that filter and sort at once."""

from collections.abc import Iterable
from datetime import date
from typing import Any

import numpy as np
from numpy.typing import NDArray

from odio_desktop.corpus.entries import Decision
from odio_desktop.corpus.text import person_key
from odio_desktop.exporting.reading import QuestionInWords, note_of, seconds_of

_FIELDS = ("row", "person", "is_decision", "seconds", "tags", "has_note")
_QUARTER_HOUR = 900  # every time zone's midnight falls on one


class DecisionIndex:
    """A record for each of `QuestionInWords.standing`. After a change, only its rows are read again."""

    def __init__(self) -> None:
        self.people: dict[str, int] = {}  # by `person_key`
        self.names: dict[int, str] = {}
        self.tag_sets: dict[tuple[str, ...], int] = {(): 0}
        self.stale: set[int] = set()
        self._authors: dict[str, int] = {}
        self._records: NDArray[Any] | None = None

    def visible(self, words: QuestionInWords) -> NDArray[Any]:
        """The records that the reader may see."""
        if self._records is None:
            decided = {row for each in words.parts for row in each.decisions}
            self._records = self._read(words, decided.union(np.flatnonzero(words.corpus.set_aside).tolist()))
        elif self.stale:
            kept = self._records[~np.isin(self._records["row"], [*self.stale])]
            self._records = np.concatenate([kept, self._read(words, self.stale)])
        self.stale = set()
        records = self._records
        return records[
            ~words.hidden[records["row"]] | (records["person"] == self.people.get(words.reader, -1))
        ]

    def _read(self, words: QuestionInWords, rows: Iterable[int]) -> NDArray[Any]:
        records = [
            (
                row,
                self._person(entry.author),
                isinstance(entry.body, Decision),
                seconds_of(entry),
                self.tag_sets.setdefault(entry.body.tags, len(self.tag_sets)),
                bool(note_of(entry)),
            )
            for row in rows
            for entry in words.standing(row)
        ]
        return np.array(records, [(name, bool if "_" in name else np.int64) for name in _FIELDS])

    def _person(self, author: str) -> int:
        if author not in self._authors:
            self._authors[author] = self.people.setdefault(person_key(author), len(self.people))
            self.names.setdefault(self._authors[author], author)
        return self._authors[author]


def local_days(records: NDArray[Any]) -> NDArray[Any]:
    """The ordinal of each one's date on this computer's clock, or 0 if it has none."""
    quarters, which = np.unique(records["seconds"] // _QUARTER_HOUR, return_inverse=True)
    days = [each and date.fromtimestamp(each * _QUARTER_HOUR).toordinal() for each in quarters.tolist()]
    return np.array(days, np.int64)[which]
