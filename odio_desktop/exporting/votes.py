"""Every round's standing votes in the long layout, as an import reads them back."""

from collections.abc import Sequence

import numpy as np

from odio_desktop.common.language import tr_n
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import ANONYMOUS
from odio_desktop.corpus.scheme import NO
from odio_desktop.corpus.spans import are_sound, unpack_spans
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.exporting.context import add_context
from odio_desktop.exporting.labels import ticked
from odio_desktop.exporting.spans import spans_cell
from odio_desktop.exporting.table import ExportTable, Request

# The fields of a vote. Sorting on them in this order gives the order of the file.
_FIELDS = _ITEM, _ROUND, _VOTER, _QUESTION, _LABEL, _DETAIL, _COUNT = range(7)
_NOTHING = -1  # as an index, it picks the None that ends each list of names


def votes_sheet(request: Request) -> ExportTable:
    corpus, questions = request.corpus, request.questions
    people: dict[str, str] = {}
    for answers in questions:
        for name in answers.votes.voters:
            people.setdefault(person_key(name), name)
    numbers = {person: number for number, person in enumerate(people)}
    details: dict[str, int] = {}
    parts = [_votes_on(answers, at, numbers, details) for at, answers in enumerate(questions)]
    votes = _summed(np.concatenate([*parts, _placeholders(len(corpus.items), parts)], axis=1))
    starts = _starts_a_row(votes)
    row_of_vote, firsts = np.cumsum(starts) - 1, votes[:, starts]

    sheet = request.item_sheet(firsts[_ITEM].tolist())
    sheet.add("round", _named(firsts[_ROUND], corpus.rounds))
    sheet.add("voter", _named(firsts[_VOTER], [request.privacy.voter(name) for name in people.values()]))
    sheet.add("count", [None if count == _NOTHING else count for count in firsts[_COUNT].tolist()])
    packed, free_texts = [*details, ""], [request.privacy.mask(detail) for detail in details]
    options: list[list[str | None]] = []
    for at, answers in enumerate(questions):
        question, own = answers.question, votes[_QUESTION] == at
        cells = np.full((len(_FIELDS), len(sheet)), _NOTHING)
        cells[:, row_of_vote[own]] = votes[:, own]
        labels = _named(cells[_LABEL], question.label_keys)
        if question.takes_spans:
            marks = zip(sheet.item_rows, labels, cells[_DETAIL].tolist(), strict=True)
            labels = [
                label and spans_cell(request, row, unpack_spans(packed[n]) if are_sound(packed[n]) else [])
                for row, label, n in request.tracked(marks, len(sheet))
            ]
        sheet.add(question.key, labels, question)
        if any(label.free_text for label in question.labels):
            sheet.add(f"{question.key}_detail", _named(cells[_DETAIL], free_texts))
        if question.is_option and question.key != request.options.question:
            # Whoever ticked an option before it was split keeps the set that they gave.
            options.append(labels if answers.origin_counts is None else [each or NO for each in labels])
            if len(options) == len(question.declared.labels):
                sheet.add(question.declared.key, ticked(question.declared, options), question.declared)
                options = []
        request.count_votes(sheet, question, int(votes[_COUNT, own].sum()), len(np.unique(votes[_ITEM, own])))
    if request.options.context:
        # Before `round`, where no import can take it for a question.
        add_context(request, sheet, before="round")
    if clashing := sum(int(answers.votes.clashes.count.sum()) for answers in questions):
        sheet.left_out["contradictory"] = clashing
        sheet.warnings.append(
            tr_n(
                clashing,
                "Copies of the project disagree on {n:,} vote. They are left out.",
                "Copies of the project disagree on {n:,} votes. They are left out.",
            )
        )
    return sheet


def _votes_on(answers: QuestionState, at: int, numbers: dict[str, int], details: dict[str, int]) -> Ints:
    """A column for each vote. Free texts are numbered in `details`."""
    votes, standing = answers.votes, answers.votes.standing
    voter = np.array([*(numbers[person_key(name)] for name in votes.voters), ANONYMOUS])[standing.voter]
    detail = np.full(len(standing), _NOTHING)
    if any(entry.body.details for entry in votes.batches):
        texts = map(votes.detail, standing.batch.tolist(), standing.position.tolist())
        detail[:] = [details.setdefault(text, len(details)) if text else _NOTHING for text in texts]
    question = np.full(len(standing), at)
    return np.stack([standing.row, standing.round, voter, question, standing.label, detail, standing.count])


def _placeholders(items: int, parts: Sequence[Ints]) -> Ints:
    """One empty vote for each item that has none."""
    unvoted = np.ones(items, bool)
    for part in parts:
        unvoted[part[_ITEM]] = False
    empty = np.full((len(_FIELDS), np.count_nonzero(unvoted)), _NOTHING)
    empty[_ITEM] = np.flatnonzero(unvoted)
    return empty


def _summed(votes: Ints) -> Ints:
    """Sorted, with equal counts from several files added up: in one file they would look like a repeat."""
    votes = votes[:, np.lexsort(votes[::-1])]
    firsts = np.flatnonzero(np.diff(votes[:_COUNT], prepend=_NOTHING).any(axis=0))
    summed = votes[:, firsts]
    summed[_COUNT] = np.add.reduceat(votes[_COUNT], firsts)
    return summed


def _starts_a_row(votes: Ints) -> Ints:
    """A known voter's answers to several questions, on one item in one round, share a row."""
    step = np.diff(votes, prepend=_NOTHING)
    starts: Ints = (
        step[[_ITEM, _ROUND, _VOTER, _COUNT]].any(axis=0)
        | (step[_QUESTION] == 0)
        | (votes[_VOTER] == ANONYMOUS)
    )
    return starts


def _named(indexes: Ints, names: Sequence[str]) -> list[str | None]:
    return list(map([*names, None].__getitem__, indexes.tolist()))
