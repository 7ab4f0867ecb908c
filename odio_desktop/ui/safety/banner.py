"""Says why a window is read-only, or why there is no backup."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from odio_desktop.corpus.language import tr
from odio_desktop.ui.messages import confirm
from odio_desktop.ui.safety.guard import Guard
from odio_desktop.ui.widgets import button, label, row


class SafetyBanner(QWidget):
    def __init__(self, guard: Guard) -> None:
        super().__init__()
        self._guard = guard
        self.warning = label(kind="warning", wrap=True)
        self.take_over = button(tr("Work here anyway…"), self._take_over)
        self.dismiss = button(tr("Dismiss"), self.hide)
        for each in (self.take_over, self.dismiss):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        parts = (self.warning, self.take_over, self.dismiss)
        self.setLayout(row(*parts, margins=(12, 8, 12, 0), grow=self.warning))
        guard.changed.connect(self.refresh)

    def refresh(self) -> None:
        guard = self._guard
        failure = guard.backup_failure and tr("The backup failed. {cause}", cause=guard.backup_failure)
        self.warning.setText(guard.refusal or failure)
        self.take_over.setVisible(guard.may_be_abandoned)
        self.dismiss.setVisible(not guard.refusal)
        self.setVisible(bool(self.warning.text()))

    def _take_over(self) -> None:
        question = tr(
            "Go on only if Odio is closed on that computer. If both work on the file at once, "
            "a program that syncs the folder may keep the work of only one."
        )
        if confirm(self, question, tr("Work here")):
            self._guard.take_over()
