"""Spans as an export gives them: their offsets count code points in the text of the same file."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.span_votes import MarkedText
from odio_desktop.corpus.spans import Span, Units
from odio_desktop.exporting.table import Request
from odio_desktop.formats.writers.cells import Cell, JsonText
from odio_desktop.formats.writers.delimited import guarded


def as_exported(request: Request, row: int | None, spans: Sequence[Span]) -> tuple[str, list[Span]]:
    """The item's text, and where the spans lie in it. No row: the project no longer has the item."""
    options, text = request.options, None if row is None else request.corpus.items.texts[row]
    text, moved = request.privacy.mask_marked(text or "", spans)
    if spans and options.for_excel and not options.no_text and guarded(text) != text:
        raise user_error(
            "Guarding for Excel puts an apostrophe before some texts, which would move their spans. Export "
            "an Excel workbook (XLSX) instead."
        )
    return text, sorted(set(moved))


def spans_cell(request: Request, row: int | None, spans: Sequence[Span] | None) -> JsonText | None:
    if spans is None:
        return None
    text, spans = as_exported(request, row, spans)
    return _cell(request, text, ((span, {"label": span.label}) for span in spans))


def shares_cell(request: Request, row: int, votes: MarkedText) -> JsonText:
    """Each word or emoji that somebody marked, with the share of the voters who did."""
    text = as_exported(request, row, ())[0]
    markings = [replace(each, spans=as_exported(request, row, each.spans)[1]) for each in votes.markings]
    units = Units(text)
    counts = enumerate(MarkedText(units, markings).counts.tolist())
    shares = ((units.span(at, at), {"share": yes / (yes + no)}) for at, (yes, no) in counts if yes)
    return _cell(request, text, shares)


def _cell(request: Request, text: str, spans: Iterable[tuple[Span, Mapping[str, Cell]]]) -> JsonText:
    listed = [
        {"start": start, "end": end, **more} | ({} if request.options.no_text else {"text": text[start:end]})
        for (start, end, _), more in spans
    ]
    return JsonText(json.dumps(listed, ensure_ascii=False))
