"""Leaves out the row of totals that people put under a table."""

import re
from collections.abc import Sequence
from dataclasses import replace

from odio_desktop.common.language import tr
from odio_desktop.common.wording import quote
from odio_desktop.formats.table import Table, header_key
from odio_desktop.formats.tools.items import names_an_id

TOTALS = "row of totals"  # not translated: a code
_WORD = re.compile(r"(grand)?(total(s|es)?|sum(s|a|as)?|razem|ogo[lł]em)(general|votes|votos)?")
_WHOLE = re.compile(r"(\d{1,12})(?:[.,]0{1,2})?")
_SHARE = re.compile(r"[\d.,]+ ?%?")


def without_totals(table: Table) -> Table:
    """Wording and numbers must both say so: a tweet can read "Total", and counts can add up by luck."""
    if len(table) < 2 or table.exact_texts or TOTALS in table.left_out:
        return table
    last = {name: cells[-1].strip() for name, cells in table.columns.items()}
    worded = {name for name, cell in last.items() if _WORD.fullmatch(header_key(cell))}
    ids = {name for name, cell in last.items() if cell and names_an_id(name)} - worded
    rest = {name: cell for name, cell in last.items() if cell and name not in worded | ids}
    numbers = {name: int(found[1]) for name, cell in rest.items() if (found := _WHOLE.fullmatch(cell))}
    nameless = not ids and not next(iter(last.values()), "")
    if not (worded or nameless) or not all(map(_SHARE.fullmatch, rest.values())):
        return table
    # A lone 0 or 1 is a label, and so is a lone number beside an id.
    if sum(numbers.values()) < 2 or (ids and len(numbers) < 2):
        return table
    place = f"{quote(table.name)}, {table.place(len(table) - 1)}"
    if any(_sum(table.columns[name][:-1]) != number for name, number in numbers.items()):
        doubt = tr(
            "{place} reads like a total, but does not hold the columns’ sums, so it is taken as an item.",
            place=place,
        )
        return table.with_warnings(doubt) if worded and doubt not in table.warnings else table
    return replace(
        table.with_warnings(tr("{place} holds the sums of the columns, and is left out.", place=place)),
        columns={name: cells[:-1] for name, cells in table.columns.items()},
        lines=table.lines[:-1],
        left_out={**table.left_out, TOTALS: 1},
    )


def _sum(cells: Sequence[str]) -> int:
    return sum(int(found[1]) for cell in cells if (found := _WHOLE.fullmatch(cell.strip())))
