"""Settled items that are worth a look: the likely errors, and a few drawn at random."""

from weakref import WeakKeyDictionary

import numpy as np

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import QuestionState
from odio_desktop.queue.orders.uncertain import chance_near

SPOT_CHECK = "spot_check"  # as a decision's `picked_by`
_LIKELY = 1 / 3  # as often wrong as a lead of one vote, which would be open
_EVERY, _MOST_DRAWN, _ONE_IN = 10, 30, 20

# No key press should wait for these. A question has a new state whenever its votes change.
_drawn: WeakKeyDictionary[QuestionState, Flags] = WeakKeyDictionary()
_doubted: WeakKeyDictionary[QuestionState, tuple[Floats, Flags]] = WeakKeyDictionary()


def likely_errors(answers: QuestionState, prediction: Prediction | None) -> Flags:
    if prediction is None:
        return np.zeros(len(answers.gold), bool)
    if answers not in _doubted or _doubted[answers][0] is not prediction.suggestion:
        right = chance_near(answers.leading, prediction.suggestion, answers.tolerance or 0)
        _doubted[answers] = prediction.suggestion, 1 - right > _LIKELY
    return np.asarray(_doubted[answers][1] & (answers.status == Status.CROWD.value))


def spot_checks(answers: QuestionState, prediction: Prediction | None) -> Flags:
    """Without them, the suggestion would meet a wide lead only where it already doubts it."""
    if prediction is None:
        return np.zeros(len(answers.gold), bool)
    if answers not in _drawn:
        _drawn[answers] = draw(answers.counts.any(axis=1))
    return np.asarray(_drawn[answers] & (answers.status == Status.CROWD.value))


def draw(voted: Flags) -> Flags:
    """A seeded sample that no label or score affects, so that questions and options share it."""
    rows, drawn = np.flatnonzero(voted), np.zeros(len(voted), bool)
    if size := min(_MOST_DRAWN, len(rows) // _ONE_IN):
        drawn[rows[np.argpartition(np.random.default_rng(0).random(len(voted))[rows], size)[:size]]] = True
    return drawn


def mixed_in(rows: Ints, checks: Flags, decided: int) -> Ints:
    """The checks at every tenth place, in file order. Places count on from the `decided` items.

    Counted from the top of the list, a check would be put off again by every retraining.
    """
    is_check = checks.take(rows)
    own, rest = np.sort(rows[is_check]), rows[~is_check]
    places = (-decided - 1) % _EVERY + (_EVERY - 1) * np.arange(len(own))
    return np.insert(rest, places.clip(max=len(rest)), own)
