"""The label that each item is exported with: its gold one or, on request, the crowd's narrow lead."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from odio_desktop.common.language import tr_n
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.gold import UNDECIDED, Status, is_open, lead
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.exporting.table import ExportTable, Request

_SOURCES = {Status.EXPERT: "expert", Status.UNDECIDABLE: "undecidable", Status.CROWD: "crowd"}
_WEAK = "crowd_weak"
_REASONS = {
    "excluded": Status.EXCLUDED,
    "in_conflict": Status.CONFLICT,
    "ambiguous": Status.AMBIGUOUS,
    "undecidable": Status.UNDECIDABLE,
    "unvoted": Status.UNVOTED,
    "not_asked": Status.NOT_ASKED,
}


@dataclass(frozen=True)
class Labels:
    """One question over all items."""

    answers: QuestionState
    label: Ints
    weak: Flags

    def keys(self, rows: Ints) -> list[str | None]:
        keys = self.answers.question.label_keys
        return [keys[label] if label >= 0 else None for label in self.label[rows].tolist()]

    def sources(self, rows: Ints) -> list[str | None]:
        cases = zip(self.answers.status[rows].tolist(), self.weak[rows].tolist(), strict=True)
        return [_WEAK if weak else _SOURCES.get(status) for status, weak in cases]


def export_labels(corpus: Corpus, fill_weak: bool) -> dict[str, Labels]:
    found: dict[str, Labels] = {}
    for key, answers in corpus.answers.items():
        weak = np.zeros(len(corpus.items), bool)
        if fill_weak:
            weak = answers.status == Status.AMBIGUOUS
            if when := answers.question.when:
                # What rests on a weak label is weak too, however clear its own votes. A dormant
                # decision stays dormant, and no vote takes its place.
                parent = found[when.question]
                opened = parent.weak & (parent.label == parent.answers.question.label_keys.index(when.label))
                weak |= opened & (answers.verdict == UNDECIDED)
            weak &= lead(answers.counts) > 0
        found[key] = Labels(answers, np.where(weak, answers.counts.argmax(axis=1), answers.gold), weak)
    return found


def labelled_rows(request: Request, questions: Sequence[Labels]) -> Ints:
    wanted = np.full(len(request.corpus.items), request.options.all_items)
    for labels in questions:
        wanted |= labels.label >= 0
    return np.flatnonzero(wanted)


def left_out(request: Request, questions: Sequence[Labels], rows: Ints) -> dict[str, int]:
    """Each item that has no row counts once, under the first reason that applies."""
    unexplained = np.ones(len(request.corpus.items), bool)
    unexplained[rows] = False
    reasons = {}
    for why, status in _REASONS.items():
        applies = unexplained & np.logical_or.reduce([each.answers.status == status for each in questions])
        unexplained &= ~applies
        reasons[why] = int(np.count_nonzero(applies))
    return {why: count for why, count in reasons.items() if count}


def count_sources(request: Request, sheet: ExportTable, questions: Sequence[Labels], rows: Ints) -> None:
    """Labels count if they are in the sheet; items without one count over the whole project."""
    for labels in questions:
        status = labels.answers.status
        cases = {
            "expert": status[rows] == Status.EXPERT,
            "undecidable": status == Status.UNDECIDABLE,
            "crowd": status[rows] == Status.CROWD,
            "open": is_open(status) & ~labels.weak,
        }
        if request.options.fill_weak:
            cases[_WEAK] = labels.weak[rows]
        sheet.questions[labels.answers.question.key] = {
            name: int(np.count_nonzero(flags)) for name, flags in cases.items()
        }
        if count := _pending(labels.answers):
            sheet.pending[labels.answers.question.key] = count
        sheet.warnings += unanswered(labels.answers)


def unanswered(answers: QuestionState) -> list[str]:
    """A warning for a question that no crowd was asked, such as one added later. Nothing is open on it."""
    if answers.counts.any() or not (count := _pending(answers)):
        return []
    return [
        tr_n(
            count,
            "{question} has no votes, and is still pending for {n:,} tweet.",
            "{question} has no votes, and is still pending for {n:,} tweets.",
            question=answers.question.key,
        )
    ]


def _pending(answers: QuestionState) -> int:
    return int(np.count_nonzero(answers.status == Status.UNVOTED))
