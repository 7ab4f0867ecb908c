"""One question's settings and labels."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QSpinBox, QWidget

from odio_desktop.corpus.scheme import LEVELS
from odio_desktop.corpus.text import shorten
from odio_desktop.project.scheme_draft import QuestionDraft, SchemeDraft
from odio_desktop.ui.scheme.label_rows import LabelRows, lock_key, text_field
from odio_desktop.ui.widgets import column, label, row, tooltip

_MOST_VOTES = 1_000_000


def headed(title: str, field: QWidget, explanation: str = "") -> QBoxLayout:
    field.setAccessibleName(title)
    if explanation:
        field.setToolTip(tooltip(explanation))
    return column(label(title, "small"), field, spacing=2, grow=field)


def narrow_combo(letters: int) -> QComboBox:
    """One that a long choice cannot widen."""
    combo = QComboBox(minimumContentsLength=letters)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return combo


class QuestionForm(QWidget):
    edited = Signal()

    def __init__(self, scheme: SchemeDraft, question: QuestionDraft) -> None:
        super().__init__()
        self._question = question
        self.caption = text_field("Caption", question.caption, lambda text: self._set("caption", text))
        self.key = text_field("Key", question.key, lambda text: self._set("key", text))
        self.key.setFixedWidth(220)
        lock_key(self.key, question.use)
        self.level = narrow_combo(8)
        self.level.addItems(LEVELS)
        self.level.setCurrentText(question.level)
        self.level.currentTextChanged.connect(lambda level: self._set("level", level))
        self.margin, self.min_votes = self._number("margin"), self._number("min_votes")
        self.when = narrow_combo(14)
        conditions = [None, *scheme.conditions_for(question)]
        self.when.addItems(
            [shorten(f"When {c[0].key} is {c[1].label.title}", 70) if c else "Always" for c in conditions]
        )
        self.when.setCurrentIndex(conditions.index(question.when))
        self.when.currentIndexChanged.connect(lambda at: self._set("when", conditions[at]))
        self.labels = LabelRows(scheme, question)
        self.labels.edited.connect(self.edited)
        self.edited.connect(self.labels.show_shortcuts)
        self.labels.show_shortcuts()
        caption = headed("Caption", self.caption)
        asked = headed("Asked", self.when, "Only an earlier question's gold label can be a condition.")
        settings = row(
            headed("Level", self.level, "Affects alpha only. Ordinal follows the order of the labels."),
            headed("Margin (lead needed for gold)", self.margin),
            headed("Minimum of votes", self.min_votes, "With fewer votes, the crowd's label is never gold."),
            asked,
            spacing=12,
            grow=asked,
        )
        names = row(caption, headed("Key", self.key), spacing=12, grow=caption)
        self.setLayout(column(names, settings, self.labels, spacing=10, grow=self.labels))

    def _number(self, name: str) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=_MOST_VOTES)
        box.setMinimumHeight(self.level.sizeHint().height())
        box.setValue(min(getattr(self._question, name), _MOST_VOTES))
        box.valueChanged.connect(lambda number: self._set(name, number))
        return box

    def _set(self, name: str, value: object) -> None:
        setattr(self._question, name, value)
        self.edited.emit()
