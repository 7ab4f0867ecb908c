from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from odio_desktop.common.language import LANGUAGES, language, tr
from odio_desktop.ui.look import sized
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.widgets import STRETCH, button, column, label, row

WELCOMED, TOUR_DUE, SOFTEN = "welcomed", "tour_due", "soften"


class WelcomeDialog(QDialog):
    """The content warning of the first run, which comes before any tweet."""

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Before you start"))
        sized(self, width=560)
        self._settings = settings
        self.wants_other_language = False
        warning = tr(
            "Odio shows tweets as they were written. Many are hateful or obscene, "
            "and the demo’s invented ones are unpleasant too."
        )
        advice = tr(
            "Reading them for hours wears anyone down, so take breaks. You can stop at any moment: "
            "each decision is saved as you make it."
        )
        self.masks = QCheckBox(tr("Mask swearing on the Decide screen"))
        limit = label(
            tr("This hides vulgar words, not hate. The Soften button above a tweet changes it."),
            "small",
            wrap=True,
        )
        other = next(code for code in LANGUAGES if code != language())
        self.other_language = button(LANGUAGES[other], lambda: self._switch_to(other))
        self.go_on = button(tr("Continue"), self.accept, "primary")
        buttons = row(self.other_language, STRETCH, button(tr("Quit"), self.reject), self.go_on)
        parts = (label(tr("Content warning"), "title"), label(warning, wrap=True), label(advice, wrap=True))
        self.setLayout(column(*parts, column(self.masks, limit, spacing=2), buttons, spacing=14, margins=24))
        self.go_on.setDefault(True)
        self.go_on.setFocus()

    def accept(self) -> None:
        method = "delete" if self.masks.isChecked() else ""
        for key, value in {WELCOMED: True, TOUR_DUE: True, SOFTEN: method}.items():
            self._settings.set(key, value)
        super().accept()

    def _switch_to(self, code: str) -> None:
        self._settings.set("language", code)
        self.wants_other_language = True
        self.reject()
