"""Gold spans as a CSV with a row for each. An item with nothing marked has one row without offsets."""

from operator import attrgetter

from odio_desktop.common.language import tr
from odio_desktop.exporting.formats.base import Format
from odio_desktop.exporting.formats.csv import warn_of_formulas
from odio_desktop.exporting.labels import asked_labels, count_sources, labelled_rows, left_out
from odio_desktop.exporting.spans import as_exported
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.cells import Cell
from odio_desktop.formats.writers.delimited import write_csv

SPAN_COLUMNS = ("question", "start", "end", "label", "marked")
_takes = attrgetter("takes_spans")


def span_sheet(request: Request) -> ExportTable:
    asked = request.asked_of(_takes, tr("A row for each span needs a span question."))
    questions = asked_labels(request, asked)
    rows = labelled_rows(request, questions)
    lines: list[tuple[int, tuple[Cell, ...]]] = []
    for row in request.tracked(rows.tolist(), len(rows)):
        for labels in questions:
            if (gold := labels.spans(row)) is None:
                continue
            text, spans = as_exported(request, row, gold)
            marks: list[tuple[Cell, ...]] = [
                (start, end, label or None, text[start:end]) for start, end, label in spans
            ]
            lines += [(row, (labels.question.key, *mark)) for mark in marks or [(None,) * 4]]
    sheet = request.item_sheet([row for row, _ in lines])
    for at, name in enumerate(SPAN_COLUMNS[:-1] if request.options.no_text else SPAN_COLUMNS):
        sheet.add(name, [cells[at] for _, cells in lines])
    sheet.left_out = left_out(request, questions, rows)
    count_sources(request, sheet, questions, rows)
    return sheet


FORMAT = Format(
    tr("A row for each span"),
    ".csv",
    write_csv,
    frozenset({"private", "all_items"}),
    span_sheet,
    warn_of_formulas,
    meaning=tr("Each gold span with its offsets. A tweet with nothing marked has a row without them."),
    takes=_takes,
)
