"""Long tasks that run one after another in another process, while the user goes on working."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QProgressBar

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Job, Task
from odio_desktop.ui.look import sized
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import Background, show_progress
from odio_desktop.ui.widgets import Card, LineLabel, button, column, label, named, row


@dataclass(frozen=True)
class QueuedTask:
    """A task, and what to do with its result."""

    title: str
    task: Task[Any]
    done: Callable[[Any], None]


class TaskQueue(Card):
    """The strip that shows the running task, or why the last one failed. No dialog may steal a key press."""

    def __init__(self, session: Session) -> None:
        self._title, self._bar = LineLabel(), named(QProgressBar(maximum=0), tr("Progress"))
        self.failure, self.stop = label(kind="error", wrap=True), button(tr("Cancel"), self._skip)
        self.stop_all = button(tr("Cancel all"), self.cancel)
        sized(self._bar, width=240)
        top = row(self._title, self._bar, self.stop, self.stop_all, grow=self._title)
        super().__init__(column(top, self.failure, spacing=4, margins=(16, 6, 8, 6)))
        self._session, self._tasks = session, deque[QueuedTask]()
        # Behind a dialog, another thread may be reading the project that a result would change.
        self._background = Background(self, waits_for_dialogs=True)
        self._background.progressed.connect(partial(show_progress, self._bar))
        self._background.finished.connect(self._finished)
        session.closing.connect(self.cancel)
        self._show()

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def add(self, title: str, task: Task[Any], done: Callable[[Any], None]) -> None:
        self._tasks.append(QueuedTask(title, task, done))
        if len(self._tasks) == 1:
            self.failure.clear()
            self._background.start(task.in_process)
        self._show()

    def report(self, failure: str) -> None:
        self.failure.setText(failure)
        self._session.notify(failure)
        self._show()

    def cancel(self) -> None:
        self._background.cancel()
        self._tasks.clear()
        self.failure.clear()
        self._show()

    def _skip(self) -> None:
        waiting = list(self._tasks)[1:]
        self.cancel()
        for queued in waiting:
            self.add(queued.title, queued.task, queued.done)

    def _finished(self, job: Job[Any]) -> None:
        queued = self._tasks.popleft()
        if self._tasks:
            self._background.start(self._tasks[0].task.in_process)
        try:
            queued.done(job.result())
        except OdioError as error:
            self.report(f"{queued.title}: {error}")
        finally:
            self._show()

    def _show(self) -> None:
        waiting = ", ".join(queued.title for queued in list(self._tasks)[1:])
        waiting = waiting and "  ·  " + tr("Then: {waiting}", waiting=waiting)
        self.stop_all.setVisible(bool(waiting))
        self._title.setText(f"{self._tasks[0].title}…{waiting}" if self.busy else tr("Not finished"))
        self._bar.setVisible(self.busy)
        self.stop.setText(tr("Cancel") if self.busy else tr("Dismiss"))
        self.failure.setVisible(bool(self.failure.text()))
        self.setVisible(self.busy or bool(self.failure.text()))
