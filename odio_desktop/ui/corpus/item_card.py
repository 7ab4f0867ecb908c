from typing import TYPE_CHECKING

from odio_desktop.adjudication.standing import summary_of
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import own_decisions
from odio_desktop.corpus.gold import is_asked
from odio_desktop.corpus.scheme import PICK_ONE
from odio_desktop.corpus.text import shorten
from odio_desktop.corpus.titles import decisions_title, flag_title
from odio_desktop.exporting.in_words import HIDDEN
from odio_desktop.ui.corpus.concordance_offer import ConcordanceOffer
from odio_desktop.ui.documents import DocumentView, DocumentWriter
from odio_desktop.ui.keymap import key_text, with_key
from odio_desktop.ui.look import sized
from odio_desktop.ui.widgets import Card, LineLabel, caption, column, row, tab_button

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen


class ItemCard(Card):
    """The selected item in full, and the keys that decide it."""

    def __init__(self, screen: "CorpusScreen") -> None:
        self._state = screen.state
        self.text, self.keys = DocumentView(tr("The selected tweet")), LineLabel(kind="small")
        self.open = tab_button("", screen.open_on_decide, "quiet")
        self.mend = tab_button(tr("Mend the text…"), screen.mend, "quiet")
        super().__init__(
            column(
                sized(self.text, minimumHeight=30, maximumHeight=110),
                row(self.keys, self.mend, self.open, grow=self.keys),
                spacing=0,
                margins=(10, 4, 6, 4),
            )
        )
        ConcordanceOffer(self.text, screen.show_concordance)
        self.restyle()

    def restyle(self) -> None:
        self.open.setText(caption(with_key(tr("Open on Decide"), "open_row")))

    def clear(self) -> None:
        self.text.clear()

    def refresh(self) -> None:
        state, place = self._state, self._state.row
        self.setVisible(place is not None)
        self.keys.setText(self._keys())
        with DocumentWriter(self.text) as writer:
            if place is None:
                return
            writer.direct(text := state.cell("text", place)).write(text, "turn")
            if state.question:
                remarks = (state.cell(name, place) for name in ("tags", "note"))
                told = [self._standing(place), flag_title(state.corpus, place), *remarks]
                writer.paragraph(5).write("  ·  ".join(filter(None, told)), "small")
            for name, turn in state.corpus.items.turns(place, state.corpus.scheme.context):
                writer.paragraph(5).direct(turn).write(f"{name}: {state.deciding.quoting(turn)}", "small")

    def _standing(self, place: int) -> str:
        state, author = self._state, self._state.deciding.author
        if state.hidden[place]:
            own = own_decisions(state.corpus, place, state.view.question, author)
            return f"✓ {tr('You')}: {decisions_title(state.corpus.scheme, own)}" if own else HIDDEN
        if not is_asked(state.corpus.answers[state.key].status[place]):
            return "" if state.corpus.excluded[place] else state.cell("source", place)
        return summary_of(state.corpus, state.key, place, author)

    def _keys(self) -> str:
        question = self._state.question
        if question is None or question.kind != PICK_ONE:
            return tr("Options and spans are decided on Decide.") if question else ""
        keys = [
            f"{key_text(f'answer_{digit}')}  {shorten(label.title, 24)}"
            for label, digit in zip(question.labels, question.shortcuts, strict=True)
            if digit
        ]
        return (
            tr("Decide here:")
            + "     "
            + "     ".join([*keys, f"{key_text('undecidable')}  {tr('Undecidable')}"])
        )
