"""The closest votes first."""

import numpy as np

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.gold import lead, lower_median
from odio_desktop.queue.orders.base import Order


def _keys(rows: Ints, votes: Ints, suggestion: Floats) -> Floats:
    """The lead as a share of the votes; among ties, the most voted first; unvoted items last."""
    total, ahead = votes.sum(axis=1), lead(votes)
    return np.where(total > 0, np.where(ahead > 0, ahead / np.maximum(total, 1), -total), 2.0)


def _scale_keys(votes: Ints, suggestion: Floats, tolerance: int) -> Floats:
    """The widest spread first: the mean distance of the votes from their median."""
    total, steps = votes.sum(axis=1), abs(np.arange(votes.shape[1]) - lower_median(votes)[:, None])
    return np.where(total > 0, -(votes * steps).sum(axis=1) / np.maximum(total, 1), 2.0)


def _word_weights(votes: Ints, chances: Floats) -> Floats:
    """The minority's share."""
    return np.asarray(votes.min(axis=1) / np.maximum(votes.sum(axis=1), 1))


ORDER = Order(
    tr_as("order", "Disagreement"),
    tr("The closest votes first"),
    tr("starting with the closest votes"),
    _keys,
    scale_keys=_scale_keys,
    word_weights=_word_weights,
)
