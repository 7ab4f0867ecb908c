"""Long work off the window's thread, with progress and cancel."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from odio_desktop.common.errors import Cancelled, OdioError
from odio_desktop.common.faults import OutOfMemory, ran_out_of_memory
from odio_desktop.common.language import tr
from odio_desktop.ui.messages import run_dialog, show_error
from odio_desktop.ui.widgets import STRETCH, button, column, label, row

T = TypeVar("T")
Progress = Callable[[int, int], None]  # done and total; raises Cancelled once the user has cancelled
_POLL_MS = 20
_QUIET_SECONDS = 0.1


class Job(Generic[T]):
    """A thread that touches no Qt object, so that it can outlive the widget that wanted it."""

    def __init__(self, work: Callable[[Progress], T], unwanted: threading.Event | None = None) -> None:
        self._unwanted = unwanted or threading.Event()
        self.progress = (0, 0)
        self.cancelled = False
        self._outcome: list[T] = []
        self._error: BaseException | None = None
        self.thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self.thread.start()

    def result(self) -> T:
        """The work's value, or its exception raised again."""
        self.thread.join()
        if self._error:
            raise self._error
        return self._outcome[0]

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._outcome.append(work(self._report))
        except BaseException as error:
            self._error = OutOfMemory() if ran_out_of_memory(error) else error

    def _report(self, done: int, total: int) -> None:
        if self.cancelled or self._unwanted.is_set():
            raise Cancelled
        self.progress = (done, total)


class Background(QObject):
    """Runs one job at a time for a widget. Starting another cancels it: a stale result never lands."""

    progressed = Signal(int, int)
    finished = Signal(object)  # the Job, whose `result()` returns or raises

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job[object] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        # A job may have a process of its own, which must not outlive the project.
        gone = self._gone = threading.Event()
        self.destroyed.connect(lambda: gone.set())

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[Progress], object]) -> None:
        self.cancel()
        self._job = Job(work, self._gone)
        self._timer.start()

    def cancel(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._job = None
        self._timer.stop()

    def _poll(self) -> None:
        job = self._job
        if job and job.thread.is_alive():
            self.progressed.emit(*job.progress)
        elif job:
            self._job = None
            self._timer.stop()
            self.finished.emit(job)


def show_progress(bar: QProgressBar, done: int, total: int) -> None:
    bar.setMaximum(1000 if total else 0)
    bar.setValue(1000 * done // total if total else 0)


class _ProgressDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, job: Job[T], can_cancel: bool) -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.CustomizeWindowHint)
        self.setMinimumWidth(380)
        self._job = job
        self._bar = QProgressBar(maximum=0)
        self._bar.setAccessibleName(title)
        self._cancel = button(tr("Cancel"), self.reject)
        self._cancel.setEnabled(can_cancel)
        self.setLayout(
            column(
                label(title, "heading", wrap=True),
                self._bar,
                row(STRETCH, self._cancel),
                spacing=14,
                margins=20,
            )
        )
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def reject(self) -> None:
        # The dialog stays until the work has really stopped.
        if self._cancel.isEnabled():
            self._job.cancelled = True
            self._cancel.setEnabled(False)

    def _poll(self) -> None:
        show_progress(self._bar, *self._job.progress)
        if not self._job.thread.is_alive():
            self._timer.stop()
            self.accept()


def run_task(parent: QWidget, title: str, work: Callable[[Progress], T], *, can_cancel: bool = True) -> T:
    """Wait for the work behind a progress dialog. Raises what it raised, or Cancelled."""
    job = Job(work)
    job.thread.join(_QUIET_SECONDS)
    if job.thread.is_alive():
        run_dialog(_ProgressDialog(parent, title, job, can_cancel))
    return job.result()


def attempt(parent: QWidget, title: str, work: Callable[[Progress], T]) -> T | None:
    """`run_task`, with None if the user cancels or has been shown an error."""
    try:
        return run_task(parent, title, work)
    except Cancelled:
        return None
    except OdioError as error:
        show_error(parent, error)
        return None
