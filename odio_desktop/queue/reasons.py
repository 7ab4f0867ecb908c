"""One sentence on why an item is worth a look."""

from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import can_confirm
from odio_desktop.corpus.arrays import NO_LABEL, Ints
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.overruling import CHANGED, Side, rival_answers
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import shorten
from odio_desktop.corpus.titles import answer_title, crowd_lead, svm_label_title
from odio_desktop.queue.orders import order_in_force

BLIND_IN_PACKET = tr("Decide it from the text alone. Its evidence stays hidden until the packets are merged.")


def reason_for(
    corpus: Corpus, answers: QuestionState, prediction: Prediction | None, row: int, order: str
) -> str:
    status = answers.status[row]
    if exclusion := corpus.exclusion(row):
        reason = exclusion.body.reason or tr("no reason given")
        return tr("{name} excluded it: {reason}.", name=exclusion.author, reason=reason)
    if status == Status.NOT_ASKED:
        return tr("This question is not asked of it.")
    rulings = [_says(e.author, answer_title(corpus.scheme, e)) for e in answers.decisions.get(row, ())]
    if status == Status.CONFLICT:
        sides = (_who_says(answers, side) for side in rival_answers(corpus.log, answers, row))
        return tr("The adjudicators disagree: {sides}.", sides="; ".join(filter(None, sides)))
    if status in (Status.EXPERT, Status.CROWD, Status.UNDECIDABLE):
        lead = crowd_lead(answers.question, answers.counts[row])
        settled = rulings[-1] if rulings else tr("The crowd settled on {lead}", lead=lead)
        if prediction and answers.gold[row] not in (NO_LABEL, prediction.label[row]):
            label = svm_label_title(answers.question, prediction, row)
            return tr("{lead}, but the SVM says {label}.", lead=settled, label=label)
        return f"{settled}."
    chosen = order_in_force(order, has_model=bool(prediction and corpus.items.texts[row]))
    return chosen.reason(answers, row, prediction)


def review_reason(answers: QuestionState, row: int) -> str:
    review = answers.checks.reviews[row]
    how = (
        tr("Enter confirms {label}; a digit changes it", label=_gold_title(answers, row))
        if can_confirm(answers, row)
        else tr("Answer with a digit")
    )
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
        text=shorten(corpus.items.texts[duplicate] or "", 200),
    )


def _who_says(answers: QuestionState, side: Side) -> str:
    names = [entry.author for entry, fate in side.voices if fate != CHANGED]
    title = tr("Undecidable") if side.label is None else answers.question.label(side.label).title
    if len(names) < 2:
        return _says(names[0], title) if names else ""
    return tr("{names} and {last} say {label}", names=", ".join(names[:-1]), last=names[-1], label=title)


def _says(name: str, label: str) -> str:
    return tr("{name} says {label}", name=name, label=label)


def _gold_title(answers: QuestionState, row: int) -> str:
    return answers.question.labels[answers.gold[row]].title if answers.gold[row] >= 0 else tr("Undecidable")
