"""One question's gold spans as CoNLL: a token and its BIO tag on each line, and a blank line after a text."""

import re
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.spans import Span
from odio_desktop.corpus.tokens import WORD_OR_EMOJI
from odio_desktop.exporting.formats.base import Format
from odio_desktop.exporting.labels import asked_labels, training_rows
from odio_desktop.exporting.privacy import EMAIL, LINK
from odio_desktop.exporting.spans import as_exported
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.cells import Rows

_TOKEN = re.compile(rf"{LINK}|{EMAIL}|{WORD_OR_EMOJI.pattern}|\S")
_takes = attrgetter("takes_spans")


def without_gaps(text: str) -> str:
    """What a text's tokens make when they are put together."""
    return "".join(text.split())


def write_conll(path: Path, _: Sequence[str], rows: Rows) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.writelines(f"{lines}\n" for (lines,) in rows)


def conll_sheet(request: Request) -> ExportTable:
    question = request.asked_of(_takes, tr("CoNLL needs a span question."))[0]
    if len(set(map(_one_word, question.label_keys))) < len(question.labels):
        raise user_error(
            "CoNLL cannot tell some labels of {key} apart: it allows no spaces.", key=question.key
        )
    [labels] = asked_labels(request, [question])
    sheet, rows = training_rows(request, labels)
    texts, inexact = [], 0
    for row in request.tracked(rows.tolist(), len(rows)):
        text, spans = as_exported(request, row, labels.spans(row) or ())
        named = [span._replace(label=_one_word(span.label or question.key)) for span in spans]
        lines, is_exact = _tagged(text, named)
        texts.append(lines)
        inexact += not is_exact
    sheet.add("tokens", texts)
    if inexact:
        sheet.warnings.append(
            tr_n(
                inexact,
                "In {n:,} tweet, spans overlap or cut a word. CoNLL gives each whole word one tag.",
                "In {n:,} tweets, spans overlap or cut a word. CoNLL gives each whole word one tag.",
            )
        )
    return sheet


def _one_word(label: str) -> str:
    return "_".join(label.split())


def _tagged(text: str, spans: Sequence[Span]) -> tuple[str, bool]:
    """Also whether the tags say all that the spans do. On a token, the earlier or longer span wins."""
    spans = sorted(spans, key=lambda span: (span.start, -span.end))
    lines, before, is_exact = [], None, True
    for token in _TOKEN.finditer(text):
        over = [span for span in spans if span.start < token.end() and span.end > token.start()]
        span = over[0] if over else None
        if span and (len(over) > 1 or span.start > token.start() or span.end < token.end()):
            is_exact = False
        tag = "O" if span is None else f"{'I' if span == before else 'B'}-{span.label}"
        lines.append(f"{token[0]}\t{tag}\n")
        before = span
    return "".join(lines), is_exact


FORMAT = Format(
    "CoNLL BIO",  # not translated: a name
    ".conll",
    write_conll,
    frozenset({"for_excel", "private", "all_items", "no_text", "context"}),
    conll_sheet,
    meaning=tr(
        "A line for each word or sign, with one question’s span tag. Each split is a file of its own."
    ),
    one_question=True,
    for_training=True,
    takes=_takes,
)
