"""The order of import."""

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.queue.orders.base import Order, crowd_clause


def _keys(rows: Ints, votes: Ints, suggestion: Floats) -> Floats:
    return rows.astype(float)


ORDER = Order(
    tr_as("order", "File"),
    tr("As imported"),
    tr("in the order of the file"),
    _keys,
    lambda answers, row, _: f"{tr('Next in the file')}. {crowd_clause(answers, row)}.",
    reveals_evidence=False,
)
