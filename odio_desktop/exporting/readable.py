"""A table for people: captions in place of keys, a column of votes for each label, and the context."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.gold import turnout
from odio_desktop.corpus.scheme import TICK_ALL
from odio_desktop.corpus.titles import spans_title
from odio_desktop.exporting.context import add_context
from odio_desktop.exporting.in_words import HEADINGS, QuestionInWords, listed
from odio_desktop.exporting.spans import as_exported
from odio_desktop.exporting.table import Excerpt, ExportTable, Request
from odio_desktop.formats.writers.cells import Cell


def readable_sheet(request: Request) -> ExportTable:
    corpus, questions = request.corpus, request.asked
    excerpt = request.excerpt or Excerpt(range(len(corpus.items)))
    hidden = corpus.kept_blind if excerpt.hidden is None else excerpt.hidden
    rows, sheet = excerpt.rows, request.item_sheet(excerpt.rows)
    add_context(request, sheet)
    # The turns stay beside the text, and the file's other columns go last.
    others = {name: sheet.columns.pop(name) for name in [*sheet.columns][2 + len(corpus.scheme.context) :]}
    captions = {"id": tr("Id"), "text": tr("Text")}
    turns = [(captions.get(name, name), cells) for name, cells in sheet.columns.items()]
    sheet.columns.clear()
    columns = [
        (f"{question.title} – {name}" if len(questions) > 1 or name == HEADINGS["gold"] else name, cells)
        for question in questions
        for name, cells in _columns(request, QuestionInWords(corpus, question, hidden, excerpt.reader), rows)
    ]
    columns += [(name, [*map(cell, request.tracked(rows, len(rows)))]) for name, cell in excerpt.more.items()]
    for name, cells in (*turns, *columns, *others.items()):
        header, copies = name, 1
        while header in sheet.columns:
            header = f"{name} ({(copies := copies + 1)})"
        sheet.add(header, cells)
    if count := int(np.count_nonzero(hidden[np.asarray(rows, np.int64)])):
        sheet.warnings.append(
            tr_n(
                count,
                "{n:,} tweet is to be decided blind, so its votes and labels are left out.",
                "{n:,} tweets are to be decided blind, so their votes and labels are left out.",
            )
        )
    return sheet


def _columns(
    request: Request, words: QuestionInWords, rows: Sequence[int]
) -> Iterator[tuple[str, Sequence[Cell]]]:
    privacy, answers = request.privacy, words.parts[0]

    def gold(row: int) -> str:
        if not words.hidden[row] and (spans := answers.gold_spans(row)):
            text, moved = as_exported(request, row, spans)
            return spans_title(answers.question, moved, text, length=None)
        return words.gold(row)

    yield HEADINGS["gold"], [gold(row) for row in request.tracked(rows, len(rows))]
    yield HEADINGS["source"], [*map(words.source, request.tracked(rows, len(rows)))]
    for name, counts in _votes(words):
        yield name, [None if words.hidden[row] else counts[row] for row in rows]
    if request.options.private:
        cells: dict[str, Callable[[int], str]] = {
            "by": lambda row: listed(map(privacy.adjudicator, words.deciders(row))),
            "when": words.when,
            "tags": lambda row: privacy.remark(words.tags(row)),
            "note": lambda row: privacy.remark(words.note(row)),
        }
        written = words.written_on
        for name, cell in cells.items():
            yield (
                HEADINGS[name],
                [cell(row) if row in written else None for row in request.tracked(rows, len(rows))],
            )


def _votes(words: QuestionInWords) -> Iterator[tuple[str, list[int]]]:
    """For each label, option or kind of span, how many voters chose it on each item."""
    question, first = words.question, words.parts[0]
    if question.kind == TICK_ALL:
        yield tr("Voters"), np.max([turnout(each.counts) for each in words.parts], axis=0).tolist()
        columns = [(each.question.option, each.counts[:, 0].tolist()) for each in words.parts]
    else:
        columns = [*zip(first.question.labels, first.counts.T.tolist(), strict=True)]
    for label in question.labels if first.spans else ():
        counts = [0] * len(first.gold)
        for row, text in first.spans.voted.items() if first.spans else ():
            chose = (each for each in text.markings if any(span.label == label.key for span in each.spans))
            counts[row] = sum(each.count for each in chose)
        columns.append((label, counts))
    for label, counts in columns:
        yield tr("Votes for {label}", label=label.title), counts
