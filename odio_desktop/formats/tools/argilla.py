"""Argilla's records, nested or flattened into parallel lists."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from odio_desktop.formats.containers.json_values import Number, Records, cell, parse_cell
from odio_desktop.formats.marks import Mark, from_utf16
from odio_desktop.formats.roles import ColumnRole, Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import Annotations, ToolPrediction, long_table, prediction_tables
from odio_desktop.formats.tools.answers import Ticks, marks_in, spelt_spans, ticks, ticks_in
from odio_desktop.formats.tools.fields import column, list_in, misshapen, object_in
from odio_desktop.formats.tools.items import items_of

_TOOL = "Argilla"  # not translated: a name
_BOOKKEEPING = {"id", "status", "_server_id", "inserted_at", "updated_at"}
_OF_A_QUESTION = re.compile(r".+\.(responses(\.users|\.status)?|suggestion(\.score|\.agent)?)")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class _Response(NamedTuple):
    question: str
    value: Any
    user: Any
    status: Any


def read_nested(records: Records) -> list[Table]:
    values, frame = records.values, records.frame
    if not isinstance(values[0].get("fields"), dict) or "responses" not in values[0]:
        return []
    own, responses, suggestions = [], [], []
    for row, record in enumerate(values):
        own.append(object_in(record, "metadata", frame, row) | object_in(record, "fields", frame, row))
        given = object_in(record, "responses", frame, row)
        responses.append(
            [
                _Response(question, each.get("value"), each.get("user_id"), each.get("status"))
                for question in given
                for each in list_in(given, question, frame, row, dict)
            ]
        )
        suggested = object_in(record, "suggestions", frame, row)
        for question in suggested:
            each = object_in(suggested, question, frame, row)
            model, answer = cell(each.get("agent")), ticks(each.get("value"))
            suggestions.append(ToolPrediction(row, model, question, answer, each.get("score")))
    fields = list(values[0]["fields"])
    ids = [cell(record.get("id")) for record in values]
    items = _items(frame, records.table(own).columns, ids, fields[0] if len(fields) == 1 else "text")
    return _tables(items, responses, suggestions)


def read_flattened(table: Table) -> list[Table]:
    questions = [
        name.removesuffix(".responses.users") for name in table.columns if ".responses.users" in name
    ]
    if not questions or not all(f"{question}.responses" in table.columns for question in questions):
        return []
    responses: list[list[_Response]] = [[] for _ in table.lines]
    for question in questions:
        lists = [_lists(table, f"{question}.responses{part}") for part in ("", ".users", ".status")]
        for row, (values, users, statuses) in enumerate(zip(*lists, strict=True)):
            if len(users) != len(values) or len(statuses) not in (0, len(values)):
                raise misshapen(table, row, f"{question}.responses")
            each = zip(values, users, statuses or [None] * len(values), strict=True)
            responses[row] += [_Response(question, *response) for response in each]
    suggestions, blank = [], [""] * len(table)
    for name, cells in table.columns.items():
        if name.endswith(".suggestion"):
            agents, scores = (column(table, name + part) or blank for part in (".agent", ".score"))
            suggestions += [
                ToolPrediction(row, agents[row], name.rpartition(".")[0], ticks_in(text), scores[row])
                for row, text in enumerate(cells)
            ]
    inputs = {
        name: cells
        for name, cells in table.columns.items()
        if name not in _BOOKKEEPING and not _OF_A_QUESTION.fullmatch(name)
    }
    return _tables(_items(table, inputs, table.columns.get("id", ()), "text"), responses, suggestions)


def _lists(table: Table, header: str) -> list[list[Any]]:
    lists: list[Any] = [
        parse_cell(text) if text else [] for text in column(table, header) or [""] * len(table)
    ]
    for row, each in enumerate(lists):
        if not isinstance(each, list):
            raise misshapen(table, row, header)
    return lists


def _items(source: Table, inputs: Mapping[str, Sequence[str]], ids: Sequence[str], text: str) -> Table:
    """A record's id is the user's, unless Argilla had to make one up."""
    items = items_of(source, inputs, "id", ids, text)
    return replace(items, foreign_ids=items.foreign_ids and any(map(_UUID.fullmatch, ids)))


def _tables(
    items: Table, responses: Sequence[Sequence[_Response]], suggestions: Sequence[ToolPrediction]
) -> list[Table]:
    annotations = Annotations(may_be_prose=True, unread=_rankings(responses))
    for row, given in enumerate(responses):
        forms: dict[tuple[str, str], list[dict[str, Ticks]]] = {}
        for question, value, user, status in given:
            filled = forms.setdefault((cell(user), cell(status) or "submitted"), [{}])
            if question in filled[-1]:
                filled.append({})
            if question in annotations.unread:
                continue
            filled[-1][question] = _spans(value, items, row) or ticks(value)
            if isinstance(value, list):
                annotations.kinds[question] = Kind.CHOICES
        for (user, status), filled in forms.items():
            for answers in filled:
                annotations.add(row, user, answers, "" if status == "submitted" else status)
        if not forms:
            annotations.add(row)
    # A label is always a string, even one of digits.
    rated = {each.question for each in chain.from_iterable(responses) if isinstance(each.value, Number)}
    votes = replace(long_table(_TOOL, items, annotations), scales=sorted(rated))
    return [votes, *prediction_tables(_TOOL, items, votes, suggestions)]


def _rankings(responses: Sequence[Sequence[_Response]]) -> list[str]:
    """The client writes a ranking as it does ticks, but every answer has all the options, in some order."""
    orders: dict[str, set[tuple[str, ...]]] = {}
    for question, value, *_ in chain.from_iterable(responses):
        if isinstance(value, list) and value and not (isinstance(value[0], dict) and "start" in value[0]):
            orders.setdefault(question, set()).add(ticks(value) or ())
    return [
        question
        for question, own in orders.items()
        if () in own or (len(own) > 1 and len(set(map(frozenset, own))) == 1)
    ]


def _spans(value: Any, items: Table, row: int) -> Ticks:
    """Its page counts UTF-16 units, and a script counts code points: the edges of words tell which."""
    if not (marks := marks_in(value) if isinstance(value, list) else []):
        return None
    shown = [header for header, role in items.roles.items() if role == ColumnRole(Kind.TEXT)] or items.columns
    text = max((items.columns[header][row] for header in shown), key=len, default="")
    edges = {edge for word in re.finditer(r"\w+", text) for edge in word.span()}

    def fit(mark: Mark) -> int:
        return (mark.start in edges) + (mark.end in edges)

    return spelt_spans(
        max([from_utf16(mark, text) for mark in marks], marks, key=lambda own: sum(map(fit, own)))
    )
