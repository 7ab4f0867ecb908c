"""How the evidence can help with a draft. Each function says whether there was any on show."""

from odio_desktop.adjudication.answer_drafts import SpanDraft, TickDraft
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.scheme import YES
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.learning.predictions import suggested


def from_majority(state: AdjudicationState) -> bool:
    draft, row, parts = state.draft, state.row, state.corpus.answered_with(state.question)
    if row is None or state.hidden or not any(each.counts[row].any() for each in parts):
        return False
    if isinstance(draft, TickDraft):
        draft.replace(each.question.option.key for each in parts if each.counts[row, 0] > each.counts[row, 1])
    elif draft and state.answers.spans:
        draft.replace(state.answers.spans[row].majority)
    return True


def from_suggestion(state: AdjudicationState) -> bool:
    """An option that has gold, or no model, stays as it is. A span takes the voters' label."""
    draft, row, answers = state.draft, state.row, state.answers
    if row is None or draft is None or state.hidden:
        return False
    if isinstance(draft, TickDraft):
        unsettled = [
            each.question for each in state.corpus.answered_with(state.question) if each.gold[row] == NO_LABEL
        ]
        labels = {each.option.key: suggested(state.shown.get(each.key), row)[0] for each in unsettled}
        kept = {option for option in draft.ticked if labels.get(option) is None}
        draft.replace(kept | {option for option, label in labels.items() if label == YES})
        return any(labels.values())
    prediction = state.shown.get(state.question)
    if not (answers.spans and prediction and prediction.words is not None and len(prediction.words[row])):
        return False
    spans = prediction.suggested_spans(row, state.corpus.items.texts[row])
    draft.replace(map(answers.spans[row].labelled, spans))
    return True


def from_colleague(state: AdjudicationState) -> bool:
    """The next of the spans that experts have decided on."""
    draft, row = state.draft, state.row
    if row is None or state.hidden or not isinstance(draft, SpanDraft):
        return False
    decided = dict.fromkeys(e.body.spans for e in state.answers.decisions.get(row, ()) if e.body.label)
    choices = [*map(unpack_spans, decided)]
    if choices:
        draft.replace(
            choices[(choices.index(draft.spans) + 1) % len(choices) if draft.spans in choices else 0]
        )
    return bool(choices)


def select_disputed(state: AdjudicationState) -> bool:
    """The next words on which the voters differ or, if there are none, the next that any of them marked."""
    draft, answers = state.draft, state.answers
    if not isinstance(draft, SpanDraft) or answers.spans is None or state.row is None or state.hidden:
        return False
    voted = answers.spans[state.row]
    marks = voted.counts[:, 0]
    return draft.select_next(marks * voted.disputed(answers.question)) or draft.select_next(marks)
