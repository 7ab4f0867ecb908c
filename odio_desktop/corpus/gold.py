"""The gold rule. The window, the export and the training all read its result."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL, Flags, Ints
from odio_desktop.corpus.entries import MODES, Decision, Entry
from odio_desktop.corpus.scheme import Question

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


def is_asked(status: Ints) -> Flags:
    return np.asarray((status != Status.EXCLUDED.value) & (status != Status.NOT_ASKED.value))


def verdict_of(question: Question, standing: Sequence[Entry[Decision]]) -> int:
    labels = {entry.body.label for entry in standing}
    if len(labels) != 1:
        return CONTESTED if labels else UNDECIDED
    label = labels.pop()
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


def settled_by_crowd(question: Question, counts: Ints) -> Flags:
    return np.asarray((turnout(counts) >= question.min_votes) & (lead(counts) >= question.margin))


def gold_rule(
    question: Question, counts: Ints, verdict: Ints, excluded: Flags, condition_met: Flags
) -> tuple[Ints, Ints]:
    """Each item's gold label, or NO_LABEL, and the status that says why."""
    cases = {
        Status.EXCLUDED: excluded,
        Status.NOT_ASKED: ~condition_met,
        Status.EXPERT: verdict >= 0,
        Status.UNDECIDABLE: verdict == RULED_UNDECIDABLE,
        Status.CONFLICT: verdict == CONTESTED,
        Status.CROWD: settled_by_crowd(question, counts),
        Status.AMBIGUOUS: turnout(counts) > 0,
    }
    status = np.select(list(cases.values()), [int(case) for case in cases], int(Status.UNVOTED))
    label = np.select(
        [status == Status.EXPERT, status == Status.CROWD], [verdict, counts.argmax(axis=1)], NO_LABEL
    )
    return label, status


def ruling(standing: Sequence[Entry[Decision]]) -> Decision:
    """Which of several agreeing decisions speaks for an item.

    The most independent one, and of those the last in the log's order, which every copy shares.
    """
    return min((entry.body for entry in reversed(standing)), key=lambda body: MODES.index(body.mode))
