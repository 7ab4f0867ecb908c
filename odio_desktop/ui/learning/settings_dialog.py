from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.model_choice import DEFAULT_ENCODER, PREPROCESSINGS, THESIS_ENCODER, ModelChoice
from odio_desktop.learning.recipes import MOST_SEED
from odio_desktop.ui.files import choose_file
from odio_desktop.ui.forms import form
from odio_desktop.ui.learning.hub_field import HubField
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
