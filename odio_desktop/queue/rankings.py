"""Sorts items in a queue order, and keeps the result so that listing a queue takes no sorting."""

import numpy as np

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.state import QuestionState
from odio_desktop.learning.predictions import Predictions
from odio_desktop.queue.orders import ORDERS, order_in_force

# Sorting fewer rows than this is as quick as picking them out of a ranking.
FEW = 5000


def ranked(order: str, wanted: Flags, answers: QuestionState, predictions: Predictions) -> Ints:
    """A kept ranking holds for as long as its question has the very arrays that made it."""
    votes, key = answers.fixed_counts, (answers.question.key, order)
    prediction = predictions.get(answers.question.key)
    suggestion = prediction.suggestion if prediction and ORDERS[order].needs_model else None
    if np.count_nonzero(wanted) < FEW:
        return rank(order, np.flatnonzero(wanted), votes, suggestion)
    kept = predictions.rankings.get(key)
    if kept is None or kept[0] is not votes or kept[1] is not suggestion:
        kept = predictions.rankings[key] = votes, suggestion, rank_all(order, votes, suggestion)
    return kept[2].compress(wanted.take(kept[2]))


def rank(order: str, rows: Ints, votes: Ints, suggestion: Floats | None) -> Ints:
    """`rows` in the given order, equals in file order. `votes` and `suggestion` cover all items."""
    rows, chosen = np.asarray(rows, dtype=np.intp), order_in_force(order, has_model=suggestion is not None)
    suggested = suggestion[rows] if suggestion is not None and chosen.needs_model else np.empty((0, 0))
    return _sorted_by(chosen.keys(rows, votes[rows], suggested), rows)


def _sorted_by(keys: Floats, rows: Ints) -> Ints:
    """As `lexsort` would, in a third of the time: NumPy's unstable sorts use vector instructions."""
    order, size = np.argsort(keys), rows.max(initial=0) + 1
    tier = np.cumsum(np.diff(keys[order], prepend=-np.inf) != 0)
    return np.asarray(np.sort(tier * size + rows[order]) % size)


def rank_all(order: str, votes: Ints, suggestion: Floats | None) -> Ints:
    """A row's key depends on that row alone, so any rows keep among themselves the order they have here."""
    return rank(order, np.arange(len(votes)), votes, suggestion)


def model_rankings(votes: Ints, suggestion: Floats) -> dict[str, Ints]:
    return {order: rank_all(order, votes, suggestion) for order in ORDERS if ORDERS[order].needs_model}
