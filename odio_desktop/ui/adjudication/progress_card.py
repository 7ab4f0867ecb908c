from PySide6.QtWidgets import QProgressBar

from odio_desktop.adjudication.progress import packet_progress
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.workload import Headway, Workload
from odio_desktop.queue.selection import FILTERS
from odio_desktop.ui.widgets import Card, LineLabel, column, named, tooltip


class ProgressCard(Card):
    """How far the work has come, on all the questions that are worked on."""

    def __init__(self) -> None:
        super().__init__()
        self._workload: Workload | None = None
        self.done, self.others = LineLabel(kind="heading"), LineLabel(kind="small")
        self.checks = LineLabel(tr("Checks of settled tweets are extra"), "small")
        self._bar = named(QProgressBar(), tr("Progress"))
        meaning = tr(
            "The total is the tweets that the votes leave without a label, on the questions that you work "
            "on. No decision moves it. An excluded tweet counts as dealt with."
        )
        self._bar.setToolTip(tooltip(meaning))
        lines = (self.done, self._bar, self.checks, self.others)
        self.setLayout(column(*lines, spacing=4, margins=(14, 8, 14, 11)))

    def refresh(self, state: AdjudicationState) -> None:
        own = packet_progress(state.corpus)
        # A step would tell whether the crowd had settled the last tweet.
        hidden = not own and state.visibility.hides_totals(state.row, state.last_decided)
        self.setVisible(not hidden)
        self.checks.setVisible(not own and FILTERS[state.selection.filter].checks_settled)
        # Blind, the other counts would tell which tweets the crowd had settled.
        if state.visibility.switch:
            self.others.hide()
        # Nor may it tell, between two blind answers on one tweet, whether the next question is open.
        is_midway = state.last_decided is not None and state.last_decided[0] == state.shown_item
        if hidden or (is_midway and state.hidden and not own):
            return
        headway = Headway(*own) if own else self._headway(state)
        self._bar.setUpdatesEnabled(False)  # or it paints at once, apart from the rest of the screen
        self._bar.setMaximum(max(headway.total, 1))
        self._bar.setValue(headway.done)
        self._bar.setUpdatesEnabled(True)
        self.done.setText(tr("{done:,} of {total:,} dealt with", done=headway.done, total=headway.total))
        others = (
            headway.others_decided
            and tr_n(headway.others_decided, "{n:,} other decided", "{n:,} others decided"),
            headway.others_open and tr_n(headway.others_open, "{n:,} other open", "{n:,} others open"),
        )
        self.others.setText("  ·  ".join(each for each in others if each and not state.visibility.switch))
        self.others.setVisible(bool(self.others.text()))

    def _headway(self, state: AdjudicationState) -> Headway:
        corpus, keys = state.corpus, state.selection.questions
        if not (self._workload and self._workload.holds_for(corpus, keys)):
            self._workload = Workload(corpus, keys)
        return self._workload.headway()
