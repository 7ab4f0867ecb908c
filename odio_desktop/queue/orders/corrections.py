"""The crowd's likeliest errors first."""

import numpy as np

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.gold import lead, lower_median
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.titles import percent, svm_label_title
from odio_desktop.queue.orders import uncertain
from odio_desktop.queue.orders.base import Order, crowd_clause, leans


def _keys(rows: Ints, votes: Ints, suggestion: Floats) -> Floats:
    """The chance that the crowd's lead is right. Ties have no lead: they follow, least sure first."""
    lead_is_right = suggestion[np.arange(len(votes)), votes.argmax(axis=1)]
    return np.where(lead(votes) > 0, lead_is_right, 2 + uncertain.ORDER.keys(rows, votes, suggestion))


def _scale_keys(votes: Ints, suggestion: Floats, tolerance: int) -> Floats:
    """The chance that the median is right or a near miss. Votes have a median however they are split."""
    median_is_near = uncertain.chance_near(lower_median(votes), suggestion, tolerance)
    return np.where(votes.any(axis=1), median_is_near, 2 + uncertain.scale_keys(votes, suggestion, tolerance))


def _word_weights(votes: Ints, chances: Floats) -> Floats:
    """The chance that the majority is wrong, where voters differ or one is alone. A tie is no mark."""
    in_doubt = votes.all(axis=1) | (votes.sum(axis=1) == 1)
    return np.asarray(np.where(votes[:, 0] > votes[:, 1], 1 - chances, chances) * in_doubt)


def _reason(answers: QuestionState, row: int, prediction: Prediction | None) -> str:
    assert prediction
    crowd, label = crowd_clause(answers, row), svm_label_title(answers.question, prediction, row)
    if not prediction.is_calibrated(row):
        return tr("{lead}, and the SVM says {label}.", lead=crowd, label=label)
    if answers.tolerance is not None and answers.counts[row].any():
        is_near = uncertain.chance_near(
            answers.leading[[row]], prediction.suggestion[[row]], answers.tolerance
        )
        return tr(
            "{lead}, and the SVM says {label}: the median is {risk} likely off by more than a near miss.",
            lead=crowd,
            label=label,
            risk=percent(1 - is_near[0]),
        )
    if not leans(answers, row):
        return tr("{lead}, and the SVM says {label}.", lead=crowd, label=label)
    leader = int(answers.counts[row].argmax())
    risk = percent(1 - prediction.suggestion[row, leader])
    if prediction.label[row] == leader:
        return tr("{lead}, and the SVM agrees: the lead is {risk} likely wrong.", lead=crowd, risk=risk)
    return tr(
        "{lead}, but the SVM says {label}: the lead is {risk} likely wrong.",
        lead=crowd,
        label=label,
        risk=risk,
    )


ORDER = Order(
    tr_as("order", "Corrections"),
    tr("Where the crowd’s lead is most likely wrong; ties last"),
    tr("starting with those that a model ranked as the crowd’s likeliest errors"),
    _keys,
    _reason,
    needs_model=True,
    scale_keys=_scale_keys,
    word_weights=_word_weights,
)
