from collections.abc import Mapping

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import ASSISTED, BLIND, Audit, Decision, Entry, Review
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.text import person_key


def answers_given(log: Log, item: str, question: str, format: int) -> list[Entry[Decision]]:
    """The live decisions, oldest first, and any blind one that its author undid and gave again assisted.

    Leaving that one out would drop just the answers that were regretted on seeing the votes.
    """
    given: list[Entry[Decision]] = []
    undone: dict[str, Entry[Decision]] = {}
    for entry in log.chain(Decision, item, question):
        person = person_key(entry.author)
        if log.is_live(entry):
            blind = undone.pop(person, None)
            given += [blind, entry] if blind and entry.body.mode == ASSISTED and format >= 3 else [entry]
        elif entry.body.mode == BLIND and not log.is_removed(entry):
            undone[person] = entry
    return given


def blind_answer(log: Log, item: str, question: str, format: int) -> Decision | None:
    """The first: any later one was given after the votes had been revealed."""
    return next((e.body for e in answers_given(log, item, question, format) if e.body.mode == BLIND), None)


class Checks:
    """The items that an audit or a review is waiting for, on one question."""

    def __init__(self, log: Log, question: str, rows: Mapping[str, int]) -> None:
        self.audits: list[Entry[Audit]] = log.standing(Audit, "", question)
        drawn = [(rows[item], e.body.hold_out) for e in self.audits for item in e.body.items if item in rows]
        # In the order of asking.
        self.audit_rows: Ints = np.array([*dict.fromkeys(row for row, _ in drawn)], np.int64)
        self._audited = set(self.audit_rows.tolist())
        self.reviews: dict[int, Entry[Review]] = {}  # the latest that names each row
        for entry in log.standing(Review, "", question):
            self.reviews |= {rows[item]: entry for item in entry.body.items if item in rows}
        self.held_out: Flags = np.zeros(len(rows), bool)
        self.unaudited: Flags = np.zeros(len(rows), bool)
        self.unreviewed: Flags = np.zeros(len(rows), bool)
        self.held_out[[row for row, held in drawn if held]] = True
        self.unaudited[self.audit_rows] = True
        self.unreviewed[list(self.reviews)] = True
        for item, key in log.subjects(Decision) if self.audits or self.reviews else ():
            if key == question and item in rows:
                self.update(log, rows[item], item, question)

    def update(self, log: Log, row: int, item: str, question: str) -> None:
        if row in self._audited or row in self.reviews:
            live = [entry.body for entry in log.chain(Decision, item, question) if log.is_live(entry)]
            self.unaudited[row] = row in self._audited and not live
            if review := self.reviews.get(row):
                self.unreviewed[row] = all(decision.review != review.id for decision in live)
