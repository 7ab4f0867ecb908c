"""Finds the duplicates in the background, the first time that their filter is chosen."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from odio_desktop.common.errors import OdioError
from odio_desktop.common.tasks import Task
from odio_desktop.corpus.near_duplicates import Twins
from odio_desktop.ui.adjudication.layout import Board
from odio_desktop.ui.session import NOTICE, Session
from odio_desktop.ui.tasks import Job

_POLL_MS = 50


class TwinSearch(QObject):
    def __init__(self, board: Board, session: Session) -> None:
        super().__init__(board)
        self._board, self._desk, self._session = board, board.desk, session
        self._job: Job[Twins] | None = None
        self._texts: list[str | None] = []
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        session.closing.connect(self._cancel)

    def start_if_needed(self) -> None:
        if self._is_awaited and self._desk.listing.twins is None and self._job is None:
            self._texts = self._desk.corpus.items.texts
            self._job = Job(Task[Twins]("learning.near_duplicates:find_twins", (self._texts,)).apart)
            self._timer.start()

    @property
    def _is_awaited(self) -> bool:
        return self._desk.selection.filter == "inconsistent"

    def _cancel(self) -> None:
        if self._job:
            self._job.cancelled, self._job = True, None

    def _poll(self) -> None:
        job, desk = self._job, self._desk
        if job is None or job.thread.is_alive() or self._session.writing:
            return
        self._job = None
        self._timer.stop()
        if self._texts != desk.corpus.items.texts:
            self.start_if_needed()
            return
        try:
            desk.listing.twins = job.result()
        except OdioError as error:
            self._session.said.emit(NOTICE, str(error))
            if self._is_awaited:
                self._board.look(replace(desk.view, filter="open"))
            return
        if self._is_awaited:
            desk.reorder_ahead()
            self._board.refresh(None)
