"""Potato: version 1's `annotated_instances`, and version 2's exports and `user_state.json`."""

import ast
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from odio_desktop.formats.containers.json_values import Record, Records, cell, parse_cell
from odio_desktop.formats.roles import ColumnRole, Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import CONTROL, SURVEY, Annotations, free_name, long_table
from odio_desktop.formats.tools.fields import column, list_in, member_of, misshapen, object_in
from odio_desktop.formats.tools.items import items_of
from odio_desktop.formats.tools.potato_forms import VALUE_INPUTS, Form, add_answers

BY_A_MODEL = "by a model"  # not translated: a key in JSON
_LABELS, _SPANS = "instance_id_to_label_to_value", "instance_id_to_span_to_value"
_OF_A_ROW = ("instance_id", "user_id", "user", "displayed_text")
_BOOKKEEPING = ("annotator_origin", "engine_")
_OTHER_FILES = {"annotation_order.txt", "assigned_user_data.json", "task_assignment.json"}


class _Potato(Table):
    """Marks the tables that `name_voters` is about."""


def read_records(records: Records) -> list[Table]:
    first, frame = records.values[0], records.frame
    if _LABELS in first:
        return _read_state(first, frame)
    is_old = {"label_annotations", "span_annotations"} <= first.keys()
    if not (is_old or {"instance_id", "user_id", "labels", "spans", "links"} <= first.keys()):
        return []
    forms = []
    for row, record in enumerate(records.values):
        form = Form(cell(record.get("instance_id", record.get("id"))), cell(record.get("user_id")))
        form.text = cell(record.get("displayed_text"))
        form.origin = cell(object_in(record, "annotator_origin", frame, row).get("kind"))
        given = object_in(record, "label_annotations" if is_old else "labels", frame, row)
        for scheme, inputs in given.items():
            for name, value in (inputs if isinstance(inputs, dict) else {"": inputs}).items():
                form.fill(scheme, name, cell(value))
        marked = (
            {"spans": record.get("span_annotations")} if is_old else object_in(record, "spans", frame, row)
        )
        form.spans = {scheme: list_in(marked, scheme, frame, row, dict) for scheme in marked}
        forms.append(form)
    return _tables(frame, forms)


def _read_state(state: Record, frame: Table) -> list[Table]:
    labels, marked = (object_in(state, key, frame, 0) for key in (_LABELS, _SPANS))
    origin = cell(object_in(state, "origin", frame, 0).get("kind"))
    forms = []
    for item in labels | marked:
        form = Form(item, cell(state.get("user_id")), origin=origin)
        for key, value in _pairs(labels, item, frame):
            form.fill(cell(key.get("schema")), cell(key.get("name")), cell(value))
        for span, _ in _pairs(marked, item, frame):
            form.spans.setdefault(cell(span.get("schema")), []).append(span)
        forms.append(form)
    return _tables(replace(frame, lines=range(1, len(forms) + 1), unit="record"), forms)


def _pairs(by_item: Record, item: str, frame: Table) -> list[Any]:
    pairs = list_in(by_item, item, frame, 0, list)
    if not all(len(pair) == 2 and isinstance(pair[0], dict) for pair in pairs):
        raise misshapen(frame, 0, item)
    return pairs


def read_table(table: Table) -> list[Table]:
    ids, people = column(table, "instance_id"), column(table, "user_id") or column(table, "user")
    headers = [
        h for h in table.columns if h.lower() not in _OF_A_ROW and not h.lower().startswith(_BOOKKEEPING)
    ]
    if not (ids and people and (inputs := _inputs(table, headers))):
        return []
    blank = [""] * len(table)
    texts, origins = (column(table, name) or blank for name in ("displayed_text", "annotator_origin"))
    forms = [Form(*each) for each in zip(ids, people, texts, origins, strict=True)]
    for header, (scheme, name) in inputs.items():
        for row, (form, text) in enumerate(zip(forms, table.columns[header], strict=True)):
            if (is_old := scheme.lower() == "span_annotation") or name.lower() == "_spans":
                marked = form.spans.setdefault("spans" if is_old else scheme, [])
                marked += list_in({header: _listed(text)}, header, table, row, dict)
            elif not name.lower().startswith("_room"):
                form.fill(scheme, name, text)
    return _tables(
        table, forms, {header: table.columns[header] for header in headers if header not in inputs}
    )


def _inputs(table: Table, headers: Sequence[str]) -> dict[str, tuple[str, str]]:
    """The scheme and input of each column of answers. Empty if the table is not Potato's."""
    if old := {header: header.partition(":::")[::2] for header in headers if ":::" in header}:
        return old
    inputs, is_potato = {}, False
    for header in headers:
        # A ticked input holds its own name, which may have dots too.
        values = {" ".join(text.split()) for text in set(table.columns[header])} - {""}
        name = min(values) if len(values) == 1 else ""
        if name and header.lower().endswith(f".{name.lower()}"):
            inputs[header], is_potato = (header[: -len(name) - 1], name), True
        else:
            inputs[header] = header.rpartition(".")[::2] if "." in header else (header, "")
            is_potato = is_potato or inputs[header][1].lower() in (*VALUE_INPUTS, "_spans")
    schemes = {scheme for scheme, name in inputs.values() if name}
    return {header: own for header, own in inputs.items() if own[0] in schemes and is_potato}


def _listed(text: str) -> Any:
    """Version 1 spells its spans as Python does."""
    if (value := parse_cell(text)) is not None:
        return value
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return ast.literal_eval(text)
    return text.strip()


def _tables(frame: Table, forms: Sequence[Form], added: Mapping[str, Sequence[str]] = {}) -> list[Table]:
    """`added` are columns of the user's."""
    ids, texts = [form.item for form in forms], [form.text for form in forms]
    items = items_of(frame, {**added, "text": texts} if any(texts) else added, "instance_id", ids, "text")
    annotations = Annotations.one_per_row(frame, [form.user for form in forms], {}, [*map(_reason, forms)])
    add_answers(annotations, forms)
    # not translated: a name
    return [_Potato(**vars(long_table("Potato", replace(items, foreign_ids=False), annotations)))]


def _reason(form: Form) -> str:
    if form.item.endswith(".html"):
        return SURVEY
    if "_testing_" in form.item or form.item.startswith("prestudy"):
        return CONTROL
    return "" if form.origin in ("", "human") else BY_A_MODEL


def name_voters(tables: Sequence[Table], zipped: bool) -> list[Table]:
    """Version 1 keeps a file of the same name in a folder for each user. Other tables pass through."""
    if not any(isinstance(table, _Potato) for table in tables):
        return list(tables)
    return [_with_voter(table) for table in tables if member_of(table).name not in _OTHER_FILES]


def _with_voter(table: Table) -> Table:
    if not isinstance(table, _Potato) or ColumnRole(Kind.PERSON) in table.roles.values():
        return table
    path, header = member_of(table), free_name("annotator", table.columns, "tool")
    voter = (path.parent.name if path.stem == "annotated_instances" else "") or path.stem
    columns = {**table.columns, header: [voter] * len(table)}
    return replace(table, columns=columns, roles={**table.roles, header: ColumnRole(Kind.PERSON)}, person="")
