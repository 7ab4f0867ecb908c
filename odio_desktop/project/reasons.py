"""One sentence on why an item is worth a look."""

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.corpus.text import shorten
from odio_desktop.project.describe import answer_title, crowd_lead, percent
from odio_desktop.project.reviewing import can_confirm
from odio_desktop.project.team.overruling import CHANGED, Side, rival_answers

SEALED = "Decide it from the text alone. Its evidence stays hidden until the packets are merged."


def reason_for(corpus: Corpus, answers: Answers, prediction: Prediction | None, row: int, order: str) -> str:
    status = answers.status[row]
    if exclusion := corpus.exclusion(row):
        return f"{exclusion.author} excluded it: {exclusion.body.reason or 'no reason given'}."
    if status == Status.NOT_ASKED:
        return "This question is not asked of it."
    rulings = [f"{e.author} says {answer_title(corpus.scheme, e)}" for e in answers.decisions.get(row, ())]
    if status == Status.CONFLICT:
        sides = (_who_says(answers, side) for side in rival_answers(corpus.log, answers, row))
        return f"The adjudicators disagree: {'; '.join(filter(None, sides))}."
    if status in (Status.EXPERT, Status.CROWD, Status.UNDECIDABLE):
        lead = crowd_lead(answers.question, answers.counts[row])
        settled = rulings[-1] if rulings else f"The crowd settled on {lead}"
        if (
            prediction
            and answers.gold[row] >= 0
            and (model := prediction.model[row].argmax()) != answers.gold[row]
        ):
            return f"{settled}, but the SVM says {answers.question.labels[model].title}."
        return f"{settled}."
    return _why_open(answers, prediction, row, order, bool(corpus.items.texts[row]))


def review_reason(answers: Answers, row: int) -> str:
    review = answers.checks.reviews[row]
    how = (
        f"Enter confirms {_gold_title(answers, row)}; a digit changes it"
        if can_confirm(answers, row)
        else "Answer with a digit"
    )
    return f"{review.author} reopened it: “{shorten(review.body.reason, 140)}”. {how}."


def twin_reason(corpus: Corpus, answers: Answers, row: int, twins: Ints) -> str:
    twin = int(twins[0])
    others = f" ({len(twins) - 1:,} more like it)" if len(twins) > 1 else ""
    return (
        f"This one is {_gold_title(answers, row)}, but its twin is {_gold_title(answers, twin)}{others}: "
        f"“{shorten(corpus.items.texts[twin] or '', 200)}”"
    )


def _who_says(answers: Answers, side: Side) -> str:
    names = [entry.author for entry, fate in side.voices if fate != CHANGED]
    title = "Undecidable" if side.label is None else answers.question.label(side.label).title
    if len(names) < 2:
        return f"{names[0]} says {title}" if names else ""
    return f"{', '.join(names[:-1])} and {names[-1]} say {title}"


def _gold_title(answers: Answers, row: int) -> str:
    return answers.question.labels[answers.gold[row]].title if answers.gold[row] >= 0 else "Undecidable"


def _why_open(answers: Answers, prediction: Prediction | None, row: int, order: str, has_text: bool) -> str:
    counts, labels = answers.counts[row], answers.question.labels
    lead = crowd_lead(answers.question, counts)
    leans = counts.any() and not answers.tied[row]
    crowd = f"The crowd leans {lead}" if leans else f"The crowd is {lead}"
    if not counts.any():
        crowd = "Nobody has voted on it"
    if order in ("random", "file"):
        return f"{'Drawn at random' if order == 'random' else 'Next in the file'}. {crowd}."
    if prediction is None or order == "disagreement" or not has_text:
        return f"{crowd}{', too little to settle it' if leans else ''}."
    best = int(prediction.suggestion[row].argmax())
    if order == "uncertain":
        sure = percent(prediction.suggestion[row, best])
        return f"{crowd}, and the suggestion is {sure} sure of {labels[best].title}."
    if not leans:
        return f"{crowd}, and the SVM says {labels[prediction.model[row].argmax()].title}."
    leader, model = int(counts.argmax()), int(prediction.model[row].argmax())
    risk = f"{percent(1 - prediction.suggestion[row, leader])} likely wrong"
    if model != leader:
        return f"{crowd}, but the SVM says {labels[model].title}: the lead is {risk}."
    return f"{crowd}, and the SVM agrees: the lead is {risk}."
