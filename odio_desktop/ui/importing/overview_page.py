from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.importing.overview import ItemPreview, Overview
from odio_desktop.importing.trial import ImportTrial, Table
from odio_desktop.ui.documents import DocumentView, DocumentWriter
from odio_desktop.ui.importing.readings import ReadingChoices
from odio_desktop.ui.widgets import Card, column, label

_ROWS = 3


class OverviewPage(QWidget):
    """The import's first page: one sentence, what it asks or warns of, and the first items."""

    def __init__(self) -> None:
        super().__init__()
        self.sentence, self.problem = (
            label(tr("Reading…"), "title", wrap=True),
            label(kind="error", wrap=True),
        )
        self.readings, self.samples = (
            ReadingChoices(),
            DocumentView(tr("The first tweets, as they will look")),
        )
        card = Card(column(self.samples, margins=(12, 8, 4, 8)))
        self.setLayout(column(self.sentence, self.readings, self.problem, card, spacing=12, grow=card))
        self.problem.hide()

    def show_trial(
        self, trial: ImportTrial, overview: Overview | None, problem: str, effect: Sequence[str]
    ) -> None:
        self.readings.show_trial(trial)
        problem = "" if trial.readings and trial.problem else problem
        for shown, text in ((self.sentence, overview.sentence if overview else ""), (self.problem, problem)):
            shown.setText(shorten(text, 900))
            shown.setVisible(bool(text))
        with DocumentWriter(self.samples) as writer:
            for line in effect:
                writer.paragraph(4).write(line)
            if trial.plan and overview:
                summary = trial.plan.summary
                for warning in summary.warnings:
                    writer.paragraph(6).write(warning, "caution")
                for line in (
                    *[summary.row_account()] * bool(summary.left_out),
                    *summary.file_notes(),
                    *summary.replacements(),
                ):
                    writer.paragraph(6).write(line)
                for sample in overview.samples:
                    _write_sample(writer, sample)
            elif trial.tables:
                _write_rows(writer, trial.tables[0])


def _write_sample(writer: DocumentWriter, sample: ItemPreview) -> None:
    about = [sample.id, *(f"{name}: {value}" for name, value in sample.context.items())]
    writer.paragraph(18).write(shorten(" · ".join(shorten(each, 60) for each in about), 300), "faint")
    for name, turn in sample.turns:
        writer.paragraph().write(f"{name}: {shorten(turn, 200)}", "small")
    if sample.text:
        writer.paragraph().direct(sample.text).write(shorten(sample.text, 400), "turn")
    else:
        writer.paragraph().write(tr("No text"), "caution")
    for question, answers in sample.answers:
        writer.paragraph(3).write(f"{question}   ", "small").write(answers)


def _write_rows(writer: DocumentWriter, table: Table) -> None:
    """Until the file is understood, its first rows as they are."""
    for row in range(min(len(table), _ROWS)):
        writer.paragraph(14).write(table.place(row), "faint").paragraph()
        for name, cells in list(table.columns.items())[:30]:
            writer.write(f"{shorten(name, 60)}  ", "small").write(f"{shorten(cells[row], 120) or '–'}      ")
