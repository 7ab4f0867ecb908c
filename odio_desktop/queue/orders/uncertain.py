"""The least sure suggestions first."""

import numpy as np

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.titles import percent
from odio_desktop.queue.orders.base import Order, crowd_clause


def _keys(rows: Ints, votes: Ints, suggestion: Floats) -> Floats:
    return np.asarray(np.ascontiguousarray(suggestion.T).max(axis=0))


def _reason(answers: QuestionState, row: int, prediction: Prediction | None) -> str:
    assert prediction
    best = int(prediction.suggestion[row].argmax())
    return tr(
        "{lead}, and the suggestion is {sure} sure of {label}.",
        lead=crowd_clause(answers, row),
        sure=percent(prediction.suggestion[row, best]),
        label=answers.question.labels[best].title,
    )


ORDER = Order(
    tr_as("order", "Uncertain"),
    tr("Where the suggestion is least sure"),
    tr("starting with those of which a model was least sure"),
    _keys,
    _reason,
    needs_model=True,
)
