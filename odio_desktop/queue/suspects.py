"""Settled items that are worth a look: the likely errors, and a few drawn at random."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.gold import Status, is_open, turnout
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import QuestionState
from odio_desktop.learning.predictions import PredictionsByKey
from odio_desktop.queue.orders.uncertain import chance_near

SPOT_CHECK, LIKELY_ERROR = "spot_check", "likely_error"  # as a decision's `picked_by` names them
LIKELY = 1 / 3  # as often wrong as a lead of one vote, which would be open
_EVERY, _MOST_DRAWN, _ONE_IN = 10, 30, 20

# No key press should wait for these. A question has a new state whenever its votes change.
_drawn: WeakKeyDictionary[QuestionState, Flags] = WeakKeyDictionary()
_doubted: WeakKeyDictionary[QuestionState, tuple[Floats, Flags]] = WeakKeyDictionary()


def chance_wrong(answers: QuestionState, prediction: Prediction, rows: list[int] | slice) -> Floats:
    """That the crowd's lead is wrong, and no near miss."""
    return 1 - chance_near(answers.leading[rows], prediction.suggestion[rows], answers.tolerance or 0)


def is_likely_error(answers: QuestionState, prediction: Prediction | None, row: int) -> bool:
    is_settled = answers.status[row] == Status.CROWD
    return bool(prediction and is_settled and chance_wrong(answers, prediction, [row])[0] > LIKELY)


def why_listed(parts: Sequence[QuestionState], predictions: PredictionsByKey, row: int) -> str:
    """SPOT_CHECK or LIKELY_ERROR, if the item is either and none of these questions is open on it."""
    pairs = [(each, predictions.get(each.question.key)) for each in parts]
    if any(is_open(each.status[row]) for each in parts):
        return ""
    if any(own and each.status[row] == Status.CROWD and _drawn_on(each)[row] for each, own in pairs):
        return SPOT_CHECK
    return LIKELY_ERROR if any(is_likely_error(*pair, row) for pair in pairs) else ""


def likely_errors(answers: QuestionState, prediction: Prediction | None) -> Flags:
    if prediction is None:
        return np.zeros(len(answers.gold), bool)
    if answers not in _doubted or _doubted[answers][0] is not prediction.suggestion:
        _doubted[answers] = prediction.suggestion, chance_wrong(answers, prediction, slice(None)) > LIKELY
    return np.asarray(_doubted[answers][1] & (answers.status == Status.CROWD.value))


def spot_checks(answers: QuestionState, prediction: Prediction | None) -> Flags:
    """Without them, the suggestion would meet a wide lead only where it already doubts it."""
    if prediction is None:
        return np.zeros(len(answers.gold), bool)
    return np.asarray(_drawn_on(answers) & (answers.status == Status.CROWD.value))


def _drawn_on(answers: QuestionState) -> Flags:
    if answers not in _drawn:
        _drawn[answers] = draw(turnout(answers.counts) > 0)
    return _drawn[answers]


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
