from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from odio_desktop.adjudication.bulk import BulkPreview, preview_bulk
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import number, tr, tr_n
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.scheme import MARKED
from odio_desktop.corpus.text import person_key, shorten, tweets
from odio_desktop.ui.documents import DocumentView, DocumentWriter
from odio_desktop.ui.forms import form, list_name, question_choice
from odio_desktop.ui.widgets import Card, Dialog, column, dialog_buttons, label

_SAMPLES = 8


class BulkDialog(Dialog):
    """One label for many tweets, with a preview."""

    def __init__(
        self, parent: QWidget, state: AdjudicationState, rows: Ints | None = None, question: str = ""
    ) -> None:
        """Without `rows` from another screen, it takes the queue's."""
        super().__init__(parent, tr("Decide in bulk"), 620, 560)
        self._state, marked = state, state.marks.among(state.cursor.rows)
        self._rows = rows if rows is not None else marked if len(marked) else state.cursor.rows
        self.preview: BulkPreview | None = None
        self.question = question_choice(state.corpus.scheme, question or state.question)
        self.answer = QComboBox(placeholderText=tr("Choose a label"))
        self.note = QLineEdit(placeholderText=tr("Saved with each decision"))
        self.replaces = QCheckBox(tr("Also replace existing decisions"))
        self.summary, self.samples = label(wrap=True), DocumentView(tr("Some of the tweets"))
        buttons, self._decide = dialog_buttons(self, tr("Decide"))
        self.question.currentIndexChanged.connect(self._list_labels)
        self.answer.currentIndexChanged.connect(self._show_preview)
        self.replaces.toggled.connect(self._show_preview)
        self._list_labels()
        scope = (
            tweets(len(rows))
            if rows is not None
            else tr_n(len(marked), "{n:,} marked tweet", "{n:,} marked tweets")
            if len(marked)
            else tr("The whole list under {list}", list=list_name(state))
        )
        purpose = tr(
            "{scope}. The log and the export mark these decisions as bulk. One undo takes them all back.",
            scope=scope,
        )
        fields = form({tr("Question"): self.question, tr("Label"): self.answer, tr("Note"): self.note})
        samples = Card(column(self.samples, margins=8))
        self.lay_out(purpose, fields, self.replaces, self.summary, samples, buttons, grow=samples)
        self.answer.setFocus()

    def _list_labels(self) -> None:
        self.answer.clear()
        question = self._state.corpus.scheme.require(self.question.currentData())
        for each in question.labels:
            if not (question.takes_spans and each.key == MARKED):
                self.answer.addItem(shorten(each.title, 60), each.key)
        self.answer.addItem(tr("Undecidable"), None)
        self.answer.setCurrentIndex(-1)
        self._show_preview()

    def _show_preview(self) -> None:
        corpus, key, chosen = self._state.corpus, self.question.currentData(), self.answer.currentIndex() >= 0
        preview = preview_bulk(
            corpus, self._rows, key, self.answer.currentData(), replace=self.replaces.isChecked()
        )
        self.preview, count = preview if chosen else None, len(preview.rows)
        self.summary.setText("\n".join(self._lines(preview, chosen)))
        self._decide.setText(tr_n(count, "Decide {n:,} tweet", "Decide {n:,} tweets"))
        self._decide.setEnabled(chosen and count > 0)
        with DocumentWriter(self.samples) as writer:
            # From all over the list, since its top is rarely typical.
            for row in preview.rows[:: max(count // _SAMPLES, 1)][:_SAMPLES].tolist():
                writer.paragraph(7).write(shorten(self._state.text(row).text or corpus.items.ids[row], 160))
            if count > _SAMPLES:
                writer.paragraph(7).write(tr("and {n:,} more", n=count - _SAMPLES), "small")
        self.samples.moveCursor(QTextCursor.MoveOperation.Start)

    def _lines(self, preview: BulkPreview, chosen: bool) -> list[str]:
        given = f"“{self.answer.currentText()}”" if chosen else tr("the label")
        lines = [
            tr(
                "{some:,} of {tweets} will get {label}.",
                some=len(preview.rows),
                tweets=tweets(len(self._rows)),
                label=given,
            )
        ]
        if chosen and preview.overruled:
            lines.append(
                tr(
                    "On {overruled:,} of them, the crowd had settled on another label.",
                    overruled=preview.overruled,
                )
            )
        if authors := [entry.author for entries in preview.replaced.values() for entry in entries]:
            others = [author for author in authors if person_key(author) != person_key(self._state.author)]
            replaced = tr_n(len(authors), "It replaces {n:,} decision", "It replaces {n:,} decisions")
            names = shorten(", ".join(sorted(set(others))), 80)
            whose = tr("{n:,} of them by {names}", n=len(others), names=names)
            lines.append(f"{replaced}, {whose}." if others else f"{replaced}.")
        if preview.skipped:
            lines.append(
                tr(
                    "Skipped: {reasons}.",
                    reasons=", ".join(f"{number(n)} {why}" for why, n in preview.skipped.items()),
                )
            )
        return lines
