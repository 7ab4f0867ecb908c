"""One sentence on why an item is worth a look."""

import numpy as np

from odio_desktop.common.bidi import isolated
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import can_confirm
from odio_desktop.corpus.arrays import NO_LABEL, Flags, Ints
from odio_desktop.corpus.entries import Decision, Entry
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.overruling import CHANGED, Side, rival_answers
from odio_desktop.corpus.scheme import PICK_ONE
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import shorten
from odio_desktop.corpus.titles import answer_title, crowd_lead, percent, spans_title, svm_label_title
from odio_desktop.learning.predictions import PredictionsByKey
from odio_desktop.queue.orders import order_in_force
from odio_desktop.queue.orders.base import from_the_votes
from odio_desktop.queue.rankings import option_keys
from odio_desktop.queue.suspects import LIKELY_ERROR, SPOT_CHECK, chance_wrong, is_likely_error

BLIND_IN_PACKET = tr("Decide it from the text alone. Its evidence stays hidden until the packets are merged.")
WHY_LISTED = {LIKELY_ERROR: tr("Likely error"), SPOT_CHECK: tr("Spot check")}
DRAWN = tr("Drawn at random, so that the suggestion also learns where the crowd is right.")
_MOST_NAMED = 4


def reason_for(
    corpus: Corpus, answers: QuestionState, predictions: PredictionsByKey, row: int, order: str
) -> str:
    """For an option, it is about its whole tick-all question."""
    if exclusion := corpus.exclusion(row):
        reason = exclusion.body.reason or tr("no reason given")
        return tr("{name} excluded it: {reason}.", name=exclusion.author, reason=reason)
    if answers.status[row] == Status.NOT_ASKED:
        return tr("This question is not asked of it.")
    if answers.question.is_option:
        return _on_options(corpus, corpus.answered_with(answers.question.key), predictions, row, order)
    return _on_question(corpus, answers, predictions.get(answers.question.key), row, order)


def _on_question(
    corpus: Corpus, answers: QuestionState, prediction: Prediction | None, row: int, order: str
) -> str:
    status = answers.status[row]
    if status == Status.CONFLICT:
        sides = (_who_says(corpus, answers, row, side) for side in rival_answers(corpus.log, answers, row))
        return tr("The adjudicators disagree: {sides}.", sides="; ".join(filter(None, sides)))
    if status in (Status.EXPERT, Status.CROWD, Status.UNDECIDABLE):
        if decisions := answers.decisions.get(row):
            settled = _says(decisions[-1].author, _decision_title(corpus, answers, row, decisions[-1]))
        else:
            lead = (
                _gold_title(answers, row)
                if answers.spans
                else crowd_lead(answers.question, answers.counts[row])
            )
            settled = tr("The crowd settled on {lead}", lead=lead)
        if prediction and _is_disputed_by(prediction, answers, row):
            label = svm_label_title(answers.question, prediction, row)
            settled = tr("{lead}, but the SVM says {label}.", lead=settled, label=label)
        else:
            settled += "."
        if not (prediction and is_likely_error(answers, prediction, row)):
            return settled
        if not prediction.is_calibrated(row):
            return f"{settled} {tr('The suggestion doubts the crowd.')}"
        risk = percent(chance_wrong(answers, prediction, [row])[0])
        return f"{settled} {tr('The crowd is {risk} likely wrong.', risk=risk)}"
    chosen = order_in_force(order, has_model=bool(prediction and corpus.items.texts[row]))
    if answers.spans and status == Status.AMBIGUOUS:
        return _on_words(corpus, answers, prediction if chosen.needs_model else None, row)
    reason = (from_the_votes if answers.spans else chosen.reason)(answers, row, prediction)
    if prediction and (middle := _middle_step(answers, prediction, row)):
        return f"{reason} {tr('The suggestion, {label}, is the middle of split evidence.', label=middle)}"
    return reason


def _middle_step(answers: QuestionState, prediction: Prediction, row: int) -> str:
    """The suggested step, if neither a voter nor the SVM chose it and the evidence lies on both sides."""
    step = prediction.suggested_label(row)
    if answers.tolerance is None or answers.counts[row, step] or step == prediction.label[row]:
        return ""
    chosen = [*np.flatnonzero(answers.counts[row]), prediction.label[row]]
    is_middle = min(chosen) < step < max(chosen) or step != prediction.suggestion[row].argmax()
    return answers.question.labels[step].title if is_middle else ""


def _on_options(
    corpus: Corpus, options: list[QuestionState], predictions: PredictionsByKey, row: int, order: str
) -> str:
    def on(option: QuestionState) -> str:
        reason = _on_question(corpus, option, predictions.get(option.question.key), row, order)
        return f"{option.question.option.title}: {reason}"

    if conflicts := [each for each in options if each.status[row] == Status.CONFLICT]:
        return " ".join(map(on, conflicts[:_MOST_NAMED]))
    if disputed := [each for each in options if each.status[row] == Status.AMBIGUOUS]:
        disputed.sort(key=lambda each: option_keys(order, np.array([row]), each, predictions)[0])
        others = _some([each.question.option.title for each in disputed[1:]])
        return on(disputed[0]) + (" " + tr("Also disputed: {options}.", options=others) if others else "")
    for each in options:
        if is_likely_error(each, predictions.get(each.question.key), row):
            return on(each)
    for each in options:
        if (prediction := predictions.get(each.question.key)) and _is_disputed_by(prediction, each, row):
            return on(each)
    if all(each.status[row] == Status.UNVOTED for each in options):
        return from_the_votes(options[0], row, None)
    ticked = _some([each.question.option.title for each in options if each.gold[row] == 0])
    if all(each.status[row] == Status.UNDECIDABLE for each in options):
        ticked = tr("Undecidable")
    ticked = ticked or tr("Nothing ticked")
    names = dict.fromkeys(entry.author for each in options for entry in each.decisions.get(row, ()))
    if names:
        return tr("Decided by {names}: {options}.", names=", ".join(names), options=ticked)
    return tr("The crowd settled on {lead}", lead=ticked) + "."


def _on_words(corpus: Corpus, answers: QuestionState, prediction: Prediction | None, row: int) -> str:
    assert answers.spans
    marked, text = answers.spans[row], corpus.items.texts[row] or ""

    def quoted(words: Flags) -> str:
        spans = (marked.units.span(*run) for run in marked.units.runs(words))
        return _some([f"“{shorten(text[start:end], 30)}”" for start, end, _ in spans])

    if answers.counts[row].sum() < max(answers.question.min_votes, answers.question.margin):
        crowd = tr("It has too few votes to settle any word.")
    else:
        crowd = tr("Disputed: {words}.", words=quoted(marked.disputed(answers.question)))
    if prediction is None or prediction.words is None or not len(prediction.words[row]):
        return crowd
    if differing := quoted(marked.units.under(prediction.suggested_spans(row, text)) != marked.is_marked):
        return f"{crowd} {tr('The suggestion departs from the majority on {words}.', words=differing)}"
    return f"{crowd} {tr('The suggestion is the majority’s.')}"


def _is_disputed_by(prediction: Prediction, answers: QuestionState, row: int) -> bool:
    gold = answers.gold[row]
    return bool(gold != NO_LABEL and abs(prediction.label[row] - gold) > (answers.tolerance or 0))


def _some(names: list[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED] + [tr("{n:,} more", n=rest)] * (rest > 0))


def review_reason(answers: QuestionState, row: int) -> str:
    review = answers.checks.reviews[row]
    if answers.question.declared.kind != PICK_ONE:
        how = tr("Enter saves the answer on the card")
    elif can_confirm(answers, row):
        how = tr("Enter confirms {label}; a digit changes it", label=_gold_title(answers, row))
    else:
        how = tr("Answer with a digit")
    return tr(
        "{name} reopened it: “{reason}”. {how}.",
        name=review.author,
        reason=shorten(review.body.reason, 140),
        how=how,
    )


def duplicate_reason(corpus: Corpus, answers: QuestionState, row: int, duplicates: Ints) -> str:
    duplicate = int(duplicates[0])
    others = " " + tr("({n:,} more like it)", n=len(duplicates) - 1) if len(duplicates) > 1 else ""
    return tr(
        "This one is {label}, but its duplicate is {other}{more}: “{text}”",
        label=_gold_title(answers, row),
        other=_gold_title(answers, duplicate),
        more=others,
        text=isolated(shorten(corpus.items.texts[duplicate] or "", 200)),
    )


def _decision_title(corpus: Corpus, answers: QuestionState, row: int, entry: Entry[Decision]) -> str:
    body, question = entry.body, answers.question
    if body.spans:
        return shorten(spans_title(question, unpack_spans(body.spans), corpus.items.texts[row] or ""), 120)
    return (
        question.label(body.label).title
        if question.is_option and body.label
        else answer_title(corpus.scheme, entry)
    )


def _who_says(corpus: Corpus, answers: QuestionState, row: int, side: Side) -> str:
    names = [entry.author for entry, fate in side.voices if fate != CHANGED]
    title = tr("Undecidable") if side.label is None else answers.question.label(side.label).title
    if answers.spans:
        title = _decision_title(corpus, answers, row, side.voices[0][0])
    if len(names) < 2:
        return _says(names[0], title) if names else ""
    return tr("{names} and {last} say {label}", names=", ".join(names[:-1]), last=names[-1], label=title)


def _says(name: str, label: str) -> str:
    return tr("{name} says {label}", name=name, label=label)


def _gold_title(answers: QuestionState, row: int) -> str:
    question = answers.question
    if answers.gold[row] == NO_LABEL:
        return tr("Undecidable")
    if question.is_option:
        return (
            tr("not {option}", option=question.option.title) if answers.gold[row] else question.option.title
        )
    return question.labels[int(answers.gold[row])].title
