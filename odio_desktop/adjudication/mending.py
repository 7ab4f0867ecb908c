"""What somebody should know before they mend a text."""

import re

from odio_desktop.common.language import tr_n
from odio_desktop.corpus.alignment import moved_spans
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.state import Corpus

_LINE_BREAK = re.compile("\r\n|[\r\n\u2029]")


def repaired(text: str) -> str:
    """With its broken encoding undone, as `niÃ±o` becomes `niño`. It is only ever a proposal."""
    from ftfy import fix_encoding  # slow to load

    return fix_encoding(text)


def as_typed(text: str, shown: str, edited: str) -> str:
    """An editor writes every line break in one way. Those that were left alone stay as the text has them."""
    breaks = _LINE_BREAK.findall(text)
    if edited == shown:
        return text
    if len(_LINE_BREAK.findall(edited)) != len(breaks):
        return _LINE_BREAK.sub(breaks[0] if breaks else "\n", edited)
    return _LINE_BREAK.sub(lambda _: breaks.pop(0), edited)


def lost_spans_warning(corpus: Corpus, row: int, text: str) -> list[str]:
    """Of the voters' and adjudicators' spans whose words the new text lacks."""
    spans = []
    for answers in corpus.answers.values():
        if answers.spans:
            spans += [span for marking in answers.spans[row].markings for span in marking.spans]
            spans += [
                span for each in answers.decisions.get(row, ()) for span in unpack_spans(each.body.spans)
            ]
    lost = len(spans) - len(moved_spans(spans, corpus.items.texts[row] or "", text))
    warning = tr_n(
        lost,
        "{n:,} span marks only words that are gone, and does not count until they are back.",
        "{n:,} spans mark only words that are gone, and do not count until they are back.",
    )
    return [warning] if lost else []
