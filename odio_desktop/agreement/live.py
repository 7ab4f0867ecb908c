from copy import deepcopy
from functools import cached_property

import numpy as np

from odio_desktop.agreement.alpha import Coefficient
from odio_desktop.agreement.tallies import (
    RunningAlpha,
    Tally,
    everyone,
    has_anonymous_votes,
    tallies_by_round,
    tallies_by_span_label,
    tally,
    tally_on,
    with_decisions,
)
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.gold import Status, is_decided
from odio_desktop.corpus.scheme import TICK_ALL, Question
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.tick_all import AnyState, TickAllState, parts_of
from odio_desktop.pages.blocks import figure

ALPHA_MEANINGS = {
    "crowd": tr("The annotation’s reliability: the figure for a paper. Decisions never move it."),
    "undecided": tr("Agreement on what is still left to the crowd."),
    "adjudicated": tr("Progress only, not reliability: it tends to rise whatever you decide."),
}
POOLED_WARNING = tr(
    "The crowd’s alpha pools several rounds. If only the doubtful items went back "
    "for more votes, that inflates it: report each round’s alpha."
)
_TREND_POINTS = 120
UNITS = {
    "item": "",
    "word": tr("α counts words, marked against unmarked."),
    "set": tr("α counts each voter’s set of ticks (MASI)."),
}


def unit_of(question: Question) -> str:
    return "set" if question.kind == TICK_ALL else "word" if question.takes_spans else "item"


def in_order_decided(answers: AnyState) -> Ints:
    rows, parts = np.flatnonzero(is_decided(answers.status)), parts_of(answers)
    ranks = [
        max(each.decisions[row][0].rank for each in parts if row in each.decisions) for row in rows.tolist()
    ]
    return rows[np.argsort(ranks, kind="stable")]


class LiveAlphas:
    """The three alphas of a question, kept live."""

    def __init__(self, answers: AnyState) -> None:
        self.answers, self._status = answers, answers.status.copy()
        self._votes = tally(answers)
        self._ruled = with_decisions(answers, self._votes)
        self._crowd = RunningAlpha(self._votes)
        self._undecided, self._adjudicated = map(RunningAlpha, self._remaining(self._ruled))
        self.current = self.previous = self._compute()
        self._trend: list[tuple[int, float | None, float | None]] | None = None

    def update(self, corpus: Corpus, rows: Ints) -> None:
        before = parts_of(self.answers)
        parts = tuple(corpus.answers[each.question.key] for each in before)
        if isinstance(self.answers, TickAllState):
            self.answers.update(parts, rows)
        else:
            self.answers = parts[0]
        if recounted := parts != before:
            self._recount(rows)
        old, new = self._ruled.on(rows), with_decisions(self.answers, self._votes.on(rows))
        status = self.answers.status[rows]
        if not recounted and (self._status[rows] == status).all() and (old.table == new.table).all():
            return  # the change that the last decision made stays on show
        for sign, ruled in ((-1, old), (1, new)):
            undecided, adjudicated = self._remaining(ruled)
            self._undecided.add(undecided, sign)
            self._adjudicated.add(adjudicated, sign)
            self._status[rows] = status
        self._ruled.put(rows, new)
        self.previous, self.current = self.current, self._compute()
        self._extend_trend()

    @cached_property
    def by_round(self) -> dict[str, Coefficient]:
        parts = parts_of(self.answers)
        if len(rounds := parts[0].votes.rounds) == 1 and any(len(each.votes.counted) for each in parts):
            return {rounds[0]: self.current["crowd"]}
        return {name: own.alpha() for name, own in tallies_by_round(self.answers).items()}

    @cached_property
    def by_span_label(self) -> dict[str, Coefficient]:
        """The crowd's, for the words under each label against all others."""
        if isinstance(self.answers, TickAllState) or not self.answers.spans:
            return {}
        return {key: own.alpha() for key, own in tallies_by_span_label(self.answers).items()}

    def trend(self) -> list[tuple[int, float | None, float | None]]:
        """The number decided, then `undecided` and `adjudicated` alpha, over the course of the work."""
        if self._trend is None:
            self._trend = self._retrace()
        return self._trend

    def _extend_trend(self) -> None:
        if self._trend is None:
            return
        decided = int(np.count_nonzero(is_decided(self._status)))
        while self._trend and self._trend[-1][0] >= decided:
            self._trend.pop()
        self._trend.append((decided, self.current["undecided"].value, self.current["adjudicated"].value))
        if len(self._trend) > 4 * _TREND_POINTS:
            self._trend = self._trend[:-1:2] + self._trend[-1:]

    def _recount(self, rows: Ints) -> None:
        self._trend, votes = None, tally_on(self.answers, rows)
        for cached in ("by_round", "by_span_label"):
            vars(self).pop(cached, None)
        self._crowd.add(self._votes.on(rows), -1)
        self._crowd.add(votes)
        self._votes.put(rows, votes)

    def _retrace(self) -> list[tuple[int, float | None, float | None]]:
        rows = in_order_decided(self.answers)
        undecided = RunningAlpha(self._votes.where(self._status[self._votes.rows] != Status.EXCLUDED.value))
        adjudicated = deepcopy(undecided)
        points = [(0, undecided.alpha().value, adjudicated.alpha().value)]
        for step in np.array_split(rows, min(len(rows), _TREND_POINTS)) if len(rows) else ():
            undecided.add(votes := self._votes.on(step), -1)
            adjudicated.add(votes, -1)
            adjudicated.add(self._remaining(self._ruled.on(step))[1])
            points.append((points[-1][0] + len(step), undecided.alpha().value, adjudicated.alpha().value))
        return points

    def _remaining(self, ruled: Tally) -> tuple[Tally, Tally]:
        """These items' votes as `undecided` counts them, and as `adjudicated` does."""
        status = self._status[ruled.rows]
        undecided = ~is_decided(status) & (status != Status.EXCLUDED.value)
        return ruled.where(undecided), ruled.where(undecided | (status == Status.EXPERT.value))

    def _compute(self) -> dict[str, Coefficient]:
        sums = (self._crowd, self._undecided, self._adjudicated)
        return {name: each.alpha() for name, each in zip(ALPHA_MEANINGS, sums, strict=True)}


def clashing_items(answers: AnyState) -> int:
    return len(np.unique(np.concatenate([each.votes.clashes.row for each in parts_of(answers)])))


def voters_set_aside(answers: AnyState) -> int:
    return max(len(each.votes.set_aside) for each in parts_of(answers))


def warnings_about(answers: AnyState) -> list[str]:
    warnings, every = [], [each.votes for each in parts_of(answers)]
    if len(every[0].rounds) > 1 and any(np.count_nonzero(np.bincount(v.standing.round)) > 1 for v in every):
        warnings.append(POOLED_WARNING)
    if aside := voters_set_aside(answers):
        warnings.append(
            tr(
                "The votes of {voters} are set aside. With them, the crowd’s alpha is {alpha}.",
                voters=tr_n(aside, "{n:,} voter", "{n:,} voters"),
                alpha=figure(tally(answers, everyone).alpha().value),
            )
        )
    if items := clashing_items(answers):
        warnings.append(
            tr(
                "On {items:,} of the items, two copies of the project hold different versions "
                "of one vote. Neither counts until that vote is cast or imported again.",
                items=items,
            )
        )
    if len(every) > 1 and every[0].voter_count and has_anonymous_votes(answers):
        warnings.append(tr("The alpha over sets leaves out the anonymous counts, which hold no sets."))
    return warnings
