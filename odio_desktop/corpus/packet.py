"""The part of the work that a packet gives its owner."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.entries import VOTING, Assignment, Decision, Entry, Skip, VoteBatch, log_order
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.text import person_key


class Packet:
    """The items that a packet gives its owner, and how far they have come."""

    def __init__(self, entry: Entry[Assignment], questions: Iterable[str], rows: Mapping[str, int]) -> None:
        self.assignment, self._rank = entry.body, entry.rank
        self._colleagues = set(map(person_key, entry.body.team)) - {person_key(entry.body.owner)}

        def flags(items: Iterable[str]) -> Flags:
            found = np.zeros(len(rows), bool)
            found[[rows[item] for item in items if item in rows]] = True
            return found

        self.assigned = {key: flags(entry.body.items.get(key, ())) for key in questions}
        self.waiting = {key: assigned.copy() for key, assigned in self.assigned.items()}
        self.questions = tuple(key for key in self.assigned if key in entry.body.items)
        everything = [item for items in entry.body.items.values() for item in items]
        self.rows = flags(everything)
        self.overlap = flags(entry.body.overlap)
        self._starts_blind = self.rows if entry.body.blind else self.overlap
        self._merged: dict[str, Flags] = {key: flags(()) for key in self.assigned}
        # Decided blind, with nothing revealed until the owner's and a colleague's answers are both here.
        self.blind = self._starts_blind.copy()

    @property
    def is_for_voting(self) -> bool:
        return self.assignment.purpose == VOTING

    def voter(self, log: Log) -> str:
        """The owner, under the name that they last voted with."""
        votes_and_skips: list[Entry[Any]] = [*log.live(VoteBatch), *log.live(Skip)]
        cast = [
            entry
            for entry in votes_and_skips
            if entry.item and entry.rank > self._rank and person_key(entry.author) not in self._colleagues
        ]
        return max(cast, key=log_order).author if cast else self.assignment.owner

    def was_revealed(self, log: Log, item: str) -> bool:
        """Whether two people's answers have been here, even if one is now undone."""
        chains = (log.chain(Decision, item, question) for question in self.assigned)
        return any(len({person_key(e.author) for e in chain if e.rank > self._rank}) > 1 for chain in chains)

    def update(self, log: Log, row: int, item: str, question: str) -> None:
        authors = {
            person_key(entry.author)
            for entry in log.chain(Decision, item, question)
            if entry.rank > self._rank and log.is_live(entry)
        }
        # Whoever is not a colleague is the owner, who may spell their own name otherwise.
        self.waiting[question][row] = self.assigned[question][row] and authors <= self._colleagues
        # So may a colleague, so two people are told by their names alone.
        self._merged[question][row] = len(authors) >= 2
        unanswered = any(waiting[row] for waiting in self.waiting.values())
        merged = any(flags[row] for flags in self._merged.values())
        self.blind[row] = self._starts_blind[row] and (unanswered or not merged)
