from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.corpus.overruling import Side, rival_answers
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.titles import label_title, remarks_on, spans_title
from odio_desktop.ui.documents import DocumentView, DocumentWriter
from odio_desktop.ui.keymap import key_text
from odio_desktop.ui.widgets import Card, column, row

_MOST_PANES = 4
_LEAST_HEIGHT, _FRAME = 72, 12
_MOST_OF_COLUMN = 0.28  # beyond that, notes scroll, so that the tweet and the labels stay in view


def _key_of(command: str) -> str:
    return "  " + tr("key {key}", key=key) if (key := key_text(command)) else ""


class ConflictPanel(QWidget):
    """Experts' different answers on the tweet at hand: a card for each label, with who gave it and why."""

    def __init__(self, state: AdjudicationState) -> None:
        super().__init__()
        self._state, self._shown = state, list[tuple[Question, Side]]()
        self.panes = [DocumentView(tr("Experts’ answers")) for _ in range(_MOST_PANES)]
        self._cards = [Card(column(pane, margins=(9, 4, 3, 3))) for pane in self.panes]
        for pane in self.panes:
            pane.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            pane.setMinimumSize(20, 20)
            pane.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.setLayout(row(*self._cards))
        self.hide()

    def refresh(self) -> None:
        state, place = self._state, self._state.row
        shows = place is not None and not state.visibility.hides(place, state.question)
        sides = [
            (answers.question, side)
            for answers in state.corpus.answered_with(state.question)
            for side in (
                rival_answers(state.corpus.log, answers, place) if place is not None and shows else []
            )
        ]
        if sides == self._shown:
            return
        self._shown = sides
        self.setVisible(bool(sides))
        for number, (card, pane) in enumerate(zip(self._cards, self.panes, strict=True)):
            card.setVisible(number < len(sides))
            with DocumentWriter(pane) as writer:
                # The last card takes all that are left, which keeps them in order.
                for side in sides[number : number + 1 if number < _MOST_PANES - 1 else None]:
                    self._write(writer.paragraph(10), *side)
            pane.verticalScrollBar().setValue(0)
        self._fit()

    def _write(self, writer: DocumentWriter, question: Question, side: Side) -> None:
        state = self._state
        if question.is_option:
            writer.write(label_title(state.corpus.scheme, question.key, side.label, ""), "strong")
        elif question.takes_spans and side.label and state.row is not None:
            spans, text = (
                unpack_spans(side.voices[0][0].body.spans),
                state.corpus.items.texts[state.row] or "",
            )
            writer.write(state.quoting(spans_title(question, spans, text)), "strong")
            writer.write(_key_of("draft_colleague"), "small")
        elif side.label is None:
            writer.write(tr("Undecidable"), "strong").write(_key_of("undecidable"), "small")
        else:
            place = question.label_keys.index(side.label)
            writer.label_mark(place).write(question.labels[place].title, "strong")
            if question.shortcuts[place]:
                writer.write(_key_of(f"answer_{question.shortcuts[place]}"), "small")
        for entry, fate in side.voices:
            who = ", ".join(
                filter(None, [entry.author, entry.body.detail and f"“{entry.body.detail}”", fate])
            )
            remarks = remarks_on(entry.body)
            writer.paragraph().write(f"{who}: " if remarks else who, "small").write(remarks)

    def _fit(self) -> None:
        wanted = max(pane.document().size().height() for pane in self.panes[: len(self._shown) or 1]) + _FRAME
        room = parent.height() * _MOST_OF_COLUMN if (parent := self.parentWidget()) else 0
        self.setFixedHeight(max(_LEAST_HEIGHT, ceil(min(wanted, room))))
