from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Signal

from odio_desktop.adjudication.consistency import AnsweredItem, ConsistencyState
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.common.wording import local_time
from odio_desktop.corpus.alignment import Stretch, words_of
from odio_desktop.corpus.text import shorten
from odio_desktop.corpus.titles import remarks_on
from odio_desktop.ui.documents import DocumentView, DocumentWriter
from odio_desktop.ui.widgets import STRETCH, Card, LineLabel, caption, column, row, set_kind, tab_button


class SideCard(Card):
    """One side of a comparison: the answer, the tweet with its own words in bold, and what can be done."""

    clicked = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.answer, self.source, self.text = (
            LineLabel(kind="heading"),
            LineLabel(kind="small"),
            DocumentView(name),
        )
        self.text.viewport().installEventFilter(self)
        self.installEventFilter(self)
        self.take, self.open = tab_button(""), tab_button(tr("Open on Decide"), kind="quiet")
        parts = (self.answer, self.source, self.text, row(self.take, STRETCH, self.open))
        self.setLayout(column(*parts, spacing=4, margins=12, grow=self.text))

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease:
            self.clicked.emit()
        return False

    def show_selected(self, is_selected: bool) -> None:
        set_kind(self, "callout" if is_selected else "card")

    def show_side(
        self,
        state: ConsistencyState,
        deciding: AdjudicationState,
        side: AnsweredItem,
        other: AnsweredItem,
        shared: Sequence[Stretch],
    ) -> None:
        corpus, last = deciding.corpus, side.decisions[-1] if side.decisions else None
        self.answer.setText(deciding.quoting(state.title(side)))
        source = (last.author, local_time(last.time)) if last else (tr("Your answer in the re-test"),)
        self.source.setText("  ·  ".join([*source, corpus.items.ids[side.row]]))
        self.take.setVisible(state.can_take(side, other))
        theirs = shorten(deciding.quoting(state.title(other)), 30)
        self.take.setText(caption(tr("Change to “{answer}”", answer=theirs)))
        self.open.setVisible(bool(last))
        text, place = deciding.text(side.row).text, 0
        with DocumentWriter(self.text) as writer:
            for name, turn in corpus.items.turns(side.row, corpus.scheme.context):
                writer.paragraph().direct(turn).write(f"{name}: {deciding.quoting(turn)}", "small")
            writer.paragraph(6).direct(text)
            for start, end in sorted(set(words_of(text)).difference(shared)):
                writer.write(text[place:start], "shared").write(text[start:end], "differing")
                place = end
            writer.write(text[place:], "shared")
            if last and (remarks := remarks_on(last.body)):
                writer.paragraph(8).write(remarks, "small")
