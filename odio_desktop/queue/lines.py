"""The queue as plain data, for `odio queue` and programs."""

from typing import Any, NotRequired, TypedDict, cast

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.gold import Status, is_open
from odio_desktop.corpus.scheme import TICK_ALL, YES
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning.predictions import Predictions, PredictionsByKey, suggested
from odio_desktop.queue.orders import require_order
from odio_desktop.queue.reasons import BLIND_IN_PACKET, DRAWN, reason_for
from odio_desktop.queue.selection import FILTERS, Selection, arrange, picked_by
from odio_desktop.queue.suspects import SPOT_CHECK
from odio_desktop.queue.voter_record import VoterRecord

# The others need the window's searches, or list an audit's items, which are decided blind.
QUEUE_FILTERS = [
    name for name in FILTERS if name not in ("picked", "inconsistent", "swearing", "audit", "all")
]


class QueueLine(TypedDict):
    """An item in the queue. If it is to be decided blind, it has no votes and its evidence is None."""

    id: str
    text: str | None
    votes: dict[str, int]
    suggestion: str | list[str] | list[list[int]] | None  # a label, options or spans
    confidence: float | None
    calibrated: bool | None
    disputed: NotRequired[list[str] | list[list[int]] | None]  # options or spans
    settled: bool | None
    picked_by: str | None
    reason: str
    set_aside: bool


def parts_of(corpus: Corpus, question: str | None) -> list[QuestionState]:
    """The question, by default the first, or all of its options."""
    key = corpus.scheme.require().declared.key if question is None else question
    return [corpus.answers[part.key] for part in corpus.scheme.parts(key)]


def queue_lines(
    corpus: Corpus,
    predictions: Predictions,
    order: str,
    limit: int | None,
    question: str | None,
    filter_name: str | None = None,
) -> list[QueueLine]:
    if filter_name not in (None, *QUEUE_FILTERS):
        raise user_error("The queue takes one of these filters: {names}.", names=", ".join(QUEUE_FILTERS))
    parts = parts_of(corpus, question)
    declared = parts[0].question.declared
    is_tick_all = declared.kind == TICK_ALL and question in (None, declared.key)
    evidence = _of_options if is_tick_all else _of_spans if parts[0].spans else _of_labels
    keys = tuple(answers.question.key for answers in parts)
    selection = Selection(keys, filter_name or ("packet" if corpus.packet else "open"), order)

    def line(row: int) -> QueueLine:
        hidden = corpus.blind_in_packet(row)
        found = evidence(corpus, parts, predictions, row)
        found["settled"] = all(answers.status[row] == Status.CROWD for answers in parts)
        found["picked_by"] = picked_by(selection, parts, predictions, row)
        drawn = f"{DRAWN} " * (found["picked_by"] == SPOT_CHECK)
        whole = {
            "id": corpus.items.ids[row],
            "text": corpus.items.texts[row],
            **(dict.fromkeys(found) | {"votes": {}} if hidden else found),
            "reason": BLIND_IN_PACKET
            if hidden
            else drawn + reason_for(corpus, parts[0], predictions, row, order),
            "set_aside": bool(corpus.set_aside[row]),
        }
        return cast(QueueLine, whole)

    if corpus.packet and corpus.packet.is_for_voting:
        require_order(order)
        record = VoterRecord(corpus, corpus.packet.voter(corpus.log), corpus.packet.assignment.round)
        return [
            line(row) | {"reason": tr("Waiting for your vote.")} for row in record.left()[:limit].tolist()
        ]
    return [line(row) for row in arrange(corpus, predictions, selection)[:limit].tolist()]


def _of_labels(
    corpus: Corpus, parts: list[QuestionState], predictions: PredictionsByKey, row: int
) -> dict[str, Any]:
    question = parts[0].question
    suggestion, confidence = suggested(prediction := predictions.get(question.key), row)
    calibrated = bool(prediction and prediction.is_calibrated(row))
    votes = dict(zip(question.label_keys, parts[0].counts[row].tolist(), strict=True))
    return {"votes": votes, "suggestion": suggestion, "confidence": confidence, "calibrated": calibrated}


def _of_options(
    corpus: Corpus, parts: list[QuestionState], predictions: PredictionsByKey, row: int
) -> dict[str, Any]:
    def is_ticked(answers: QuestionState) -> bool:
        """Only an open option is left to its model or, without one, to its majority."""
        if answers.gold[row] >= 0:
            return bool(answers.gold[row] == 0)
        label, _ = suggested(predictions.get(answers.question.key), row)
        return bool(answers.counts[row, 0] > answers.counts[row, 1]) if label is None else label == YES

    options = {answers.question.option.key: answers for answers in parts}
    has_model = any(predictions.get(answers.question.key) for answers in parts)
    return {
        "votes": {key: int(answers.counts[row, 0]) for key, answers in options.items()},
        "suggestion": [key for key, answers in options.items() if is_ticked(answers)] if has_model else None,
        "confidence": None,
        "calibrated": False,
        "disputed": [key for key, answers in options.items() if is_open(answers.status[row])],
    }


def _of_spans(
    corpus: Corpus, parts: list[QuestionState], predictions: PredictionsByKey, row: int
) -> dict[str, Any]:
    answers, prediction = parts[0], predictions.get(parts[0].question.key)
    assert answers.spans
    marked = answers.spans[row]
    disputed = marked.disputed(answers.question) & (answers.status[row] == Status.AMBIGUOUS)
    spans = prediction.suggested_spans(row, corpus.items.texts[row]) if prediction else None
    return _of_labels(corpus, parts, {}, row) | {
        "suggestion": None if spans is None else [[start, end] for start, end, _ in spans],
        "disputed": [[*marked.units.span(*run)[:2]] for run in marked.units.runs(disputed)],
    }
