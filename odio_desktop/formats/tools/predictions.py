"""The predictions that an export carries beside its votes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from odio_desktop.common.language import tr
from odio_desktop.formats.containers.json_values import cell
from odio_desktop.formats.roles import PREDICTIONS, ColumnRole, Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import beside_items, free_name
from odio_desktop.formats.tools.answers import Ticks

NOT_SINGLE = "not a single choice"  # not translated: a key in JSON


class ToolPrediction(NamedTuple):
    """One model's answer on one row of an export."""

    row: int  # of the items
    model: str
    question: str
    answer: Ticks
    score: Any


def prediction_tables(tool: str, items: Table, votes: Table, given: Sequence[ToolPrediction]) -> list[Table]:
    """A row for each prediction and question, so that a row's confidence belongs to its only label."""
    given = [each for each in given if each.answer]
    unfit = {header for header, role in votes.roles.items() if role.kind in (Kind.CHOICES, Kind.IGNORED)}
    unfit &= {each.question for each in given} - set(items.columns)
    unfit |= {each.question for each in given if len(each.answer or ()) > 1}
    kept = [each for each in given if each.question not in unfit]
    if not kept:
        return []
    columns = {
        question: ["".join(each.answer or ()) if each.question == question else "" for each in kept]
        for question in dict.fromkeys(each.question for each in kept)
    }
    roles = dict.fromkeys(columns, ColumnRole(Kind.LABEL))
    for name, kind, cells in (
        ("model", Kind.PERSON, [each.model or tool for each in kept]),
        ("confidence", Kind.CONFIDENCE, [_probability(each.score) for each in kept]),
    ):
        if any(cells):
            header = free_name(name, columns, "tool")
            columns[header], roles[header] = cells, ColumnRole(kind)
    table = beside_items(items, [each.row for each in kept], columns, roles)
    dropped = len(given) - len(kept)
    return [
        replace(
            table,
            name=f"{items.name}: predictions",  # not translated: the log keeps it
            form=tr("{tool} predictions, {form}", tool=tool, form=items.form),
            holds=PREDICTIONS,
            left_out={NOT_SINGLE: dropped} if dropped else {},
            warnings=(),
        )
    ]


def _probability(score: Any) -> str:
    """A tool takes any number as a score."""
    try:
        return cell(score) if 0 <= float(cell(score)) <= 1 else ""
    except ValueError:
        return ""
