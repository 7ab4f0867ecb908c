from typing import Any

from PySide6.QtWidgets import QComboBox, QWidget

from odio_desktop.common.bidi import isolated
from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.text import shorten
from odio_desktop.exporting.plain import ENDINGS
from odio_desktop.learning.evaluation.score_pages import meanings
from odio_desktop.learning.text_file import FileColumns, TextFile
from odio_desktop.ui.forms import OutcomePanel, form
from odio_desktop.ui.look import sized
from odio_desktop.ui.widgets import Dialog, column, dialog_buttons, label, selector

_MOST_VALUES = 8


class FileDialog(Dialog):
    """Which columns of another file hold its texts and, for a test, its labels and groups."""

    def __init__(self, parent: QWidget, file: TextFile, question: Question, *, testing: bool) -> None:
        super().__init__(parent, file.path.name, 620)
        sized(self, minimumHeight=380)
        self._file, self._question, self._testing = file, question, testing
        guessed = file.guess(question)
        names = {name: shorten(name, 60) for name in file.names}
        self.text = selector(tr("Column"), {"": tr("Choose…"), **names}, guessed.text)
        self.label = selector(tr("Column"), {"": tr("Choose…"), **names}, guessed.label)
        self.group = selector(tr("Column"), {"": tr_as("to group by", "Nothing"), **names}, guessed.group)
        self.ending = selector(tr("Save as"), ENDINGS)
        self.values: dict[str, QComboBox] = {}
        more = (
            {tr("Labels"): self.label, tr("Also score by"): self.group}
            if testing
            else {tr("Save as"): self.ending}
        )
        self._form, self.outcome = form({tr("Texts"): self.text, **more}), OutcomePanel()
        buttons, self.start = dialog_buttons(self, tr_as("verb", "Test") if testing else tr("Label…"))
        self.setLayout(column(self._form, self.outcome, buttons, spacing=12, margins=20, grow=self.outcome))
        self.label.currentIndexChanged.connect(self._list_values)
        self.text.currentIndexChanged.connect(self._check)
        self.group.currentIndexChanged.connect(self._check)
        self._list_values()

    @property
    def columns(self) -> FileColumns:
        values = {
            value: said for value, box in self.values.items() if (said := box.currentData()) is not None
        }
        group = self.group.currentData() or None
        return FileColumns(self.text.currentData(), self.label.currentData(), group, values)

    def _list_values(self) -> None:
        for box in self.values.values():
            self._form.removeRow(box)
        unknown = self._file.unknown_values(self._question, self.label.currentData()) if self._testing else []
        labels = {each.key: each.title for each in self._question.labels} | {"": tr("No label: leave it out")}
        choices: dict[Any, str] = {None: tr("Choose…"), **labels}
        self.values = {value: selector(value, choices, None) for value in unknown[:_MOST_VALUES]}
        for value, box in self.values.items():
            box.currentIndexChanged.connect(self._check)
            self._form.addRow(label(tr("“{value}” means", value=shorten(value, 24))), box)
        self._check()

    def _check(self) -> None:
        file, question = self._file, self._question
        try:
            if self._testing:
                cases = file.cases(question, self.columns)
                texts, read_as = cases.texts, f" {meanings(cases.meanings)}."
            else:
                read_as = ""
                texts = [text for text in file.texts(question, self.columns) if text.strip()]
        except OdioError as error:
            self.outcome.refuse(error)
            self.start.setEnabled(False)
            return
        first = " " + tr("The first text: {text}", text=isolated(shorten(texts[0], 200))) if texts else ""
        usable = tr_n(
            len(file.table),
            "{usable:,} of {n:,} row can be used.",
            "{usable:,} of {n:,} rows can be used.",
            usable=len(texts),
        )
        self.outcome.say(usable + read_as + first, file.table.warnings)
        self.start.setEnabled(bool(texts))
