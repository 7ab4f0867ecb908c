import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from odio_desktop.ui.learning.second_opinions import SETTING
from odio_desktop.ui.tasks import runner
from odio_desktop.ui.theme import apply_theme
from odio_desktop.ui.window import MainWindow
from tests.ui.reach import out_of_reach
from tests.ui.user import User


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    apply_theme(qapp)


@pytest.fixture
def stranger(qtbot):
    """Somebody at the window for the first time."""
    window = MainWindow()
    window.settings.set(SETTING, [])  # or every test would train fastText
    window.show()
    user = User(qtbot, window)
    watcher = QTimer(interval=10)
    watcher.timeout.connect(user.watch_for_dialogs)
    watcher.start()
    yield user
    watcher.stop()
    unreachable = out_of_reach(window)
    if window.workspace:
        window.workspace.session.close()
        window.workspace = None
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    user.check_dialogs()
    assert unreachable == []
    runner().timer.timeout.emit()  # it stops at its first tick with no poller left
    owners = (QApplication.instance(), *QApplication.topLevelWidgets())
    assert not [timer for owner in owners for timer in owner.findChildren(QTimer) if timer.isActive()]
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def user(stranger):
    stranger.window.settings.set("name", "Adjudicator 1")
    return stranger
