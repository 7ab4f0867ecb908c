"""Looking back at decisions two at a time: similar tweets, or one tweet before and in a re-test."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from odio_desktop.adjudication.visibility import Visibility
from odio_desktop.common.errors import user_error
from odio_desktop.corpus.actions import begin_as, remarks_kept
from odio_desktop.corpus.answers import Given
from odio_desktop.corpus.consistency import (
    Answers,
    Decided,
    SimilarPair,
    answers_of,
    decisions_on,
    differ,
    kept_pairs,
)
from odio_desktop.corpus.entries import Decision, Entry, KeptPair
from odio_desktop.corpus.retests import are_same, paused_retest, retests_of
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.state import Change, Corpus
from odio_desktop.corpus.titles import answers_title, spans_title
from odio_desktop.project.project import Project

MINE, EVERYONES, KEPT, RETESTED = "mine", "everyone", "kept", "retested"


@dataclass(frozen=True)
class AnsweredItem:
    """A tweet with an answer."""

    row: int
    answers: Answers
    decisions: Sequence[Entry[Decision]] = ()  # none: it is the answer in a re-test


@dataclass(frozen=True)
class Comparison:
    """Two answers that differ."""

    one: AnsweredItem
    other: AnsweredItem
    similarity: float | None = None  # None: the same tweet, in a re-test

    @property
    def rows(self) -> tuple[int, int]:
        return self.one.row, self.other.row


class ConsistencyState:
    """Which comparisons one person sees on one question, and what they can do about each."""

    def __init__(self, project: Project, visibility: Visibility, key: str | None, scope: str = MINE) -> None:
        self._project, self._visibility = project, visibility
        self.question = project.corpus.scheme.declared_question(key)
        self.scope = MINE if scope == EVERYONES and visibility.switch else scope

    @property
    def _corpus(self) -> Corpus:
        return self._project.corpus

    @property
    def person(self) -> str | None:
        """Whose decisions are compared. None: everybody's."""
        return None if self.scope == EVERYONES else self._visibility.person

    def decided(self) -> Decided:
        return Decided.of(self._corpus, self.question, self.person)

    def comparisons(self, pairs: Iterable[SimilarPair]) -> list[Comparison]:
        return self.sorted_out(pairs)[0]

    def sorted_out(self, pairs: Iterable[SimilarPair]) -> tuple[list[Comparison], int]:
        """Those to show, and how many a re-test holds back. `pairs` may be older than the last decision."""
        corpus = self._corpus
        hidden, paused = corpus.kept_blind, paused_retest(corpus, self.question, self._visibility.person)
        waiting = {corpus.items.rows[item] for item in (paused.items if paused else ())}
        found = self._retested() if self.scope == RETESTED else self._differing(pairs)
        allowed = [each for each in found if not any(hidden[row] for row in each.rows)]
        shown = [each for each in allowed if waiting.isdisjoint(each.rows)]
        return shown, len(allowed) - len(shown)

    def _differing(self, pairs: Iterable[SimilarPair]) -> Iterable[Comparison]:
        texts, kept = self._corpus.items.texts, kept_pairs(self._corpus, self.question, self.person)
        for pair in pairs:
            if (frozenset(pair[:2]) in kept) == (self.scope == KEPT):
                one, other = self._side(pair.one), self._side(pair.other)
                if differ(
                    self.question, one.answers, other.answers, (texts[one.row] or "", texts[other.row] or "")
                ):
                    yield Comparison(one, other, pair.similarity)

    def _retested(self) -> Iterable[Comparison]:
        """Those whose present decision is still not the re-test's answer."""
        for retest in retests_of(self._corpus, self.question, self._visibility.person):
            for each in (each for each in retest.repeated() if not each.is_same):
                now, text = self._side(each.row), self._corpus.items.texts[each.row] or ""
                decided = {key: answer for key, answer in now.answers.items() if key in each.second}
                if decided and not are_same(decided, each.second, text):
                    yield Comparison(now, AnsweredItem(each.row, each.second))

    def _side(self, row: int) -> AnsweredItem:
        decisions = decisions_on(self._corpus, self.question, row, self.person)
        return AnsweredItem(row, answers_of(decisions), decisions)

    def title(self, side: AnsweredItem) -> str:
        first = next(iter(side.answers.values()))
        if first.spans:
            return spans_title(
                self.question, unpack_spans(first.spans), self._corpus.items.texts[side.row] or ""
            )
        return answers_title(
            self._corpus.scheme, [(key, each.label, "") for key, each in side.answers.items()]
        )

    def can_take(self, side: AnsweredItem, other: AnsweredItem) -> bool:
        """Spans cannot be carried to another text, and a re-test's answer never changes."""
        return bool(side.decisions) and (not self.question.takes_spans or side.row == other.row)

    def take(self, side: AnsweredItem, other: AnsweredItem) -> Change:
        """Give one side the other's answer, where they differ."""
        given: dict[str, Given] = {
            key: unpack_spans(answer.spans) if self.question.takes_spans and answer.label else answer.label
            for key, answer in other.answers.items()
            if side.answers.get(key, answer) != answer
        }
        return self.decide(side.row, given)

    def decide(self, row: int, given: dict[str, Given]) -> Change:
        """Assisted, since an earlier answer is on screen. One's note and tags stay."""
        item, author = self._corpus.items.ids[row], self._visibility.person
        note, tags = remarks_kept(self._corpus, item, [self.question.key], author)
        picked_by = "retest" if self.scope == RETESTED else "consistency"
        return self._project.decide(item, given, by=author, note=note, tags=tags, picked_by=picked_by)

    def keep(self, rows: Sequence[int]) -> Change:
        corpus = self._corpus
        action = begin_as(corpus, self._visibility.person)
        decisions = {corpus.items.ids[row]: [entry.id for entry in self._side(row).decisions] for row in rows}
        if len(decisions) != 2 or not all(decisions.values()):
            raise user_error("A pair is two tweets that are both decided on this question.")
        if frozenset(rows) not in kept_pairs(corpus, self.question, self.person):
            action.add(KeptPair(decisions), question=self.question.key)
        return self._project.commit(action.entries)
