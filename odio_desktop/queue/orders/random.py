"""A fixed random order."""

import numpy as np

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.queue.orders.base import Order, crowd_clause


def _keys(rows: Ints, votes: Ints, suggestion: Floats) -> Floats:
    """A row's draw is its place in one seeded stream, whichever other rows are there."""
    return np.random.default_rng(2020).random(int(rows.max(initial=0)) + 1)[rows]


ORDER = Order(
    tr_as("order", "Random"),
    tr("In a fixed random order"),
    tr("in random order"),
    _keys,
    lambda answers, row, _: f"{tr('Drawn at random')}. {crowd_clause(answers, row)}.",
    reveals_evidence=False,
)
