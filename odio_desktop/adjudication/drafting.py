"""How the evidence can help with a draft. Each function says whether there was any on show."""

from odio_desktop.adjudication.answer_drafts import SpanDraft, TickDraft
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.scheme import YES
from odio_desktop.learning.predictions import suggested


def from_majority(state: AdjudicationState) -> bool:
    draft, row, parts = state.draft, state.row, state.corpus.answered_with(state.question)
    if row is None or state.hidden or not any(each.counts[row].any() for each in parts):
        return False
    if isinstance(draft, TickDraft):
        draft.ticked = {
            each.question.option.key for each in parts if each.counts[row, 0] > each.counts[row, 1]
        }
    elif draft and state.answers.spans:
        draft.spans = list(state.answers.spans[row].majority)
    return True


def from_suggestion(state: AdjudicationState) -> bool:
    """An option that has gold, or no model, stays as it is. A span takes the voters' label."""
    draft, row, found = state.draft, state.row, False
    if row is None or state.hidden:
        return False
    for answers in state.corpus.answered_with(state.question):
        prediction = state.shown.get(answers.question.key)
        if prediction and isinstance(draft, SpanDraft) and answers.spans:
            if found := prediction.words is not None and len(prediction.words[row]) > 0:
                spans = prediction.suggested_spans(row, state.corpus.items.texts[row])
                draft.spans = [*map(answers.spans[row].labelled, spans)]
        elif prediction and isinstance(draft, TickDraft) and answers.gold[row] == NO_LABEL:
            found, option = True, answers.question.option.key
            if (suggested(prediction, row)[0] == YES) != (option in draft.ticked):
                draft.choose(option)
    return found


def select_disputed(state: AdjudicationState) -> bool:
    """The next words on which the voters differ or, if there are none, the next that any of them marked."""
    draft, answers = state.draft, state.answers
    if not isinstance(draft, SpanDraft) or answers.spans is None or state.row is None or state.hidden:
        return False
    voted = answers.spans[state.row]
    marks = voted.counts[:, 0]
    return draft.select_next(marks * voted.disputed(answers.question)) or draft.select_next(marks)
