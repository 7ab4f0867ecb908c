"""The least sure suggestions first."""

import numpy as np

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.snapshot import Prediction, best_labels, near
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.titles import percent
from odio_desktop.queue.orders.base import Order, crowd_clause


def _keys(rows: Ints, votes: Ints, suggestion: Floats) -> Floats:
    return np.asarray(np.ascontiguousarray(suggestion.T).max(axis=0))


def chance_near(labels: Ints, suggestion: Floats, tolerance: int) -> Floats:
    """That each item's label is right, or a near miss."""
    return np.asarray((suggestion * near(labels, suggestion.shape[1], tolerance)).sum(axis=1))


def scale_keys(votes: Ints, suggestion: Floats, tolerance: int) -> Floats:
    return chance_near(best_labels(suggestion, tolerance), suggestion, tolerance)


def _reason(answers: QuestionState, row: int, prediction: Prediction | None) -> str:
    assert prediction
    best = prediction.suggested_label(row)
    if not prediction.is_calibrated(row):
        title = answers.question.labels[best].title
        return tr("{lead}, and the suggestion is {label}.", lead=crowd_clause(answers, row), label=title)
    if tolerance := answers.tolerance:
        return tr(
            "{lead}, and the suggestion is {sure} sure of {label} or near it.",
            lead=crowd_clause(answers, row),
            sure=percent(chance_near(np.array([best]), prediction.suggestion[[row]], tolerance)[0]),
            label=answers.question.labels[best].title,
        )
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
    scale_keys=scale_keys,
    word_weights=lambda votes, chances: np.minimum(chances, 1 - chances),
)
