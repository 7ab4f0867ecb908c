"""What a question's card shows, as plain data. Deciding and voting both fill it in."""

from dataclasses import dataclass

from odio_desktop.adjudication.answer_drafts import Draft, SpanDraft, TickDraft
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.titles import spans_title

UNRATED = "●"  # in place of a percentage that decisions do not support yet


@dataclass(frozen=True)
class Cell:
    """One source's figure for a label: the share that its bar fills, and its text."""

    share: float | None
    text: str


@dataclass(frozen=True)
class LabelView:
    """What a label's row shows."""

    cells: tuple[Cell, ...] = ()
    badges: tuple[str, ...] = ()
    chosen: bool = False  # decided or, for an option, ticked
    open: bool = False  # an option that waits for the expert
    suggested: str = ""  # if the suggestion is this label: how sure it is, or else UNRATED


@dataclass(frozen=True)
class QuestionView:
    """What a question's card shows."""

    askable: bool = False
    expanded: bool = False
    summary: str = ""
    columns: tuple[str, ...] = ()
    labels: tuple[LabelView, ...] = ()
    footer: str = ""
    draft: str = ""  # on a span question, what is marked
    unsaved: bool = False


def without_evidence(question: Question, draft: Draft | None, text: str) -> QuestionView:
    """The active card, with nothing on it but the draft."""
    ticked = draft.ticked if isinstance(draft, TickDraft) else frozenset()
    marked = spans_title(question, draft.spans, text) if isinstance(draft, SpanDraft) else ""
    return QuestionView(
        askable=True,
        expanded=True,
        labels=tuple(LabelView(chosen=key in ticked) for key in question.declared.label_keys),
        draft=tr("Marked: {spans}", spans=marked) if isinstance(draft, SpanDraft) and draft.spans else marked,
        unsaved=bool(draft and draft.changed),
    )
