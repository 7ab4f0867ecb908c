"""What is drawn on the text while a span question is active, in offsets of the text as it is shown."""

from dataclasses import dataclass

import numpy as np

from odio_desktop.adjudication.answer_drafts import SpanDraft, equal_runs
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.span_votes import MarkedText
from odio_desktop.softening.softener import Softened


@dataclass(frozen=True)
class SpanView:
    """The voters' shading, the draft's spans and the selection."""

    shading: tuple[tuple[int, int, float], ...] = ()  # with the share of the voters who marked it
    spans: tuple[tuple[int, int, int | None], ...] = ()  # with its label's index
    selection: tuple[int, int] | None = None


def span_view(question: Question, draft: SpanDraft, shown: Softened, voted: MarkedText | None) -> SpanView:
    """Without `voted`, the votes are hidden."""

    def place(first: int, last: int) -> tuple[int, int]:
        return shown.moved(*draft.units.span(first, last)[:2])

    counts = voted.counts if voted else np.zeros((0, 2), np.int64)
    labels = {key: index for index, key in enumerate(question.declared.label_keys)}
    return SpanView(
        tuple(
            (*place(*run), float(counts[run[0], 0] / counts[run[0]].sum()))
            for run in equal_runs(counts[:, 0])
        ),
        tuple((*shown.moved(start, end), labels.get(label)) for start, end, label in draft.spans),
        draft.selection and place(*draft.selection),
    )


def units_between(draft: SpanDraft, shown: Softened, start: int, end: int) -> tuple[int, int] | None:
    """The first and the last unit that a stretch of the shown text touches."""
    places = map(shown.moved, draft.units.start.tolist(), draft.units.end.tolist())
    touched = [unit for unit, (first, after) in enumerate(places) if first < end and after > start]
    return (touched[0], touched[-1]) if touched else None
