"""Experts' different answers on the tweet at hand, side by side with their notes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from odio_desktop.corpus.entries import Decision, Entry
from odio_desktop.project.describe import answer_title, remarks_on
from odio_desktop.project.desk import Desk
from odio_desktop.project.team.overruling import rival_answers
from odio_desktop.ui.documents import Reader, Writer
from odio_desktop.ui.widgets import Card, column, row

_MOST_PANES = 4


class Rivals(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._shown = desk, list[tuple[Entry[Decision], bool]]()
        self.panes = [Reader("An expert’s answer") for _ in range(_MOST_PANES)]
        self._cards = [Card(column(pane, margins=(9, 4, 3, 3))) for pane in self.panes]
        for pane in self.panes:
            pane.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            pane.setMinimumSize(20, 20)
        self.setLayout(row(*self._cards))
        self.setFixedHeight(96)
        self.hide()

    def refresh(self) -> None:
        desk, place = self._desk, self._desk.row
        shows = place is not None and not desk.hides(place, desk.question)
        rivals = rival_answers(desk.corpus.log, desk.answers, place) if place is not None and shows else []
        if rivals == self._shown:
            return
        self._shown = rivals
        self.setVisible(bool(rivals))
        keys = desk.answers.question.label_keys
        for number, (card, pane) in enumerate(zip(self._cards, self.panes, strict=True)):
            card.setVisible(number < len(rivals))
            with Writer(pane) as writer:
                for entry, stands in rivals[number::_MOST_PANES]:
                    writer.paragraph(10)
                    if entry.body.label in keys:
                        writer.label_mark(keys.index(entry.body.label))
                    writer.write(answer_title(desk.corpus.scheme, entry), "strong" if stands else "struck")
                    writer.write(f"  {entry.author}" if stands else f"  {entry.author}, overruled", "small")
                    writer.paragraph().write(
                        remarks_on(entry.body) or "No note", "plain" if entry.body.note else "faint"
                    )
            pane.verticalScrollBar().setValue(0)
