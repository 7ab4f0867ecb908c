"""Starts the window."""

import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from odio_desktop.project.project import Project
from odio_desktop.ui.language import translate_qt
from odio_desktop.ui.messages import show_error
from odio_desktop.ui.theme import apply_theme
from odio_desktop.ui.window import MainWindow


def run(path: Path | None) -> None:
    """A project that cannot be opened raises before any window shows."""
    project = Project.open(path) if path else None
    application = QApplication(["odio"])
    application.setApplicationName("Odio")
    translate_qt(application)
    apply_theme(application)
    # Qt's loop would swallow Ctrl+C. Ending at once is safe, since every action is already on disk.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.excepthook = _report_bug
    window = MainWindow()
    if project and window.settings.get("name", ""):
        window.adopt(project)
    elif project:
        # The name is asked for in front of the window, not before it.
        QTimer.singleShot(0, window, lambda: window.adopt(project))
    room = window.screen().availableGeometry()
    if room.width() <= window.width() or room.height() <= window.height():
        window.showMaximized()
    else:
        window.show()
    application.exec()


def _report_bug(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Without a terminal, a failure would otherwise look like a key that did nothing."""
    sys.__excepthook__(kind, error, trace)
    if QApplication.activeModalWidget() is None:
        text = f"Odio ran into a fault of its own ({kind.__name__}). Whatever it showed as saved is safe."
        QTimer.singleShot(0, lambda: show_error(QApplication.activeWindow(), text))
