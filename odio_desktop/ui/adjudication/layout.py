"""The Decide screen's layout, and how it shows its state."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QSizePolicy, QTabWidget, QWidget

from odio_desktop.adjudication.answer_drafts import SpanDraft, TickDraft
from odio_desktop.adjudication.empty_queue import empty_queue
from odio_desktop.adjudication.enter_key import enter_action
from odio_desktop.adjudication.question_view import question_view
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.common.language import tr
from odio_desktop.corpus.snapshot import Explanation
from odio_desktop.ui.adjudication.agreement_card import AgreementCard
from odio_desktop.ui.adjudication.conflict_panel import ConflictPanel
from odio_desktop.ui.adjudication.guide_pane import GuidePane
from odio_desktop.ui.adjudication.hints import EmptyCard, KeyHints
from odio_desktop.ui.adjudication.model_card import ModelCard
from odio_desktop.ui.adjudication.progress_card import ProgressCard
from odio_desktop.ui.adjudication.question_cards import QuestionArea
from odio_desktop.ui.adjudication.queue_panel import QueuePanel
from odio_desktop.ui.adjudication.remarks_card import RemarksCard
from odio_desktop.ui.adjudication.side_tabs import SideTabs
from odio_desktop.ui.adjudication.tweet_card import TweetCard
from odio_desktop.ui.keymap import with_key
from odio_desktop.ui.look import scaled, zoomed
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import Card, Overflow, Scrolling, as_widget, column, row, stack, tooltip

_LOOK_AHEAD = 3
_AROUND_TWEET, _TWO_LINES, _TURN, _MOST_TURNS = 120, 70, 32, 3
_QUEUE, _GUIDE, _FIGURES = 292, 372, 312
_HINTS = {
    "undecidable": tr("Undecidable"),
    "set_aside": tr("Set aside"),
    "exclude": tr("Exclude"),
    "undo": tr("Undo"),
    "keys": tr("All keys"),
}
_TICK_HINTS = {
    "draft_majority": tr("As the majority"),
    "draft_suggestion": tr("As suggested"),
    "clear_answer": tr("Clear"),
}
_SPAN_HINTS = {
    "next_words": tr("Disputed words"),
    "forward": tr("Next word"),
    "select_right": tr("Select more"),
    "mark": tr("Mark, or unmark"),
}


class AdjudicationLayout(QWidget):
    """The parts of the Decide screen, kept in line with its state."""

    command_wanted = Signal(str)  # the id of one of the window's commands
    looked = Signal()  # the state has another view

    def __init__(self, state: AdjudicationState, session: Session) -> None:
        super().__init__()
        self.state, self._trainer = state, session.trainer
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.queue, self.tweet, self.remarks = QueuePanel(state), TweetCard(state), RemarksCard(state)
        self.agreement, self.side = AgreementCard(), SideTabs(state)
        self.model = ModelCard(state, session.trainer, session.second_opinions)
        session.second_opinions.changed.connect(self._refresh_opinions)
        self.guide, self.progress, self._enter = GuidePane(), ProgressCard(), ""
        self.conflicts = ConflictPanel(state)
        self.question_area = QuestionArea()
        self.questions = self.question_area.cards
        self.tweet.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        run = self.command_wanted.emit
        self.hints = KeyHints(_HINTS, run, "take_suggestion")
        assert self.hints.enter
        self.key_hints, self.enter_hint = self.hints.hints, self.hints.enter
        self.tick_hints, self.span_hints = KeyHints(_TICK_HINTS, run), KeyHints(_SPAN_HINTS, run)
        self.tick_hints.hide()
        self.span_hints.hide()
        work = (
            self.tweet,
            self.conflicts,
            self.question_area,
            self.tick_hints,
            self.span_hints,
            self.remarks,
            self.hints,
        )
        self._work = Overflow(as_widget(column(*work, grow=self.tweet)))
        self.empty = EmptyCard()
        self._centre = stack(self._work, self.empty)
        self.left_tabs = QTabWidget()
        self.left_tabs.addTab(self.queue, tr("Queue"))
        self.left_tabs.addTab(self.guide, tr("Guide"))
        self.left_tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.left_tabs.setObjectName("left")
        self.left_tabs.currentChanged.connect(self._share_width)
        self.left = as_widget(column(Card(column(self.left_tabs, margins=6)), self.progress))
        self._right = Scrolling(column(self.agreement, self.model, self.side, grow=self.side))
        self.setLayout(
            row(self.left, self._centre, self._right, spacing=11, margins=(12, 10, 12, 0), grow=self._centre)
        )
        self.restyle()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._show_enter)

    def restyle(self) -> None:
        # Room for two lines of the tweet. The questions give way, since they scroll.
        turns = min(len(self.state.corpus.scheme.context), _MOST_TURNS)
        self.tweet.setMinimumHeight(scaled(_AROUND_TWEET) + zoomed(_TWO_LINES) + _TURN * turns)
        self.left_tabs.setTabToolTip(1, tooltip(with_key(tr("Guide"), "guide")))
        self._share_width()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._share_width()

    def _share_width(self) -> None:
        """The sides grow with the zoom only while the tweet keeps half of the window."""
        left = _GUIDE if self.left_tabs.currentWidget() is self.guide else _QUEUE
        for side, width in ((self.left, left), (self._right, _FIGURES)):
            side.setFixedWidth(min(scaled(width), max(width, self.window().width() // 4)))

    def show_queue(self) -> None:
        self.left_tabs.setCurrentWidget(self.queue)

    def toggle_guide(self) -> None:
        self.left_tabs.setCurrentIndex(1 - self.left_tabs.currentIndex())

    def look(self, view: View) -> None:
        self.remarks.flush()
        self.state.look(view)
        self.looked.emit()

    def rebuild(self) -> None:
        """After the scheme may have changed."""
        self.question_area.rebuild(self.state.corpus.scheme)
        self.restyle()
        for side in (self.left, self._right):
            side.setVisible(bool(self.questions and len(self.state.corpus.items)))
        self.guide.refresh(self.state.project)
        self.refresh(None)

    def refresh(self, stale_rows: list[int] | None) -> None:
        """`stale_rows` names the queue's lines that have changed; None means all."""
        state = self.state
        self._trainer.put_first(next(iter(state.selection.questions), ""))
        self.queue.refresh(stale_rows)
        has_item = state.row is not None and bool(state.question)
        self._centre.setCurrentWidget(self._work if has_item else self.empty)
        if has_item:
            self.refresh_item()
            self.remarks.refresh()
            self.ask_for_explanations()
        else:
            self.empty.explain(empty_queue(state))
        if state.question:
            self.agreement.refresh(state)
            self.progress.refresh(state)
            self.model.refresh()
            self.model.refresh_hits()
            self.side.refresh_precedents(self._explanation)
            self.side.refresh_history()

    def refresh_item(self) -> None:
        state = self.state
        if state.row is None or not state.question:
            return
        self.tweet.refresh(self._explanation)
        self.conflicts.refresh()
        for key, card in self.questions.items():
            card.show_view(question_view(state, state.row, key))
        self._show_hints()
        self.question_area.fit(state.declared_key)
        self._work.verticalScrollBar().setValue(0)

    def show_draft(self) -> None:
        self.setFocus()
        self._refresh_card()
        self.tweet.show_spans()
        self._show_hints()
        self.queue.list.lines.sync([] if self.state.row is None else [self.state.row])

    def _show_hints(self) -> None:
        state, draft = self.state, self.state.draft
        self._enter = enter_action(state).hint
        self._show_enter()
        self.tick_hints.setVisible(isinstance(draft, TickDraft) and not state.hidden)
        self.span_hints.setVisible(isinstance(draft, SpanDraft))

    def _show_enter(self) -> None:
        focus, hint = self.window().focusWidget(), self._enter
        if focus is self.remarks.note:
            hint = tr("End the note")
            self._work.ensureWidgetVisible(self.remarks)
        elif focus is self.queue.search:
            hint = tr("End the search")
        elif isinstance(focus, QAbstractButton | QComboBox):
            hint = tr("Press the control in focus")
        self.enter_hint.setText(hint)
        self.enter_hint.setVisible(bool(hint))

    def _refresh_card(self) -> None:
        state = self.state
        if state.row is not None:
            self.questions[state.declared_key].show_view(question_view(state, state.row, state.declared_key))

    def _refresh_opinions(self) -> None:
        state = self.state
        if state.question:
            self.model.refresh()
            self._refresh_card()

    def refresh_explanation(self) -> None:
        self.tweet.show_evidence(self._explanation)
        self.side.refresh_precedents(self._explanation)

    def ask_for_explanations(self) -> None:
        state, cursor = self.state, self.state.cursor
        if state.row is not None and state.question:
            coming = cursor.rows[cursor.next_place : cursor.next_place + _LOOK_AHEAD].tolist()
            self._trainer.explain(
                state.question,
                [state.row, *coming],
                state.visibility.precedent_rows(state.answers, state.row),
            )

    @property
    def _explanation(self) -> Explanation | None:
        return (
            None if self.state.row is None else self._trainer.explanation(self.state.question, self.state.row)
        )
