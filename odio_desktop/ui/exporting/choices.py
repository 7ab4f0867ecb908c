"""The export's options. One that does not apply is disabled and unticked, and comes back as it was left."""

from typing import Any

from PySide6.QtCore import QRegularExpression, QSignalBlocker, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.entries import Release
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.exporting.options import (
    CONTENTS,
    GOLD,
    LOG,
    READABLE,
    SOFT,
    VOTES,
    XLSX,
    ExportOptions,
    parse_splits,
)
from odio_desktop.exporting.settling import formats_for, options_for
from odio_desktop.ui.widgets import STRETCH, allow, column, label, named, row, selector

_SWITCHES = {
    "all_items": tr("Also the tweets without a label"),
    "fill_weak": tr("Fill undecided tweets with the crowd’s narrow lead (source: crowd_weak)"),
    "splits": tr("Split into train/dev/test"),
    "fresh_splits": tr("Deal the splits afresh, although tweets then move from where releases have them"),
    "for_excel": tr("For Excel: protect accents, long ids and texts that look like formulas"),
    "private": tr("Add the adjudicators’ names, notes and tags"),
    "anonymise": tr("Anonymise voters, adjudicators, mentions and links"),
    "no_text": tr("Ids only, without the texts"),
    "context": tr("Add the context: earlier turns and the file’s other columns"),
}
_MEANINGS = {
    GOLD: tr("A row for each tweet, with its final labels and where they come from."),
    READABLE: tr("Every tweet, for people: labels by their captions, votes for each label, and context."),
    VOTES: tr("A row for each vote, from every round. Odio can import it again."),
    SOFT: tr("A row for each tweet, with each label’s share of the votes. Decisions do not move it."),
    LOG: tr("A row for each decision, exclusion and change of scheme or guide, undone ones too."),
}


class ExportChoices(QWidget):
    """The export's options."""

    changed = Signal()

    def __init__(self, corpus: Corpus) -> None:
        super().__init__()
        scheme = corpus.scheme
        self._released, self._has_context = bool(corpus.log.live(Release)), corpus.items.has_context
        self._questions = {
            each.key: each for whole in scheme.declared.questions for each in (whole, *whole.parts)
        }
        contents = {key: content.title for key, content in CONTENTS.items()}
        formats = {
            key: f"{form.title} ({form.ending})"
            for key, form in FORMATS.items()
            if form.takes is None or any(map(form.takes, scheme.questions))
        }
        questions = {"": tr("All questions")} | {
            key: shorten(each.title, 30) for key, each in self._questions.items()
        }
        self.what = selector(tr_as("to export", "What"), contents, letters=0)
        self.format = selector(tr("Format"), formats, letters=0)
        self.question = selector(tr("Question"), questions, letters=0)
        self.switches = {name: QCheckBox(text) for name, text in _SWITCHES.items()}
        self.shares = named(_field("80/10/10", r"[0-9/ ]{0,15}"), tr("Percentages for train, dev and test"))
        self.seed = named(_field("0", r"[0-9]{0,9}"), tr("Seed"))
        self._meaning = label(kind="muted", wrap=True)
        self._ticked: set[str] = set()
        self._lay_out()
        self.switches["fresh_splits"].setVisible(self._released)
        self.switches["context"].setVisible(self._has_context)
        self.what.activated.connect(self._propose_format)
        for combo in (self.what, self.format, self.question):
            combo.activated.connect(self._update)
        for switch in self.switches.values():
            switch.toggled.connect(self._update)
        for field in (self.shares, self.seed):
            field.textChanged.connect(self.changed)
        self._update()

    @property
    def options(self) -> ExportOptions:
        """Raises OdioError while the typed percentages make no sense."""
        on: dict[str, Any] = {name: switch.isChecked() for name, switch in self.switches.items()}
        splits = parse_splits(self.shares.text()) if on.pop("splits") else ()
        return ExportOptions(
            what=self.what.currentData(),
            format=self.format.currentData(),
            question=self.question.currentData() or None,
            splits=splits,
            seed=int(self.seed.text() or 0),
            **on,
        )

    def _lay_out(self) -> None:
        combos = [
            column(label(combo.accessibleName(), "small"), combo, spacing=3)
            for combo in (self.what, self.format, self.question)
        ]
        split = row(self.switches["splits"], self.shares, label(tr("Seed"), "muted"), self.seed, STRETCH)
        lines = [split if name == "splits" else switch for name, switch in self.switches.items()]
        self.setLayout(column(row(*combos, spacing=12), self._meaning, *lines))

    def _propose_format(self) -> None:
        if self.what.currentData() == READABLE:
            self.format.setCurrentIndex(self.format.findData(XLSX))

    def _update(self) -> None:
        what = self.what.currentData()
        _allow(self.format, formats_for(what))
        form = self.format.currentData()
        applying = options_for(what, form)
        takes, every = FORMATS[form].takes, [] if FORMATS[form].one_question else [""]
        keys = [key for key, question in self._questions.items() if takes is None or takes(question)]
        _allow(self.question, every + keys if "question" in applying else [""])
        self.question.setEnabled("question" in applying)
        for name, switch in self.switches.items():
            if switch.isEnabled():
                (self._ticked.add if switch.isChecked() else self._ticked.discard)(name)
            if name == "fresh_splits" and not (self._released and self.switches["splits"].isChecked()):
                applying -= {name}
            if name == "context" and (not self._has_context or self.switches["no_text"].isChecked()):
                applying -= {name}
            with QSignalBlocker(switch):
                switch.setEnabled(name in applying)
                switch.setChecked(name in applying and name in self._ticked)
        for field in (self.shares, self.seed):
            field.setEnabled(self.switches["splits"].isChecked())
        self._meaning.setText(FORMATS[form].meaning or _MEANINGS[what])
        self.changed.emit()


def _field(text: str, pattern: str) -> QLineEdit:
    field = QLineEdit(text)
    field.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), field))
    field.setMaximumWidth(100)
    return field


def _allow(combo: QComboBox, keys: list[str]) -> None:
    """Disable the other choices, and move off one of them."""
    allow(combo, lambda key: key in keys)
    if keys and combo.currentData() not in keys:
        combo.setCurrentIndex(combo.findData(keys[0]))
