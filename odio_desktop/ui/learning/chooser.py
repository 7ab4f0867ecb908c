from dataclasses import asdict, replace

from PySide6.QtWidgets import QCheckBox, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.corpus.model_choice import ModelChoice
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.recipes import tidy_choice
from odio_desktop.ui.learning.settings_dialog import SettingsDialog
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import button, column, label, selector

_SETTING = "model_choice"


class Chooser(QWidget):
    """The model that the Models screen works with, and whether it is on show beside the SVM."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._question = session, ""
        try:
            self.choice = ModelChoice(**session.settings.get(_SETTING, {}))
            tidy_choice(self.choice)
        except (OdioError, TypeError, AttributeError):
            self.choice = ModelChoice()
        self.model = selector(
            tr("Model"), {name: kind.title for name, kind in MODELS.items()}, self.choice.model
        )
        self.shown, self.state = QCheckBox(tr("Show beside the SVM")), label(kind="small", wrap=True)
        self.settings = button(tr("Settings…"), self._edit)
        self.setLayout(
            column(label(tr("Model"), "heading"), self.model, self.settings, self.shown, self.state)
        )
        self.model.activated.connect(
            lambda: self._choose(replace(self.choice, model=self.model.currentData()))
        )
        self.shown.clicked.connect(self._toggle)
        session.second_opinions.changed.connect(self._refresh)

    def show_question(self, key: str) -> None:
        self._question = key
        self._refresh()

    def _refresh(self) -> None:
        opinions, model = self._session.second_opinions, self.choice.model
        self.shown.setEnabled(model != "svm")
        self.shown.setChecked(model in opinions.choices)
        state = opinions.state(model, self._question) if self.shown.isChecked() and self._question else ""
        self.state.setText(state[:1].upper() + state[1:])
        self.state.setVisible(bool(state))

    def _choose(self, choice: ModelChoice) -> None:
        self.choice = choice
        self._session.settings.set(_SETTING, asdict(choice))
        self._refresh()

    def _edit(self) -> None:
        if run_dialog(dialog := SettingsDialog(self, self.choice)):
            self._choose(dialog.choice)
            if self.shown.isChecked():  # also retries one that lacked a download
                self._toggle(True)

    def _toggle(self, on: bool) -> None:
        if on:
            self._session.second_opinions.show(self.choice)
        else:
            self._session.second_opinions.hide(self.choice.model)
        self._refresh()
