"""The answers to tick-all and span questions, as the labels and spans that the log holds."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from odio_desktop.corpus.answers import UNDECIDABLE, span_answer
from odio_desktop.corpus.scheme import NO, PICK_ONE, TICK_ALL, YES, Question, Scheme
from odio_desktop.formats.marks import Mark
from odio_desktop.importing.answer_file import AnswerFile, RowAccount
from odio_desktop.importing.items import ItemDraft
from odio_desktop.importing.labels import Answer, Value
from odio_desktop.importing.options import DECISIONS, Kind
from odio_desktop.importing.placing import SpanPlacer
from odio_desktop.importing.summary import ImportSummary


def with_several(
    sheet: AnswerFile,
    scheme: Scheme,
    items: ItemDraft,
    account: RowAccount,
    summary: ImportSummary,
) -> AnswerFile:
    """The sheet with those answers worked out."""
    meanings: dict[tuple[str, str], dict[str, Value]] = defaultdict(dict)
    for name, role in sheet.columns.roles.items():
        if role.kind in (Kind.CHOICES, Kind.SPANS):
            meanings[name, role.question] = {}
    for value in sheet.values:
        meanings[value.column, value.question][value.typed] = value
    answers: list[Answer] = []
    spans: dict[str, list[str]] = {}
    placer = SpanPlacer(sheet, items.texts() if sheet.columns.named(Kind.SPANS) else {})
    for (name, key), meaning in meanings.items():
        question = scheme.find(key)
        if question is None or question.kind == PICK_ONE:
            continue
        for rows, cells in _by_person(sheet, name, question, meaning):
            if question.kind == TICK_ALL:
                labels = _ticks(question, cells, meaning)
            else:
                marks = [Mark(*each) for cell in cells for each in cell]
                labels = {key: None}
                if not any(_gives_up(meaning.get(mark.label)) for mark in marks):
                    named = [mark._replace(label=_label(meaning.get(mark.label))) for mark in marks]
                    placed = placer.place(rows[-1], named)
                    labels[key], packed = span_answer(
                        items.in_present_text(sheet.items.of_row[rows[-1]], placed)
                    )
                    for row in rows:
                        (spans.get(key) or spans.setdefault(key, [""] * len(sheet.table)))[row] = packed
            account.join(rows)
            # Any row of a decision may carry a note.
            for row in rows if sheet.columns.role == DECISIONS else rows[-1:]:
                answers += [(row, *each) for each in labels.items()]
    placer.report(summary)
    return replace(sheet, several=answers, spans=spans)


def _by_person(
    sheet: AnswerFile, name: str, question: Question, meaning: Mapping[str, Value]
) -> Iterator[tuple[list[int], list[Any]]]:
    """Each answer's rows and cells. It has several where a file has a row for each tick or span."""
    columns, cells = sheet.columns, sheet.table.columns[name]
    is_moved = columns.roles[name].kind is Kind.LABEL  # by a map, from another question's column
    read = {c: [c] if is_moved else json.loads(c) for c in set(cells) if c and (c in meaning or not is_moved)}
    people, rounds = sheet.people()[0], columns.cells(Kind.ROUND)
    gathered = is_moved or question.key in columns.gathered
    # Nobody's ticks are a vote each, but nobody's spans on one item belong together.
    nameless = question.takes_spans and not columns.named(Kind.COUNT)
    groups: dict[object, list[int]] = defaultdict(list)
    for row, (item, cell) in enumerate(zip(sheet.items.of_row, cells, strict=True)):
        if item and cell in read:
            together = gathered and (people[row] or nameless)
            groups[(item, people[row], rounds[row].strip() if rounds else "") if together else row].append(
                row
            )
    return ((rows, [read[cells[row]] for row in rows]) for rows in groups.values())


def _ticks(question: Question, cells: Sequence[Any], meaning: Mapping[str, Value]) -> dict[str, str | None]:
    """A list says no to the options that it lacks. A map answers only its own."""
    given: dict[str, str | None] = {}
    for cell in cells:
        if isinstance(cell, list):
            given = dict.fromkeys(question.label_keys, NO) | given
        for typed, answer in (dict.fromkeys(cell, YES) if isinstance(cell, list) else cell).items():
            if _gives_up(meaning.get(typed)):
                return {part.key: None for part in question.parts}
            if (option := _label(meaning.get(typed))) and given.get(option) != YES:
                given[option] = None if answer == UNDECIDABLE else answer
    keys = zip(question.label_keys, question.parts, strict=True)
    return {part.key: given[option] for option, part in keys if option in given}


def _label(value: Value | None) -> str:
    return (value and value.label) or ""


def _gives_up(value: Value | None) -> bool:
    return value is not None and value.label is None and value.meant.casefold() == UNDECIDABLE
