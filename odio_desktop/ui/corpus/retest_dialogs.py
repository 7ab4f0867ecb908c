"""Drawing a blind re-test, and taking it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QSpinBox, QWidget

from odio_desktop.adjudication.answer_drafts import Draft, SpanDraft
from odio_desktop.adjudication.card_views import without_evidence
from odio_desktop.adjudication.retesting import RetestState
from odio_desktop.adjudication.span_view import span_view
from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.retests import add_retest, retestable
from odio_desktop.corpus.scheme import Question, Scheme
from odio_desktop.corpus.state import Change
from odio_desktop.corpus.text import tweets
from odio_desktop.softening.softener import Softened
from odio_desktop.ui.adjudication.answering import Answering
from odio_desktop.ui.adjudication.hints import KeyHint
from odio_desktop.ui.adjudication.question_cards import QuestionArea
from odio_desktop.ui.adjudication.turns import Turns
from odio_desktop.ui.adjudication.tweet_text import TweetText
from odio_desktop.ui.commands import COMMANDS, Handlers
from odio_desktop.ui.documents import DocumentView
from odio_desktop.ui.forms import form
from odio_desktop.ui.keymap import keys_of
from odio_desktop.ui.messages import confirm
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import (
    STRETCH,
    Card,
    Dialog,
    LineLabel,
    column,
    dialog_buttons,
    label,
    row,
    selector,
    set_kind,
    tab_button,
)

_USUAL_SIZE = 50
_AGES = {
    30: tr("A month ago or more"),
    7: tr("A week ago or more"),
    1: tr("A day ago or more"),
    0: tr("At any time"),
}
_PURPOSE = tr(
    "Odio draws some of your own decisions at random, and you answer them again without seeing your first "
    "answer or the votes. It gives your agreement with yourself, and changes no gold. The longer ago you "
    "decided, the less you will remember."
)
_HINTS = {
    "take_suggestion": tr("Save"),
    "next_word": tr("Next word"),
    "select_right": tr("Select more"),
    "mark_words": tr("Mark, or unmark"),
    "undecidable": tr("Undecidable"),
    "undo": tr("Undo"),
}


class DrawDialog(Dialog):
    """The size and the age of a re-test's sample."""

    def __init__(self, parent: QWidget, session: Session, question: Question) -> None:
        super().__init__(parent, tr("Re-test yourself"), 520)
        self._session, self._question = session, question
        days = retestable(session.project.corpus, question, session.author).values()
        self._counts = {age: sum(each >= age for each in days) for age in _AGES}
        oldest = next((age for age in _AGES if self._counts[age] >= _USUAL_SIZE), 0)
        self.age, self.summary = selector(tr("Decided"), _AGES, oldest, letters=0), label(wrap=True)
        self.sample_size = QSpinBox(minimum=1, maximum=1000, value=_USUAL_SIZE)
        self.sample_size.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        buttons, self._draw = dialog_buttons(self, tr("Start"))
        self.age.currentIndexChanged.connect(self._count)
        self.sample_size.valueChanged.connect(self._count)
        self._count()
        self.lay_out(
            _PURPOSE, form({tr("Tweets"): self.sample_size, tr("Decided"): self.age}), self.summary, buttons
        )

    def plan(self) -> Sequence[Entry[Any]]:
        corpus = self._session.project.corpus
        action, size = begin_as(corpus, self._session.author), self.sample_size.value()
        add_retest(corpus, action, self._question, size, self.age.currentData(), secrets.randbits(32))
        return action.entries

    def _count(self) -> None:
        count = self._counts[self.age.currentData()]
        drawn = tr(
            "Draws {drawn:,} of {tweets}.", drawn=min(self.sample_size.value(), count), tweets=tweets(count)
        )
        none = tr(
            "None of your decisions fits. Those made in bulk, imported or already re-tested are left out."
        )
        self.summary.setText(drawn if count else none)
        self._draw.setEnabled(bool(count))


class RetestDialog(Dialog):
    """The tweet, its question and the guide, and nothing else."""

    def __init__(self, parent: QWidget, session: Session, key: str) -> None:
        super().__init__(parent, tr("Blind re-test"), 1040, 600)
        self._session, self.state = session, RetestState(session.project, session.author, key)
        self.turns, self.text, self.question_area = Turns(), TweetText(), QuestionArea()
        self.progress, self.notice = label(kind="heading"), LineLabel(kind="small")
        self.answering, self._scheme = Answering(self, self.notice.setText), Scheme()
        self.question_area.answered.connect(self.answering.choose)
        self.question_area.done_typing.connect(self.setFocus)
        self.text.picked.connect(self.answering.pick)
        commands = self._commands()
        for name, run in commands.items():
            action = QAction(self, autoRepeat=COMMANDS[name].repeats)
            action.setShortcuts(keys_of(name))
            action.triggered.connect(lambda _=False, run=run: run())
            self.addAction(action)
        self._hints = {name: KeyHint(name, title, lambda n: commands[n]()) for name, title in _HINTS.items()}
        self.pause, self.end = tab_button(tr("Pause"), self.reject), tab_button("", self._end)
        guide = DocumentView(tr("Guide"))
        guide.show_markdown(session.project.guide)
        side = Card(column(guide, margins=10))
        side.setFixedWidth(300)
        tweet = Card(column(self.turns, self.text, margins=(20, 16, 20, 12), grow=self.text))
        tweet.setMinimumHeight(150)
        hints = row(*self._hints.values(), STRETCH, spacing=13)
        work = column(tweet, self.question_area, hints, grow=tweet)
        middle = row(work, side, spacing=11, grow=work)
        bottom = row(self.notice, self.pause, self.end, grow=self.notice)
        self.setLayout(column(self.progress, middle, bottom, spacing=10, margins=16, grow=middle))
        session.changed.connect(self._reload)
        self.finished.connect(self._stop_listening)
        self._reload()

    def _commands(self) -> Handlers:
        return {
            **self.answering.commands(),
            **self.text.scrolling(),
            "previous_word": partial(self.answering.move, -1),
            "next_word": partial(self.answering.move, 1),
            "mark_words": partial(self._press, self.answering.toggle_words),
            "take_suggestion": partial(self._press, self._save_draft),
            "undecidable": partial(self.answer, None),
            "undo": self._undo,
        }

    @property
    def asked(self) -> Question | None:
        return None if self.state.item is None else self.state.question

    @property
    def draft(self) -> Draft | None:
        return self.state.draft

    @property
    def shown_text(self) -> Softened:
        return Softened("")  # the text is shown as written, as in an audit

    def answer(self, label: str | None) -> None:
        if self.asked:
            self._do(partial(self.state.answer, label))

    def find_label(self) -> None:
        if (finder := self.question_area.cards[self.state.question.key].finder).isVisible():
            finder.setFocus()

    def show_draft(self) -> None:
        state, draft = self.state, self.draft
        part, is_spans = state.question.parts[0], isinstance(draft, SpanDraft)
        self.question_area.cards[state.question.key].show_view(without_evidence(part, draft, state.text))
        self.text.show_spans(
            span_view(part, draft, Softened(""), None) if isinstance(draft, SpanDraft) else None
        )
        shown = {"take_suggestion": bool(draft), "undecidable": bool(self.asked), "undo": True}
        for name, hint in self._hints.items():
            hint.setVisible(shown.get(name, is_spans))
        self.setFocus()

    def _reload(self) -> None:
        state, corpus = self.state, self._session.project.corpus
        try:
            state.reload()
        except OdioError:  # it was ended, here or by another program
            self.reject()
            return
        if self._scheme != (scheme := Scheme((replace(state.question, when=None),))):
            self._scheme = scheme
            self.question_area.rebuild(scheme)
        size = len(state.retest.items)
        self.progress.setText(tr("{answered:,} of {size:,} answered.", answered=state.answered, size=size))
        self.text.show_text(state.text if self.asked else tr("That was the last one."))
        self.turns.show_turns(
            [] if state.row is None else corpus.items.turns(state.row, corpus.scheme.context)
        )
        self.question_area.setVisible(bool(self.asked))
        self.end.setText(tr("End early…") if self.asked else tr("See the result"))
        set_kind(self.end, "" if self.asked else "primary")
        self.notice.setText(tr("Each answer is saved. You can pause, and go on another day."))
        self.show_draft()
        self.question_area.fit(state.question.key)

    def _stop_listening(self) -> None:
        self._session.changed.disconnect(self._reload)

    def _do(self, operation: Callable[[], Change]) -> None:
        self._session.perform(operation, origin=self)

    def _press(self, otherwise: Callable[[], None]) -> None:
        focus = self.focusWidget()
        focus.click() if isinstance(focus, QAbstractButton) else otherwise()

    def _save_draft(self) -> None:
        if self.draft:
            self._do(self.state.save_draft)

    def _undo(self) -> None:
        session = self._session
        if self.answering.undo():
            return
        if self.state.can_undo:
            session.perform(partial(session.project.undo, by=session.author), verb=tr("Undid"), origin=self)
        else:
            self.notice.setText(
                tr("Your last step was no answer to this re-test, so it is not undone from here.")
            )

    def _end(self) -> None:
        question = tr("End the re-test now? The result will rest on the tweets that you have answered.")
        if not self.asked or confirm(self, question, tr("End it")):
            self._do(self.state.end)
