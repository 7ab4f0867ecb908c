"""Soft labels: each label's share of an item's votes. No decision moves them."""

import numpy as np

from odio_desktop.exporting.gold import vote_counts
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
        sheet.add(f"{key}_votes", vote_counts(answers, rows))
        sheet.questions[key] = {"votes": sum(totals), "items": len(totals) - totals.count(0)}
    if not request.options.all_items:
        reasons = {"excluded": corpus.excluded, "unvoted": ~voted & ~corpus.excluded}
        sheet.left_out = {why: int(flags.sum()) for why, flags in reasons.items() if flags.any()}
    return sheet
