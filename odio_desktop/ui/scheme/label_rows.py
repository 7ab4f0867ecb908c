"""A question's labels, each a row of fields."""

import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRegularExpression, Qt, QTimer, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import built_in_caption, number, tr, tr_as
from odio_desktop.corpus.scheme import PICK_ONE, SPANS, TICK_ALL
from odio_desktop.scheme.draft import SCALE, LabelDraft, QuestionDraft, SchemeDraft, move
from odio_desktop.scheme.editing import UseCount
from odio_desktop.ui.look import sized
from odio_desktop.ui.messages import errors_to, run_dialog
from odio_desktop.ui.widgets import (
    STRETCH,
    Dialog,
    Scrolling,
    as_widget,
    button,
    column,
    dialog_buttons,
    label,
    named,
    row,
    tooltip,
)

# Each column's heading and width; 0 takes a share of what is left.
_COLUMNS = {
    tr_as("of a label", "Key"): 92,
    tr("Caption"): 140,
    tr_as("of a label", "Shortcut"): 56,
    tr("Aliases, with commas between"): 0,
    tr("Free text"): 72,
    tr("Votes"): 58,
    tr("Decisions"): 66,
    "": 84,
}
_FREE_TEXT = [*_COLUMNS].index(tr("Free text"))
_IN_USE = tr(
    "What votes or decisions use cannot be removed. Its key changes under Edit ▸ Rename, merge or split."
)
_HINTS = {
    TICK_ALL: tr("A new option starts without votes, since earlier voters never saw it."),
    SPANS: tr("Labels are optional. With some, each marked span can be given one."),
}


def text_field(name: str, text: str, on_edit: Callable[[str], object]) -> QLineEdit:
    field = named(QLineEdit(text), name)
    field.setCursorPosition(0)
    field.textEdited.connect(lambda typed: on_edit(typed.strip()))
    return field


class CaptionField(QLineEdit):
    """Shows a built-in caption translated, and leaves it stored in English unless the user rewords it."""

    def __init__(self, name: str, key: str, caption: str, on_edit: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._stored: dict[str, str] = {}  # by what is shown
        self.show_caption(key, caption)
        self.textEdited.connect(lambda typed: on_edit(self._stored.get(typed.strip(), typed.strip())))

    def show_caption(self, key: str, caption: str) -> None:
        shown = built_in_caption(key, caption)
        self._stored = {shown: caption}
        self.setText(shown)
        self.setCursorPosition(0)


def lock_key(field: QLineEdit, use: UseCount | None) -> None:
    field.setEnabled(use is None)
    field.setToolTip(
        tooltip(tr("It is used by {use}. Change it under Edit ▸ Rename, merge or split.", use=use))
        if use
        else ""
    )


def sign_button(sign: str, name: str, on_click: Callable[[], object]) -> QPushButton:
    made = named(button(sign, on_click, "quiet"), name)
    made.setToolTip(name)
    return made


def join_aliases(aliases: Sequence[str]) -> str:
    """As in a CSV file, an alias that holds a comma goes in quotes."""
    return ", ".join('"' + a.replace('"', '""') + '"' if set(a) & set(',"') else a for a in aliases)


def split_aliases(text: str) -> tuple[str, ...]:
    cells = next(csv.reader([" ".join(text.splitlines())], skipinitialspace=True))
    return tuple(dict.fromkeys(filter(None, map(str.strip, cells))))


def _in_columns(cells: Sequence[QWidget]) -> QBoxLayout:
    line = row(spacing=6)
    for cell, width in zip(cells, _COLUMNS.values(), strict=True):
        if width:
            sized(cell, width=width)
        line.addWidget(cell, int(not width))
    return line


class LabelFields(QWidget):
    """The fields of one label."""

    edited = Signal()
    move_wanted = Signal(object, int)
    removal_wanted = Signal(object)

    def __init__(self, draft: LabelDraft) -> None:
        super().__init__()
        self.draft = draft
        shown, use = draft.label, draft.use or UseCount(0, 0)
        self.key = text_field(tr("Label's key"), shown.key, lambda text: self._set(key=text))
        lock_key(self.key, draft.use)
        self.caption = CaptionField(
            tr("Label's caption"), shown.key, shown.caption, lambda text: self._set(caption=text)
        )
        self.key.textEdited.connect(lambda: self.caption.show_caption(draft.label.key, draft.label.caption))
        self.shortcut = text_field(
            tr_as("of a label", "Shortcut"), shown.shortcut, lambda text: self._set(shortcut=text)
        )
        self.shortcut.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]?"), self))
        self.aliases = text_field(
            tr("Aliases"), join_aliases(shown.aliases), lambda text: self._set(aliases=split_aliases(text))
        )
        self.free_text = named(QCheckBox(), tr("Free text"))
        self.free_text.setChecked(shown.free_text)
        self.free_text.toggled.connect(lambda on: self._set(free_text=on))
        self.votes, self.decisions = label(number(use.votes)), label(number(use.decisions))
        self.up = sign_button("↑", tr("Move the label up"), lambda: self.move_wanted.emit(self, -1))
        self.down = sign_button("↓", tr("Move the label down"), lambda: self.move_wanted.emit(self, 1))
        self.remove = sign_button("✕", tr("Remove the label"), lambda: self.removal_wanted.emit(self))
        tools = as_widget(row(self.up, self.down, self.remove, spacing=0))
        fields = (self.key, self.caption, self.shortcut, self.aliases, self.free_text)
        self.setLayout(_in_columns([*fields, self.votes, self.decisions, tools]))

    def _set(self, **fields: Any) -> None:
        self.draft.label = replace(self.draft.label, **fields)
        self.edited.emit()


class LabelListDialog(Dialog):
    """Many labels at once, typed or pasted from a spreadsheet's column."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Add several"), 420, 480)
        self.keys = named(QPlainTextEdit(tabChangesFocus=True), tr("Labels"))
        buttons, self.add = dialog_buttons(self, tr("Add"))
        self.lay_out(tr("Type or paste their keys, one on each line."), self.keys, buttons, grow=self.keys)


class LabelRows(QWidget):
    """All the labels of one question."""

    edited = Signal()
    refused = Signal(str)

    def __init__(self, scheme: SchemeDraft, question: QuestionDraft) -> None:
        super().__init__()
        self._scheme, self._question = scheme, question
        self.rows: list[LabelFields] = []
        self._lines = column(spacing=4)
        self._scrolling = Scrolling(column(self._lines, STRETCH))
        # Always there, so that the headings stay above their columns.
        self._scrolling.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._titles = [label(title, "small") for title in _COLUMNS]
        headings = _in_columns(self._titles)
        headings.setContentsMargins(2, 0, 7, 0)
        self.add = button(tr("Add a label"), self._add)
        self.add_several = button(tr("Add several…"), self._add_several)
        self._hint = label(kind="small", wrap=True)
        footer = row(self.add, self.add_several, self._hint, grow=self._hint)
        self.setLayout(column(headings, self._scrolling, footer, spacing=4, grow=self._scrolling))
        self._fill()

    def reload(self) -> None:
        """After a change to the draft's kind, or to many of its labels."""
        for line in self.rows:
            line.hide()
            line.deleteLater()
        self.rows = []
        self._fill()
        order_tab_stops(self.window())
        self.edited.emit()

    def number(self, top: int) -> None:
        with errors_to(self.refused.emit):
            self._scheme.number_labels(self._question, top)
            self.reload()

    def _fill(self) -> None:
        question = self._question
        has_free_text = any(draft.label.free_text for draft in question.labels)
        self._asks_free_text = question.kind == PICK_ONE or (question.kind == SCALE and has_free_text)
        self._titles[_FREE_TEXT].setVisible(self._asks_free_text)
        self.add.setText(tr("Add an option") if question.kind == TICK_ALL else tr("Add a label"))
        hints = [
            _HINTS.get(question.kind) if question.use or question.kind == SPANS else "",
            _IN_USE if question.use else "",
        ]
        self._hint.setText(" ".join(filter(None, hints)))
        for draft in question.labels:
            self._append(draft)
        self.show_shortcuts()

    def show_shortcuts(self) -> None:
        """The digit that each label gets if it has none of its own."""
        try:
            digits = self._question.build().shortcuts
        except OdioError:
            digits = ("",) * len(self.rows)
        for line, digit in zip(self.rows, digits, strict=True):
            line.shortcut.setPlaceholderText(digit)

    def _append(self, draft: LabelDraft) -> LabelFields:
        line = LabelFields(draft)
        line.edited.connect(self.edited)
        line.move_wanted.connect(self._move)
        line.removal_wanted.connect(self._remove)
        self.rows.append(line)
        self._lines.addWidget(line)
        line.free_text.setVisible(self._asks_free_text)
        line.show()
        return line

    def _add_several(self) -> None:
        dialog = LabelListDialog(self)
        if run_dialog(dialog):
            with errors_to(self.refused.emit):
                self._scheme.add_labels(self._question, dialog.keys.toPlainText().splitlines())
                self.reload()

    def _add(self) -> None:
        line = self._append(self._scheme.add_label(self._question))
        line.key.setFocus()
        line.key.selectAll()
        self._rearranged(line)

    def _move(self, line: LabelFields, step: int) -> None:
        move(self._question.labels, line.draft, step)
        move(self.rows, line, step)
        self._lines.removeWidget(line)
        self._lines.insertWidget(self.rows.index(line), line)
        self._rearranged(line)

    def _remove(self, line: LabelFields) -> None:
        with errors_to(self.refused.emit):
            self._scheme.remove_label(self._question, line.draft)
            self.rows.remove(line)
            line.hide()
            line.deleteLater()
            self.edited.emit()

    def _rearranged(self, line: LabelFields) -> None:
        order_tab_stops(self.window())
        # Once the layout has given the row its place.
        QTimer.singleShot(20, line, lambda: self._scrolling.ensureWidgetVisible(line, 0, 0))
        self.edited.emit()


def order_tab_stops(window: QWidget) -> None:
    """Make Tab follow the layouts. Qt puts a widget that comes late at the end, wherever it stands."""
    for first, second in pairwise(_tab_stops(window)):
        QWidget.setTabOrder(first, second)


def _tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _tab_stops(item.widget() or item.layout())
    elif isinstance(part, QScrollArea):
        yield from _tab_stops(part.widget())
    elif part and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part:
        yield from _tab_stops(part.layout())
