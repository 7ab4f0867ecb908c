"""Progress toward a total that only votes and the scheme can move."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.gold import Status, is_decided, is_open
from odio_desktop.corpus.state import Corpus, QuestionState


class Headway(NamedTuple):
    """How many items of a workload are dealt with, and the work on others."""

    done: int
    total: int
    others_decided: int = 0
    others_open: int = 0


class Workload:
    """The items that the votes leave without a label on some questions: all, where there are no votes."""

    def __init__(self, corpus: Corpus, keys: Sequence[str]) -> None:
        self._answers, self._keys = dict(corpus.answers), tuple(keys)
        self._unvoted = {key for key, each in self._answers.items() if not len(each.votes.counted)}
        self.rows: Flags = np.zeros(len(corpus.items), bool)
        for key in keys:
            self.rows |= self._needing(self._answers[key])

    def holds_for(self, corpus: Corpus, keys: Sequence[str]) -> bool:
        return self._keys == tuple(keys) and self._answers == corpus.answers

    def headway(self) -> Headway:
        """An item is dealt with once none of the questions waits: decided, excluded or no longer asked."""
        waiting, decided = np.zeros_like(self.rows), np.zeros_like(self.rows)
        for answers in map(self._answers.__getitem__, self._keys):
            waiting |= self._waiting(answers)
            if answers.decisions:
                decided |= is_decided(answers.status)
        total, left = (int(np.count_nonzero(each)) for each in (self.rows, self.rows & waiting))
        others = int(np.count_nonzero(decided & ~(self.rows | waiting)))
        return Headway(total - left, total, others, int(np.count_nonzero(waiting)) - left)

    def _needing(self, answers: QuestionState) -> Flags:
        return (answers.ambiguous | (answers.question.key in self._unvoted)) & self._may_be_asked(answers)

    def _may_be_asked(self, answers: QuestionState) -> Flags | bool:
        if (when := answers.question.when) is None:
            return True
        parent = self._answers[when.question]
        crowd = parent.crowd()
        is_met = crowd.settled & (crowd.label == parent.question.label_keys.index(when.label))
        return np.asarray((is_met & self._may_be_asked(parent)) | self._needing(parent))

    def _waiting(self, answers: QuestionState) -> Flags:
        waiting, when = is_open(answers.status), answers.question.when
        if answers.question.key in self._unvoted:
            waiting |= answers.status == Status.UNVOTED.value
        if when and when.question not in self._keys:  # or the parent counts for itself
            held_up = self._waiting(self._answers[when.question]) & self.rows
            waiting |= held_up & (answers.status == Status.NOT_ASKED.value)
        return waiting
