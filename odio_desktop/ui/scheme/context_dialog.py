from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from odio_desktop.common.language import tr
from odio_desktop.scheme.draft import SchemeDraft
from odio_desktop.ui.scheme.label_rows import sign_button
from odio_desktop.ui.widgets import STRETCH, Dialog, column, dialog_buttons, named, row


class ContextDialog(Dialog):
    """Which of the items' other columns are read before the text, and in what order."""

    def __init__(self, parent: QWidget, draft: SchemeDraft, columns: Iterable[str]) -> None:
        super().__init__(parent, tr("Context"), 520, 440)
        self._draft = draft
        self.list = named(QListWidget(), tr("Columns"))
        self.list.setSpacing(2)
        for name in dict.fromkeys([*draft.context, *columns]):
            state = Qt.CheckState.Checked if name in draft.context else Qt.CheckState.Unchecked
            QListWidgetItem(name, self.list).setCheckState(state)
        self.list.setCurrentRow(0)
        self.up = sign_button("↑", tr("Move the column up"), partial(self._move, -1))
        self.down = sign_button("↓", tr("Move the column down"), partial(self._move, 1))
        self.model_reads = QCheckBox(tr("The model reads them too"))
        self.model_reads.setChecked(draft.model_reads_context)
        buttons, self.use = dialog_buttons(self, tr("OK"))
        middle = row(self.list, column(self.up, self.down, STRETCH, spacing=0), grow=self.list)
        about = tr(
            "Tick the columns that are part of the item, such as the post that a reply answers. They are "
            "shown above the text, in this order, to voters too."
        )
        self.lay_out(about, middle, self.model_reads, buttons, grow=middle)

    def accept(self) -> None:
        lines = map(self.list.item, range(self.list.count()))
        ticked = tuple(line.text() for line in lines if line.checkState() == Qt.CheckState.Checked)
        self._draft.context = ticked
        self._draft.model_reads_context = bool(ticked) and self.model_reads.isChecked()
        super().accept()

    def _move(self, step: int) -> None:
        place = self.list.currentRow()
        if 0 <= place + step < self.list.count():
            self.list.insertItem(place + step, self.list.takeItem(place))
            self.list.setCurrentRow(place + step)
