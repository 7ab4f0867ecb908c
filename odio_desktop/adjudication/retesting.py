"""One person taking a re-test. Nothing here reads a vote, a prediction or an earlier decision."""

from odio_desktop.adjudication.answer_drafts import Draft, SpanDraft, TickDraft
from odio_desktop.common.errors import user_error
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.answers import Given, resolve_answers
from odio_desktop.corpus.entries import RetestAnswer
from odio_desktop.corpus.retests import RetestRecord, add_retest_answer, add_retest_end, paused_retest
from odio_desktop.corpus.scheme import TICK_ALL
from odio_desktop.corpus.spans import Units
from odio_desktop.corpus.state import Change
from odio_desktop.project.project import Project


class RetestState:
    """The re-test that a person has under way on a question, and the tweet that it has reached."""

    def __init__(self, project: Project, author: str, key: str) -> None:
        self._project, self._author, self._key = project, author, key
        self._shown: tuple[object, ...] = ()
        self.draft: Draft | None = None
        self.reload()

    def reload(self) -> None:
        """Ticks and spans that are not saved stay for as long as the tweet and the question do."""
        corpus = self._project.corpus
        self.question = corpus.scheme.declared_question(self._key)
        retest = paused_retest(corpus, self.question, self._author)
        if retest is None:
            raise user_error("{name} has no re-test under way on this question.", name=self._author)
        self.retest: RetestRecord = retest
        self.item = next(iter(retest.waiting), None)
        self.row = None if self.item is None else corpus.items.rows[self.item]
        self.text = "" if self.row is None else corpus.items.texts[self.row] or ""
        if self._shown != (shown := (self.item, self.text, self.question)):
            self._shown, self.draft = shown, None
            if self.item is not None and self.question.takes_spans:
                self.draft = SpanDraft(Units(self.text), ())
            elif self.item is not None and self.question.kind == TICK_ALL:
                self.draft = TickDraft(())

    @property
    def answered(self) -> int:
        return len(self.retest.items) - len(self.retest.waiting)

    def answer(self, given: Given) -> Change:
        if self.item is None:
            raise user_error("Every tweet of the re-test is answered.")
        corpus = self._project.corpus
        action = begin_as(corpus, self._author)
        add_retest_answer(action, self.retest, resolve_answers(corpus.scheme, {self._key: given}, self.text))
        return self._project.commit(action.entries)

    def save_draft(self) -> Change:
        assert self.draft
        return self.answer(self.draft.spans if isinstance(self.draft, SpanDraft) else self.draft.ticked)

    @property
    def can_undo(self) -> bool:
        """Whether the person's last action is an answer to this re-test."""
        log = self._project.corpus.log
        last = log.action(log.next_undo(self._author) or "")
        return any(isinstance(e.body, RetestAnswer) and e.body.retest == self.retest.entry.id for e in last)

    def end(self) -> Change:
        action = begin_as(self._project.corpus, self._author)
        add_retest_end(action, self.retest)
        return self._project.commit(action.entries)
