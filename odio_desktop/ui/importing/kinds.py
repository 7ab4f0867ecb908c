from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import LEVELS, PICK_ONE, SPANS, TICK_ALL
from odio_desktop.corpus.text import shorten
from odio_desktop.importing import ImportOptions
from odio_desktop.importing.trial import ImportTrial
from odio_desktop.ui.widgets import named, offer, row, selector

_TITLES = {
    PICK_ONE: tr("Pick one"),
    TICK_ALL: tr("Tick all that apply"),
    "ordinal": tr("Scale (ordinal)"),
    "interval": tr("Scale (interval)"),
    "ratio": tr("Scale (ratio)"),
    SPANS: tr("Mark words (spans)"),
}


class KindChoice(QWidget):
    """The kind of each question that the import would add. It is hidden if there is none."""

    chosen = Signal(object)  # ImportOptions

    def __init__(self) -> None:
        super().__init__()
        self._options = ImportOptions()
        self._read_as: Mapping[str, str] = {}
        self.question = selector(tr("New question"), letters=12)
        self.kind = named(QComboBox(placeholderText=tr("Which kind?")), tr("Kind of the new question"))
        offer(self.kind, _TITLES)
        self.question.activated.connect(self._show_kind)
        self.kind.activated.connect(self._choose)
        self.setLayout(row(self.question, self.kind, spacing=6))
        self.hide()

    def show_trial(self, trial: ImportTrial, options: ImportOptions) -> None:
        self._read_as, self._options = trial.new_kinds, options
        unsure = next((key for key, kind in trial.new_kinds.items() if not kind), self.question.currentData())
        offer(self.question, {key: shorten(key, 30) for key in trial.new_kinds}, unsure)
        self.question.setVisible(len(trial.new_kinds) > 1)
        self.setVisible(bool(trial.new_kinds))
        self._show_kind()

    def _show_kind(self) -> None:
        key = self.question.currentData()
        level = self._options.levels.get(key)
        self.kind.setCurrentIndex(self.kind.findData(level if level in _TITLES else self._read_as.get(key)))

    def _choose(self) -> None:
        key, chosen, options = self.question.currentData(), self.kind.currentData(), self._options
        kinds = {**options.kinds, key: PICK_ONE if chosen in LEVELS else chosen}
        levels = {each: level for each, level in options.levels.items() if each != key}
        self._options = replace(
            options, kinds=kinds, levels=levels | ({key: chosen} if chosen in LEVELS else {})
        )
        self.chosen.emit(self._options)
