from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.text import tweets
from odio_desktop.exporting.in_words import HEADINGS
from odio_desktop.queue.concordance import SORTS, Concordance, aligned_on
from odio_desktop.queue.typical import label_groups
from odio_desktop.ui.corpus.concordance_parts import LabelShare, LabelSplit, LineDelegate, Pieces
from odio_desktop.ui.corpus.item_card import ItemCard
from odio_desktop.ui.tables import Rows
from odio_desktop.ui.tasks import Background
from odio_desktop.ui.widgets import Card, column, label, row, selector

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen


class _Lines(Rows[int]):
    def keyboardSearch(self, _: str) -> None:
        """Qt would read every line, and all their labels would count as seen."""


class ConcordanceView(QWidget):
    """The search's hits, aligned on the word, under the split of their tweets between the labels."""

    def __init__(self, screen: "CorpusScreen") -> None:
        super().__init__()
        self._screen, self._state = screen, screen.state
        self._concordance: Concordance | None = None
        self._made_for: object = None
        self._selected: int | None = None  # while no line is, so that no digit decides a tweet unseen
        self.summary, self.split, self.card = label(wrap=True), LabelSplit(), ItemCard(screen)
        self.sort = selector(tr("Sort by"), SORTS, letters=0)
        self.sort.activated.connect(self._sort)
        self.lines = _Lines(tr("Concordance"), {tr("Text"): 0, HEADINGS["gold"]: 150}, self._cells)
        self.lines.horizontalHeader().hide()
        self.lines.setItemDelegateForColumn(0, LineDelegate(self, self.pieces))
        self.lines.chosen.connect(self._select)
        self.lines.doubleClicked.connect(lambda: screen.open_on_decide())
        self.setFocusProxy(self.lines)
        self.background = Background(self)
        self.background.finished.connect(self._show_lines)
        top = row(self.summary, label(tr("Sort by"), "muted"), self.sort, grow=self.summary)
        lines = Card(column(top, self.split, self.lines, margins=10, grow=self.lines))
        self.setLayout(column(lines, self.card, grow=lines))

    @property
    def _rows(self) -> Ints:
        return self._concordance.rows if self._concordance else np.empty(0, np.int64)

    def refresh(self, relisted: bool) -> None:
        if relisted:
            self._start()
        elif self._concordance is not None:
            self._sum_up()
            self.lines.viewport().update()
        self._follow(self._state.row)

    def clear(self) -> None:
        self.background.cancel()
        self.lines.show_things(())
        self._concordance = None
        self.split.show_shares([])
        self.summary.clear()
        self.card.clear()
        if self._state.row is None and self._selected in self._state.rows:
            self._screen.select(self._selected)

    def step(self) -> None:
        """To the next line of another tweet."""
        at = self.lines.current or 0
        if len(later := np.flatnonzero(self._rows[at:] != self._state.row)):
            self.lines.go_to(at + int(later[0]))

    def shown_rows(self) -> Ints:
        """With no word to align, the table's."""
        if self._concordance is None:
            return self._state.rows
        return self._rows[np.sort(np.unique(self._rows, return_index=True)[1])]

    def pieces(self, at: int) -> Pieces:
        assert self._concordance
        line = self._concordance.line(at)
        softened = self._state.deciding.text(line.row)
        return Pieces.of(softened.text, *softened.moved(line.start, line.end))

    def _cells(self, at: int) -> tuple[str, str]:
        state, item = self._state, int(self._rows[at])
        gold = (state.cell("gold", item) or state.cell("source", item)) if state.question else ""
        return state.cell("text", item), gold

    def _sort(self) -> None:
        self.refresh(relisted=True)
        self.lines.setFocus()

    def _start(self) -> None:
        state, search, sort = self._state, self._state.deciding.search, self.sort.currentData()
        self.clear()
        self._selected = state.row
        if state.problem or not (terms := aligned_on(state.view.query)):
            hint = tr("Search for a word, or select one in a tweet, to see each use of it in its context.")
            self.summary.setText(state.problem or hint)
            return
        hits, listed = [*map(search.hits, terms)], np.zeros(len(state.corpus.items), bool)
        listed[state.rows] = True
        self.summary.setText(tr("Sorting…"))
        self.background.start(lambda _: Concordance(search, hits, listed, sort))

    def _show_lines(self, job: Job[Concordance]) -> None:
        self._concordance = job.result()
        self.lines.show_things(range(len(self._concordance)))
        made_for = (self._state.view, self.sort.currentData())
        self._follow(self._selected if made_for == self._made_for else None)
        self._made_for = made_for
        self._sum_up()

    def _follow(self, item: int | None) -> None:
        """To a line of this item, if it has one."""
        at = self.lines.current
        if at is not None and self._rows[at] != item and len(own := np.flatnonzero(self._rows == item)):
            self.lines.go_to(int(own[0]))
        self._select()

    def _select(self) -> None:
        at = self.lines.current
        self._screen.select(None if at is None else int(self._rows[at]))
        self.card.refresh()

    def _sum_up(self) -> None:
        state, hit = self._state, np.zeros(len(self._state.corpus.items), bool)
        hit[self._rows] = True
        count, hidden = int(hit.sum()), int((hit & state.hidden).sum())
        said = [
            tr_n(len(self._rows), "{n:,} hit in {tweets}.", "{n:,} hits in {tweets}.", tweets=tweets(count))
        ]
        if state.question:
            own, every = (
                label_groups(state.corpus, state.key, each & ~state.hidden) for each in (hit, state.filtered)
            )
            self.split.show_shares([*map(LabelShare.between, own, every)])
            labelled = np.any([each.members | each.others for each in own], axis=0)
            if unlabelled := count - hidden - int(labelled.sum()):
                said.append(tr("With no gold label: {n:,}.", n=unlabelled))
        if hidden:
            said.append(tr("With the label hidden, since they are blind: {n:,}.", n=hidden))
        if elsewhere := len(state.rows) - count:
            said.append(
                tr("Only in the table, as they match by context, notes or otherwise: {n:,}.", n=elsewhere)
            )
        self.summary.setText(" ".join(said))
