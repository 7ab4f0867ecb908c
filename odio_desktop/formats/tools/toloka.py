"""Toloka's results: a row per task and worker."""

from odio_desktop.formats.containers.json_values import parse_cell
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import CONTROL, Annotations, long_table
from odio_desktop.formats.tools.answers import holds_objects, ticks_in
from odio_desktop.formats.tools.fields import column, prefixed
from odio_desktop.formats.tools.items import items_of

# not translated: its headers
MARKS = ("INPUT:*", "OUTPUT:*", "GOLDEN:*", "ASSIGNMENT:worker_id", "ASSIGNMENT:task_id", "ASSIGNMENT:status")
_COUNTED = {"approved", "accepted", "submitted", ""}


def read(table: Table) -> list[Table]:
    inputs, outputs = prefixed(table, "INPUT:"), prefixed(table, "OUTPUT:")
    if not inputs or not (outputs or prefixed(table, "ASSIGNMENT:")):
        return []
    statuses = [status.strip().lower() for status in column(table, "ASSIGNMENT:status")]
    reasons = ["" if status in _COUNTED else status for status in statuses]
    annotations = Annotations.one_per_row(table, column(table, "ASSIGNMENT:worker_id"), {}, reasons)
    for row, known in enumerate(zip(*prefixed(table, "GOLDEN:").values(), strict=True)):
        if "".join(known).strip():
            annotations.reasons[row] = CONTROL
    for question, cells in outputs.items():
        given = {text: ticks_in(text) for text in set(cells)}
        annotations.answers[question] = [given[text] for text in cells]
        if holds_objects(given):
            annotations.unread.append(question)
        elif any(isinstance(parse_cell(text), list) for text in given):
            annotations.options[question] = ()
    # An assignment is a page of several tasks, so its id is not an item's.
    # not translated: a column’s name
    items = items_of(table, inputs, "task id", column(table, "ASSIGNMENT:task_id"))
    # not translated: a name
    return [long_table("Toloka", items, annotations)]
