"""Keeps the worker process training on a project's latest gold. No method waits for it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from odio_desktop.common.fault_log import log_fault
from odio_desktop.common.faults import RemoteFault
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.consistency import Decided, SimilarPair
from odio_desktop.corpus.entries import is_asked_for
from odio_desktop.corpus.snapshot import Explanation
from odio_desktop.corpus.state import Change
from odio_desktop.learning.predictions import OpenProject
from odio_desktop.learning.service import Compare, Compared, Failed, Ranker, Trained
from odio_desktop.learning.worker import Worker

_KEPT_EXPLANATIONS = 200
SECONDS_BETWEEN_SAVES = 15


@dataclass
class TrainerUpdate:
    """What has changed since the last poll."""

    state: bool = False
    predictions: bool = False
    explanations: bool = False
    pairs: list[SimilarPair] | None = None  # in answer to the last `compare`


class _Taught(NamedTuple):
    gold: Ints
    status: Ints
    votes: Ints  # a vote that leaves the gold as it was still moves its item's suggestion
    spans: dict[int, str]


class _Sent(NamedTuple):
    ticket: int
    votes: dict[str, Ints]  # by question


class Trainer:
    """Keeps the worker training on the latest gold."""

    def __init__(self, project: OpenProject, rank: Ranker) -> None:
        self._project, self._rank = project, rank
        self._worker: Worker | None = None
        self._ticket = 0
        self._first = ""
        self._sent: dict[bool, _Sent] = {}  # unanswered: the first question's training, and the others'
        self._texts_are_stale = self._gold_may_differ = True
        self._unchecked: set[bool] = set()  # which of those two have not been compared with the gold since
        self._learnt: dict[str, _Taught] = {}
        self._explanations: dict[tuple[str, int], Explanation] = {}
        self._wanted: tuple[str, Sequence[int], Ints] | None = None
        self._vector_file = self.failure = ""
        self._cuts: Ints | None = None  # not yet sent
        self._last_wanted: tuple[str, Sequence[int], Ints] | None = None
        self._comparing: Compare | None = None  # not yet sent
        self._comparisons = 0
        self._saver: Job[None] | None = None
        self._unsaved, self._next_save = False, 0.0

    @property
    def busy(self) -> bool:
        return bool(self._sent or self._unchecked) or self._gold_may_differ

    def notice(self, change: Change) -> None:
        if change.everything:
            self._texts_are_stale |= not change.same_rows
            self._unsaved &= change.same_rows
            self._cuts = self._cuts if change.same_rows else None
            self._sent, self._wanted, self._last_wanted = {}, None, None
            self._learnt.clear()
            self._explanations.clear()
            self._comparing, self._comparisons = None, self._comparisons + 1
        self._gold_may_differ |= change.everything or bool(change.rows)
        for entry in filter(is_asked_for, change.entries):
            self._learnt.pop(entry.question, None)
            self._gold_may_differ = True

    def retrain(self) -> None:
        self._learnt.clear()
        self._gold_may_differ = True

    def predict_without(self, cuts: Ints) -> None:
        self._cuts = cuts
        self.retrain()

    def find_precedents_in(self, vector_file: str) -> None:
        if vector_file != self._vector_file:
            self._vector_file, self._wanted = vector_file, self._last_wanted
            self._explanations.clear()

    def explanation(self, question: str, row: int) -> Explanation | None:
        return self._explanations.get((question, row))

    def explain(self, question: str, rows: Sequence[int], decided: Ints) -> None:
        self._wanted = self._last_wanted = (question, rows, decided)

    def compare(self, decided: Decided) -> None:
        self._comparisons += 1
        self._comparing = Compare(self._comparisons, decided)

    def poll(self) -> TrainerUpdate:
        """Send what is due, and take in what has arrived. Call it often, between key presses."""
        was_busy, update = self.busy, TrainerUpdate()
        if self._worker is None:
            self._worker = Worker()
        if self._texts_are_stale:
            self._worker.set_texts(self._project.corpus.items.for_models(self._project.corpus.scheme))
            self._texts_are_stale = False
        if self._cuts is not None:
            self._worker.set_cuts(self._cuts)
            self._cuts = None
        for result in self._worker.poll():
            self._receive(result, update)
        if self._gold_may_differ:
            self._gold_may_differ, self._unchecked = False, {True, False}
        for first in sorted(self._unchecked - self._sent.keys(), reverse=True):
            self._request_training(self._worker, first)
        if self._wanted:
            self._worker.explain(*self._wanted, self._vector_file)
            self._wanted = None
        if self._comparing:
            self._worker.compare(self._comparing)
            self._comparing = None
        self._save_now_and_then()
        update.state |= self.busy != was_busy
        return update

    def close(self) -> None:
        if self._worker:
            self._worker.close()
            if self._saver:
                self._saver.wait()
            self._project.predictions.save()

    def _save_now_and_then(self) -> None:
        """So that `odio queue` has the window's order. On a thread, since the disk may be slow."""
        if self._unsaved and time.monotonic() >= self._next_save and (not self._saver or self._saver.wait(0)):
            self._unsaved, self._next_save = False, time.monotonic() + SECONDS_BETWEEN_SAVES
            predictions = self._project.predictions
            self._saver = Job(lambda _: predictions.save())

    def put_first(self, key: str) -> None:
        """Train this question, the one that heads the queue, before the others."""
        self._gold_may_differ |= key != self._first and self.busy
        self._first = key

    def _request_training(self, worker: Worker, first: bool) -> None:
        corpus, snapshots = self._project.corpus, []
        key = self._first if self._first in corpus.answers else next(iter(corpus.answers), "")
        leading = corpus.answered_with(key) if key else []
        own = {key: answers for key, answers in corpus.answers.items() if (answers in leading) == first}
        # After the queue has changed, or an older result could land on a newer one.
        if any(own.keys() & sent.votes.keys() for sent in self._sent.values()):
            return
        self._unchecked.remove(first)
        for key, answers in own.items():
            taught = _Taught(
                answers.gold.copy(), answers.status.copy(), answers.fixed_counts, answers.decided_spans
            )
            if key not in self._learnt or not all(map(_same, taught, self._learnt[key])):
                self._learnt[key] = taught
                snapshots.append(answers.snapshot())
        if snapshots:
            self._ticket += 1
            self._sent[first] = _Sent(self._ticket, {each.question: each.votes for each in snapshots})
            worker.train(self._ticket, snapshots, self._rank, first=first)

    def _receive(self, result: Trained | Compared | Explanation | Failed, update: TrainerUpdate) -> None:
        if isinstance(result, Explanation):
            if len(self._explanations) >= _KEPT_EXPLANATIONS:
                del self._explanations[next(iter(self._explanations))]
            self._explanations[result.question, result.row] = result
            update.explanations = True
        elif isinstance(result, Compared):
            update.pairs = result.pairs if result.ticket == self._comparisons else update.pairs
        elif isinstance(result, Failed):
            if result.fault and result.message != self.failure:
                log_fault(RemoteFault(result.fault))
            self.failure, self._sent, update.state = result.message, {}, True
            self._learnt.clear()
        elif answered := [first for first, sent in self._sent.items() if sent.ticket == result.ticket]:
            predictions, votes = self._project.predictions, self._sent.pop(answered[0]).votes
            predictions.adopt(result.results)
            for key, rankings in result.rankings.items():
                if prediction := predictions.get(key):
                    for order, rows in rankings.items():
                        predictions.rankings[key, order] = votes[key], prediction.suggestion, rows
            self.failure = ""
            update.predictions = update.state = self._unsaved = True


def _same(one: Any, other: Any) -> bool:
    return one is other or (one == other if isinstance(one, dict) else np.array_equal(one, other))
