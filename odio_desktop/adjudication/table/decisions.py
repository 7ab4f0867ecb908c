"""Who decided what and when, as arrays that filter and sort at once."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import Decision
from odio_desktop.corpus.text import person_key
from odio_desktop.exporting.in_words import QuestionInWords, note_of, seconds_of

_QUARTER_HOUR = 900  # every time zone's midnight falls on one


class DecisionRecords(NamedTuple):
    """Parallel columns, with a place for each of `QuestionInWords.standing`."""

    row: Ints
    person: Ints
    seconds: Ints
    tags: Ints  # the number of a set of them
    has_note: Ints
    is_decision: Ints  # or else it sets the item aside

    def only(self, kept: Flags | Ints) -> "DecisionRecords":
        return DecisionRecords(*(column[kept] for column in self))

    def local_days(self) -> Ints:
        """The ordinal of each one's date on this computer's clock, or 0 if it has none."""
        quarters, which = np.unique(self.seconds // _QUARTER_HOUR, return_inverse=True)
        days = [each and date.fromtimestamp(each * _QUARTER_HOUR).toordinal() for each in quarters.tolist()]
        return np.array(days, np.int64)[which]


class DecisionIndex:
    """One question's records, by row. After a change, only its rows are read again."""

    def __init__(self) -> None:
        self.people: dict[str, int] = {}  # by `person_key`
        self.names: dict[int, str] = {}
        self.tag_sets: dict[tuple[str, ...], int] = {(): 0}
        self.stale: set[int] = set()
        self._records: DecisionRecords | None = None

    def visible(self, words: QuestionInWords) -> DecisionRecords:
        """The records that the reader may see."""
        if (records := self._records) is None:
            records = self._read(words, words.written_on)
        elif self.stale:
            kept = records.only(~np.isin(records.row, [*self.stale]))
            records = DecisionRecords(*map(np.append, kept, self._read(words, self.stale)))
        if records is not self._records:
            records = self._records = records.only(records.row.argsort(kind="stable"))
        self.stale = set()
        return records.only(
            ~words.hidden[records.row] | (records.person == self.people.get(words.reader, -1))
        )

    def _read(self, words: QuestionInWords, rows: Iterable[int]) -> DecisionRecords:
        authors: dict[str, int] = {}
        sets, cells = self.tag_sets, list[int]()
        for row, entry in words.standing([*rows]):
            if entry.author not in authors:
                authors[entry.author] = self.people.setdefault(person_key(entry.author), len(self.people))
                self.names.setdefault(authors[entry.author], entry.author)
            tags, is_decision = sets.setdefault(entry.body.tags, len(sets)), isinstance(entry.body, Decision)
            cells += (row, authors[entry.author], seconds_of(entry), tags, bool(note_of(entry)), is_decision)
        return DecisionRecords(*np.array(cells, np.int64).reshape(-1, len(DecisionRecords._fields)).T)
