from collections import Counter

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidgetItem

from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.corpus.answers import UNDECIDABLE
from odio_desktop.corpus.text import shorten
from odio_desktop.importing import ValueMap
from odio_desktop.importing.labels import Value
from odio_desktop.importing.options import DECISIONS
from odio_desktop.importing.trial import ImportTrial
from odio_desktop.ui.tables import PlainTable
from odio_desktop.ui.theme import COLOURS

_MOST_VALUES = 120


class _Meaning(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the list must not change the meaning that happens to pass under the pointer.
        event.ignore()


class ValueTable(PlainTable):
    """Each value found in the columns of labels, and what it is taken to mean."""

    mapped = Signal(str, object)  # the question of the value's column, and a ValueMap

    def __init__(self) -> None:
        headers = [tr("In the file"), tr("Times"), tr_as("signifies", "Means")]
        super().__init__(tr("Labels"), headers, [170, 62])
        self.setWordWrap(True)
        self.verticalHeader().setDefaultSectionSize(31)
        self.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.choosers: dict[tuple[str, str], QComboBox] = {}
        self._places: dict[tuple[str, str], int] = {}

    def show_values(self, trial: ImportTrial) -> None:
        times: Counter[tuple[str, str]] = Counter()
        values: dict[tuple[str, str], Value] = {}
        # Unknown values come first, and keep their place once they are given a meaning.
        for value in sorted(trial.values, key=lambda value: value.known):
            if value.typed.strip():
                key = (value.asked, value.typed)
                values[key] = value
                times[key] += value.rows
        if values.keys() != self._places.keys():
            self._places = {key: place for place, key in enumerate(values)}
        shown = list(self._places)[:_MOST_VALUES]
        several = len({asked for asked, _ in shown}) > 1
        focused = next((key for key, chooser in self.choosers.items() if chooser.hasFocus()), None)
        self.setRowCount(len(shown))
        self.choosers = {key: self._chooser(trial, values[key]) for key in shown}
        for line, key in enumerate(shown):
            typed = QTableWidgetItem(shorten(f"{key[0]}: {key[1]}" if several else key[1], 80))
            typed.setForeground(QColor(COLOURS.ink if values[key].known else COLOURS.bad))
            self.setItem(line, 0, typed)
            self.setItem(line, 1, QTableWidgetItem(number(times[key])))
            self.setCellWidget(line, 2, self.choosers[key])
        if focused is not None and focused in self.choosers:
            self.choosers[focused].setFocus()

    def _chooser(self, trial: ImportTrial, value: Value) -> QComboBox:
        chooser = _Meaning(placeholderText=tr("Unknown: choose…"), maxVisibleItems=20)
        chooser.setAccessibleName(tr("The meaning of {typed}", typed=value.typed))
        chooser.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        with_column = {each.asked for each in trial.values} - {value.asked}
        decides = any(columns.role == DECISIONS for columns in trial.columns)
        meanings: dict[tuple[str, str], str] = {}
        for question in sorted(trial.questions, key=lambda question: question.key != value.asked):
            if question.key not in with_column:
                prefix = "" if question.key == value.asked else f"{question.key}: "
                meanings |= {(question.key, label.key): prefix + label.title for label in question.labels}
                if decides and not prefix:
                    meanings[question.key, UNDECIDABLE] = tr("Undecidable")
        meanings[value.asked, ""] = tr("No label")
        chooser.addItems([shorten(title, 60) for title in meanings.values()])
        keys = list(meanings)
        current = (value.question, value.label or UNDECIDABLE) if value.meant else (value.asked, "")
        chooser.setCurrentIndex(keys.index(current) if value.known and current in keys else -1)
        chooser.activated.connect(
            lambda at: self.mapped.emit(value.asked, ValueMap(value.typed, keys[at][1], keys[at][0]))
        )
        return chooser
