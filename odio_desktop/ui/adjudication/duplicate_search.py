"""Finds the duplicates in the background, the first time that their filter is chosen."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from odio_desktop.common.errors import OdioError
from odio_desktop.common.tasks import Task
from odio_desktop.corpus.near_duplicates import NearDuplicates
from odio_desktop.ui.adjudication.layout import AdjudicationLayout
from odio_desktop.ui.session import NOTICE, Session
from odio_desktop.ui.tasks import Job

_POLL_MS = 50


class DuplicateSearch(QObject):
    def __init__(self, screen: AdjudicationLayout, session: Session) -> None:
        super().__init__(screen)
        self._screen, self._state, self._session = screen, screen.state, session
        self._job: Job[NearDuplicates] | None = None
        self._texts: list[str | None] = []
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        session.closing.connect(self._cancel)

    def start_if_needed(self) -> None:
        if self._is_awaited and self._state.listing.duplicates is None and self._job is None:
            self._texts = self._state.corpus.items.texts
            self._job = Job(
                Task[NearDuplicates](
                    "learning.near_duplicates:find_near_duplicates", (self._texts,)
                ).in_process
            )
            self._timer.start()

    @property
    def _is_awaited(self) -> bool:
        return self._state.selection.filter == "inconsistent"

    def _cancel(self) -> None:
        if self._job:
            self._job.cancelled, self._job = True, None

    def _poll(self) -> None:
        job, state = self._job, self._state
        if job is None or job.thread.is_alive() or self._session.writing:
            return
        self._job = None
        self._timer.stop()
        if self._texts != state.corpus.items.texts:
            self.start_if_needed()
            return
        try:
            state.listing.duplicates = job.result()
        except OdioError as error:
            self._session.said.emit(NOTICE, str(error))
            if self._is_awaited:
                self._screen.look(replace(state.view, filter="open"))
            return
        if self._is_awaited:
            state.reorder_ahead()
            self._screen.refresh(None)
