from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.text import tweets
from odio_desktop.queue.concordance import SORTS, Concordance, aligned_on
from odio_desktop.queue.typical import label_groups
from odio_desktop.ui.corpus.concordance_parts import LabelShare, LabelSplit, LineDelegate, Pieces
from odio_desktop.ui.tables import Rows
from odio_desktop.ui.tasks import Background
from odio_desktop.ui.widgets import column, label, row, selector

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen


class ConcordanceView(QWidget):
    """The search's hits, aligned on the word, under the split of their tweets between the labels."""

    def __init__(self, screen: "CorpusScreen") -> None:
        super().__init__()
        self._screen, self._state = screen, screen.state
        self._concordance: Concordance | None = None
        self.summary, self.split = label(wrap=True), LabelSplit()
        self.sort = selector(tr("Sort by"), SORTS, letters=0)
        self.sort.activated.connect(self._sort)
        self.lines = Rows[int](tr("Concordance"), {tr("Text"): 0, tr("Gold"): 170}, self._cells)
        self.lines.setItemDelegateForColumn(0, LineDelegate(self, self.pieces))
        self.lines.chosen.connect(self._select)
        self.lines.doubleClicked.connect(lambda index: screen.open_on_decide(self._rows[index.row()].item()))
        self.setFocusProxy(self.lines)
        self.background = Background(self)
        self.background.finished.connect(self._show_lines)
        top = row(self.summary, label(tr("Sort by"), "muted"), self.sort, grow=self.summary)
        self.setLayout(column(top, self.split, self.lines, grow=self.lines))

    @property
    def _rows(self) -> Ints:
        return self._concordance.rows if self._concordance else np.empty(0, np.int64)

    def refresh(self, relisted: bool) -> None:
        if relisted:
            self._start()
        elif self._concordance is not None:
            self._sum_up()
            if self.lines.current is not None and self._rows[self.lines.current] != self._state.row:
                with QSignalBlocker(self.lines):  # an undo has moved the selection
                    self.lines.go_to(self._place_of_selected())
            self.lines.viewport().update()

    def step(self) -> None:
        """To the next line of another tweet."""
        at = self.lines.current or 0
        if len(later := np.flatnonzero(self._rows[at:] != self._state.row)):
            self.lines.go_to(at + int(later[0]))

    def shown_rows(self) -> Ints:
        return self._rows[np.sort(np.unique(self._rows, return_index=True)[1])]

    def pieces(self, at: int) -> Pieces:
        assert self._concordance
        line = self._concordance.line(at)
        softened = self._state.deciding.text(line.row)
        return Pieces.of(softened.text, *softened.moved(line.start, line.end))

    def _cells(self, at: int) -> tuple[str, str]:
        state, item = self._state, int(self._rows[at])
        return state.cell("text", item), state.cell("gold", item) if state.question else ""

    def _sort(self) -> None:
        self._start()
        self.lines.setFocus()

    def _start(self) -> None:
        state, search, sort = self._state, self._state.deciding.search, self.sort.currentData()
        self.background.cancel()
        self.lines.show_things(())
        self._concordance = None
        self.split.show_shares([])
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
        self.lines.go_to(0)
        self._select()
        self._sum_up()

    def _place_of_selected(self) -> int:
        return int(np.argmax(self._rows == self._state.row))

    def _select(self) -> None:
        if (at := self.lines.current) is not None:
            self._screen.select(int(self._rows[at]))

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
                tr("Found by their context, notes or tags, and only in the table: {n:,}.", n=elsewhere)
            )
        self.summary.setText(" ".join(said))
