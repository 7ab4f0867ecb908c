from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from odio_desktop.adjudication.consistency import (
    EVERYONES,
    KEPT,
    MINE,
    RETESTED,
    Comparison,
    ConsistencyState,
)
from odio_desktop.agreement.figures.retests import facts_of, retest_sentences
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.alignment import shared_words
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.consistency import Decided, SimilarPair
from odio_desktop.corpus.retests import paused_retest, retests_of
from odio_desktop.corpus.state import Change
from odio_desktop.exporting.in_words import listed
from odio_desktop.learning.trainer import TrainerUpdate
from odio_desktop.ui.corpus.consistency_side import SideCard
from odio_desktop.ui.corpus.retest_dialogs import DrawDialog, RetestDialog
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.tables import Rows
from odio_desktop.ui.tasks import Poller
from odio_desktop.ui.widgets import allow, as_widget, column, label, row, selector, tab_button

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen

_SCOPES = {
    MINE: tr("Your decisions"),
    EVERYONES: tr("Everyone’s decisions"),
    KEPT: tr("Pairs that you kept"),
    RETESTED: tr("Answered otherwise in a re-test"),
}
_COLUMNS = {
    tr("Alike"): 70,
    tr("Tweet"): 0,
    tr("Answer"): 150,
    tr("Other tweet"): 0,
    tr("Other answer"): 150,
}
_RETEST_HEADERS = (tr("Alike"), tr("Tweet"), tr("Your decision"), tr("Tweet"), tr("In the re-test"))
_OF_TWO_TWEETS, _QUIET_SECONDS = (0, 3), 1.5


class ConsistencyView(QWidget):
    """Similar tweets that were decided differently, side by side, and the way to a blind re-test."""

    def __init__(self, screen: "CorpusScreen") -> None:
        super().__init__()
        self._screen, self._state, self._session = screen, screen.state, screen.session
        self._pairs: list[SimilarPair] | None = None  # until the worker has answered
        self._asked: Decided | None = None
        self._subject: object = None  # what the pairs were found among
        self._shown: Comparison | None = None
        self._is_testing = False  # a pair behind the re-test's dialog would be a precedent
        self.scope, self.summary = selector(tr("Compare"), _SCOPES, letters=0), label(wrap=True)
        self.scope.activated.connect(self._choose_scope)
        self.retest, self.keep = tab_button("", self._retest), tab_button(tr("Keep both"), self._keep)
        self.pairs = Rows(tr("Pairs"), _COLUMNS, self._cells)
        self.pairs.chosen.connect(self._show_pair)
        self.setFocusProxy(self.pairs)
        self.sides = (SideCard(tr("Tweet")), SideCard(tr("Other tweet")))
        for at, card in enumerate(self.sides):
            card.clicked.connect(partial(self._select, at))
            card.take.clicked.connect(partial(self._take, at))
            card.open.clicked.connect(partial(self._open, at))
        for each in (self.keep, *(button for card in self.sides for button in (card.take, card.open))):
            each.installEventFilter(self)
        both = row(self.sides[0], self.keep, self.sides[1])
        both.setAlignment(self.keep, Qt.AlignmentFlag.AlignVCenter)
        self._both = as_widget(both)
        layout = column(
            row(self.scope, self.summary, self.retest, spacing=12, grow=self.summary), self._both, self.pairs
        )
        for part in (self._both, self.pairs):
            layout.setStretchFactor(part, 1)
        self.setLayout(layout)
        # A changed answer can make new pairs. They are looked for once the keys have rested.
        self._later = Poller(self, self._ask, _QUIET_SECONDS)
        self._session.news.connect(self._trainer_reported)
        self._session.changed.connect(self._project_changed)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """The second half of a double click would act on the next pair, which has moved under the pointer."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    @property
    def _comparing(self) -> ConsistencyState:
        state = self._state
        return ConsistencyState(self._session.project, state.visibility, state.key, self.scope.currentData())

    def refresh(self, relisted: bool) -> None:
        state = self._state
        self.setEnabled(bool(state.question))
        if not state.question:
            return
        comparing = self._comparing
        allow(self.scope, lambda scope: scope != EVERYONES or not state.visibility.switch)
        self.scope.setCurrentIndex(self.scope.findData(comparing.scope))
        if self._subject != (subject := (state.corpus.items, comparing.question, comparing.person)):
            self._subject, self._pairs = subject, None
            self._ask()
        self._list()

    def step(self) -> None:
        """A pair that no longer differs has already left the list, and the next has its place."""

    def shown_rows(self) -> Ints:
        return np.array([*dict.fromkeys(each for pair in self.pairs.things for each in pair.rows)], np.int64)

    def export_columns(self) -> dict[str, Callable[[int], str]]:
        """What each tweet differs from. Pairs are numbered as listed, and a tweet can be in several."""
        comparing, is_retest = self._comparing, self.scope.currentData() == RETESTED
        cells: dict[int, list[str]] = {}
        for number, pair in enumerate(self.pairs.things, 1):
            for each in pair.rows:
                cells.setdefault(each, []).append(comparing.title(pair.other) if is_retest else str(number))
        return {tr("In the re-test") if is_retest else tr("Pair"): lambda each: listed(cells[each])}

    def _choose_scope(self) -> None:
        self.refresh(True)
        self.pairs.go_to(0)
        self.setFocus()

    def _ask(self) -> None:
        self._later.stop()
        if self._state.question:
            self._asked = self._comparing.decided()
            self._session.trainer.compare(self._asked)

    def _project_changed(self, change: Change) -> None:
        if not self.isVisible():
            self._subject = None
        elif change.rows or change.alters_checks:
            self._later.start()

    def _trainer_reported(self, news: TrainerUpdate) -> None:
        self._pairs = self._pairs if news.pairs is None else news.pairs
        has_failed = self._pairs is None and self._session.trainer.failure
        if self.isVisible() and self._state.question and (news.pairs is not None or has_failed):
            self._list()

    def _list(self) -> None:
        comparing, passes, before = self._comparing, self._state.listed, self._shown
        every, held_back = comparing.sorted_out(self._pairs or ())
        found = [each for each in every if any(passes[r] for r in each.rows)]
        wanted: set[int | None] = {self._state.row if before else None}  # an undo may have moved it
        if before and self._state.row in before.rows:
            wanted = {*before.rows}
        self.pairs.show_things(() if self._is_testing else found, lambda each: wanted <= {*each.rows})
        for place in _OF_TWO_TWEETS:
            self.pairs.setColumnHidden(place, comparing.scope == RETESTED)
        self.pairs.set_headers(_RETEST_HEADERS if comparing.scope == RETESTED else [*_COLUMNS])
        self.summary.setText(self._in_words(comparing, len(found), len(every), held_back))
        paused = paused_retest(self._state.corpus, comparing.question, self._session.author)
        self.retest.setText(tr("Go on with the re-test…") if paused else tr("Re-test yourself…"))
        self._show_pair()
        self._screen.show_count()

    def _in_words(self, comparing: ConsistencyState, shown: int, count: int, held_back: int) -> str:
        corpus = self._state.corpus
        if comparing.scope == RETESTED:
            ended = [
                each
                for each in retests_of(corpus, comparing.question, self._session.author)
                if each.repeated()
            ]
            if not ended:
                return tr("You have not finished a re-test on this question.")
            return " ".join(retest_sentences(comparing.question, facts_of(corpus, ended[-1])))
        if self._pairs is None or self._asked is None:
            return self._session.trainer.failure or tr("Looking…")
        said = tr_n(
            count,
            "{n:,} pair of similar tweets was decided differently.",
            "{n:,} pairs of similar tweets were decided differently.",
        )
        if shown < count:
            said += " " + tr("The search and the filters leave {shown:,} of {n:,}.", shown=shown, n=count)
        if held_back:
            said += " " + tr("Pairs held back until your re-test ends: {n:,}.", n=held_back)
        return " ".join([said, *self._asked.warnings])

    def _cells(self, pair: Comparison) -> list[str]:
        comparing, deciding = self._comparing, self._state.deciding
        cells = ["" if pair.similarity is None else f"{pair.similarity:.0%}"]
        for side in (pair.one, pair.other):
            self._state.note_seen(side.row)
            cells += [deciding.text(side.row).text, deciding.quoting(comparing.title(side))]
        return cells

    def _show_pair(self) -> None:
        pair, before, self._shown = self.pairs.current, self._shown, self.pairs.current
        for card in self.sides:
            card.setVisible(pair is not None)
        self.keep.setVisible(pair is not None and self.scope.currentData() in (MINE, EVERYONES))
        if pair is None:
            self._screen.select(None)  # or a digit would decide a tweet that is not on screen
            return
        comparing, deciding = self._comparing, self._state.deciding
        shared = shared_words(*(deciding.text(each).text for each in pair.rows))
        for at, (side, other) in enumerate(((pair.one, pair.other), (pair.other, pair.one))):
            self.sides[at].show_side(comparing, deciding, side, other, [each[at] for each in shared])
        self._select(
            int(before is not None and before.rows == pair.rows and self._state.row == pair.other.row)
        )

    def _select(self, at: int) -> None:
        if pair := self._shown:
            self._screen.select(pair.rows[at])
            for place, card in enumerate(self.sides):
                card.show_selected(place == pair.rows.index(pair.rows[at]))

    def _take(self, at: int) -> None:
        if pair := self._shown:
            sides = (pair.other, pair.one) if at else (pair.one, pair.other)
            self._session.perform(partial(self._comparing.take, *sides), origin=self)

    def _keep(self) -> None:
        if pair := self._shown:
            self._session.perform(partial(self._comparing.keep, pair.rows), origin=self)

    def _open(self, at: int) -> None:
        if pair := self._shown:
            self._screen.open_on_decide(pair.rows[at])

    def _retest(self) -> None:
        session, question = self._session, self._comparing.question
        if not session.may_write():
            return
        if not paused_retest(self._state.corpus, question, session.author):
            draw = DrawDialog(self, session, question)
            if not (run_dialog(draw) and session.commit(draw.plan, origin=self)):
                return
        self._is_testing = True
        self._list()
        run_dialog(RetestDialog(self, session, question.key))
        self._is_testing = False
        if self._state.question == question and not paused_retest(
            self._state.corpus, question, session.author
        ):
            self.scope.setCurrentIndex(self.scope.findData(RETESTED))
        self._choose_scope()
