"""Finds what a file marks in the text that the project holds."""

import re
from collections.abc import Iterable, Mapping

from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.spans import Span
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.marks import Mark, from_utf16
from odio_desktop.importing.answer_file import AnswerFile
from odio_desktop.importing.guessing.profile import UNSPACED
from odio_desktop.importing.items import same_text, unescape
from odio_desktop.importing.options import Kind, first_of
from odio_desktop.importing.summary import ImportSummary


class SpanPlacer:
    """Places one file's marks, and keeps the rows of those that did not fit."""

    def __init__(self, sheet: AnswerFile, texts: Mapping[str, str | None]) -> None:
        self._sheet, self._texts = sheet, texts
        # A tool counted in the text as it is written, even where \n is read as a line break.
        self._written = sheet.columns.cells(Kind.TEXT) if sheet.table.roles else None
        self._read = 0
        self._clipped: list[int] = []
        self._missing: list[int] = []
        self._repeated: list[int] = []
        self._inside: list[int] = []
        self._misquoted: list[int] = []

    def place(self, row: int, marks: Iterable[Mark]) -> list[Span]:
        item = self._sheet.items.of_row[row]
        text, spans = self._texts.get(item), list[Span]()
        own = self._written[row] if self._written else self._sheet.items.texts.get(item)
        for mark in marks:
            self._read += 1
            if mark.start is not None and mark.end is not None:
                span = Span(mark.start, mark.end, mark.label)
                spans += self._by_offsets(row, span, mark.quote, own or text, text) if text else [span]
            elif text:
                spans += self._by_words(row, mark, text, spans)
            else:
                raise self._sheet.table.error(
                    row,
                    tr(
                        "the item “{item}” has no text in which to find the marked words. Import the texts "
                        "first, or with this file.",
                        item=shorten(item, 40),
                    ),
                )
        return spans

    def _by_offsets(self, row: int, span: Span, quote: str, own: str | None, text: str) -> list[Span]:
        """`own` is the file's copy of the text, which may differ in its spaces and line breaks."""
        own = own or text
        if quote and not same_text(own[span.start : span.end], quote):
            start, end, *_ = from_utf16(Mark(*span), own)
            if start is not None and end is not None and same_text(own[start:end], quote):
                span = Span(start, end, span.label)
            else:
                span = self._nearest(row, span, quote, own)
        if span.end > len(own):
            self._clipped.append(row)
        quote = own[span.start : span.end]
        span = span._replace(end=span.start + len(quote))
        if text[span.start : span.end] != quote:
            span = self._nearest(row, span, quote, text)
        return [span._replace(end=min(span.end, len(text)))] if span.start < min(span.end, len(text)) else []

    def _nearest(self, row: int, span: Span, quote: str, text: str) -> Span:
        found = _places(quote, text) or _places(unescape(quote), text)
        if not found:
            self._misquoted.append(row)
            return span
        return Span(*min(found, key=lambda place: abs(place[0] - span.start)), span.label)

    def _by_words(self, row: int, mark: Mark, text: str, taken: list[Span]) -> list[Span]:
        """The first place that the voter has not marked yet. Whole words and the same case come first."""
        for whole, flags in ((True, 0), (True, re.I), (False, 0), (False, re.I)):
            if found := [Span(*place, mark.label) for place in _places(mark.quote, text, whole, flags)]:
                self._repeated += [row] * (len(found) > 1)
                self._inside += [row] * (not whole and not UNSPACED.search(text))
                return [span for span in found if span not in taken][:1]
        self._missing.append(row)
        return []

    def report(self, summary: ImportSummary) -> None:
        summary.spans += self._read
        summary.spans_clipped += len(self._clipped)
        summary.words_not_found += len(self._missing)
        faults = (
            (
                self._clipped,
                tr_n(
                    len(self._clipped),
                    "{n:,} span runs past the end of its text, and is clipped.",
                    "{n:,} spans run past the end of their texts, and are clipped.",
                ),
            ),
            (
                self._missing,
                tr_n(
                    len(self._missing),
                    "{n:,} marked word or phrase is not in its text, and is left out.",
                    "{n:,} marked words or phrases are not in their texts, and are left out.",
                ),
            ),
            (
                self._repeated,
                tr_n(
                    len(self._repeated),
                    "{n:,} marked word or phrase is in its text more than once. The first is taken.",
                    "{n:,} marked words or phrases are in their texts more than once. The first is taken.",
                ),
            ),
            (
                self._inside,
                tr_n(
                    len(self._inside),
                    "{n:,} marked word or phrase is found only inside a longer word, and is marked there.",
                    "{n:,} marked words or phrases are found only inside longer words, and are marked there.",
                ),
            ),
            (
                self._misquoted,
                tr_n(
                    len(self._misquoted),
                    "{n:,} span marks words that its item’s text lacks. Its offsets are kept.",
                    "{n:,} spans mark words that their items’ texts lack. Their offsets are kept.",
                ),
            ),
        )
        table = self._sheet.table
        for rows, fault in faults:
            if places := [*dict.fromkeys(map(table.place, sorted(rows)))]:
                shown = first_of(places[:6], len(places))
                summary.warnings.append(
                    tr("“{name}”, {place}: {fault}", name=table.name, place=shown, fault=fault)
                )


def _places(quote: str, text: str, whole: bool = False, flags: int = 0) -> list[tuple[int, int]]:
    pattern = r"\s+".join(map(re.escape, quote.split()))
    found = re.finditer(rf"(?<!\w){pattern}(?!\w)" if whole else pattern, text, flags) if pattern else ()
    return [each.span() for each in found]
