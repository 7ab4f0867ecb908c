from copy import deepcopy
from functools import cached_property

import numpy as np

from odio_desktop.agreement.alpha import Coefficient, Coincidences
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.gold import Status, is_decided
from odio_desktop.corpus.state import QuestionState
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
_MANY_ITEMS, _MOST_PATTERNS = 20_000, 2_000


def in_order_decided(answers: QuestionState) -> Ints:
    rows = np.flatnonzero(is_decided(answers.status))
    return rows[np.argsort([answers.decisions[row][0].rank for row in rows.tolist()], kind="stable")]


def _coincidences(counts: Ints) -> Coincidences:
    """A large corpus has few patterns of votes, so each is added once, times its number of items."""
    labels, base = counts.shape[1], int(counts.max(initial=0)) + 1
    if len(counts) >= _MANY_ITEMS and base**labels < 2**62:
        places = base ** np.arange(labels)
        codes, repeats = np.unique(counts @ places, return_counts=True)
        if len(codes) <= _MOST_PATTERNS:
            total, patterns = Coincidences(labels), codes[:, None] // places % base
            for times in np.unique(repeats).tolist():
                total.add(patterns[repeats == times], times)
            return total
    return Coincidences.of(counts)


class LiveAlphas:
    """The three alphas of a question, kept live."""

    def __init__(self, answers: QuestionState) -> None:
        self._answers = answers
        self._status, self._gold = answers.status.copy(), answers.gold.copy()
        self._counts = answers.counts.copy()
        undecided, adjudicated = self._remaining(slice(None))
        self._crowd = _coincidences(answers.counts)
        self._undecided, self._adjudicated = _coincidences(undecided), _coincidences(adjudicated)
        self.current = self.previous = self._compute()
        self._trend: list[tuple[int, float | None, float | None]] | None = None

    def update(self, now: QuestionState, rows: Ints) -> None:
        if now is not self._answers:  # its votes have changed
            self._answers, self._trend = now, None
            vars(self).pop("by_round", None)
            self._crowd.add(self._counts[rows], -1)
            self._crowd.add(now.counts[rows])
        elif (self._status[rows] == now.status[rows]).all() and (self._gold[rows] == now.gold[rows]).all():
            return  # the change that the last decision made stays on show
        for sign in (-1, 1):
            undecided, adjudicated = self._remaining(rows)
            self._undecided.add(undecided, sign)
            self._adjudicated.add(adjudicated, sign)
            self._status[rows], self._gold[rows] = now.status[rows], now.gold[rows]
            self._counts[rows] = now.counts[rows]
        self.previous, self.current = self.current, self._compute()
        self._extend_trend()

    @cached_property
    def by_round(self) -> dict[str, Coefficient]:
        votes = self._answers.votes
        if len(votes.rounds) == 1 and len(votes.counted):
            return {votes.rounds[0]: self._alpha(self._crowd)}
        tallies = votes.tallies_by_round(*self._answers.counts.shape)
        return {name: self._alpha(_coincidences(counts)) for name, counts in tallies}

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

    def _retrace(self) -> list[tuple[int, float | None, float | None]]:
        answers = self._answers
        rows = in_order_decided(answers)
        undecided = _coincidences(answers.counts.compress(self._status != Status.EXCLUDED.value, axis=0))
        adjudicated = deepcopy(undecided)
        points = [(0, self._alpha(undecided).value, self._alpha(adjudicated).value)]
        for step in np.array_split(rows, min(len(rows), _TREND_POINTS)) if len(rows) else ():
            undecided.add(answers.counts[step], -1)
            adjudicated.add(answers.counts[step], -1)
            adjudicated.add(self._remaining(step)[1])
            done = points[-1][0] + len(step)
            points.append((done, self._alpha(undecided).value, self._alpha(adjudicated).value))
        return points

    def _remaining(self, rows: Ints | slice) -> tuple[Ints, Ints]:
        """These items' votes as `undecided` counts them, and as `adjudicated` does."""
        counts, status = self._counts[rows], self._status[rows]
        undecided = counts * (~is_decided(status) & (status != Status.EXCLUDED))[:, None]
        adjudicated = undecided.copy()
        ruled = np.flatnonzero(status == Status.EXPERT)
        adjudicated[ruled, self._gold[rows][ruled]] = counts[ruled].sum(axis=1)
        return undecided, adjudicated

    def _alpha(self, coincidences: Coincidences) -> Coefficient:
        question = self._answers.question
        return coincidences.alpha(question.level, question.values)

    def _compute(self) -> dict[str, Coefficient]:
        matrices = (self._crowd, self._undecided, self._adjudicated)
        return dict(zip(ALPHA_MEANINGS, map(self._alpha, matrices), strict=True))


def warnings_about(answers: QuestionState) -> list[str]:
    warnings = []
    if len(answers.votes.rounds) > 1 and np.count_nonzero(np.bincount(answers.votes.standing.round)) > 1:
        warnings.append(POOLED_WARNING)
    if aside := answers.votes.set_aside:
        question, counts = answers.question, answers.votes.everyone.tally(*answers.counts.shape)
        alpha = figure(Coincidences.of(counts).alpha(question.level, question.values).value)
        voters = tr_n(len(aside), "{n:,} voter", "{n:,} voters")
        warnings.append(
            tr(
                "The votes of {voters} are set aside. With them, the crowd’s alpha is {alpha}.",
                voters=voters,
                alpha=alpha,
            )
        )
    if len(answers.votes.clashes):
        items = len(np.unique(answers.votes.clashes.row))
        warnings.append(
            tr(
                "On {items:,} of the items, two copies of the project hold different versions "
                "of one vote. Neither counts until that vote is cast or imported again.",
                items=items,
            )
        )
    return warnings
