"""The gold rule. The window, the export and the training all read its result."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL, Flags, Ints
from odio_desktop.corpus.entries import MODES, Decision, Entry
from odio_desktop.corpus.scheme import BY_MEDIAN, Question

# A verdict sums up an item's standing decisions: a label's index, or one of these.
UNDECIDED, RULED_UNDECIDABLE, CONTESTED = -1, -2, -3


class Status(IntEnum):
    """Where an item stands on a question under the gold rule."""

    EXCLUDED = 0
    NOT_ASKED = 1
    EXPERT = 2
    UNDECIDABLE = 3
    CONFLICT = 4
    CROWD = 5
    AMBIGUOUS = 6
    UNVOTED = 7


# Compared with a member rather than its value, NumPy would first widen every status to 64 bits.
def is_open(status: Ints) -> Flags:
    return np.asarray((status == Status.AMBIGUOUS.value) | (status == Status.CONFLICT.value))


def is_decided(status: Ints) -> Flags:
    return np.asarray((status == Status.EXPERT.value) | (status == Status.UNDECIDABLE.value))


def has_gold(status: Ints) -> Flags:
    return np.asarray((status == Status.EXPERT.value) | (status == Status.CROWD.value))


def is_asked(status: Ints) -> Flags:
    return np.asarray((status != Status.EXCLUDED.value) & (status != Status.NOT_ASKED.value))


def joint_status(options: Sequence[Ints]) -> Ints:
    """Where each item stands on a tick-all question as a whole: as its least settled option does."""
    order = (Status.EXCLUDED, Status.NOT_ASKED, Status.CONFLICT, Status.AMBIGUOUS)
    cases = [case.value for case in (*order, Status.UNDECIDABLE, Status.UNVOTED, Status.EXPERT)]
    stacked = np.stack(options)
    return np.select([(stacked == case).any(axis=0) for case in cases], cases, Status.CROWD.value)


def verdict_of(question: Question, standing: Sequence[Entry[Decision]]) -> int:
    answers = {entry.body.answer for entry in standing}
    if len(answers) != 1:
        return CONTESTED if answers else UNDECIDED
    label = answers.pop().label
    return RULED_UNDECIDABLE if label is None else question.label_keys.index(label)


def turnout(counts: Ints) -> Ints:
    """Each item's number of votes. A product, since NumPy is slow to sum along short rows."""
    return counts @ np.ones(counts.shape[1], np.int64)


def lead(counts: Ints) -> Ints:
    """How far each item's most voted label is ahead of the next."""
    # Column by column, since NumPy is slow along short rows.
    first, second = counts[:, 0], np.zeros_like(counts[:, 0])
    for column in counts.T[1:]:
        first, second = np.maximum(first, column), np.maximum(second, np.minimum(first, column))
    difference: Ints = first - second
    return difference


def lower_median(counts: Ints) -> Ints:
    return np.asarray((2 * counts.cumsum(axis=1) >= turnout(counts)[:, None]).argmax(axis=1))


def median_lead(counts: Ints, tolerance: int) -> Ints:
    """How far the votes within `tolerance` steps of the lower median are ahead of the others."""
    near = abs(np.arange(counts.shape[1]) - lower_median(counts)[:, None]) <= tolerance
    return np.asarray(2 * turnout(counts * near) - turnout(counts))


def crowd_label(question: Question, counts: Ints) -> Ints:
    """The label that the votes favour, settled or not."""
    return lower_median(counts) if question.rule == BY_MEDIAN else np.asarray(counts.argmax(axis=1))


def crowd_margin(question: Question, counts: Ints) -> Ints:
    """By how many votes that label leads. At 0 or less, the votes favour none."""
    return median_lead(counts, question.tolerance) if question.rule == BY_MEDIAN else lead(counts)


def settled_by_crowd(question: Question, counts: Ints) -> Flags:
    least = max(question.min_votes, 2) if question.rule == BY_MEDIAN else question.min_votes
    return np.asarray((turnout(counts) >= least) & (crowd_margin(question, counts) >= question.margin))


class Crowd(NamedTuple):
    """What the votes alone say of each item."""

    label: Ints
    settled: Flags
    voted: Flags

    @classmethod
    def of(cls, question: Question, counts: Ints) -> "Crowd":
        return cls(crowd_label(question, counts), settled_by_crowd(question, counts), turnout(counts) > 0)


def gold_rule(crowd: Crowd, verdict: Ints, excluded: Flags, condition_met: Flags) -> tuple[Ints, Ints]:
    """Each item's gold label, or NO_LABEL, and the status that says why."""
    cases = {
        Status.EXCLUDED: excluded,
        Status.NOT_ASKED: ~condition_met,
        Status.EXPERT: verdict >= 0,
        Status.UNDECIDABLE: verdict == RULED_UNDECIDABLE,
        Status.CONFLICT: verdict == CONTESTED,
        Status.CROWD: crowd.settled,
        Status.AMBIGUOUS: crowd.voted,
    }
    status = np.full(len(verdict), Status.UNVOTED.value)
    for case, holds in reversed(cases.items()):  # the first that holds wins
        status[holds] = case.value
    by_crowd = np.where(status == Status.CROWD.value, crowd.label, NO_LABEL)
    return np.where(status == Status.EXPERT.value, verdict, by_crowd), status


def ruling(standing: Sequence[Entry[Decision]]) -> Decision:
    """Which of several agreeing decisions speaks for an item.

    The most independent one, and of those the last in the log's order, which every copy shares.
    """
    return min((entry.body for entry in reversed(standing)), key=lambda body: MODES.index(body.mode))
