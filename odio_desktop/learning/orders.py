"""Queue orders. Each gives every row a key, and the lowest key comes first."""

from collections.abc import Callable

import numpy as np

from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.errors import OdioError

ORDERS = ("corrections", "uncertain", "disagreement", "random", "file")


def rank(order: str, rows: Ints, votes: Ints, suggestion: Floats | None) -> Ints:
    """`rows` in the given order, equals in file order. `votes` and `suggestion` cover all items."""
    if order not in ORDERS:
        raise OdioError(f"There is no order called “{order}”. The orders are {', '.join(ORDERS)}.")
    rows = np.asarray(rows, dtype=np.intp)
    if needs_model(order) and suggestion is not None:
        keys = _WITH_MODEL[order](votes[rows], suggestion[rows])
    else:
        keys = _WITHOUT_MODEL.get(order, _disagreement)(rows, votes[rows])
    return rows[np.lexsort((rows, keys))]


def needs_model(order: str) -> bool:
    return order in _WITH_MODEL


def _corrections(votes: Ints, suggestion: Floats) -> Floats:
    """The chance that the crowd's lead is right. Ties have no lead: they follow, least sure first."""
    lead_is_right = suggestion[np.arange(len(votes)), votes.argmax(axis=1)]
    return np.where(_lead(votes) > 0, lead_is_right, 2 + _uncertain(votes, suggestion))


def _uncertain(votes: Ints, suggestion: Floats) -> Floats:
    return np.asarray(suggestion.max(axis=1))


def _disagreement(rows: Ints, votes: Ints) -> Floats:
    """The lead as a share of the votes; among ties, the most voted first; unvoted items last."""
    total = votes.sum(axis=1)
    lead = _lead(votes)
    return np.where(total > 0, np.where(lead > 0, lead / np.maximum(total, 1), -total), 2.0)


def _random(rows: Ints, votes: Ints) -> Floats:
    """A row's draw is its place in one seeded stream, whichever other rows are there."""
    return np.random.default_rng(2020).random(int(rows.max(initial=0)) + 1)[rows]


def _file(rows: Ints, votes: Ints) -> Floats:
    return rows.astype(float)


def _lead(votes: Ints) -> Ints:
    ranked = np.sort(votes, axis=1)
    return ranked[:, -1] - ranked[:, -2] if votes.shape[1] > 1 else ranked[:, -1]


_WITH_MODEL: dict[str, Callable[[Ints, Floats], Floats]] = {
    "corrections": _corrections,
    "uncertain": _uncertain,
}
_WITHOUT_MODEL: dict[str, Callable[[Ints, Ints], Floats]] = {
    "disagreement": _disagreement,
    "random": _random,
    "file": _file,
}
