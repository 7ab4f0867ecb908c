"""The worker's side, and what crosses to it: numbered requests in, their numbers and results out."""

import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING

from odio_desktop.common.collector import collector_paused
from odio_desktop.common.faults import describe_fault
from odio_desktop.common.language import tr
from odio_desktop.common.piping import receive, say_started, send
from odio_desktop.common.tasks import lower_priority
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.consistency import Decided, SimilarPair
from odio_desktop.corpus.snapshot import Explanation, Prediction, Snapshot, Untrained
from odio_desktop.learning.entry_points import load_sklearn_alone

if TYPE_CHECKING:
    from odio_desktop.learning.learner import Learner


Ranker = Callable[[Snapshot, Prediction], dict[str, Ints]]  # gives the rows in each order


@dataclass(frozen=True)
class SetTexts:
    """Replaces the worker's texts."""

    texts: Sequence[str]


@dataclass(frozen=True)
class SetCuts:
    """Gives the stretches of text that predictions are also made without."""

    cuts: Ints  # rows of an item's row, a start and an end


@dataclass(frozen=True)
class Train:
    """Asks for a training on these questions."""

    ticket: int
    snapshots: tuple[Snapshot, ...]
    rank: Ranker | None = None


class TrainFirst(Train):
    """The same for the question that heads the queue. It interrupts any other training between two fits."""


@dataclass(frozen=True)
class Explain:
    """Asks for an explanation of each of these rows."""

    question: str
    rows: tuple[int, ...]
    decided: Ints
    vector_file: str = ""


@dataclass(frozen=True)
class Compare:
    """Asks for the similar items that were decided differently."""

    ticket: int
    decided: Decided


@dataclass(frozen=True)
class Compared:
    """Those pairs."""

    ticket: int
    pairs: list[SimilarPair]


@dataclass(frozen=True)
class Trained:
    """The results of one training."""

    ticket: int
    results: tuple[Prediction | Untrained, ...]
    rankings: dict[str, dict[str, Ints]]  # by question and order: sorted here, so that no key waits for it


@dataclass(frozen=True)
class Failed:
    """Why the worker could not answer."""

    message: str
    fault: str = ""  # for the log, if it is a bug


Request = SetTexts | SetCuts | Train | Explain | Compare
Result = Trained | Compared | Explanation | Failed


def serve(requests: Connection, replies: Connection) -> None:
    """Run until the parent's end of the pipe closes, as it does however the parent ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        say_started(replies)
        lower_priority()
        service = _Service(replies)
        while True:
            service.accept(*receive(requests))
    except (EOFError, OSError):
        os._exit(0)  # an orderly exit would wait for the training


class _Urgent:
    """The latest requests that the training thread answers before all others."""

    def __init__(self) -> None:
        self.jobs: dict[type[Request], Callable[[], None]] = {}
        self._next_turn = 0.0

    def run(self) -> None:
        training, cutting = self.jobs.pop(TrainFirst, None), self.jobs.pop(SetCuts, None)
        for job in filter(None, (cutting, training)):
            job()

    def interrupt(self) -> None:
        """A third of the time stays with the other questions, or steady work would never let them finish."""
        if self.jobs and (start := time.monotonic()) >= self._next_turn:
            self.run()
            self._next_turn = (end := time.monotonic()) + (end - start) / 2


class _Service:
    """One thread vectorises and trains, and another explains and compares."""

    def __init__(self, replies: Connection) -> None:
        self._replies = replies
        self._replying = threading.Lock()
        self._trainer = ThreadPoolExecutor(1)
        self._explainer = ThreadPoolExecutor(1)
        self._waiting: dict[type[Request], Future[None]] = {}
        self._learner = self._trainer.submit(_make_learner, ())
        self._urgent = _Urgent()

    def accept(self, number: int, request: Request) -> None:
        if isinstance(request, SetTexts):
            for job in self._waiting.values():
                job.cancel()
            self._learner.cancel()
            self._urgent.jobs.clear()
            self._urgent = _Urgent()
            self._learner = self._trainer.submit(_make_learner, request.texts)
            # Explanations stay in the queue, where newer ones replace them, until the features are ready.
            self._explainer.submit(wait, [self._learner])
            return
        answer = partial(self._answer, number, request, self._learner)
        if isinstance(request, SetCuts | TrainFirst):
            self._urgent.jobs[type(request)] = answer
            self._trainer.submit(self._urgent.run)
            return
        if older := self._waiting.get(type(request)):
            older.cancel()
        thread = self._explainer if isinstance(request, Explain | Compare) else self._trainer
        self._waiting[type(request)] = thread.submit(answer, self._urgent.interrupt)

    def _answer(
        self,
        number: int,
        request: SetCuts | Train | Explain | Compare,
        pending: "Future[Learner]",
        between_fits: Callable[[], None] = lambda: None,
    ) -> None:
        results: list[Result]
        try:
            learner = pending.result()
            if isinstance(request, SetCuts):
                learner.cut(request.cuts)
                return
            if isinstance(request, Train):
                results = [_train(learner, request, between_fits)]
            elif isinstance(request, Compare):
                results = [Compared(request.ticket, learner.differing_pairs(request.decided))]
            else:
                results = [
                    learner.explain(request.question, row, request.decided, request.vector_file)
                    for row in request.rows
                ]
        except MemoryError:
            results = [Failed(tr("There is not enough free memory for the model."))]
        except Exception as error:
            message = tr(
                "The model ran into an error ({name}: {error}).", name=type(error).__name__, error=error
            )
            results = [Failed(message, describe_fault(error))]
        with self._replying:
            send(self._replies, (number, results))


def _train(learner: "Learner", request: Train, between_fits: Callable[[], None]) -> Trained:
    results = tuple(learner.train(snapshot, between_fits) for snapshot in request.snapshots)
    rankings = {
        result.question: request.rank(snapshot, result)
        for snapshot, result in zip(request.snapshots, results, strict=True)
        if request.rank and isinstance(result, Prediction)
    }
    return Trained(request.ticket, results, rankings)


def _make_learner(texts: Sequence[str]) -> "Learner":
    # Imported here because the window's process imports this module too.
    load_sklearn_alone()
    from threadpoolctl import threadpool_limits

    from odio_desktop.learning.learner import Learner

    threadpool_limits(1)
    with collector_paused():
        return Learner(texts)
