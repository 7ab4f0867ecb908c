"""Blind re-tests of a person's own decisions: drawing one, and what was answered then and now."""

from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.alignment import words_of
from odio_desktop.corpus.consistency import Answers, answers_of, decided_rows, saved_decisions
from odio_desktop.corpus.entries import (
    ASSISTED,
    BLIND,
    Action,
    Decision,
    Entry,
    Retest,
    RetestAnswer,
    RetestEnd,
)
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key


def days_between(earlier: str, later: str | None = None) -> float:
    """Until now, without `later`. A clock that is wrong or unreadable gives 0."""
    try:
        end = datetime.now(UTC) if later is None else datetime.fromisoformat(later)
        return max((end - datetime.fromisoformat(earlier)).total_seconds() / 86400, 0)
    except (ValueError, TypeError):
        return 0


@dataclass(frozen=True)
class Repeated:
    """One item's two answers, on the options that it had a decision on."""

    row: int
    decisions: list[Entry[Decision]]
    first: Answers
    second: Answers
    days: float
    is_same: bool


class RetestRecord:
    """One re-test, as far as it has come."""

    def __init__(self, corpus: Corpus, entry: Entry[Retest], question: Question) -> None:
        self._corpus, self.entry, self.question, log = corpus, entry, question, corpus.log
        self.items = [item for item in entry.body.decisions if item in corpus.items.rows]
        ends = [end for end in log.chain(RetestEnd, "", question.key) if end.body.retest == entry.id]
        self.is_ended = any(map(log.is_live, ends))
        # The first answers whose result was seen prevail over any that were given knowing it.
        seen = {answer: number for number, end in [*enumerate(ends)][::-1] for answer in end.body.answers}
        self.given: dict[str, dict[str, Entry[RetestAnswer]]] = {}  # by item and key
        self._counted: dict[str, dict[str, Entry[RetestAnswer]]] = {}
        for part in question.parts:
            own = [e for e in log.chain(RetestAnswer, "", part.key) if e.body.retest == entry.id]
            for each in sorted(own, key=lambda each: seen.get(each.id, len(ends))):
                if log.is_live(each):
                    self.given.setdefault(each.body.item, {}).setdefault(part.key, each)
                if each.id in seen and each.body.label in (None, *part.label_keys):
                    self._counted.setdefault(each.body.item, {}).setdefault(part.key, each)

    @property
    def waiting(self) -> list[str]:
        return [item for item in self.items if item not in self.given]

    def repeated(self) -> list[Repeated]:
        """Nothing until it is ended, since a figure on the way would tell how each answer compares."""
        corpus, found = self._corpus, []
        labels = {part.key: (None, *part.label_keys) for part in self.question.parts}
        for item in self.items if self.is_ended else ():
            again, row = self._counted.get(item, {}), corpus.items.rows[item]
            decisions = [
                each
                for each in saved_decisions(corpus.log, self.entry.body.decisions[item])
                if each.question in again and each.body.label in labels[each.question]
            ]
            if decisions:
                first = answers_of(decisions)
                second = {key: again[key].body.answer for key in first}
                days = min(days_between(each.time, again[each.question].time) for each in decisions)
                is_same = are_same(first, second, corpus.items.texts[row] or "")
                found.append(Repeated(row, decisions, first, second, days, is_same))
        return found


def are_same(one: Answers, other: Answers, text: str) -> bool:
    """Spans go by the words and labels that they mark, whatever their offsets."""

    def meaning(answers: Answers) -> set[object]:
        spans = [span for answer in answers.values() for span in unpack_spans(answer.spans)]
        words = words_of(text) if spans else ()
        marked = {(start, s.label) for start, end in words for s in spans if start < s.end and end > s.start}
        return {*marked, *((key, answer.label) for key, answer in answers.items())}

    return meaning(one) == meaning(other)


def retests_of(corpus: Corpus, question: Question, person: str | None = None) -> list[RetestRecord]:
    """Oldest first: one person's, or everybody's."""
    return [
        RetestRecord(corpus, entry, question)
        for entry in corpus.log.standing(Retest, "", question.key)
        if person is None or person_key(entry.author) == person_key(person)
    ]


def paused_retest(corpus: Corpus, question: Question, person: str) -> RetestRecord | None:
    return next((each for each in retests_of(corpus, question, person) if not each.is_ended), None)


def retestable(corpus: Corpus, question: Question, person: str) -> dict[int, float]:
    """The days since each decision, by row. One made in bulk or imported says nothing of when it was read."""
    asked = {item for each in retests_of(corpus, question, person) for item in each.given}
    return {
        row: min(days_between(entry.time) for entry in own)
        for row, own in _read_one_by_one(corpus, question, person).items()
        if corpus.items.ids[row] not in asked
    }


def _read_one_by_one(corpus: Corpus, question: Question, person: str) -> dict[int, list[Entry[Decision]]]:
    every = decided_rows(corpus, question, person).items()
    return {row: read for row, own in every if (read := [e for e in own if e.body.mode in (BLIND, ASSISTED)])}


def add_retest(
    corpus: Corpus, action: Action, question: Question, size: int, least_days: int = 0, seed: int = 0
) -> None:
    if size < 1:
        raise user_error("A re-test needs at least one tweet.")
    if paused_retest(corpus, question, action.author):
        raise user_error("You have a re-test on this question under way. Finish it before you draw another.")
    rows = [row for row, days in retestable(corpus, question, action.author).items() if days >= least_days]
    if not rows:
        raise user_error(
            "{name} has no decision on this question that is old enough, was made one by one, and has not "
            "been re-tested.",
            name=action.author,
        )
    decisions = _read_one_by_one(corpus, question, action.author)
    drawn = np.random.default_rng(seed).permutation(rows)[:size].tolist()
    sample = {corpus.items.ids[row]: [entry.id for entry in decisions[row]] for row in drawn}
    action.add(Retest(sample, len(rows), least_days, seed), question=question.key)


def add_retest_answer(action: Action, retest: RetestRecord, answers: Answers) -> None:
    """To its next item."""
    for key, answer in answers.items():
        action.add(RetestAnswer(retest.entry.id, retest.waiting[0], *answer), question=key)


def add_retest_end(action: Action, retest: RetestRecord) -> None:
    answers = [entry.id for own in retest.given.values() for entry in own.values()]
    action.add(RetestEnd(retest.entry.id, answers), question=retest.question.key)
