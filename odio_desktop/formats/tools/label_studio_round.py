"""What Odio puts in its Label Studio tasks, and how that turns their export back into its own questions."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from odio_desktop.corpus.scheme import PICK_ONE, SPANS, Scheme
from odio_desktop.formats.roles import ColumnRole, Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import Annotations, free_name
from odio_desktop.formats.tools.answers import Ticks, ticks

ID, TEXT, ROUND, QUESTIONS = FIELDS = ("odio_id", "text", "odio_round", "odio_questions")
BOOKKEEPING = ("id", "annotator", "annotation_id", "lead_time", "created_at", "updated_at", "agreement")
TEXT_BOX = "_detail"
CONTEXT, LISTS = "odio_context", "odio_lists"  # only where the scheme needs them
OWN_INPUTS = (*FIELDS, CONTEXT, LISTS)
UNLABELLED = "%"  # a span needs a label there, and no key has this alias

# Label Studio gives commas, dots, @ and $ a meaning in names and values, so they travel as in a URL.
_UNSAFE_IN_NAME = re.compile(r"[^\w-]")
_UNSAFE_IN_ALIAS = re.compile(r"[^\w .-]")


def tag_name(question: str) -> str:
    # A flat export has one column of each name.
    if question.lower() in (*OWN_INPUTS, *BOOKKEEPING):
        return _percent(question[0]) + question[1:]
    return _UNSAFE_IN_NAME.sub(lambda found: _percent(found[0]), question)


def alias(label: str) -> str:
    return _UNSAFE_IN_ALIAS.sub(lambda found: _percent(found[0]), label)


def pack_lists(scheme: Scheme) -> str:
    """The questions to which nothing is an answer, each with its kind and any condition."""
    return ",".join(
        "=".join(
            [tag_name(each.key), each.kind, *((tag_name(when.question), alias(when.label)) if when else ())]
        )
        for each in scheme.questions
        if each.kind != PICK_ONE
        for when in [each.when]
    )


def add_empty_answers(annotations: Annotations, columns: Mapping[str, Sequence[str]]) -> None:
    """Label Studio writes no result for a question that was on show and got no tick or span."""
    packed = columns.get(LISTS)
    for at, row in enumerate(annotations.rows if packed else ()):
        for name, kind, *when in (each.split("=") for each in (packed or ())[row].split(",") if "=" in each):
            annotations.kinds[name] = Kind.SPANS if kind == SPANS else Kind.CHOICES
            own, parents = (annotations.answers.setdefault(each, []) for each in (name, [*when, name][0]))
            for given in (own, parents):
                given += [None] * (len(annotations.rows) - len(given))
            if own[at] is None and annotations.people[at] and (not when or when[-1] in (parents[at] or ())):
                own[at] = ()


def questions(columns: Mapping[str, Sequence[str]]) -> set[str]:
    """The names of the tags that Odio asked for. None, unless the tasks are its own."""
    return {name for cell in set(columns.get(QUESTIONS, ())) for name in cell.split()}


def text_boxes(columns: Mapping[str, Sequence[str]]) -> set[str]:
    return {name + TEXT_BOX for name in questions(columns)}


def typed(value: Any) -> Ticks:
    """What a text box holds, as a single answer."""
    return ticks("\n".join(ticks(value) or ()))


def restore(table: Table) -> Table:
    """The votes under the project's keys and in the round that they were sent out for."""
    asked, boxes = questions(table.columns), text_boxes(table.columns)
    if not asked:
        return table
    columns: dict[str, Sequence[str]] = {}
    roles: dict[str, ColumnRole] = {}
    for header, cells in table.columns.items():
        name, role = header, table.roles.get(header)
        if header in (QUESTIONS, CONTEXT, LISTS):
            continue
        if header == ROUND:
            role = ColumnRole(Kind.ROUND)
        elif header in boxes:
            role = ColumnRole(Kind.DETAIL, unquote(header.removesuffix(TEXT_BOX)))
        elif header in asked:
            kind = role.kind if role and role.kind in (Kind.CHOICES, Kind.SPANS) else Kind.LABEL
            role, cells = ColumnRole(kind, unquote(header)), [_unquoted(cell, kind) for cell in cells]
            if role.question != header:
                name = free_name(role.question, {**table.columns, **columns}, "question")
        columns[name] = cells
        if role:
            roles[name] = role
    return replace(table, columns=columns, roles=roles, exact_texts=True)


def _unquoted(cell: str, kind: Kind) -> str:
    if kind is Kind.LABEL or not cell:
        return unquote(cell)
    keys = [
        unquote(each) if kind is Kind.CHOICES else each | {"label": unquote(each["label"].rstrip(UNLABELLED))}
        for each in json.loads(cell)
    ]
    return json.dumps(keys, ensure_ascii=False)


def _percent(text: str) -> str:
    return "".join(f"%{byte:02X}" for byte in text.encode())
