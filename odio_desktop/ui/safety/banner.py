from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from odio_desktop.common.errors import Replaced
from odio_desktop.common.language import tr
from odio_desktop.common.wording import local_time
from odio_desktop.corpus.state import Change
from odio_desktop.ui.messages import confirm
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import label, row, tab_button


class SafetyBanner(QWidget):
    """Says why a window is read-only or cannot save, or that a backup has work which the file lacks."""

    def __init__(self, session: Session, merge: Callable[[Sequence[Path]], None]) -> None:
        super().__init__()
        self._session, self._watcher, self._merge = session, session.watcher, merge
        self._dismissed_key = session.file_key("lost_work")
        self._fuller = session.watcher.auto_backup.lost_work()
        self.warning = label(kind="warning", wrap=True)
        self.take_over = tab_button(tr("Work here anyway…"), self._take_over)
        self.bring_back = tab_button(tr("Bring it back…"), self._bring_back)
        self.join = tab_button(tr("Join the two"), session.rejoin)
        self.dismiss = tab_button(tr("Dismiss"), self._dismiss)
        buttons = (self.take_over, self.bring_back, self.join, self.dismiss)
        self.setLayout(row(self.warning, *buttons, margins=(12, 8, 12, 0), grow=self.warning))
        self._watcher.changed.connect(self.refresh)
        self._watcher.warned.connect(self.refresh)
        session.changed.connect(self._project_changed)

    def refresh(self) -> None:
        watcher, fuller = self._watcher, self._fuller
        if fuller and fuller.last_entry == self._session.settings.get(self._dismissed_key, ""):
            fuller = None
        urgent = watcher.refusal or watcher.warning
        lacks = fuller and tr(
            "The backup of {time} has work that this file lacks. An older copy may have taken its place.",
            time=local_time(fuller.time.isoformat()),
        )
        self.warning.setText(urgent or lacks or "")
        self.take_over.setVisible(watcher.may_be_abandoned)
        self.bring_back.setVisible(not urgent)
        self.join.setVisible(not watcher.refusal and isinstance(watcher.auto_backup.loss, Replaced))
        self.dismiss.setVisible(not watcher.refusal and not watcher.auto_backup.file_is_gone)
        self.setVisible(bool(self.warning.text()))

    def _project_changed(self, change: Change) -> None:
        if self._fuller and change.everything:
            self._fuller = self._watcher.auto_backup.lost_work()
            self.refresh()

    def _bring_back(self) -> None:
        if self._fuller:
            self._merge([self._fuller.path])

    def _dismiss(self) -> None:
        if self._fuller and not self._watcher.warning:
            self._session.settings.set(self._dismissed_key, self._fuller.last_entry)
        self.hide()

    def _take_over(self) -> None:
        question = tr(
            "Go on only if Odio is closed on that computer. If both work on the file at once, "
            "a program that syncs the folder may keep the work of only one."
        )
        if confirm(self, question, tr("Work here")):
            self._watcher.take_over()
