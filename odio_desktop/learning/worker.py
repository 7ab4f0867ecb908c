"""The window's handle on the learning process. Importing it loads neither scikit-learn nor SciPy."""

import atexit
import multiprocessing
import threading
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import cast

from odio_desktop.common.language import tr
from odio_desktop.common.packed_texts import TextsToSend
from odio_desktop.common.piping import has_started, receive, send
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.learning.service import (
    Compare,
    Explain,
    Failed,
    Ranker,
    Request,
    Result,
    SetCuts,
    SetTexts,
    Train,
    Trained,
    TrainFirst,
    serve,
)

MAX_RESTARTS = 3


class Worker:
    """Methods only leave or collect notes; two background threads do all the waiting."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._last_number = 0
        self._texts_number = 0
        self._repeated: set[int] = set()  # the numbers of the standing trainings that were answered
        # What a new process must be told, by number: the texts, the last training, an unanswered explanation.
        self._standing: dict[int, Request] = {}
        self._results: list[Result] = []
        self._process: BaseProcess | None = None
        self._deaths = 0
        self._closed = False
        self._supervisor = threading.Thread(target=self._supervise, name="odio-worker", daemon=True)
        self._supervisor.start()
        atexit.register(self.close)

    @property
    def pid(self) -> int | None:
        """The process's id, while there is one."""
        with self._changed:
            return self._process.pid if self._process else None

    def set_texts(self, texts: Sequence[str]) -> None:
        """Replace the texts. Requests and results for the old ones are dropped."""
        request = SetTexts(cast(Sequence[str], TextsToSend(texts)))
        with self._changed:
            self._standing.clear()
            self._results.clear()
            self._post(request)
            self._texts_number = self._last_number

    def set_cuts(self, cuts: Ints) -> None:
        """Later trainings also predict the texts without these stretches."""
        self._post(SetCuts(cuts))

    def train(
        self, ticket: int, snapshots: Sequence[Snapshot], rank: Ranker | None = None, *, first: bool = False
    ) -> None:
        """Ask for one `Trained`, in place of any such training not yet started."""
        self._post((TrainFirst if first else Train)(ticket, tuple(snapshots), rank))

    def explain(self, question: str, rows: Sequence[int], decided: Ints, vector_file: str = "") -> None:
        """Ask for an `Explanation` of each row by the last model, in place of any not yet started."""
        self._post(Explain(question, tuple(map(int, rows)), decided.copy(), vector_file))

    def compare(self, request: Compare) -> None:
        """Ask for one `Compared`, in place of any not yet started."""
        self._post(request)

    def poll(self) -> list[Result]:
        """What has arrived since the last call, oldest first."""
        with self._changed:
            results, self._results = self._results, []
        return results

    def close(self) -> None:
        """End the process at once: it holds nothing that cannot be recomputed."""
        atexit.unregister(self.close)
        with self._changed:
            self._closed = True
            if self._process:
                self._process.kill()
            self._changed.notify_all()
        self._supervisor.join(timeout=0.5)

    def _post(self, request: Request) -> None:
        with self._changed:
            self._last_number += 1
            self._standing = {n: old for n, old in self._standing.items() if type(old) is not type(request)}
            self._standing[self._last_number] = request
            # After giving up, try again to train, but not for every tweet that is shown.
            if self._deaths > MAX_RESTARTS and not isinstance(request, Explain):
                self._deaths = 0
            self._changed.notify_all()

    def _supervise(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._deaths <= MAX_RESTARTS)
                if self._closed:
                    return
            with suppress(EOFError, OSError):
                self._run_process()
            with self._changed:
                self._deaths += 1
                if self._deaths > MAX_RESTARTS and not self._closed:
                    self._results.append(
                        Failed(tr("The model's process keeps stopping, perhaps for lack of memory."))
                    )

    def _run_process(self) -> None:
        """Start a process and collect its replies until it ends."""
        context = multiprocessing.get_context("spawn")
        their_requests, requests = context.Pipe(duplex=False)
        replies, their_replies = context.Pipe(duplex=False)
        process = context.Process(target=serve, args=(their_requests, their_replies), daemon=True)
        with requests, replies:
            with their_requests, their_replies:
                process.start()
            with self._changed:
                self._process = process
            sender = threading.Thread(target=self._send, args=(requests,), name="odio-sender", daemon=True)
            try:
                if not self._closed and has_started(process, replies):
                    sender.start()
                while not self._closed:
                    self._receive(*receive(replies))
            finally:
                with self._changed:
                    self._process = None
                    self._changed.notify_all()
                process.kill()
                process.join()
                if sender.ident:
                    sender.join()

    def _send(self, requests: Connection) -> None:
        sent = 0
        with suppress(OSError):  # the supervisor sees the same death, and restarts
            while following := self._request_after(sent):
                send(requests, following)
                sent = following[0]

    def _request_after(self, sent: int) -> tuple[int, Request] | None:
        with self._changed:
            self._changed.wait_for(lambda: not self._process or max(self._standing, default=0) > sent)
            if not self._process:
                return None
            return next((number, request) for number, request in self._standing.items() if number > sent)

    def _receive(self, number: int, results: list[Result]) -> None:
        with self._changed:
            # A restarted process repeats the last training, to have a model to explain.
            if number < self._texts_number or number in self._repeated:
                return
            self._results += results
            if any(isinstance(result, Trained) for result in results):
                self._repeated, self._deaths = self._repeated & self._standing.keys() | {number}, 0
            else:
                self._standing.pop(number, None)
