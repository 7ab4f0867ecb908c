"""doccano from 1.3: a CSV or JSON Lines file for each user, usually in a ZIP."""

from collections.abc import Sequence
from dataclasses import replace

from odio_desktop.formats.containers.json_values import parse_cell
from odio_desktop.formats.roles import Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import Annotations, long_table
from odio_desktop.formats.tools.answers import Ticks, are_spans, spans, split, ticks
from odio_desktop.formats.tools.fields import member_of
from odio_desktop.formats.tools.items import items_of

_NOBODY = ("all", "unknown")  # the files of shared annotations, and of texts that have none
_MAX_ID_DIGITS = 9
_COMMENTS = "Comments"  # not translated: doccano’s column


def read_together(tables: Sequence[Table], zipped: bool) -> list[Table]:
    """One user's ticking two labels makes the question multiple choice for all. Other tables pass through."""
    answers = {table: _answers(table) for table in tables if _has_its_columns(table)}
    ticked = {answer for given in answers.values() for answer in given if answer}
    several, marked = any(len(answer) > 1 for answer in ticked), are_spans(ticked)
    if not any(_is_its_own(table, zipped, several or marked) for table in answers):
        return list(tables)
    options = sorted({option for answer in ticked for option in answer}) if several and not marked else []
    return [_read(table, answers[table], options, marked) if table in answers else table for table in tables]


def _has_its_columns(table: Table) -> bool:
    names = table.columns.keys()
    return (
        not table.roles
        and table.unit == ("record" if len(table) == 1 and table.form.startswith("JSON") else "line")
        and "id" in names
        and ("label" in names or {"entities", "relations"} <= names)
        and not names.isdisjoint(("text", "data"))
        and (_COMMENTS in names or _has_its_ids(table))
        and len(set(table.columns["id"])) == len(table)
    )


def _has_its_ids(table: Table) -> bool:
    """An uploaded column of ids takes the place of doccano's row numbers."""
    return all(each.isdecimal() and len(each) <= _MAX_ID_DIGITS for each in table.columns["id"])


def _is_its_own(table: Table, zipped: bool, several: bool) -> bool:
    """Anyone's table can be `id, text, label`: it takes a further sign."""
    hinted = (
        several
        or "data" in table.columns
        or _stem(table) in _NOBODY
        or "".join(_labels(table)[:1])[:1] == "["
    )
    return (hinted or zipped or _has_its_ids(table)) if _COMMENTS in table.columns else zipped and hinted


def _stem(table: Table) -> str:
    return member_of(table).stem


def _labels(table: Table) -> Sequence[str]:
    """A project with relations has its spans under another name."""
    return table.columns["label" if "label" in table.columns else "entities"]


def _answers(table: Table) -> list[Ticks]:
    cells, texts = _labels(table), table.columns["text" if "text" in table.columns else "data"]
    marks = [spans(parse_cell(cell) or (), text) for cell, text in zip(cells, texts, strict=True)]
    if any(marks):
        return [each or None for each in marks]
    listed = {text: ticks(value) or None for text in set(cells) if (value := parse_cell(text)) is not None}
    return [listed.get(text, joined) for text, joined in zip(cells, split(cells, "#"), strict=True)]


def _read(table: Table, answers: list[Ticks], options: Sequence[str], marked: bool) -> Table:
    own = ("id", _COMMENTS, *(["label"] if "label" in table.columns else ["entities", "relations"]))
    inputs = {name: cells for name, cells in table.columns.items() if name not in own}
    if marked and _stem(table) != "unknown":
        answers = [answer or () for answer in answers]
    if any(comments := [text.removeprefix("[]") for text in table.columns.get(_COMMENTS, ())]):
        inputs[_COMMENTS] = comments
    items = items_of(table, inputs, "id", table.columns["id"], "text" if "text" in inputs else "data")
    items = replace(items, foreign_ids=items.foreign_ids and _has_its_ids(table))
    annotations = Annotations.one_per_row(table, (), {"label": answers})
    annotations.may_be_prose = False
    if options or marked:
        annotations.options, annotations.kinds = (
            {"label": options},
            {"label": Kind.SPANS if marked else Kind.CHOICES},
        )
    long = long_table("doccano", items, annotations)
    return replace(long, person="" if _stem(table) in _NOBODY else table.person or _stem(table))
