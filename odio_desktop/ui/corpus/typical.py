from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.text import tweets
from odio_desktop.queue.query import has_accents, query_at
from odio_desktop.queue.typical import (
    LEAST_SCORE,
    LEAST_TWEETS,
    Group,
    TypicalWord,
    disagreement,
    label_groups,
    typical_words,
)
from odio_desktop.ui.tables import Rows
from odio_desktop.ui.tasks import Background
from odio_desktop.ui.widgets import Card, column, label, offer, row, selector

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen

_COLUMNS = {tr("Word"): 0, tr("In these tweets"): 170, tr("In the others"): 170, tr("Log-likelihood"): 150}


class TypicalWordsView(QWidget):
    """The words most typical of one label, or of disagreement, among the listed tweets."""

    def __init__(self, screen: "CorpusScreen") -> None:
        super().__init__()
        self._screen, self._state = screen, screen.state
        self._groups: list[Group] = []
        self._sizes = (0, 0)
        self._queries = ("", "")  # before and after a word was opened
        self._selected: int | None = None  # put by, so that no digit decides a tweet unseen
        self.group, self.summary = selector(tr("Typical of"), letters=20), label(kind="muted", wrap=True)
        self.group.activated.connect(self._start)
        self.words = Rows(tr("Typical words"), _COLUMNS, self._cells, at_right=(1, 2, 3))
        self.words.doubleClicked.connect(self.open)
        self.setFocusProxy(self.words)
        self.background = Background(self)
        self.background.finished.connect(self._show_words)
        top = row(label(tr("Typical of")), self.group, self.summary, spacing=10, grow=self.summary)
        self.setLayout(column(Card(column(top, self.words, margins=10, grow=self.words))))

    def refresh(self, relisted: bool) -> None:
        state, (before, after), self._queries = self._state, self._queries, ("", "")
        if after and state.view.query == after:  # back from a word's concordance
            self._screen.search_for(before)
            return
        self._selected = self._selected if state.row is None else state.row
        self._screen.select(None)
        among = np.zeros(len(state.corpus.items), bool)
        among[state.rows] = ~state.hidden[state.rows]
        asked = (state.corpus, state.key, among)
        groups = [*label_groups(*asked), disagreement(*asked)] if state.question else []
        if relisted or [each.sizes for each in groups] != [each.sizes for each in self._groups]:
            self._groups = groups
            offer(self.group, dict(enumerate(each.title for each in groups)), self.group.currentIndex())
            self._start()

    def clear(self) -> None:
        self.background.cancel()
        self.words.show_things(())
        self.summary.clear()
        if self._selected in self._state.rows:
            self._screen.select(self._selected)

    def _start(self) -> None:
        self.background.cancel()
        self.words.show_things(())
        group = self._groups[self.group.currentIndex()] if self._groups else None
        self._sizes = group.sizes if group else (0, 0)
        if group is None or not all(self._sizes):
            self._say(tr("That is nothing to compare; clear the search or a filter, or decide more tweets."))
            return
        search, accents = self._state.deciding.search, has_accents(self._state.view.query)
        self._say(tr("Counting…"))
        self.background.start(lambda progress: typical_words(search.index, group, accents, progress))

    def _show_words(self, job: Job[list[TypicalWord]]) -> None:
        self.words.show_things(job.result())
        rule = tr(
            "A word is listed if it is in {least} or more of these tweets and its log-likelihood is at least "
            "{score} (p < 0.001), so few tweets give few words.",
            least=LEAST_TWEETS,
            score=LEAST_SCORE,
        )
        found = (
            tr("Double-click a word for its concordance.")
            if self.words.things
            else tr("No word differs by more than chance would explain.")
        )
        self._say(f"{rule} {found}")

    def _say(self, news: str) -> None:
        state, (members, others) = self._state, self._sizes
        said = [tr("{tweets} against {others:,} others.", tweets=tweets(members), others=others), news]
        if hidden := int(state.hidden[state.rows].sum()):
            said.append(tr("Left out, since they are blind: {n:,}.", n=hidden))
        self.summary.setText(" ".join(said))

    def _cells(self, word: TypicalWord) -> list[str]:
        pairs = zip((word.members, word.others), self._sizes, strict=True)
        shares = [tr("{n:,} ({share:.1%})", n=count, share=count / size) for count, size in pairs]
        return [self._state.deciding.quoting(word.word), *shares, tr("{score:,.1f}", score=word.score)]

    def open(self) -> None:
        if word := self.words.current:
            before, bare = self._state.view.query, word.word.lstrip("#@")
            after = f"{query_at(bare, 0, len(bare))} {before}".strip()
            self._screen.show_view("concordance")  # first, or the words would be counted again
            self._screen.show_concordance(after)
            self._queries = (before, after)
