from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QSpinBox, QWidget

from odio_desktop.agreement.figures.coefficients import LEVEL_NAMES
from odio_desktop.common.language import built_in_caption, tr, tr_as
from odio_desktop.common.wording import quote
from odio_desktop.corpus.scheme import MAX_LABELS, PICK_ONE, SPANS, TICK_ALL, Question
from odio_desktop.corpus.text import shorten
from odio_desktop.scheme.draft import SCALE, LabelDraft, QuestionDraft, SchemeDraft
from odio_desktop.ui.look import sized
from odio_desktop.ui.scheme.label_rows import CaptionField, LabelRows, lock_key, text_field
from odio_desktop.ui.widgets import STRETCH, allow, as_widget, button, column, label, row, selector, tooltip

_MOST_VOTES = 1_000_000
_KINDS = {
    PICK_ONE: tr("Pick one"),
    TICK_ALL: tr("Tick all that apply"),
    SCALE: tr_as("kind of question", "Scale"),
    SPANS: tr("Mark words (spans)"),
}


def headed(title: str, field: QWidget, explanation: str = "") -> QBoxLayout:
    field.setAccessibleName(title)
    if explanation:
        field.setToolTip(tooltip(explanation))
    return column(label(title, "small"), field, spacing=2, grow=field)


class QuestionForm(QWidget):
    """One question's settings and labels, as far as its kind has them."""

    edited = Signal()

    def __init__(self, scheme: SchemeDraft, question: QuestionDraft) -> None:
        super().__init__()
        self._scheme, self._question = scheme, question
        self.caption = CaptionField(
            tr("Caption"), question.key, question.caption, lambda text: self._set("caption", text)
        )
        self.key = text_field(tr_as("of a label", "Key"), question.key, lambda text: self._set("key", text))
        self.key.textEdited.connect(lambda: self.caption.show_caption(question.key, question.caption))
        sized(self.key, width=220)
        lock_key(self.key, question.use)
        self.kind = selector(tr("Kind"), _KINDS, question.kind, letters=0)
        allow(self.kind, question.may_become)
        self.kind.currentIndexChanged.connect(self._change_kind)
        self.margin, self.min_votes = self._number("margin"), self._number("min_votes")
        self.when = selector(tr_as("when", "Asked"))
        conditions = [None, *scheme.conditions_for(question)]
        self.when.addItems([shorten(_in_words(*each), 70) if each else tr("Always") for each in conditions])
        self.when.setCurrentIndex(conditions.index(question.when))
        self.when.currentIndexChanged.connect(lambda at: self._set("when", conditions[at]))
        self.labels = LabelRows(scheme, question)
        self.labels.edited.connect(self.edited)
        self.edited.connect(self.labels.show_shortcuts)
        caption = headed(tr("Caption"), self.caption)
        asked = headed(
            tr_as("when", "Asked"), self.when, tr("Only an earlier question's gold label can be a condition.")
        )
        locked = question.use and tr(
            "Only pick one and scale can swap, as it is used by {use}.", use=question.use
        )
        settings = row(
            headed(tr("Kind"), self.kind, locked or ""),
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
        self.scale = self._scale_fields()
        self.setLayout(column(names, settings, self.scale, self.labels, spacing=10, grow=self.labels))
        self._show_fields()

    def _scale_fields(self) -> QWidget:
        question = self._question
        levels = {key: name for key, name in LEVEL_NAMES.items() if key != Question.level}
        self.level = selector(tr("Level"), levels, question.level, letters=10)
        self.level.currentIndexChanged.connect(lambda: self._set("level", self.level.currentData()))
        rules = {True: tr("The median"), False: tr("The most votes")}
        self.rule = selector(tr("Settled by"), rules, question.by_median, letters=0)
        self.rule.currentIndexChanged.connect(lambda: self._set("by_median", self.rule.currentData()))
        self.tolerance = self._number("tolerance", 0, MAX_LABELS)
        near = tr(
            "Votes this many steps from the median agree with it. They must lead the others by the margin."
        )
        self._tolerance = as_widget(headed(tr("Tolerance (steps)"), self.tolerance, near))
        self.top = QSpinBox(minimum=2, maximum=MAX_LABELS, value=len(question.labels), prefix=tr("1 to "))
        self.top.setMinimumHeight(self.kind.sizeHint().height())
        self.number = button(tr("Use as labels"), lambda: self.labels.number(self.top.value()))
        return as_widget(
            row(
                headed(
                    tr("Level"),
                    self.level,
                    tr("Affects alpha only. Ordinal follows the order of the labels."),
                ),
                headed(tr("Settled by"), self.rule),
                self._tolerance,
                STRETCH,
                headed(tr("Numbers"), self.top),
                column(STRETCH, self.number),
                spacing=12,
            )
        )

    def _number(self, name: str, least: int = 1, most: int = _MOST_VOTES) -> QSpinBox:
        box = QSpinBox(minimum=least, maximum=most)
        box.setMinimumHeight(self.kind.sizeHint().height())
        box.setValue(min(getattr(self._question, name), most))
        box.valueChanged.connect(partial(self._set, name))
        return box

    def _change_kind(self) -> None:
        self._scheme.set_kind(self._question, self.kind.currentData())
        self.top.setValue(len(self._question.labels))
        self._show_fields()
        self.labels.reload()

    def _show_fields(self) -> None:
        self.scale.setVisible(self._question.kind == SCALE)
        self._tolerance.setVisible(self._question.by_median)

    def _set(self, name: str, value: object) -> None:
        setattr(self._question, name, value)
        self._show_fields()
        self.edited.emit()


def _in_words(parent: QuestionDraft, answer: LabelDraft) -> str:
    title = quote(shorten(built_in_caption(parent.key, parent.caption), 50)) if parent.caption else parent.key
    if parent.kind == TICK_ALL:
        return tr("When {label} is ticked in {question}", question=title, label=answer.label.title)
    return tr("When {question} is {label}", question=title, label=answer.label.title)
