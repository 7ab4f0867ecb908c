"""Drives the real window with key presses, and answers the dialogs that open."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from odio_desktop.ui.tasks import _ProgressDialog
from tests.ui.reach import out_of_reach

PATIENCE_MS = 60_000


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self._plans, self._faults, self._handling = [], [], []
        self.messages = []

    @property
    def screen(self):
        return self.window.workspace.adjudicate

    @property
    def state(self):
        return self.screen.state

    @property
    def project(self):
        return self.window.workspace.session.project

    @property
    def item(self):
        return self.project.corpus.items.ids[self.state.row]

    @property
    def status_line(self):
        return f"{self.window.workspace.state.text()} {self.window.workspace.message.text()}".strip()

    def open(self, path):
        self.window.open_project(path)
        return self

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def wait_for_model(self):
        self.wait(lambda: not self.window.workspace.session.trainer.busy)

    def _focus(self):
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        if not QApplication.activePopupWidget() and not top.isActiveWindow():
            top.activateWindow()
            # qWaitForWindowActive returns at once while a closed dialog of this window is still active.
            self.wait(top.isActiveWindow)
        return top.focusWidget() or top

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._focus(), combination.key(), combination.keyboardModifiers())

    def type(self, text):
        QTest.keyClicks(self._focus(), text)

    def click(self, widget):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def choose(self, combo, key):
        combo.setCurrentIndex(combo.findData(key))
        combo.activated.emit(combo.currentIndex())

    def expect_dialog(self, plan):
        """`plan(dialog)` runs when the next dialog opens, and must close it."""
        self._plans.append(plan)

    def expect_to_type(self, text):
        self.expect_dialog(lambda _: (self.type(text), self.press("Return")))

    def expect_message(self, answer=0):
        def read(box):
            assert isinstance(box, QMessageBox)
            assert box.textFormat() == Qt.TextFormat.PlainText
            self.messages.append(box.text())
            box.buttons()[answer].click()

        self.expect_dialog(read)

    def watch_for_dialogs(self):
        dialog = QApplication.activeModalWidget()
        if dialog and dialog not in self._handling and not isinstance(dialog, _ProgressDialog):
            self._handling.append(dialog)
            # From a timer of its own, so that the watcher also sees a dialog which this one opens.
            QTimer.singleShot(0, lambda: self._handle(dialog))

    def _handle(self, dialog):
        try:
            assert self._plans, f"Unexpected dialog: {getattr(dialog, 'text', dialog.windowTitle)()}"
            assert not (unreachable := out_of_reach(dialog)), unreachable
            self._plans.pop(0)(dialog)
            assert not dialog.isVisible(), "The dialog stayed open."
        except Exception as fault:
            self._faults.append(fault)
            dialog.done(0)
        finally:
            self._handling.remove(dialog)

    def check_dialogs(self):
        if self._faults:
            raise self._faults[0]
        assert not self._plans, "An expected dialog never opened."
