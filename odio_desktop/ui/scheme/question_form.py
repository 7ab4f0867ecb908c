from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QSpinBox, QWidget

from odio_desktop.agreement.figures.coefficients import LEVEL_NAMES
from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.text import shorten
from odio_desktop.scheme.draft import QuestionDraft, SchemeDraft
from odio_desktop.ui.scheme.label_rows import CaptionField, LabelRows, lock_key, text_field
from odio_desktop.ui.widgets import column, label, row, selector, tooltip

_MOST_VOTES = 1_000_000


def headed(title: str, field: QWidget, explanation: str = "") -> QBoxLayout:
    field.setAccessibleName(title)
    if explanation:
        field.setToolTip(tooltip(explanation))
    return column(label(title, "small"), field, spacing=2, grow=field)


class QuestionForm(QWidget):
    """One question's settings and labels."""

    edited = Signal()

    def __init__(self, scheme: SchemeDraft, question: QuestionDraft) -> None:
        super().__init__()
        self._question = question
        self.caption = CaptionField(
            tr("Caption"), question.key, question.caption, lambda text: self._set("caption", text)
        )
        self.key = text_field(tr_as("of a label", "Key"), question.key, lambda text: self._set("key", text))
        self.key.textEdited.connect(lambda: self.caption.show_caption(question.key, question.caption))
        self.key.setFixedWidth(220)
        lock_key(self.key, question.use)
        self.level = selector(tr("Level"), LEVEL_NAMES, question.level, letters=10)
        self.level.currentIndexChanged.connect(lambda: self._set("level", self.level.currentData()))
        self.margin, self.min_votes = self._number("margin"), self._number("min_votes")
        self.when = selector(tr_as("when", "Asked"))
        conditions = [None, *scheme.conditions_for(question)]
        self.when.addItems(
            [
                shorten(tr("When {question} is {label}", question=c[0].key, label=c[1].label.title), 70)
                if c
                else tr("Always")
                for c in conditions
            ]
        )
        self.when.setCurrentIndex(conditions.index(question.when))
        self.when.currentIndexChanged.connect(lambda at: self._set("when", conditions[at]))
        self.labels = LabelRows(scheme, question)
        self.labels.edited.connect(self.edited)
        self.edited.connect(self.labels.show_shortcuts)
        self.labels.show_shortcuts()
        caption = headed(tr("Caption"), self.caption)
        asked = headed(
            tr_as("when", "Asked"), self.when, tr("Only an earlier question's gold label can be a condition.")
        )
        settings = row(
            headed(
                tr("Level"), self.level, tr("Affects alpha only. Ordinal follows the order of the labels.")
            ),
            headed(tr("Margin (lead needed for gold)"), self.margin),
            headed(
                tr("Minimum of votes"),
                self.min_votes,
                tr("With fewer votes, the crowd's label is never gold."),
            ),
            asked,
            spacing=12,
            grow=asked,
        )
        names = row(caption, headed(tr_as("of a label", "Key"), self.key), spacing=12, grow=caption)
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
