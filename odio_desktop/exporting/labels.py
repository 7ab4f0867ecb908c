"""The label that each item is exported with: its gold one or, on request, the crowd's narrow lead."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from odio_desktop.common.language import tr_n
from odio_desktop.corpus.arrays import NO_LABEL, Flags, Ints
from odio_desktop.corpus.gold import UNDECIDED, Status, is_open, joint_status
from odio_desktop.corpus.scheme import TICK_ALL, YES, Question
from odio_desktop.corpus.spans import Span
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.cells import joined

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
    """One question over all items. A tick-all question has an answer where each of its options has one."""

    question: Question
    parts: Sequence[QuestionState]
    label: Ints  # NO_LABEL where there is no answer
    status: Ints
    weak: Flags
    options: Sequence["Labels"] = ()

    def keys(self, rows: Ints) -> list[str | None]:
        if self.options:
            return ticked(self.question, [option.keys(rows) for option in self.options])
        keys = self.question.label_keys
        return [keys[label] if label >= 0 else None for label in self.label[rows].tolist()]

    def spans(self, row: int) -> list[Span] | None:
        answers = self.parts[0]
        return answers.spans[row].majority if answers.spans and self.weak[row] else answers.gold_spans(row)

    def sources(self, rows: Ints) -> list[str | None]:
        cases = zip(self.status[rows].tolist(), self.weak[rows].tolist(), strict=True)
        return [_WEAK if weak else _SOURCES.get(status) for status, weak in cases]


def ticked(question: Question, options: Sequence[Sequence[str | None]]) -> list[str | None]:
    """A cell for each row of the options' yeses and noes. It is empty unless all of them are answered."""
    return [
        None if None in row else joined(compress(question.label_keys, map(YES.__eq__, row)))
        for row in zip(*options, strict=True)
    ]


def export_labels(corpus: Corpus, fill_weak: bool) -> dict[str, Labels]:
    """By the key of each question, as counted and as declared."""
    found: dict[str, Labels] = {}
    for key, answers in corpus.answers.items():
        weak, label = np.zeros(len(corpus.items), bool), answers.gold
        if fill_weak:
            weak = answers.status == Status.AMBIGUOUS
            if when := answers.question.when:
                # What rests on a weak label is weak too, however clear its own votes. A dormant
                # decision stays dormant, and no vote takes its place.
                parent = found[when.question]
                opened = parent.weak & (parent.label == parent.question.label_keys.index(when.label))
                weak |= opened & (answers.verdict == UNDECIDED)
            weak &= answers.counts.any(axis=1) & ~answers.tied
            label = np.where(weak, answers.leading, label)
        found[key] = Labels(answers.question, [answers], label, answers.status, weak)
    for question in corpus.scheme.declared.questions:
        if question.kind == TICK_ALL:
            found[question.key] = _whole(question, [found[part.key] for part in question.parts])
    return found


def _whole(question: Question, options: Sequence[Labels]) -> Labels:
    complete = np.logical_and.reduce([option.label >= 0 for option in options])
    weak = complete & np.logical_or.reduce([option.weak for option in options])
    parts, status = [option.parts[0] for option in options], joint_status([each.status for each in options])
    return Labels(question, parts, np.where(complete, 0, NO_LABEL), status, weak, options)


def asked_labels(request: Request, questions: Sequence[Question]) -> list[Labels]:
    every = export_labels(request.corpus, request.options.fill_weak)
    return [every[question.key] for question in questions]


def training_rows(request: Request, labels: Labels) -> tuple[ExportTable, Ints]:
    """The items that have both an answer and a text, and a sheet with their counts but no columns yet."""
    texts, labelled = request.corpus.items.texts, labelled_rows(request, [labels])
    rows = labelled[np.array([bool((texts[row] or "").strip()) for row in labelled.tolist()], bool)]
    sheet = ExportTable({}, rows.tolist(), left_out(request, [labels], labelled))
    if len(rows) < len(labelled):
        sheet.left_out["without_text"] = len(labelled) - len(rows)
    count_sources(request, sheet, [labels], rows)
    return sheet, rows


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
        applies = unexplained & np.logical_or.reduce([each.status == status for each in questions])
        unexplained &= ~applies
        reasons[why] = int(np.count_nonzero(applies))
    return {why: count for why, count in reasons.items() if count}


def count_sources(request: Request, sheet: ExportTable, questions: Sequence[Labels], rows: Ints) -> None:
    """Labels count if they are in the sheet; items without one count over the whole project."""
    for labels in questions:
        status = labels.status
        cases = {
            "expert": status[rows] == Status.EXPERT,
            "undecidable": status == Status.UNDECIDABLE,
            "crowd": status[rows] == Status.CROWD,
            "open": is_open(status) & ~labels.weak,
        }
        if request.options.fill_weak:
            cases[_WEAK] = labels.weak[rows]
        sheet.questions[labels.question.key] = {
            name: int(np.count_nonzero(flags)) for name, flags in cases.items()
        }
        if count := _pending(labels):
            sheet.pending[labels.question.key] = count
        by_crowd = rows[(status[rows] == Status.CROWD) | labels.weak[rows]]
        sheet.warnings += unanswered(labels) + tied_span_labels(labels.parts[0], by_crowd)


def tied_span_labels(answers: QuestionState, rows: Ints) -> list[str]:
    """A warning for the crowd's spans on these items that lack a label, though the question has labels."""
    if answers.spans is None or not answers.question.declared.labels:
        return []
    count = sum(not span.label for row in rows.tolist() for span in answers.spans[row].majority)
    warning = tr_n(
        count,
        "{question}: {n:,} gold span has no label, because none leads among its voters. Decide its tweet to "
        "give it one.",
        "{question}: {n:,} gold spans have no label, because none leads among their voters. Decide their "
        "tweets to give them one.",
        question=answers.question.key,
    )
    return [warning] if count else []


def unanswered(labels: Labels) -> list[str]:
    """A warning for a question that no crowd was asked, such as one added later. Nothing is open on it."""
    if all(part.counts.any() for part in labels.parts) or not (count := _pending(labels)):
        return []
    unvoted = [part.question.key for part in labels.parts if not part.counts.any()]
    return [
        tr_n(
            count,
            "{question} has no votes, and is still pending for {n:,} tweet.",
            "{question} has no votes, and is still pending for {n:,} tweets.",
            question=key,
        )
        for key in (unvoted if len(unvoted) < len(labels.parts) else [labels.question.key])
    ]


def awaiting_review(corpus: Corpus, question: Question) -> int:
    waiting = [corpus.answers[part.key].awaiting_review for part in question.parts]
    return int(np.logical_or.reduce(waiting).sum())


def _pending(labels: Labels) -> int:
    return int(np.count_nonzero(labels.status == Status.UNVOTED))
