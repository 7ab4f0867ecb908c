from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from odio_desktop.adjudication.answer_drafts import Draft
from odio_desktop.adjudication.voting import DEFAULT_CAP, HIGHEST_CAP, VotingState
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.state import Change
from odio_desktop.softening.softener import Softened
from odio_desktop.ui.adjudication.answering import Answering
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.messages import ask_text
from odio_desktop.ui.session import Session
from odio_desktop.ui.voting.ballot_page import BallotPage
from odio_desktop.ui.voting.guide_page import GuidePage
from odio_desktop.ui.widgets import column, stack


class VotingScreen(QWidget):
    """What each key and click on the Vote screen does."""

    command_wanted = Signal(str)  # the id of one of the window's commands

    def __init__(self, session: Session, seen: set[str]) -> None:
        """`seen` grows as the Adjudicate screen shows items' evidence."""
        super().__init__()
        self._seen = seen
        self._session, self._cap_key = session, f"{session.project.uuid}/cap"
        cap = min(max(session.settings.get(self._cap_key, DEFAULT_CAP), 1), HIGHEST_CAP)
        self.voting = VotingState(session.project, session.author, cap)
        self.ballot, self.guide = BallotPage(self.voting), GuidePage(self.voting)
        self._pages = stack(self.ballot, self.guide)
        self.setLayout(column(self._pages, margins=(12, 10, 12, 0)))
        self._guide_was_read = self._is_stale = False
        self.answering = Answering(self, session.notify)
        self.ballot.question_area.answered.connect(self.answering.choose)
        self.ballot.question_area.done_typing.connect(self.ballot.setFocus)
        self.ballot.text.picked.connect(self.answering.pick)
        self.ballot.command_wanted.connect(self.command_wanted)
        self.guide.done.connect(self._leave_guide)
        session.changed.connect(self._project_changed)
        session.renamed.connect(self._renamed)
        self._show()

    @property
    def shows_guide(self) -> bool:
        return self._pages.currentWidget() is self.guide

    def commands(self) -> Handlers:
        return {
            **self.answering.commands(),
            "previous_word": partial(self.answering.move, -1),
            "next_word": partial(self.answering.move, 1),
            "mark_words": self._press_space,
            **self.ballot.text.scrolling(),
            "start_voting": self._press_enter,
            "leave_guide": self._leave_guide,
            "skip": self._skip,
            "vote_guide": self._toggle_guide,
            "context": self._toggle_context,
        }

    @property
    def asked(self) -> Question | None:
        return None if self.shows_guide or self.voting.question is None else self.voting.question.declared

    @property
    def draft(self) -> Draft | None:
        return None if self.shows_guide else self.voting.draft

    @property
    def shown_text(self) -> Softened:
        return Softened("")  # a voter sees the text as it was written, so no offset moves

    def show_draft(self) -> None:
        self.ballot.setFocus()
        self.ballot.show_draft()

    def find_label(self) -> None:
        if self.asked and (finder := self.ballot.questions[self.asked.key].finder).isVisible():
            finder.setFocus()

    def answer(self, label: str) -> None:
        voting, question, detail = self.voting, self.voting.question, ""
        if question is None or voting.row is None:
            return
        if question.label(label).free_text:
            title, item = question.label(label).title, voting.corpus.items.ids[voting.row]
            prompt = tr("Say which, or leave it empty to vote just “{title}”.", title=title)
            known = voting.details_given(question)
            typed = ask_text(
                self, tr("{title}: which?", title=title), prompt, tr("Vote"), known, optional=True
            )
            if typed is None:
                return
            detail = typed
            if (
                voting.row is None
                or voting.corpus.items.ids[voting.row] != item
                or voting.question != question
            ):
                self._session.notify(tr("Another program changed this tweet, so the vote was not cast."))
                return
        self._do(lambda: voting.vote(label, detail))

    def showEvent(self, _: QShowEvent) -> None:
        if self._is_stale or self._seen != self.voting.seen:
            self._is_stale, self.voting.seen = False, set(self._seen)
            self.voting.reload()
            self._show()

    def _do(self, operation: Callable[[], Change]) -> None:
        self.ballot.setFocus()
        self._session.perform(operation, origin=self)

    def _press_space(self) -> None:
        if isinstance(focus := QApplication.focusWidget(), QAbstractButton):
            focus.click()
        else:
            self.answering.toggle_words()

    def _press_enter(self) -> None:
        if isinstance(focus := QApplication.focusWidget(), QAbstractButton):
            focus.click()
        elif self.draft:
            self._do(self.voting.save_draft)
        else:
            self._leave_guide()

    def _skip(self) -> None:
        if not self.shows_guide and self.voting.row is not None:
            self._do(self.voting.skip)

    def _toggle_context(self) -> None:
        if not self.shows_guide:
            self.ballot.shows_context = not self.ballot.shows_context
            self.ballot.refresh()

    def _toggle_guide(self) -> None:
        self._leave_guide() if self.shows_guide else self._show(guide=True)

    def _leave_guide(self) -> None:
        if self.shows_guide:
            self.guide.cap.interpretText()
            self.voting.choose(self.guide.cap.value(), self.guide.round.currentData())
            self._session.settings.set(self._cap_key, self.voting.cap)
            self._guide_was_read = True
            self._show()

    def _show(self, guide: bool = False) -> None:
        self._guide_was_read |= self.voting.has_started
        must_read = not self._guide_was_read and self.voting.row is not None
        page = self.guide if guide or must_read else self.ballot
        page.refresh()
        self.setFocusProxy(page)
        if page is not self._pages.currentWidget():
            self._pages.setCurrentWidget(page)
            page.setFocus()

    def _renamed(self) -> None:
        self.voting.voter, self._guide_was_read = self._session.author, False
        self._project_changed(Change((), (), everything=True), None)

    def _project_changed(self, change: Change, origin: object) -> None:
        if not self.isVisible():
            self._is_stale = True
            return
        if origin is not self:
            self.voting.follow(change)
        self._show(guide=self.shows_guide and not change.is_voting)
