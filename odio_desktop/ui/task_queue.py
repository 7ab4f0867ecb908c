"""Long tasks that run one after another in a process apart, while the user goes on working."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressBar

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Task
from odio_desktop.ui.session import NOTICE, Session
from odio_desktop.ui.tasks import Background, Job, show_progress
from odio_desktop.ui.widgets import Card, LineLabel, button, column, label, row

_RETRY_MS = 200


@dataclass(frozen=True)
class Errand:
    title: str
    task: Task[Any]
    done: Callable[[Any], None]


class Errands(Card):
    """The strip that shows the running task, or why the last one failed. No dialog may steal a key press."""

    def __init__(self, session: Session) -> None:
        self._title, self._bar = LineLabel(), QProgressBar(maximum=0)
        self.failure, self.stop = label(kind="error", wrap=True), button(tr("Cancel"), self._skip)
        self.stop_all = button(tr("Cancel all"), self.cancel)
        self._bar.setFixedWidth(240)
        self._bar.setAccessibleName(tr("Progress"))
        top = row(self._title, self._bar, self.stop, self.stop_all, grow=self._title)
        super().__init__(column(top, self.failure, spacing=4, margins=(16, 6, 8, 6)))
        self._session, self._errands, self._background = session, deque[Errand](), Background(self)
        self._background.progressed.connect(partial(show_progress, self._bar))
        self._background.finished.connect(self._finished)
        session.closing.connect(self.cancel)
        self._show()

    @property
    def busy(self) -> bool:
        return bool(self._errands)

    def add(self, title: str, task: Task[Any], done: Callable[[Any], None]) -> None:
        self._errands.append(Errand(title, task, done))
        if len(self._errands) == 1:
            self.failure.clear()
            self._background.start(task.apart)
        self._show()

    def report(self, failure: str) -> None:
        self.failure.setText(failure)
        self._session.said.emit(NOTICE, failure)
        self._show()

    def cancel(self) -> None:
        self._background.cancel()
        self._errands.clear()
        self.failure.clear()
        self._show()

    def _skip(self) -> None:
        waiting = list(self._errands)[1:]
        self.cancel()
        for errand in waiting:
            self.add(errand.title, errand.task, errand.done)

    def _finished(self, job: Job[Any]) -> None:
        self._deliver(self._errands[0], job)

    def _deliver(self, errand: Errand, job: Job[Any]) -> None:
        if not self._errands or self._errands[0] is not errand:
            return
        # Behind a dialog, another thread may be reading or changing the project.
        if self._session.writing or QApplication.activeModalWidget():
            QTimer.singleShot(_RETRY_MS, self, partial(self._deliver, errand, job))
            return
        self._errands.popleft()
        if self._errands:
            self._background.start(self._errands[0].task.apart)
        try:
            errand.done(job.result())
        except OdioError as error:
            self.report(f"{errand.title}: {error}")
        finally:
            self._show()

    def _show(self) -> None:
        waiting = ", ".join(errand.title for errand in list(self._errands)[1:])
        waiting = waiting and "  ·  " + tr("Then: {waiting}", waiting=waiting)
        self.stop_all.setVisible(bool(waiting))
        self._title.setText(f"{self._errands[0].title}…{waiting}" if self.busy else tr("Not finished"))
        self._bar.setVisible(self.busy)
        self.stop.setText(tr("Cancel") if self.busy else tr("Dismiss"))
        self.failure.setVisible(bool(self.failure.text()))
        self.setVisible(self.busy or bool(self.failure.text()))
