"""Mechanical Turk's batch results: a row per assignment."""

from collections.abc import Mapping, Sequence

from odio_desktop.formats.containers.json_values import flatten, parse_cell
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import Annotations, long_table
from odio_desktop.formats.tools.answers import Ticks, holds_objects, split, ticks
from odio_desktop.formats.tools.fields import column, misshapen, prefixed
from odio_desktop.formats.tools.items import items_of
from odio_desktop.formats.tools.mechanical_turk_slots import split_texts

_INPUT, _ANSWER = "Input.", "Answer."  # not translated: the starts of its headers
MARKS = ("HITId", "WorkerId", "AssignmentId", "AssignmentStatus")  # not translated: its headers


def read(table: Table) -> list[Table]:
    workers, fields = column(table, "WorkerId"), prefixed(table, _ANSWER)
    if not workers or not fields:
        return []
    if "taskAnswers" in fields:
        fields |= _unpack(table, fields.pop("taskAnswers"))
    statuses = column(table, "AssignmentStatus")
    reasons = ["rejected" if status.strip().lower() == "rejected" else "" for status in statuses]
    annotations = Annotations.one_per_row(table, workers, {}, reasons)
    for question, boxes in _boxes(fields).items():
        annotations.answers[question] = _ticked(boxes)
        # A row of radio buttons that was left alone looks the same as checkboxes with no tick.
        if any(len(answer or ()) > 1 for answer in annotations.answers[question]):
            annotations.options[question] = list(boxes)
        for option in boxes:
            del fields[f"{question}.{option}"]
    for name, cells in fields.items():
        question, _, part = name.rpartition(".")
        question = question if question and part.lower() in ("label", "labels", "on") else name
        if holds_objects(set(cells) - {"{}"}):
            annotations.unread.append(question)
        else:
            annotations.answers[question] = _answers(cells)
    inputs = prefixed(table, _INPUT)
    items, annotations = split_texts(table, inputs, annotations) or (
        items_of(table, inputs, "HITId", column(table, "HITId")),
        annotations,
    )
    # not translated: a name
    return [long_table("Mechanical Turk", items, annotations)]


def _unpack(table: Table, cells: Sequence[str]) -> dict[str, Sequence[str]]:
    """A form of crowd elements can arrive as JSON in one cell."""
    forms = [parse_cell(text or "[{}]") for text in cells]
    for row, form in enumerate(forms):
        if not (isinstance(form, list) and len(form) == 1 and isinstance(form[0], dict)):
            raise misshapen(table, row, "Answer.taskAnswers")
    return flatten([form[0] for form in forms])


def _answers(cells: Sequence[str]) -> list[Ticks]:
    # `{}` stands for a field left empty.
    plain = split(["" if text == "{}" else text for text in cells], "|")
    listed = {text: ticks(value) for text in set(cells) if isinstance(value := parse_cell(text), list)}
    return [listed.get(text, answer) for text, answer in zip(cells, plain, strict=True)]


def _boxes(fields: Mapping[str, Sequence[str]]) -> dict[str, dict[str, Sequence[str]]]:
    """Crowd elements write a true-or-false column, QUESTION.OPTION, for each option."""
    groups: dict[str, dict[str, Sequence[str]]] = {}
    for name, cells in fields.items():
        question, _, option = name.partition(".")
        if option and {text.lower() for text in set(cells)} <= {"true", "false", ""}:
            groups.setdefault(question, {})[option] = cells
    return {question: boxes for question, boxes in groups.items() if len(boxes) > 1}


def _ticked(boxes: Mapping[str, Sequence[str]]) -> list[Ticks]:
    return [
        tuple(option for option, text in zip(boxes, row, strict=True) if text.lower() == "true")
        if any(row)
        else None
        for row in zip(*boxes.values(), strict=True)
    ]
