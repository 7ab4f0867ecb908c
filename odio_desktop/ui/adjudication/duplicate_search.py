from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from odio_desktop.common.errors import OdioError
from odio_desktop.common.tasks import Job, Task
from odio_desktop.corpus.near_duplicates import NearDuplicates
from odio_desktop.learning import entry_points
from odio_desktop.queue.selection import DEFAULT_FILTER
from odio_desktop.ui.adjudication.layout import AdjudicationLayout
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import Background


class DuplicateSearch(QObject):
    """Finds the duplicates in the background, the first time that their filter is chosen."""

    def __init__(self, screen: AdjudicationLayout, session: Session) -> None:
        super().__init__(screen)
        self._screen, self._state, self._session = screen, screen.state, session
        self._texts: Sequence[str] = []
        self._background = Background(self)
        self._background.finished.connect(self._arrived)
        session.closing.connect(self._background.cancel)

    def start_if_needed(self) -> None:
        texts = self._state.listing.texts
        if self._background.busy and texts is not self._texts and texts != self._texts:
            self._background.cancel()
        if self._is_awaited and self._state.listing.duplicates is None and not self._background.busy:
            self._texts = texts
            self._background.start(
                Task[NearDuplicates](partial(entry_points.find_near_duplicates, self._texts)).in_process
            )

    @property
    def _is_awaited(self) -> bool:
        return self._state.selection.filter == "inconsistent"

    def _arrived(self, job: Job[NearDuplicates]) -> None:
        state = self._state
        try:
            state.listing.duplicates = job.result()
        except OdioError as error:
            self._session.notify(str(error))
            if self._is_awaited:
                self._screen.look(replace(state.view, filter=DEFAULT_FILTER))
            return
        if self._is_awaited:
            state.reorder_ahead()
            self._screen.refresh(None)
