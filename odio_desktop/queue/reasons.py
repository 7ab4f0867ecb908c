"""One sentence on why an item is worth a look."""

from odio_desktop.adjudication.history import answer_title, crowd_lead, percent
from odio_desktop.adjudication.reviewing import can_confirm
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.overruling import CHANGED, Side, rival_answers
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.corpus.text import shorten

SEALED = tr("Decide it from the text alone. Its evidence stays hidden until the packets are merged.")


def reason_for(corpus: Corpus, answers: Answers, prediction: Prediction | None, row: int, order: str) -> str:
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
        if (
            prediction
            and answers.gold[row] >= 0
            and (model := prediction.model[row].argmax()) != answers.gold[row]
        ):
            return tr(
                "{lead}, but the SVM says {label}.", lead=settled, label=answers.question.labels[model].title
            )
        return f"{settled}."
    return _why_open(answers, prediction, row, order, bool(corpus.items.texts[row]))


def review_reason(answers: Answers, row: int) -> str:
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


def twin_reason(corpus: Corpus, answers: Answers, row: int, twins: Ints) -> str:
    twin = int(twins[0])
    others = " " + tr("({n:,} more like it)", n=len(twins) - 1) if len(twins) > 1 else ""
    return tr(
        "This one is {label}, but its twin is {other}{more}: “{text}”",
        label=_gold_title(answers, row),
        other=_gold_title(answers, twin),
        more=others,
        text=shorten(corpus.items.texts[twin] or "", 200),
    )


def _who_says(answers: Answers, side: Side) -> str:
    names = [entry.author for entry, fate in side.voices if fate != CHANGED]
    title = tr("Undecidable") if side.label is None else answers.question.label(side.label).title
    if len(names) < 2:
        return _says(names[0], title) if names else ""
    return tr("{names} and {last} say {label}", names=", ".join(names[:-1]), last=names[-1], label=title)


def _says(name: str, label: str) -> str:
    return tr("{name} says {label}", name=name, label=label)


def _gold_title(answers: Answers, row: int) -> str:
    return answers.question.labels[answers.gold[row]].title if answers.gold[row] >= 0 else tr("Undecidable")


def _why_open(answers: Answers, prediction: Prediction | None, row: int, order: str, has_text: bool) -> str:
    counts, labels = answers.counts[row], answers.question.labels
    lead = crowd_lead(answers.question, counts)
    leans = counts.any() and not answers.tied[row]
    crowd = tr("The crowd leans {lead}", lead=lead) if leans else tr("The crowd is {lead}", lead=lead)
    if not counts.any():
        crowd = tr("Nobody has voted on it")
    if order in ("random", "file"):
        pick = tr("Drawn at random") if order == "random" else tr("Next in the file")
        return f"{pick}. {crowd}."
    if prediction is None or order == "disagreement" or not has_text:
        return tr("{lead}, too little to settle it.", lead=crowd) if leans else f"{crowd}."
    best = int(prediction.suggestion[row].argmax())
    if order == "uncertain":
        sure = percent(prediction.suggestion[row, best])
        return tr(
            "{lead}, and the suggestion is {sure} sure of {label}.",
            lead=crowd,
            sure=sure,
            label=labels[best].title,
        )
    leader, model = int(counts.argmax()), int(prediction.model[row].argmax())
    if not leans:
        return tr("{lead}, and the SVM says {label}.", lead=crowd, label=labels[model].title)
    risk = percent(1 - prediction.suggestion[row, leader])
    if model != leader:
        return tr(
            "{lead}, but the SVM says {label}: the lead is {risk} likely wrong.",
            lead=crowd,
            label=labels[model].title,
            risk=risk,
        )
    return tr("{lead}, and the SVM agrees: the lead is {risk} likely wrong.", lead=crowd, risk=risk)
