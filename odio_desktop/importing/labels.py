"""Works out what each value of a label column means."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeAlias

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.answers import UNDECIDABLE
from odio_desktop.corpus.scheme import MAX_LABELS, PICK_ONE, SPANS, YES, Question, Scheme, spelling
from odio_desktop.corpus.text import shorten
from odio_desktop.importing.cells import is_placeholder, listed_in
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.options import (
    DECISIONS,
    PREDICTIONS,
    ROLE_OF_KIND,
    VOTES,
    ImportProblem,
    Kind,
    ValueMap,
    listed,
)
from odio_desktop.importing.questions import defined, in_scheme, question_from, with_built_in, with_levels
from odio_desktop.scheme.files import built_in_scheme

# A row, a question and a label, which is None for undecidable.
Answer: TypeAlias = tuple[int, str, str | None]
_DECIMAL = re.compile(r"-?\d+(\.\d+|,\d\d?)?|-?0,\d+")


@dataclass(frozen=True)
class Value:
    """One of the different things written in a label column: a label, an option or a span's label."""

    column: str
    typed: str
    rows: int
    asked: str  # the column's question
    question: str  # the same, unless a map moves the value to another
    meant: str  # after the user's maps; empty for no label
    mapped: bool
    label: str | None = None
    known: bool = True
    is_one_of_several: bool = False  # an option, or a span's label


def read_values(columns: Columns, maps: Sequence[ValueMap], scheme: Scheme) -> list[Value]:
    names = [name for kind in ROLE_OF_KIND.values() for name in columns.named(kind)]
    with_column = {columns.roles[name].question for name in names}
    values = []
    for name in names:
        question = columns.roles[name].question
        fitting = [each for each in maps if each.question == question or each.question not in with_column]
        if columns.roles[name].kind is not Kind.LABEL:
            fitting = [each for each in fitting if each.question in ("", question)]
        fitting.sort(key=lambda each: each.question == question)
        exact = {each.value: each for each in fitting}
        loose = {spelling(each.value): each for each in fitting}
        times = _times(columns, name)
        plain = _plainly(times, defined(scheme, question), bool(columns.table.holds))
        for typed, rows in times.items():
            if found := exact.get(typed) or loose.get(spelling(typed)):
                meaning = (found.question or question, found.label.strip(), True)
            else:
                meaning = (question, plain[typed], False)
            values.append(Value(name, typed, rows, question, *meaning))
    return values


def _plainly(cells: Collection[str], question: Question | None, is_exact: bool) -> dict[str, str]:
    """Nothing for a placeholder, and a point for a decimal comma, unless the question has such a label."""
    meant = {cell: cell.strip() for cell in cells}
    gaps = set() if is_exact or "+" in meant.values() else set(filter(is_placeholder, cells))
    numbers = [cell for cell in cells if _DECIMAL.fullmatch(meant[cell])]
    if 2 * len(numbers) < len(cells) - len(gaps):
        numbers = []
    changed = {cell: meant[cell].replace(",", ".") for cell in numbers} | dict.fromkeys(gaps, "")
    return meant | {
        cell: own for cell, own in changed.items() if not (question and question.find_label(cell.strip()))
    }


def _times(columns: Columns, name: str) -> Counter[str]:
    cells, kind = Counter(columns.table.columns[name]), columns.roles[name].kind
    if kind is Kind.LABEL:
        return cells
    times = Counter(dict.fromkeys(columns.table.options.get(name, ()), 0))
    for cell, rows in cells.items():
        for typed in _typed_in(cell, kind):
            times[typed] += rows
    return times


def _typed_in(cell: str, kind: Kind) -> list[str]:
    """The labels in a cell of the long layout."""
    if kind is Kind.LABEL or not cell:
        return [cell] * bool(cell)
    given = json.loads(cell)
    if kind is Kind.SPANS:
        return [label for _, _, label, _ in given if label]
    return [option for option in given if isinstance(given, list) or given[option] == YES]


def extend_scheme(
    scheme: Scheme,
    files: Sequence[tuple[Columns, list[Value]]],
    kinds: Mapping[str, str],
    levels: Mapping[str, str],
) -> Scheme:
    """Add the questions that the files answer. A new one takes its labels from all of them."""
    files = [(columns, values) for columns, values in files if columns.role != PREDICTIONS]
    spanning = [c.roles[name].question for c, _ in files for name in c.named(Kind.SPANS)]
    if not scheme.questions and not spanning and not any(values for _, values in files):
        return replace(built_in_scheme(), context=scheme.context)
    scheme = with_built_in(scheme, {value.question for _, values in files for value in values})
    new: dict[str, list[str]] = {}
    for columns, values in files:
        for value in values:
            usable = value.meant and (value.mapped or not columns.table.foreign_labels)
            if usable and value.question and not defined(scheme, value.question):
                labels = new.setdefault(value.question, [])
                if not _gave_up(columns, value):
                    labels.append(value.meant)
    new |= {key: [] for key in spanning if key not in new and not defined(scheme, key)}
    for key, labels in new.items():
        if len(set(map(spelling, labels))) > MAX_LABELS:
            raise ImportProblem(
                tr(
                    "The question “{key}” would have over {most} labels, such as {labels}.",
                    key=key,
                    most=MAX_LABELS,
                    labels=listed(labels[:3]),
                ),
                flag=tr("Name the column that holds the labels with --label."),
                window=tr("Check which column holds the labels."),
            )
    offered = {c.roles[name].question for c, _ in files for name in c.table.options if name in c.roles}
    questions = [
        question_from(key, labels, kinds.get(key, PICK_ONE), key in offered)
        for key, labels in new.items()
        if labels or key in spanning
    ]
    rated = {c.roles[name].question for c, _ in files for name in c.table.scales if name in c.roles}
    rated &= {each.key for each in questions if all(map(str.isdecimal, each.label_keys))}
    levels = {**dict.fromkeys(rated, levels.get("", "ordinal")), **levels}
    return scheme.with_questions(with_levels(questions, levels))


def _gave_up(columns: Columns, value: Value) -> bool:
    return columns.role == DECISIONS and spelling(value.meant) == UNDECIDABLE


def resolve(columns: Columns, values: Sequence[Value], scheme: Scheme) -> list[Value]:
    resolved = []
    for value in values:
        question = in_scheme(scheme, value.question)
        if question and question.kind != PICK_ONE and not _can_answer(columns, value, question):
            value = replace(value, meant="")
        label = question.find_label(value.meant) if question and value.meant else None
        known = not value.meant or label is not None or (question is not None and _gave_up(columns, value))
        if columns.table.foreign_labels and value.meant and not value.mapped:
            label, known = None, False
        # An option that was on offer, and that nobody ticked, need not be the project's.
        known, several = known or not value.rows, question is not None and question.kind != PICK_ONE
        resolved.append(replace(value, label=label, known=known, is_one_of_several=several))
    return resolved


def _can_answer(columns: Columns, value: Value, question: Question) -> bool:
    """A tool's predictions do not stop its votes, and a question without labels takes bare spans."""
    is_span = columns.roles[value.column].kind is Kind.SPANS
    if columns.role == PREDICTIONS and columns.table.holds:
        return False
    if value.meant and (columns.role == PREDICTIONS or (question.kind == SPANS and not is_span)):
        raise user_error(
            "“{name}” has single labels for {question}, which takes several at once.",
            name=columns.table.name,
            question=question.key,
        )
    return bool(question.labels) or _gave_up(columns, value)


def check_known(columns: Columns, values: Sequence[Value], scheme: Scheme) -> None:
    unknown = [value for value in values if not value.known]
    if not unknown:
        return
    table, first = columns.table, unknown[0]
    question = in_scheme(scheme, first.question)
    if table.foreign_labels and not first.mapped:
        numbers = listed([value.typed for value in unknown if not value.mapped])
        raise ImportProblem(
            tr(
                "The labels {numbers} of “{name}” are only the tool’s own numbers.",
                numbers=numbers,
                name=table.name,
            ),
            flag=tr(
                "Give each a meaning with --map {typed}=QUESTION:LABEL, or none with --map N=.",
                typed=first.typed,
            ),
            window=tr("Choose what each means under “Labels”."),
        )
    if question is None and columns.role == PREDICTIONS and first.question:
        raise user_error(
            "The project has no question “{question}” for “{name}” to predict.",
            question=first.question,
            name=table.name,
        )
    if question is None:
        raise ImportProblem(
            tr(
                "It is not clear which question the column “{column}” of “{name}” answers.",
                column=first.column,
                name=table.name,
            ),
            flag=tr(
                "Say so with --question KEY. The questions are {questions}.", questions=", ".join(scheme.keys)
            ),
            window=tr("Choose the question above the preview."),
        )
    typed = shorten(first.typed, 40)
    known = tr("Its labels are {labels}.", labels=question.label_list())
    if first.mapped:
        raise user_error(
            "“{typed}” is mapped to “{meant}”, which is not a label of {question}. {known}",
            typed=typed,
            meant=first.meant,
            question=question.key,
            known=known,
        )
    kind, cells = columns.roles[first.column].kind, table.columns[first.column]
    place = table.place(next(row for row, cell in enumerate(cells) if first.typed in _typed_in(cell, kind)))
    if columns.role == VOTES and columns.origin is None and _lists_labels(first.typed, question):
        raise ImportProblem(
            tr(
                "“{name}”, {place}: “{typed}” holds several labels of {question}.",
                name=table.name,
                place=place,
                typed=typed,
                question=question.key,
            ),
            flag=tr(
                'If each is a vote, add --column "{column}=nested:{question}"; if not, --map '
                '"{typed}=LABEL".',
                column=first.column,
                question=question.key,
                typed=typed,
            ),
            window=tr("If each is a vote, give the column the role “Several votes in a cell”."),
        )
    others = list(dict.fromkeys(value.typed for value in unknown if value.typed != first.typed))
    raise ImportProblem(
        tr_n(
            first.rows,
            "“{name}”, {place}: “{typed}” ({n:,} row) is not a label of {question}. {known}",
            "“{name}”, {place}: “{typed}” ({n:,} rows) is not a label of {question}. {known}",
            name=table.name,
            place=place,
            typed=typed,
            question=question.key,
            known=known,
        )
        + (" " + tr("Also unknown: {others}.", others=listed(others)) if others else ""),
        flag=tr('Add --map "{typed}=LABEL", or --map "{typed}=" for no label.', typed=typed)
        + (" " + tr("If the column counts votes, name it with --counts.") if typed.isdecimal() else ""),
        window=tr("Choose what each means under “Labels”."),
    )


def _lists_labels(cell: str, question: Question) -> bool:
    with suppress(ValueError):
        parts = [*filter(None, listed_in(cell))]
        return len(parts) > 1 and all(map(question.find_label, parts))
    return False


def answers_in(columns: Columns, values: Sequence[Value]) -> Iterator[Answer]:
    values = [value for value in values if not value.is_one_of_several]
    for name in columns.named(Kind.LABEL):
        meanings = {value.typed: value for value in values if value.column == name and value.meant}
        for row, typed in enumerate(columns.table.columns[name]):
            if value := meanings.get(typed):
                yield row, value.question, value.label
