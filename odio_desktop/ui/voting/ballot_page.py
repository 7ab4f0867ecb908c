from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from odio_desktop.adjudication.answer_drafts import SpanDraft
from odio_desktop.adjudication.empty_queue import EmptyQueue
from odio_desktop.adjudication.span_view import span_view
from odio_desktop.adjudication.voting import Counters, VotingState
from odio_desktop.common.language import number, tr, tr_n
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.text import shorten, tweets
from odio_desktop.softening.softener import Softened
from odio_desktop.ui.adjudication.hints import DraftHints, EmptyCard, KeyHint
from odio_desktop.ui.adjudication.question_cards import QuestionArea
from odio_desktop.ui.adjudication.turns import Turns
from odio_desktop.ui.adjudication.tweet_text import TweetText
from odio_desktop.ui.voting.guide_page import SIDE_WIDTH
from odio_desktop.ui.widgets import STRETCH, Card, LineLabel, as_widget, column, label, row, stack

_COUNTERS = {
    "voted": tr("Tweets you voted on"),
    "skipped": tr("Tweets you skipped"),
    "left": tr("Left for you"),
    "at_cap": tr("With enough votes"),
}
_HINTS = {
    "skip": tr("Skip"),
    "vote_guide": tr("Guide"),
    "context": tr("Context"),
    "undo": tr("Undo"),
    "keys": tr("All keys"),
}
_SPAN_HINTS = {
    "next_word": tr("Next word"),
    "select_right": tr("Select more"),
    "mark_words": tr("Mark, or unmark"),
    "clear_answer": tr("Clear"),
}


class BallotPage(QWidget):
    """The tweet, its questions and the counters."""

    command_wanted = Signal(str)

    def __init__(self, voting: VotingState) -> None:
        super().__init__()
        self._voting, self._scheme = voting, Scheme()
        # Off at each start: a column can name the rule that picked the tweet.
        self.shows_context = False
        self.turns, self.text, self.context = Turns(), TweetText(), LineLabel(kind="small")
        tweet = Card(column(self.turns, self.text, self.context, margins=(20, 16, 20, 12), grow=self.text))
        tweet.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        tweet.setMinimumHeight(170)
        self.question_area = QuestionArea()
        self.questions = self.question_area.cards
        self.span_hints = DraftHints(_SPAN_HINTS, self.command_wanted.emit)
        self._work = as_widget(column(tweet, self.question_area, self.span_hints, grow=tweet))
        self.enter_hint = KeyHint("start_voting", "", self.command_wanted.emit)
        self.empty = EmptyCard()
        self.empty.button.clicked.connect(lambda: self.command_wanted.emit(self.empty.shown.command))
        self._centre = stack(self._work, self.empty)
        keys = (KeyHint(name, title, self.command_wanted.emit) for name, title in _HINTS.items())
        hints = row(self.enter_hint, *keys, STRETCH, spacing=13, margins=(3, 0, 0, 0))
        main = column(self._centre, hints, grow=self._centre)
        self.setLayout(row(main, self._side(), spacing=11, grow=main))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def refresh(self) -> None:
        voting, counters = self._voting, self._voting.counters
        for name, figure in self.figures.items():
            figure.setText(number(getattr(counters, name)))
        self._lines["at_cap"].setVisible(not voting.in_packet)
        limit = (
            tr("You vote on every tweet in your packet.")
            if voting.in_packet
            else tr_n(voting.cap, "At most {n:,} vote a tweet.", "At most {n:,} votes a tweet.")
        )
        self.terms.setText(tr("Round {round}. {limit}", round=shorten(voting.round, 24), limit=limit))
        self.withheld.setVisible(bool(counters.withheld))
        self.withheld.setText(
            tr(
                "Left out, since other people’s answers have been on screen: {tweets}.",
                tweets=tweets(counters.withheld),
            )
        )
        self._centre.setCurrentWidget(self.empty if voting.row is None else self._work)
        self.enter_hint.setVisible(bool(voting.draft))
        if voting.row is None or voting.question is None:
            self.empty.explain(_emptiness(self._voting, counters))
            return
        corpus = voting.corpus
        self.text.show_text(corpus.items.texts[voting.row] or "")
        self.turns.show_turns(corpus.items.turns(voting.row, corpus.scheme.context))
        self.context.setVisible(self.shows_context)
        columns = corpus.items.context(voting.row) if self.shows_context else {}
        others = {name: value for name, value in columns.items() if name not in corpus.scheme.context}
        shown = "  ·  ".join(f"{name}: {value}" for name, value in others.items() if value)
        self.context.setText(shown or tr("This tweet has no context."))
        if corpus.scheme is not self._scheme:
            self._scheme = corpus.scheme
            self.question_area.rebuild(corpus.scheme)
            for card in self.questions.values():
                card.footer.hide()
        self.show_draft()
        self.question_area.fit(voting.question.declared.key)

    def show_draft(self) -> None:
        voting, draft, spans = self._voting, self._voting.draft, None
        for question in voting.corpus.scheme.declared.questions:
            self.questions[question.key].show_view(voting.view(question))
        if isinstance(draft, SpanDraft) and voting.question:
            spans = span_view(voting.question, draft, Softened(""), None)
        self.text.show_spans(spans)
        self.span_hints.setVisible(bool(spans))
        self.enter_hint.setText(tr("Save the spans") if spans else tr("Save the ticks"))
        self.enter_hint.updateGeometry()

    def _side(self) -> Card:
        self.figures = {name: label(kind="figure") for name in _COUNTERS}
        self._lines = {
            name: as_widget(row(label(title, "muted"), STRETCH, self.figures[name]))
            for name, title in _COUNTERS.items()
        }
        self.terms, self.withheld = label(kind="small", wrap=True), label(kind="warning", wrap=True)
        heading = label(tr("Your voting"), "heading")
        parts = (heading, *self._lines.values(), self.terms, self.withheld)
        side = Card(column(*parts, STRETCH, spacing=12, margins=18))
        side.setFixedWidth(SIDE_WIDTH)
        return side


def _emptiness(voting: VotingState, counters: Counters) -> EmptyQueue:
    if not voting.corpus.answers or not any(voting.corpus.items.texts):
        text = tr("Voting needs texts. Choose a file of them, or drop it on this window.")
        return EmptyQueue(tr("Bring in your tweets"), text, tr("Import…"), command="import")
    if voting.in_packet:
        return EmptyQueue(
            tr("All done"), tr("Your share is done. Send this file back to whoever gave it to you.")
        )
    text = tr("You are not asked about a tweet that you have voted on, skipped or decided.")
    if not counters.at_cap:
        return EmptyQueue(tr("Nothing left to vote on"), text)
    text = tr(
        "You are not asked about a tweet that you have voted on, skipped or decided, "
        "nor about the {tweets} with enough votes.",
        tweets=tweets(counters.at_cap),
    )
    return EmptyQueue(
        tr("Nothing left to vote on"), text, tr("Allow more votes, or start a round"), command="vote_guide"
    )
