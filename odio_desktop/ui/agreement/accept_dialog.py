from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from odio_desktop.common.language import tr
from odio_desktop.ui.forms import form
from odio_desktop.ui.widgets import Dialog, dialog_buttons

_USUAL = 0.05
_PURPOSE = tr(
    "What share of this question’s gold labels may be wrong? Odio says to stop once the whole 95% "
    "interval is within it. The report gives this figure too."
)


class AcceptDialog(Dialog):
    """Naming the error that one can accept."""

    def __init__(self, parent: QWidget, share: float | None) -> None:
        super().__init__(parent, tr("The error that you accept"), 460)
        self.percent = QDoubleSpinBox(decimals=1, maximum=99, suffix=" %")
        self.percent.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.percent.setValue(100 * (_USUAL if share is None else share))
        buttons, _ = dialog_buttons(self, tr("Accept this error"))
        self.lay_out(_PURPOSE, form({tr("Wrong labels, at most"): self.percent}), buttons)
        self.percent.setFocus()
        self.percent.selectAll()

    @property
    def share(self) -> float:
        return round(self.percent.value() / 100, 3)
