from dataclasses import asdict, replace

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.corpus.model_choice import DEFAULT_ENCODER, PREPROCESSINGS, THESIS_ENCODER, ModelChoice
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.recipes import MOST_SEED, tidy_choice
from odio_desktop.ui.files import choose_file
from odio_desktop.ui.forms import form
from odio_desktop.ui.learning.hub_field import HubField
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import (
    STRETCH,
    Dialog,
    as_widget,
    button,
    column,
    dialog_buttons,
    label,
    row,
    selector,
)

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


class SettingsDialog(Dialog):
    """The settings that the models share."""

    def __init__(self, parent: QWidget, choice: ModelChoice) -> None:
        super().__init__(parent, tr("Model settings"), 820, 320)
        self._choice = choice
        self.preprocessing = selector(tr("Preprocessing"), PREPROCESSINGS, choice.preprocessing)
        self.seed = QSpinBox(maximum=MOST_SEED, value=choice.seed)
        self.vectors = QLineEdit(choice.vectors, placeholderText=tr("None: learn them from the labels alone"))
        self.vectors.setAccessibleName(tr("A file of word vectors"))
        vectors = as_widget(row(self.vectors, button(tr("File…"), self._browse)))
        none = tr("If empty, the Encoder model uses MiniLM, and the other models use no encoder.")
        self.encoder = HubField([DEFAULT_ENCODER, THESIS_ENCODER], choice.encoder, none)
        fields = {
            tr("Preprocessing"): self.preprocessing,
            tr("Seed"): self.seed,
            tr("Word vectors"): vectors,
            tr("Encoder"): self.encoder,
        }
        hint = tr(
            "The seed deals the folds: compare models with the same one. Word vectors, in a .vec or .vec.gz "
            "file, give fastText and the models built on it a start. "
            "The thesis’s encoder is BETO, listed second."
        )
        buttons, _ = dialog_buttons(self, tr("Use these"))
        parts = (form(fields), label(hint, "small", wrap=True), STRETCH, buttons)
        self.setLayout(column(*parts, spacing=14, margins=20))

    @property
    def choice(self) -> ModelChoice:
        return replace(
            self._choice,
            preprocessing=self.preprocessing.currentData(),
            seed=self.seed.value(),
            vectors=self.vectors.text().strip(),
            encoder=self.encoder.name,
        )

    def _browse(self) -> None:
        if path := choose_file(
            self, tr("Word vectors"), tr("Word vectors (*.vec *.vec.gz *.txt);;All files (*)")
        ):
            self.vectors.setText(str(path))
