"""Without a terminal, a bug would look like a key that did nothing. It goes to the log and to a dialog."""

import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from odio_desktop.common.fault_log import log_fault, log_file
from odio_desktop.common.faults import OutOfMemory, describe_fault, ran_out_of_memory
from odio_desktop.common.language import tr
from odio_desktop.ui.messages import message_box, run_dialog, show_error, show_notice

# A fault in painting comes back at once, and must not keep the user from closing the window.
_QUIET_SECONDS = 60


class FaultReporter(QObject):
    """Logs each bug, and tells the user of it."""

    _noticed = Signal(object)  # from any thread: a call that tells the user

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._reported: dict[str, float] = {}
        self._showing = False
        self._noticed.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._hook
        threading.excepthook = lambda fault: self.report(fault.exc_value or fault.exc_type())

    def report(self, error: BaseException) -> None:
        is_a_bug = not (isinstance(error, OutOfMemory) or ran_out_of_memory(error))
        description, now = describe_fault(error) if is_a_bug else "", time.monotonic()
        if now - self._reported.get(description, -_QUIET_SECONDS) >= _QUIET_SECONDS:
            self._reported[description] = now
            if is_a_bug:
                self._noticed.emit(partial(_show_bug, type(error).__name__, log_fault(error)))
            else:
                self._noticed.emit(lambda: show_error(QApplication.activeWindow(), OutOfMemory()))

    def _hook(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        self.report(error)

    def _show(self, tell: Callable[[], None]) -> None:
        if not self._showing:
            self._showing = True
            tell()
            self._showing = False


def _show_bug(kind: str, log: Path | None) -> None:
    text = tr("Odio ran into a fault of its own ({kind}). Whatever it showed as saved is safe.", kind=kind)
    if log:
        where = tr("It is noted in this log, which holds no tweets, so you can send it to the developers:")
        text = f"{text}\n\n{where}\n{log}"
    box = message_box(QApplication.activeWindow(), QMessageBox.Icon.Critical, text)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Ok))
    reveal = box.addButton(tr("Show the log"), QMessageBox.ButtonRole.ActionRole) if log else None
    run_dialog(box)
    if reveal and box.clickedButton() is reveal:
        show_log(None)


def show_log(parent: QWidget | None) -> None:
    folder = log_file().parent
    if not any(file.stat().st_size for file in folder.glob("*.log")):
        show_notice(parent, tr("Odio has noted no fault on this computer."))
    elif not QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder))):
        show_notice(parent, tr("The log is in {folder}", folder=folder))
