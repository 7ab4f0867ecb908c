"""Leaves out the rows of totals and other figures that people put under a table."""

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
_SHARE = re.compile(r"-?[\d.,]+ ?%?")


def without_totals(table: Table) -> Table:
    """Wording and numbers must both say so: a tweet can read "Total", and counts can add up by luck."""
    if len(table) < 2 or table.exact_texts or TOTALS in table.left_out:
        return table
    if rows := _rows_of_figures(table):
        place = f"{quote(table.name)}, {table.place(len(table) - rows)}"
        warning = tr("From {place} on, the rows sum up those above, and are left out.", place=place)
        return _without_last(table.with_warnings(warning), rows)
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
    warning = tr("{place} holds the sums of the columns, and is left out.", place=place)
    return _without_last(table.with_warnings(warning), 1)


def _rows_of_figures(table: Table) -> int:
    """Means or kappas: the last rows lack the id that all others have, and hold a caption and fractions."""
    first_column = next(iter(table.columns.values()))
    if first_column[-1].isdecimal():
        return 0
    ids = [cell.strip() for cell in first_column]
    is_numbered = all(map(str.isdecimal, ids[: len(ids) // 2]))
    has_id = [cell.isdecimal() if is_numbered else bool(cell) for cell in ids]
    start = sum(has_id)
    if not (0 < len(ids) - start <= min(8, start / 2) and all(has_id[:start])):
        return 0
    rows = [
        [*filter(None, (cells[at].strip() for cells in table.columns.values()))]
        for at in range(start, len(ids))
    ]
    captions = [[cell for cell in row if not _SHARE.fullmatch(cell)] for row in rows]
    has_fraction = any(_SHARE.fullmatch(cell) and not _WHOLE.fullmatch(cell) for row in rows for cell in row)
    is_captioned = all(len(own) < 2 and len("".join(own)) <= 30 for own in captions)
    return len(rows) if has_fraction and is_captioned else 0


def _without_last(table: Table, rows: int) -> Table:
    return replace(
        table,
        columns={name: cells[:-rows] for name, cells in table.columns.items()},
        lines=table.lines[:-rows],
        left_out={**table.left_out, TOTALS: rows},
    )


def _sum(cells: Sequence[str]) -> int:
    return sum(int(found[1]) for cell in cells if (found := _WHOLE.fullmatch(cell.strip())))
