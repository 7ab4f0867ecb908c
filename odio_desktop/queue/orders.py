"""Queue orders. Each gives every row a key, and the lowest key comes first."""

from collections.abc import Callable

import numpy as np

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.gold import lead

ORDERS = ("corrections", "uncertain", "disagreement", "random", "file")


def rank(order: str, rows: Ints, votes: Ints, suggestion: Floats | None) -> Ints:
    """`rows` in the given order, equals in file order. `votes` and `suggestion` cover all items."""
    if order not in ORDERS:
        raise OdioError(
            tr(
                "There is no order called “{order}”. The orders are {orders}.",
                order=order,
                orders=", ".join(ORDERS),
            )
        )
    rows = np.asarray(rows, dtype=np.intp)
    if needs_model(order) and suggestion is not None:
        keys = _WITH_MODEL[order](votes[rows], suggestion[rows])
    else:
        keys = _WITHOUT_MODEL.get(order, _disagreement)(rows, votes[rows])
    return _sorted_by(keys, rows)


def _sorted_by(keys: Floats, rows: Ints) -> Ints:
    """As `lexsort` would, in a third of the time: NumPy's unstable sorts use vector instructions."""
    order, size = np.argsort(keys), rows.max(initial=0) + 1
    tier = np.cumsum(np.diff(keys[order], prepend=-np.inf) != 0)
    return np.asarray(np.sort(tier * size + rows[order]) % size)


def rank_all(order: str, votes: Ints, suggestion: Floats | None) -> Ints:
    """A row's key depends on that row alone, so any rows keep among themselves the order they have here."""
    return rank(order, np.arange(len(votes)), votes, suggestion)


def model_rankings(votes: Ints, suggestion: Floats) -> dict[str, Ints]:
    return {order: rank_all(order, votes, suggestion) for order in _WITH_MODEL}


def needs_model(order: str) -> bool:
    return order in _WITH_MODEL


def _corrections(votes: Ints, suggestion: Floats) -> Floats:
    """The chance that the crowd's lead is right. Ties have no lead: they follow, least sure first."""
    lead_is_right = suggestion[np.arange(len(votes)), votes.argmax(axis=1)]
    return np.where(lead(votes) > 0, lead_is_right, 2 + _uncertain(votes, suggestion))


def _uncertain(votes: Ints, suggestion: Floats) -> Floats:
    return np.asarray(np.ascontiguousarray(suggestion.T).max(axis=0))


def _disagreement(rows: Ints, votes: Ints) -> Floats:
    """The lead as a share of the votes; among ties, the most voted first; unvoted items last."""
    total = votes.sum(axis=1)
    ahead = lead(votes)
    return np.where(total > 0, np.where(ahead > 0, ahead / np.maximum(total, 1), -total), 2.0)


def _random(rows: Ints, votes: Ints) -> Floats:
    """A row's draw is its place in one seeded stream, whichever other rows are there."""
    return np.random.default_rng(2020).random(int(rows.max(initial=0)) + 1)[rows]


def _file(rows: Ints, votes: Ints) -> Floats:
    return rows.astype(float)


_WITH_MODEL: dict[str, Callable[[Ints, Floats], Floats]] = {
    "corrections": _corrections,
    "uncertain": _uncertain,
}
_WITHOUT_MODEL: dict[str, Callable[[Ints, Ints], Floats]] = {
    "disagreement": _disagreement,
    "random": _random,
    "file": _file,
}
