"""The export's options. One that does not apply is disabled and unticked, and comes back as it was left."""

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.text import shorten
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.exporting.options import (
    CONTENTS,
    GOLD,
    LOG,
    SOFT,
    VOTES,
    ExportOptions,
    parse_splits,
)
from odio_desktop.exporting.settling import formats_for, options_for
from odio_desktop.ui.widgets import STRETCH, column, label, row

_SWITCHES = {
    "all_items": tr("Also the tweets without a label"),
    "fill_weak": tr("Fill undecided tweets with the crowd’s narrow lead (source: crowd_weak)"),
    "splits": tr("Split into train/dev/test"),
    "fresh_splits": tr("Deal the splits afresh, although tweets then move from where releases have them"),
    "for_excel": tr("For Excel: protect accents, long ids and texts that look like formulas"),
    "private": tr("Add the adjudicators’ names, notes and tags"),
    "anonymise": tr("Anonymise voters, adjudicators, mentions and links"),
    "no_text": tr("Ids only, without the texts"),
}
_MEANINGS = {
    GOLD: tr("A row for each tweet, with its final labels and where they come from."),
    VOTES: tr("A row for each vote, from every round. Odio can import it again."),
    SOFT: tr("A row for each tweet, with each label’s share of the votes. Decisions do not move it."),
    LOG: tr("A row for each decision, exclusion and change of scheme or guide, undone ones too."),
}


class ExportChoices(QWidget):
    """The export's options."""

    changed = Signal()

    def __init__(self, scheme: Scheme, released: bool) -> None:
        super().__init__()
        self._released = released
        self.what = _combo({key: content.title for key, content in CONTENTS.items()})
        self.format = _combo({key: f"{form.title} ({form.ending})" for key, form in FORMATS.items()})
        self.question = _combo({"": tr("All questions")} | {key: shorten(key, 30) for key in scheme.keys})
        self.switches = {name: QCheckBox(text) for name, text in _SWITCHES.items()}
        self.shares, self.seed = _field("80/10/10", r"[0-9/ ]{0,15}"), _field("0", r"[0-9]{0,9}")
        self.shares.setAccessibleName(tr("Percentages for train, dev and test"))
        self.seed.setAccessibleName(tr("Seed"))
        self._meaning = label(kind="muted", wrap=True)
        self._ticked: set[str] = set()
        self._lay_out()
        self.switches["fresh_splits"].setVisible(released)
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
        on = {name for name, switch in self.switches.items() if switch.isChecked()}
        return ExportOptions(
            all_items="all_items" in on,
            for_excel="for_excel" in on,
            private="private" in on,
            what=self.what.currentData(),
            format=self.format.currentData(),
            question=self.question.currentData() or None,
            splits=parse_splits(self.shares.text()) if "splits" in on else (),
            seed=int(self.seed.text() or 0),
            no_text="no_text" in on,
            anonymise="anonymise" in on,
            fill_weak="fill_weak" in on,
            fresh_splits="fresh_splits" in on,
        )

    def _lay_out(self) -> None:
        combos = []
        for name, combo in {
            tr_as("to export", "What"): self.what,
            tr("Format"): self.format,
            tr("Question"): self.question,
        }.items():
            combo.setAccessibleName(name)
            combos.append(column(label(name, "small"), combo, spacing=3))
        split = row(self.switches["splits"], self.shares, label(tr("Seed"), "muted"), self.seed, STRETCH)
        lines = [split if name == "splits" else switch for name, switch in self.switches.items()]
        self.setLayout(column(row(*combos, spacing=12), self._meaning, *lines))

    def _update(self) -> None:
        what = self.what.currentData()
        _allow(self.format, formats_for(what))
        form = self.format.currentData()
        applying = options_for(what, form)
        keys = [self.question.itemData(at) for at in range(self.question.count())]
        _allow(
            self.question,
            [""] if "question" not in applying else keys[1:] if FORMATS[form].one_question else keys,
        )
        self.question.setEnabled("question" in applying)
        for name, switch in self.switches.items():
            if switch.isEnabled():
                (self._ticked.add if switch.isChecked() else self._ticked.discard)(name)
            if name == "fresh_splits" and not (self._released and self.switches["splits"].isChecked()):
                applying -= {name}
            switch.blockSignals(True)
            switch.setEnabled(name in applying)
            switch.setChecked(name in applying and name in self._ticked)
            switch.blockSignals(False)
        for field in (self.shares, self.seed):
            field.setEnabled(self.switches["splits"].isChecked())
        self._meaning.setText(FORMATS[form].meaning or _MEANINGS[what])
        self.changed.emit()


def _combo(titles: dict[str, str]) -> QComboBox:
    combo = QComboBox()
    for key, title in titles.items():
        combo.addItem(title, key)
    return combo


def _field(text: str, pattern: str) -> QLineEdit:
    field = QLineEdit(text)
    field.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), field))
    field.setMaximumWidth(100)
    return field


def _allow(combo: QComboBox, keys: list[str]) -> None:
    """Disable the other choices, and move off one of them."""
    model = combo.model()
    assert isinstance(model, QStandardItemModel)
    for at in range(combo.count()):
        model.item(at).setEnabled(combo.itemData(at) in keys)
    if keys and combo.currentData() not in keys:
        combo.setCurrentIndex(combo.findData(keys[0]))
