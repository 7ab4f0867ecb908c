"""doccano up to 1.2, whose ids, labels and users are all its server's own numbers."""

from dataclasses import replace

from odio_desktop.formats.containers.json_values import cell, parse_cell
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import Annotations, long_table
from odio_desktop.formats.tools.answers import spans, ticks
from odio_desktop.formats.tools.fields import column, list_in
from odio_desktop.formats.tools.items import items_of

_OWN = {"annotation_approver", "id", "label", "user", "annotations"}


def read(table: Table) -> list[Table]:
    ids, labels, nested = (column(table, name) for name in ("id", "label", "annotations"))
    if not (column(table, "annotation_approver") and ids and column(table, "text") and (labels or nested)):
        return []
    annotations = Annotations()
    users = column(table, "user") or [""] * len(table)
    for row in range(len(table)):
        given = [{"label": labels[row], "user": users[row]}] if labels else _listed(table, row, nested[row])
        marked = [each for each in given if "start_offset" in each]
        for user in dict.fromkeys(cell(each.get("user")) for each in marked):
            own = [each for each in marked if cell(each.get("user")) == user]
            annotations.add(row, user, {"label": spans(own, column(table, "text")[row])})
        for each in () if marked else given or [{}]:
            annotations.add(row, cell(each.get("user")), {"label": ticks(each.get("label"))})
    inputs = {name: cells for name, cells in table.columns.items() if name.lower() not in _OWN}
    long = long_table("doccano", items_of(table, inputs, "id", ids, "text"), annotations)
    # Teams used it for adjudicating as much as for voting, and the file does not say which.
    return [replace(long, holds="", foreign_labels=True)]


def _listed(table: Table, row: int, text: str) -> list[dict[str, str]]:
    return list_in({"annotations": parse_cell(text) or text.strip("[]")}, "annotations", table, row, dict)
