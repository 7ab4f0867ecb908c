"""Sorts items in a queue order, and keeps the result so that listing a queue takes no sorting."""

from collections.abc import Sequence

import numpy as np

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.snapshot import ByWord, Prediction, Snapshot
from odio_desktop.corpus.state import QuestionState
from odio_desktop.learning.predictions import Predictions, PredictionsByKey
from odio_desktop.queue.orders import ORDERS, order_in_force
from odio_desktop.queue.orders.base import Order

# Sorting fewer rows than this is as quick as picking them out of a ranking.
FEW = 5000


def ranked(order: str, wanted: Flags, answers: QuestionState, predictions: Predictions) -> Ints:
    """A kept ranking holds for as long as its question has the very arrays that made it."""
    votes, key = answers.fixed_counts, (answers.question.key, order)
    prediction = predictions.get(answers.question.key) if ORDERS[order].needs_model else None
    suggestion = prediction.suggestion if prediction else None
    if np.count_nonzero(wanted) < FEW:
        return _rank(order, np.flatnonzero(wanted), votes, answers.word_votes, answers.tolerance, prediction)
    kept = predictions.rankings.get(key)
    if kept is None or kept[0] is not votes or kept[1] is not suggestion:
        kept = predictions.rankings[key] = votes, suggestion, rank_all(order, answers.snapshot(), prediction)
    return kept[2].compress(wanted.take(kept[2]))


def ranked_by_options(
    order: str, wanted: Sequence[Flags], options: Sequence[QuestionState], predictions: Predictions
) -> Ints:
    """Each item once, where the foremost of the options on which it is wanted would put it."""
    keys = np.full(len(wanted[0]), np.inf)
    for flags, answers in zip(wanted, options, strict=True):
        rows = np.flatnonzero(flags)
        keys[rows] = np.minimum(keys[rows], option_keys(order, rows, answers, predictions))
    rows = np.flatnonzero(keys < np.inf)
    return _sorted_by(keys[rows], rows)


def option_keys(order: str, rows: Ints, answers: QuestionState, predictions: PredictionsByKey) -> Floats:
    """They compare among a question's options: one too rare for a model is suggested from its votes."""
    question, votes = answers.question, answers.counts[rows]
    chosen = order_in_force(
        order, has_model=any(predictions.get(each.key) for each in question.declared.parts)
    )
    if not chosen.needs_model:
        return chosen.keys(rows, votes, np.empty((0, 0)))
    if prediction := predictions.get(question.key):
        return chosen.keys(rows, votes, prediction.suggestion[rows])
    odds = 0.5 ** (votes.max(axis=1, keepdims=True) - votes)  # a vote is right two times in three
    return chosen.keys(rows, votes, odds / odds.sum(axis=1, keepdims=True))


def rank(
    order: str, rows: Ints, votes: Ints, suggestion: Floats | None, tolerance: int | None = None
) -> Ints:
    """`rows` in the given order, equals in file order. `votes` and `suggestion` cover all items."""
    rows, chosen = np.asarray(rows, dtype=np.intp), order_in_force(order, has_model=suggestion is not None)
    suggested = suggestion[rows] if suggestion is not None and chosen.needs_model else np.empty((0, 0))
    if tolerance is not None and chosen.scale_keys:
        return _sorted_by(chosen.scale_keys(votes[rows], suggested, tolerance), rows)
    return _sorted_by(chosen.keys(rows, votes[rows], suggested), rows)


def _rank(
    order: str,
    rows: Ints,
    votes: Ints,
    words: ByWord | None,
    tolerance: int | None,
    prediction: Prediction | None,
) -> Ints:
    chosen = order_in_force(order, has_model=prediction is not None)
    if words and chosen.word_weights:
        return _sorted_by(_word_keys(chosen, rows, words, prediction.words if prediction else None), rows)
    return rank(order, rows, votes, prediction.suggestion if prediction else None, tolerance)


def _word_keys(order: Order, rows: Ints, votes: ByWord, chances: ByWord | None) -> Floats:
    assert order.word_weights
    sizes = (chances or votes).sizes(rows)
    counts, is_voted = np.zeros((sizes.sum(), 2), np.int64), votes.sizes(rows) == sizes
    counts[np.repeat(is_voted, sizes)] = votes.values[votes.places(rows[is_voted])]
    weights = order.word_weights(counts, chances.values[chances.places(rows)] if chances else np.empty(0))
    return -np.bincount(np.repeat(np.arange(len(rows)), sizes), weights, len(rows)).astype(float)


def _sorted_by(keys: Floats, rows: Ints) -> Ints:
    """As `lexsort` would, in a third of the time: NumPy's unstable sorts use vector instructions."""
    order, size = np.argsort(keys), rows.max(initial=0) + 1
    tier = np.cumsum(np.diff(keys[order], prepend=-np.inf) != 0)
    return np.asarray(np.sort(tier * size + rows[order]) % size)


def rank_all(order: str, snapshot: Snapshot, prediction: Prediction | None) -> Ints:
    """A row's key depends on that row alone, so any rows keep among themselves the order they have here."""
    votes = snapshot.votes
    return _rank(order, np.arange(len(votes)), votes, snapshot.words, snapshot.tolerance, prediction)


def model_rankings(snapshot: Snapshot, prediction: Prediction) -> dict[str, Ints]:
    return {order: rank_all(order, snapshot, prediction) for order in ORDERS if ORDERS[order].needs_model}
