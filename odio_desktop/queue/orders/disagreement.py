"""The closest votes first."""

import numpy as np

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.gold import lead
from odio_desktop.queue.orders.base import Order


def _keys(rows: Ints, votes: Ints, suggestion: Floats) -> Floats:
    """The lead as a share of the votes; among ties, the most voted first; unvoted items last."""
    total, ahead = votes.sum(axis=1), lead(votes)
    return np.where(total > 0, np.where(ahead > 0, ahead / np.maximum(total, 1), -total), 2.0)


ORDER = Order(
    tr_as("order", "Disagreement"),
    tr("The closest votes first"),
    tr("starting with the closest votes"),
    _keys,
)
