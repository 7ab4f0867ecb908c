"""Appen's (once CrowdFlower's) full report: a row per judgment."""

from odio_desktop.formats.roles import VOTES
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import CONTROL, Annotations, long_table
from odio_desktop.formats.tools.answers import split, varies
from odio_desktop.formats.tools.fields import column
from odio_desktop.formats.tools.items import items_of

# not translated: its headers
MARKS = ("_unit_id", "_worker_id", "_golden", "_tainted", "_missed", "_trust", "_channel")
_OF_A_JUDGMENT = ("_id", "_created_at", "_started_at", "_country", "_region", "_city", "_ip")
OTHERS = (*_OF_A_JUDGMENT, "orig__*", "*_gold", "*_gold_reason")


def read(table: Table) -> list[Table]:
    units, workers = column(table, "_unit_id"), column(table, "_worker_id")
    if not units or not (workers or column(table, "_id") or column(table, "_started_at")):
        return []
    annotations = Annotations.one_per_row(table, workers, {})
    for flag, reason in (("_tainted", "tainted"), ("_golden", CONTROL)):
        for row, text in enumerate(column(table, flag)):
            if text.strip().lower() in ("true", "1"):
                annotations.reasons[row] = reason
    inputs = {}
    for header, cells in table.columns.items():
        # Appen's own columns, the worker's address and town among them, all start with an underscore.
        if header.lower().startswith(("_", "orig__")) or header.lower().endswith(("_gold", "_gold_reason")):
            continue
        if not (column(table, f"{header}_gold") or varies(cells, units)):
            inputs[header] = cells
            continue
        answers = split(cells, "\n")
        if len(set(answers) - {None}) == 1 and None in answers:
            # One value or nothing is a lone checkbox, where nothing is an answer too.
            annotations.options[header] = next(filter(None, answers))
            answers = [answer or () for answer in answers]
        annotations.answers[header] = answers
    # not translated: a name
    return [long_table("Appen", items_of(table, inputs, "_unit_id", units), annotations, VOTES)]
