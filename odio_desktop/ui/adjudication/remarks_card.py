from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QSizePolicy

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import Remarks
from odio_desktop.common.language import built_in_caption, tr
from odio_desktop.corpus.entries import DEFAULT_TAGS
from odio_desktop.corpus.text import shorten
from odio_desktop.ui.keymap import with_key
from odio_desktop.ui.look import scaled
from odio_desktop.ui.messages import ask_text
from odio_desktop.ui.widgets import (
    STRETCH,
    Card,
    LineLabel,
    add_check,
    caption,
    column,
    named,
    row,
    tab_button,
)

MAX_NOTE_LENGTH = 1_000_000
_BESIDE_CHIPS = 90


class RemarksCard(Card):
    """The note and the tags of a decision."""

    edited = Signal(object)
    done_typing = Signal()

    def __init__(self, state: AdjudicationState) -> None:
        super().__init__()
        self._state, self._tags = state, tuple[str, ...]()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.note = named(QLineEdit(maxLength=MAX_NOTE_LENGTH), tr("Note"), "bare")
        self.note.editingFinished.connect(self.flush)
        self.note.returnPressed.connect(self.done_typing)
        self.chips = {tag: self._chip(tag) for tag in DEFAULT_TAGS}
        self.tags_menu = QMenu(self)
        self.tags_menu.aboutToShow.connect(self._list_tags)
        self.more = tab_button("", kind="quiet")
        self.more.setMenu(self.tags_menu)
        self.on_last = tab_button("", kind="quiet")
        self._own_tags = LineLabel(kind="accent")
        tags = row(*self.chips.values(), self.more, self._own_tags, spacing=5, grow=self._own_tags)
        top = row(self.note, self.on_last, margins=(3, 0, 0, 0), grow=self.note)
        self.setLayout(column(top, tags, STRETCH, spacing=5, margins=(15, 7, 10, 8)))
        self.restyle()

    def restyle(self) -> None:
        self.note.setPlaceholderText(tr("{note}: why do you decide so?", note=with_key(tr("Note"), "note")))
        self.more.setText(caption(f"{with_key(tr('Tags'), 'tags')} ▾"))
        self.on_last.setText(caption(with_key(tr("Note on the last"), "note_last")))

    def refresh(self) -> None:
        remarks = self._state.remarks
        if not self.note.isModified() and self.note.text() != remarks.note:
            self.note.setText(remarks.note)
            self.note.setCursorPosition(0)
        self._show_tags(remarks.tags)
        self.on_last.setEnabled(self._state.last_decided is not None)

    def resizeEvent(self, _: QResizeEvent) -> None:
        """Tags that have no room for a chip are still in the menu."""
        room = self.width() - self.more.sizeHint().width() - scaled(_BESIDE_CHIPS)
        for chip in self.chips.values():
            room -= chip.sizeHint().width() + 5
            chip.setVisible(room >= 0)
        self._show_tags(self._tags)

    def _show_tags(self, tags: tuple[str, ...]) -> None:
        self._tags = tags
        for tag, chip in self.chips.items():
            chip.setChecked(tag in tags)
        others = (tag for tag in tags if tag not in self.chips or self.chips[tag].isHidden())
        self._own_tags.setText(", ".join(built_in_caption("tag", tag) for tag in others))

    def flush(self) -> None:
        """Hand over what has been typed. It must happen before the screen moves to another item."""
        if self.note.isModified():
            self.note.setModified(False)
            self.edited.emit(replace(self._state.remarks, note=self.note.text().strip()))

    def toggle_tag(self, tag: str) -> None:
        self.flush()
        remarks = self._state.remarks
        tags = tuple(t for t in remarks.tags if t != tag) if tag in remarks.tags else (*remarks.tags, tag)
        self.edited.emit(Remarks(remarks.note, tags))

    def _chip(self, tag: str) -> QPushButton:
        chip = tab_button(built_in_caption("tag", tag), lambda: self.toggle_tag(tag), "chip")
        chip.setCheckable(True)
        return chip

    def _list_tags(self) -> None:
        self.tags_menu.clear()
        current = self._state.remarks.tags
        used = {
            tag
            for answers in self._state.corpus.answers.values()
            for standing in answers.decisions.values()
            for entry in standing
            for tag in entry.body.tags
        }
        for number, tag in enumerate(dict.fromkeys([*DEFAULT_TAGS, *sorted(used), *current]), 1):
            title = caption(shorten(built_in_caption("tag", tag), 40))
            digit = f"&{number}" if number < 10 else " "
            add_check(self.tags_menu, f"{digit}   {title}", tag in current, partial(self.toggle_tag, tag))
        self.tags_menu.addSeparator()
        self.tags_menu.addAction(tr("&New tag…"), self._add_tag)

    def _add_tag(self) -> None:
        tag = ask_text(
            self, tr("New tag"), tr("A word or two, by which you can find such cases again."), tr("Add")
        )
        if tag and tag not in self._state.remarks.tags:
            self.toggle_tag(tag)
