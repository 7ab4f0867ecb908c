from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QMenu, QWidget

from odio_desktop.common.language import built_in_caption, tr
from odio_desktop.corpus.text import shorten
from odio_desktop.scheme.draft import QuestionDraft, SchemeDraft, move
from odio_desktop.ui.look import scaled
from odio_desktop.ui.messages import errors_to
from odio_desktop.ui.scheme.label_rows import sign_button
from odio_desktop.ui.widgets import STRETCH, button, caption, column, label, named, row


class QuestionList(QWidget):
    """The questions in their order, with the buttons that add, remove and move them."""

    chosen = Signal()
    edited = Signal()
    refused = Signal(str)

    def __init__(self, scheme: SchemeDraft) -> None:
        super().__init__()
        self._scheme = scheme
        self.setFixedWidth(max(230, scaled(200)))
        self.list = named(QListWidget(), tr("Questions"))
        self.list.setSpacing(2)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self.chosen)
        self.up = sign_button("↑", tr("Move the question up"), partial(self._move, -1))
        self.down = sign_button("↓", tr("Move the question down"), partial(self._move, 1))
        self.remove = sign_button("✕", tr("Remove the question"), self._remove)
        self.add = button(tr("Add"), lambda: self._rearranged(scheme.add_question()))
        self.built_in, self.menu = button(tr("Add built-in ▾")), QMenu(self)
        self.built_in.setMenu(self.menu)
        top = row(label(tr("Questions"), "small"), STRETCH, self.up, self.down, self.remove, spacing=0)
        self.setLayout(column(top, self.list, row(self.add, self.built_in), spacing=4, grow=self.list))

    @property
    def current(self) -> QuestionDraft | None:
        place = self.list.currentRow()
        return self._scheme.questions[place] if place >= 0 else None

    def choose(self, place: int) -> None:
        """List the draft's questions again, and take up one of them."""
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems([""] * len(self._scheme.questions))
            self.list.setCurrentRow(min(place, self.list.count() - 1))
        self.show_names()
        self.chosen.emit()

    def show_names(self) -> None:
        for place, question in enumerate(self._scheme.questions):
            names = filter(
                None, [shorten(built_in_caption(question.key, question.caption), 60), question.key]
            )
            self.list.item(place).setText("\n".join(names))
        for action in self.menu.actions():
            self.menu.removeAction(action)
            action.deleteLater()
        for missing in self._scheme.missing_built_in():
            self.menu.addAction(caption(missing.title), partial(self._add_built_in, missing.key))
        self.built_in.setEnabled(not self.menu.isEmpty())

    def _add_built_in(self, key: str) -> None:
        with errors_to(self.refused.emit):
            self._rearranged(self._scheme.add_built_in(key))

    def _move(self, step: int) -> None:
        if question := self.current:
            move(self._scheme.questions, question, step)
            self._rearranged(question)

    def _remove(self) -> None:
        if question := self.current:
            with errors_to(self.refused.emit):
                self._scheme.remove_question(question)
                self.choose(self.list.currentRow())
                self.edited.emit()

    def _rearranged(self, question: QuestionDraft) -> None:
        self.choose(self._scheme.questions.index(question))
        self.edited.emit()
