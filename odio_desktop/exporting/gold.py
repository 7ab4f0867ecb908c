"""The gold corpus: a row for each item, and a group of columns for each question."""

import json
from collections.abc import Iterable

import numpy as np

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.gold import is_decided, ruling
from odio_desktop.corpus.state import QuestionState
from odio_desktop.exporting.labels import Labels, asked_labels, count_sources, labelled_rows, left_out
from odio_desktop.exporting.spans import spans_cell
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.cells import JsonText


def gold_sheet(request: Request) -> ExportTable:
    questions = asked_labels(request, request.asked)
    rows = labelled_rows(request, [part for labels in questions for part in labels.options or [labels]])
    sheet = request.item_sheet(rows.tolist())
    for labels in questions:
        _add_question(request, sheet, labels, rows)
    sheet.left_out = left_out(request, questions, rows)
    count_sources(request, sheet, questions, rows)
    return sheet


def vote_counts(answers: QuestionState, rows: Ints) -> list[JsonText]:
    """Each item's votes for each label."""
    keys = answers.question.label_keys
    tallies, tally_of_row = np.unique(answers.counts[rows], axis=0, return_inverse=True)
    cells = [
        JsonText(json.dumps(dict(zip(keys, tally, strict=True)), ensure_ascii=False))
        for tally in tallies.tolist()
    ]
    return [cells[tally] for tally in tally_of_row.ravel().tolist()]


def _add_question(request: Request, sheet: ExportTable, labels: Labels, rows: Ints) -> None:
    answers, privacy, key = labels.parts[0], request.privacy, labels.question.key
    if labels.question.takes_spans:
        sheet.add(
            key, [spans_cell(request, row, labels.spans(row)) for row in rows.tolist()], labels.question
        )
    else:
        sheet.add(key, labels.keys(rows), labels.question)
    sheet.add(f"{key}_source", labels.sources(rows))
    for option in labels.options:
        _add_question(request, sheet, option, rows)
    if labels.options:
        return
    decided = is_decided(answers.status[rows]).tolist()
    rulings = [
        answers.decisions[row] if ruled else () for row, ruled in zip(rows.tolist(), decided, strict=True)
    ]
    # A release of format 2 gave the mode of the last decision.
    speaking = [standing[-1:] for standing in rulings] if request.corpus.format < 3 else rulings
    sheet.add(f"{key}_mode", [ruling(standing).mode if standing else None for standing in speaking])
    sheet.add(f"{key}_votes", vote_counts(answers, rows))
    if not request.options.private:
        return
    remark = privacy.remark
    sheet.add(f"{key}_by", [_joined(privacy.adjudicator(e.author) for e in standing) for standing in rulings])
    sheet.add(f"{key}_note", [_joined(remark(e.body.note) for e in standing) for standing in rulings])
    sheet.add(
        f"{key}_tags", [_joined(remark(t) for e in standing for t in e.body.tags) for standing in rulings]
    )
    if any(label.free_text for label in answers.question.labels):
        sheet.add(f"{key}_detail", [_joined(remark(e.body.detail) for e in standing) for standing in rulings])


def _joined(texts: Iterable[str]) -> str | None:
    return "; ".join(dict.fromkeys(filter(None, texts))) or None
