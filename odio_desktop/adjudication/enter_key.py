"""What Enter does on the item at hand. The key and its hint both ask here, so that they cannot differ."""

from dataclasses import dataclass
from typing import Literal

from odio_desktop.adjudication.answer_drafts import Draft, SpanDraft
from odio_desktop.adjudication.reviewing import present_label
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import can_confirm
from odio_desktop.corpus.gold import UNDECIDED, Status
from odio_desktop.learning.predictions import suggested


@dataclass(frozen=True)
class EnterAction:
    """A step, the hint that announces it, and what to say if it saves nothing."""

    step: Literal["save", "confirm", "take", "move", "none"]
    hint: str = ""
    label: str | None = None
    notice: str = ""


def enter_action(state: AdjudicationState) -> EnterAction:
    row, keep = state.row, tr("Keep yours, go on")
    if row is None or not state.question:
        return EnterAction("none")
    if (draft := state.draft) and state.is_answered:
        return EnterAction("move", keep, notice=tr("Your decision stays, since you have changed nothing."))
    if draft:
        return EnterAction("save", _saving(state, draft, row))
    answers = state.answers
    if not state.hidden and can_confirm(answers, row):
        label = present_label(answers, row)
        title = tr("Undecidable") if label is None else answers.question.label(label).title
        return EnterAction("confirm", tr("Confirm “{label}”", label=title), label)
    if state.own_decision and (state.hidden or answers.status[row] != Status.CONFLICT):
        # An Enter too many must not put the model's answer in the place of one's own.
        return EnterAction(
            "move", keep, notice=tr("Your decision stays. To change it, press a label’s digit.")
        )
    label, _ = suggested(state.shown[state.question], row)
    if label is None or state.hidden:
        return EnterAction("none", notice=tr("There is no suggestion on show. Answer with a label’s digit."))
    hint = tr("Take “{label}”", label=answers.question.label(label).title)
    return EnterAction("take", hint if state.can_ask(row, state.question) else "", label)


def _saving(state: AdjudicationState, draft: Draft, row: int) -> str:
    if isinstance(draft, SpanDraft):
        is_crowds = not (draft.changed or state.hidden or state.answers.verdict[row] != UNDECIDED)
        has_votes = state.answers.counts[row].any()
        return tr("Take the majority’s") if is_crowds and has_votes else tr("Save the spans")
    doubts = not state.hidden and any(
        int(each.status[row]) in (Status.AMBIGUOUS, Status.CONFLICT)
        and each.question.option.key not in draft.ticked
        for each in state.corpus.answered_with(state.question)
    )
    return tr("Save, with ? as no") if doubts else tr("Save the ticks")
