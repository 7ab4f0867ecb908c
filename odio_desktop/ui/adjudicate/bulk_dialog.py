"""One label for many tweets, with a preview."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLineEdit, QWidget

from odio_desktop.corpus.text import counted, person_key, shorten
from odio_desktop.project.bulk import BulkPreview, preview_bulk
from odio_desktop.project.desk import Desk
from odio_desktop.ui.documents import Reader, Writer
from odio_desktop.ui.forms import form, list_name, question_choice
from odio_desktop.ui.widgets import Card, column, dialog_buttons, label

_SAMPLES = 8


class BulkDialog(QDialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self.setWindowTitle("Decide in bulk")
        self.resize(620, 560)
        self._desk, marked = desk, desk.marks.among(desk.walk.rows)
        self._rows = marked if len(marked) else desk.walk.rows
        self.preview: BulkPreview | None = None
        self.question = question_choice(desk.corpus.scheme, desk.question)
        self.answer = QComboBox(placeholderText="Choose a label")
        self.note = QLineEdit(placeholderText="Saved with each decision")
        self.replaces = QCheckBox("Also replace existing decisions")
        self.summary, self.samples = label(wrap=True), Reader("Some of the tweets")
        buttons, self._decide = dialog_buttons(self, "Decide")
        self.question.currentIndexChanged.connect(self._list_labels)
        self.answer.currentIndexChanged.connect(self._show_preview)
        self.replaces.toggled.connect(self._show_preview)
        self._list_labels()
        scope = (
            counted(len(marked), "marked tweet") if len(marked) else f"The whole list under {list_name(desk)}"
        )
        purpose = (
            f"{scope}. The log and the export mark these decisions as bulk. One undo takes them all back."
        )
        top = (label("Decide in bulk", "title"), label(purpose, "muted", wrap=True))
        fields = form({"Question": self.question, "Label": self.answer, "Note": self.note})
        samples = Card(column(self.samples, margins=8))
        self.setLayout(
            column(
                *top,
                fields,
                self.replaces,
                self.summary,
                samples,
                buttons,
                spacing=11,
                margins=20,
                grow=samples,
            )
        )
        self.answer.setFocus()

    def _list_labels(self) -> None:
        self.answer.clear()
        for each in self._desk.corpus.scheme.require(self.question.currentData()).labels:
            self.answer.addItem(shorten(each.title, 60), each.key)
        self.answer.addItem("Undecidable", None)
        self.answer.setCurrentIndex(-1)
        self._show_preview()

    def _show_preview(self) -> None:
        corpus, key, chosen = self._desk.corpus, self.question.currentData(), self.answer.currentIndex() >= 0
        preview = preview_bulk(
            corpus, self._rows, key, self.answer.currentData(), replace=self.replaces.isChecked()
        )
        self.preview, count = preview if chosen else None, len(preview.rows)
        self.summary.setText("\n".join(self._lines(preview, chosen)))
        self._decide.setText(f"Decide {counted(count, 'tweet')}")
        self._decide.setEnabled(chosen and count > 0)
        with Writer(self.samples) as writer:
            # From all over the list, since its top is rarely typical.
            for row in preview.rows[:: max(count // _SAMPLES, 1)][:_SAMPLES].tolist():
                writer.paragraph(7).write(shorten(self._desk.text(row).text or corpus.items.ids[row], 160))
            if count > _SAMPLES:
                writer.paragraph(7).write(f"and {count - _SAMPLES:,} more", "small")
        self.samples.moveCursor(QTextCursor.MoveOperation.Start)

    def _lines(self, preview: BulkPreview, chosen: bool) -> list[str]:
        given = f"“{self.answer.currentText()}”" if chosen else "the label"
        lines = [f"{len(preview.rows):,} of {counted(len(self._rows), 'tweet')} will get {given}."]
        if chosen and preview.overruled:
            lines.append(f"On {preview.overruled:,} of them, the crowd had settled on another label.")
        if authors := [entry.author for entries in preview.replaced.values() for entry in entries]:
            others = [author for author in authors if person_key(author) != person_key(self._desk.author)]
            whose = (
                f", {len(others):,} of them by {shorten(', '.join(sorted(set(others))), 80)}"
                if others
                else ""
            )
            lines.append(f"It replaces {counted(len(authors), 'decision')}{whose}.")
        if preview.skipped:
            lines.append(f"Skipped: {', '.join(f'{n:,} {why}' for why, n in preview.skipped.items())}.")
        return lines
