"""The window's one runner of background work, with progress and cancel, and no stale results."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QMetaMethod, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Job, Progress, T
from odio_desktop.ui.look import sized
from odio_desktop.ui.messages import run_dialog, showing_errors
from odio_desktop.ui.widgets import STRETCH, button, column, label, named, row

_TICK_MS, _QUIET_SECONDS = 20, 0.1


class Runner(QObject):
    """The window's one clock for background work. Get it with `runner()`."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__(QApplication.instance())
        self.is_held = False
        self.timer = QTimer(self, interval=_TICK_MS)
        self.timer.timeout.connect(self._tick)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """While another thread changes the project, no result lands and no poller reads it."""
        self.is_held = True
        try:
            yield
        finally:
            self.is_held = False

    def _tick(self) -> None:
        if not self.isSignalConnected(QMetaMethod.fromSignal(self.ticked)):
            self.timer.stop()
        self.ticked.emit()


runner = cache(Runner)


class Poller(QObject):
    """Calls a function between key presses, from `start` until `stop` or its parent's end."""

    def __init__(
        self, parent: QObject, call: Callable[[], None], seconds: float = 0, *, always: bool = False
    ) -> None:
        """With `always`, even while the runner is held."""
        super().__init__(parent)
        self._call, self._seconds, self._always = call, seconds, always
        self._due: float | None = None

    @property
    def is_active(self) -> bool:
        return self._due is not None

    def start(self) -> None:
        if not self.is_active:
            runner().ticked.connect(self._tick)
        self._due = time.monotonic() + self._seconds
        if not runner().timer.isActive():
            runner().timer.start()

    def stop(self) -> None:
        if self.is_active:
            runner().ticked.disconnect(self._tick)
        self._due = None

    def _tick(self) -> None:
        if self._due is not None and time.monotonic() >= self._due and (self._always or not runner().is_held):
            self._due = time.monotonic() + self._seconds
            self._call()


def _cancel_all(jobs: list[Job[object]]) -> None:
    for job in jobs:
        job.cancelled = True


class Background(QObject):
    """Runs one job at a time for a widget. Starting another cancels it: a stale result never lands."""

    progressed = Signal(int, int)
    finished = Signal(object)  # the Job, whose `result()` returns or raises

    def __init__(self, parent: QObject, *, waits_for_dialogs: bool = False) -> None:
        super().__init__(parent)
        self._waits_for_dialogs, self._poller = waits_for_dialogs, Poller(self, self._poll)
        # A job may have a process of its own, which must not outlive the project.
        running = self._running = list[Job[object]]()
        self.destroyed.connect(lambda: _cancel_all(running))

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(self, work: Callable[[Progress], object]) -> None:
        self.cancel()
        self._running.append(Job(work))
        self._poller.start()

    def cancel(self, *, wait: float = 0) -> None:
        self._poller.stop()
        if self._running:
            job = self._running.pop()
            job.cancelled = True
            job.wait(wait)

    def _poll(self) -> None:
        if not self._running[0].wait(0):
            self.progressed.emit(*self._running[0].progress)
        elif not (self._waits_for_dialogs and QApplication.activeModalWidget()):
            self._poller.stop()
            self.finished.emit(self._running.pop())


def show_progress(bar: QProgressBar, done: int, total: int) -> None:
    bar.setMaximum(1000 if total else 0)
    bar.setValue(1000 * done // total if total else 0)


class _ProgressDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, job: Job[T], can_cancel: bool) -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.CustomizeWindowHint)
        sized(self, minimumWidth=380)
        self._job = job
        self._bar = named(QProgressBar(maximum=0), title)
        self._cancel = button(tr("Cancel"), self.reject)
        self._cancel.setEnabled(can_cancel)
        heading = label(title, "heading", wrap=True)
        self.setLayout(column(heading, self._bar, row(STRETCH, self._cancel), spacing=14, margins=20))
        self._poller = Poller(self, self._poll, always=True)
        self._poller.start()

    def reject(self) -> None:
        # The dialog stays until the work has really stopped.
        if self._cancel.isEnabled():
            self._job.cancelled = True
            self._cancel.setEnabled(False)

    def _poll(self) -> None:
        show_progress(self._bar, *self._job.progress)
        if self._job.wait(0):
            self._poller.stop()
            self.accept()


def run_task(parent: QWidget, title: str, work: Callable[[Progress], T], *, can_cancel: bool = True) -> T:
    """Wait for the work behind a progress dialog. Raises what it raised, or Cancelled."""
    job = Job(work)
    if not job.wait(_QUIET_SECONDS):
        run_dialog(_ProgressDialog(parent, title, job, can_cancel))
    return job.result()


def attempt(parent: QWidget, title: str, work: Callable[[Progress], T]) -> T | None:
    """`run_task`, with None if the user cancels or has been shown an error."""
    with showing_errors(parent):
        return run_task(parent, title, work)
    return None
