"""The one rule for what a blind adjudicator may see, and so for which answers count as blind."""

from typing import Any

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import ASSISTED, BLIND, Decision, Entry, Mending
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.learning.predictions import OpenProject
from odio_desktop.queue.orders import ORDERS
from odio_desktop.queue.selection import FILTERS


class Visibility:
    """Every screen, list, search and tooltip asks this before it shows evidence.

    Evidence is votes, predictions and others' decisions. The Blind switch hides it until one answers.
    An audit or a packet's overlap keeps it hidden whatever the switch says: see `Corpus.kept_blind`.
    """

    def __init__(self, project: OpenProject, person: str, switch: bool = False) -> None:
        self._project, self.person, self.switch = project, person, switch
        self.on_show = True  # what is reached behind another screen has not been seen
        self.newly_seen: set[str] = set()  # items, since this was last cleared
        self._seen: set[tuple[str, str]] = set()  # items and questions whose evidence has been on screen
        self._unrevealed: set[tuple[str, str]] = set()  # answered blind, with nothing revealed since

    @property
    def _corpus(self) -> Corpus:
        return self._project.corpus

    def keeps_blind(self, row: int | None) -> bool:
        """Whether nothing is revealed even after the answer, so that a slip can be undone."""
        return row is not None and bool(self._corpus.audit_question(row) or self._corpus.blind_in_packet(row))

    def is_blind(self, row: int | None) -> bool:
        return self.switch or self.keeps_blind(row)

    def hides(self, row: int, key: str) -> bool:
        """Whether the evidence on this question must not show."""
        if self.keeps_blind(row):
            return True
        return self.switch and not all(each.own_decision(row, self.person) for each in self._parts(key))

    def hidden_rows(self, key: str) -> Flags:
        """`hides`, for every item at once."""
        answered = (each.decided_by(self.person) for each in self._parts(key))
        kept = self._corpus.kept_blind
        return kept | ~np.logical_and.reduce([*answered]) if self.switch else kept

    def is_mine(self, entry: Entry[Any]) -> bool:
        return person_key(entry.author) == person_key(self.person)

    def shows_entry(self, entry: Entry[Any], row: int, key: str) -> bool:
        """In a history, or to a search. An entry about the whole item goes by the question `key`."""
        is_harmless = self.is_mine(entry) or isinstance(entry.body, Mending)
        return is_harmless or not self.hides(row, entry.question or key)

    def allows_filter(self, name: str) -> bool:
        return not (self.switch and FILTERS[name].reveals_evidence)

    def allows_order(self, key: str) -> bool:
        return not (self.switch and ORDERS[key].reveals_evidence)

    def precedent_rows(self, answers: QuestionState, beside: int | None) -> Ints:
        """The decided items that may be shown beside a row: when blind, only one's own."""
        rows = np.flatnonzero((answers.status == Status.EXPERT.value) & ~self._corpus.kept_blind)
        return rows[answers.decided_by(self.person)[rows]] if self.is_blind(beside) else rows

    def precedent(self, answers: QuestionState, row: int, beside: int | None) -> list[Entry[Decision]]:
        """The decisions on one such item that may be shown."""
        if answers.status[row] != Status.EXPERT or self.keeps_blind(row):
            return []
        return [entry for entry in answers.decisions[row] if self.is_mine(entry) or not self.is_blind(beside)]

    def hides_totals(self, row: int | None, last: tuple[str, str] | None) -> bool:
        """A step in alpha or in a count would tell how the last answer compares with the votes."""
        previous = self._corpus.items.rows.get(last[0]) if last else None
        return (
            self.keeps_blind(row) or self.keeps_blind(previous) or (row is None and last in self._unrevealed)
        )

    def mode(self, row: int, key: str) -> str:
        """An answer is blind only if its evidence is hidden, and is not known or likely to have been seen."""
        own = [answers.question.key for answers in self._parts(key)]
        item, keys = (
            self._corpus.items.ids[row],
            self._corpus.scheme.keys if self.keeps_blind(row) else own,
        )
        seen = any((item, each) in self._seen for each in keys) or self._answered_in_the_open(row, own)
        return BLIND if self.hides(row, key) and not seen else ASSISTED

    def note_listed(self, row: int, key: str) -> None:
        """Its evidence is on screen, if only in the list."""
        if self.on_show:
            self._seen.add((item := self._corpus.items.ids[row], key))
            self.newly_seen.add(item)

    def note_seen(self, row: int, key: str) -> None:
        """Its evidence is on the Corpus screen."""
        self._seen.update((self._corpus.items.ids[row], each.question.key) for each in self._parts(key))
        self.newly_seen.add(self._corpus.items.ids[row])

    def note_shown(self, row: int | None) -> None:
        if row is not None and not self.keeps_blind(row):
            self._unrevealed.clear()
            for key in self._corpus.scheme.keys:
                if not self.hides(row, key):
                    self.note_listed(row, key)

    def note_answered(self, item: str, key: str, *, revealed: bool) -> None:
        (self._seen if revealed else self._unrevealed).add((item, key))

    def leave_screen(self) -> None:
        """Another screen's figures and lists can tell how an answer compares with the votes."""
        self.on_show = False
        self._unrevealed.clear()

    def seen_rows(self) -> list[int]:
        rows = self._corpus.items.rows
        return sorted({rows[item] for item, _ in self._seen if item in rows})

    def _parts(self, key: str) -> list[QuestionState]:
        """One option's evidence can give away another's, so a tick-all question shows or hides as a whole."""
        return self._corpus.answered_with(key)

    def _answered_in_the_open(self, row: int, keys: list[str]) -> bool:
        """Whether an earlier answer, undone or not, may have revealed the evidence, in any sitting."""
        item, log, packet = self._corpus.items.ids[row], self._corpus.log, self._corpus.packet
        if any((item, key) in self._unrevealed for key in keys):
            return False
        if packet and packet.blind[row]:
            return packet.was_revealed(log, item)
        earlier = (entry for key in keys for entry in log.chain(Decision, item, key))
        return any(self.is_mine(entry) and entry.body.mode in (BLIND, ASSISTED) for entry in earlier)
