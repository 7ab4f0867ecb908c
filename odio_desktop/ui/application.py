"""Starts the window."""

import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from odio_desktop.common.errors import OdioError
from odio_desktop.common.fault_log import log_crashes
from odio_desktop.common.folders import resource
from odio_desktop.common.language import VARIABLE
from odio_desktop.project.project import Project
from odio_desktop.ui.language import preferred_language, translate_qt
from odio_desktop.ui.look import apply_look
from odio_desktop.ui.safety.faults import FaultReporter
from odio_desktop.ui.window import MainWindow

_RETRY_MS = 200


def run(path: Path | None) -> None:
    """A project that cannot be opened raises. Without a terminal to say why, the window says it."""
    project, refusal = None, None
    try:
        project = Project.open(path) if path else None
    except OdioError as error:
        if not getattr(sys, "frozen", False) or (sys.stderr and sys.stderr.isatty()):
            raise
        refusal = error
    application = QApplication(["odio"])
    application.setApplicationName("Odio")
    application.setDesktopFileName("odio")
    application.setWindowIcon(QIcon(str(resource("icons", "odio.svg"))))
    translate_qt(application)
    # Qt's loop would swallow Ctrl+C. Ending at once is safe, since every action is already on disk.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    FaultReporter(application).install()
    log_crashes()
    window = MainWindow()
    application.styleHints().colorSchemeChanged.connect(
        lambda: QTimer.singleShot(0, window, lambda: apply_look(window.settings))
    )
    if sys.platform == "darwin":
        application.installEventFilter(_Finder(window))
    window.appear()
    QTimer.singleShot(0, window, lambda: window.begin(project, refusal))
    application.exec()
    if window.wants_restart:
        _start_again()


class _Finder(QObject):
    """On macOS a file that is double-clicked arrives as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            QTimer.singleShot(0, self, partial(self._open, Path(event.file())))
        return False

    def _open(self, path: Path) -> None:
        if QApplication.activeModalWidget():
            QTimer.singleShot(_RETRY_MS, self, partial(self._open, path))
        else:
            self._window.open_project(path)


def _start_again() -> None:
    command = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "odio_desktop"]
    changes = {VARIABLE: preferred_language(), "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    subprocess.Popen(command, env=os.environ | changes)
