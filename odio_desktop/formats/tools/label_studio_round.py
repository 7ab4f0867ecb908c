"""What Odio puts in its Label Studio tasks, and how that turns their export back into its own questions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from odio_desktop.corpus.scheme import PICK_ONE, Scheme
from odio_desktop.formats.roles import ColumnRole, Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import free_name
from odio_desktop.formats.tools.answers import Ticks, ticks

ID, TEXT, ROUND, QUESTIONS = FIELDS = ("odio_id", "text", "odio_round", "odio_questions")
BOOKKEEPING = ("id", "annotator", "annotation_id", "lead_time", "created_at", "updated_at", "agreement")
TEXT_BOX = "_detail"
CONTEXT, LISTS = "odio_context", "odio_lists"  # only where the scheme needs them
UNLABELLED = "%"  # a span needs a label there, and no key has this alias

# Label Studio gives commas, dots, @ and $ a meaning in names and values, so they travel as in a URL.
_UNSAFE_IN_NAME = re.compile(r"[^\w-]")
_UNSAFE_IN_ALIAS = re.compile(r"[^\w .-]")


def tag_name(question: str) -> str:
    # A flat export has one column of each name.
    if question.lower() in (*FIELDS, CONTEXT, LISTS, *BOOKKEEPING):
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
        if header == QUESTIONS:
            continue
        if header == ROUND:
            role = ColumnRole(Kind.ROUND)
        elif header in boxes:
            role = ColumnRole(Kind.DETAIL, unquote(header.removesuffix(TEXT_BOX)))
        elif header in asked and role != ColumnRole(Kind.CHOICES):
            role, cells = ColumnRole(Kind.LABEL, unquote(header)), [*map(unquote, cells)]
            if role.question != header:
                name = free_name(role.question, {**table.columns, **columns}, "question")
        columns[name] = cells
        if role:
            roles[name] = role
    return replace(table, columns=columns, roles=roles, exact_texts=True)


def _percent(text: str) -> str:
    return "".join(f"%{byte:02X}" for byte in text.encode())
