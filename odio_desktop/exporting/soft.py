"""Soft labels: each label's share of an item's votes. No decision moves them."""

import numpy as np

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.gold import lower_median, turnout
from odio_desktop.corpus.scheme import Question
from odio_desktop.exporting.gold import vote_counts
from odio_desktop.exporting.spans import shares_cell
from odio_desktop.exporting.table import ExportTable, Request


def soft_sheet(request: Request) -> ExportTable:
    corpus = request.corpus
    voted = np.zeros(len(corpus.items), bool)
    for answers in request.questions:
        voted |= answers.counts.any(axis=1)
    rows = np.flatnonzero((voted & ~corpus.excluded) | request.options.all_items)
    sheet = request.item_sheet(rows.tolist())
    for answers in request.questions:
        key = answers.question.key
        counts = answers.counts[rows] * ~corpus.excluded[rows, np.newaxis]
        totals = counts.sum(axis=1).tolist()
        # No question's key has a colon, so these names cannot clash.
        for label, votes in zip(answers.question.label_keys, counts.T.tolist(), strict=True):
            sheet.add(
                f"{key}:{label}",
                [n / total if total else None for n, total in zip(votes, totals, strict=True)],
            )
        if answers.question.level != "nominal":
            _add_averages(sheet, answers.question, counts)
        if answers.spans:
            shares = (
                shares_cell(request, row, answers.spans[row]) if total else None
                for row, total in zip(rows.tolist(), totals, strict=True)
            )
            sheet.add(key, [*request.tracked(shares, len(rows))])
        sheet.add(f"{key}_votes", vote_counts(answers, rows))
        request.count_votes(sheet, answers.question, sum(totals), len(totals) - totals.count(0))
    if not request.options.all_items:
        reasons = {"excluded": corpus.excluded, "unvoted": ~voted & ~corpus.excluded}
        sheet.left_out = {why: int(flags.sum()) for why, flags in reasons.items() if flags.any()}
    return sheet


def _add_averages(sheet: ExportTable, question: Question, counts: Ints) -> None:
    keys, values, totals = question.label_keys, question.scores, turnout(counts).tolist()
    # Summed in a fixed order, so that every machine writes the same digits.
    sums = sum((votes * value for votes, value in zip(counts.T, values, strict=True)), np.zeros(len(totals)))
    cases = [*zip(totals, sums.tolist(), lower_median(counts).tolist(), strict=True)]
    sheet.add(f"{question.key}_mean", [summed / total if total else None for total, summed, _ in cases])
    sheet.add(
        f"{question.key}_median", [keys[median] if total else None for total, _, median in cases], question
    )
