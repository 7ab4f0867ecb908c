"""Sections and tables as plain text, for a terminal or a spreadsheet."""

import csv
import io
import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace

from odio_desktop.common.language import tr
from odio_desktop.formats.writers.delimited import looks_like_formula
from odio_desktop.pages.blocks import NOTHING, Advice, Block, Lines, Paragraph, Section, TableBlock

_MOST_PRINTED_ROWS = 30
_GAP = "\u00a0"  # parts the thousands in Spanish
_NUMBER = re.compile(rf"[-+]?\d[\d,{_GAP}]*(?:\.\d+)?(?=%|\s|$)")


def leading_number(cell: str) -> float | None:
    found = _NUMBER.match(cell)
    return float(found[0].replace(",", "").replace(_GAP, "")) if found else None


def is_numeric(rows: Sequence[Sequence[str]], column: int) -> bool:
    """The first column holds names, even if they are digits."""
    cells = [row[column] for row in rows if row[column] not in ("", NOTHING)]
    return column > 0 and all(leading_number(cell) is not None for cell in cells)


def shortened(table: TableBlock) -> TableBlock:
    if len(table.rows) <= _MOST_PRINTED_ROWS:
        return table
    more = tr(
        "These are the first {shown} of {total:,} rows.",
        shown=_MOST_PRINTED_ROWS,
        total=len(table.rows),
    )
    return replace(table, rows=table.rows[:_MOST_PRINTED_ROWS], note=f"{table.note} {more}".strip())


def for_spreadsheet(table: TableBlock) -> list[list[str]]:
    """The header and rows, with an apostrophe before whatever a spreadsheet would run."""
    return [[*map(_for_cell, row)] for row in (table.header, *table.rows)]


def _for_cell(cell: str) -> str:
    if _NUMBER.fullmatch(cell.removesuffix("%")):
        return cell.replace(_GAP, "")  # with it, a spreadsheet may take the number for text
    return f"'{cell}" if looks_like_formula(cell) else cell


def tab_separated(rows: Sequence[Sequence[str]]) -> str:
    stream = io.StringIO()
    csv.writer(stream, delimiter="\t", lineterminator="\n").writerows(rows)
    return stream.getvalue()


def text_page(sections: Sequence[Section]) -> str:
    parts = []
    for section in sections:
        blocks = [_block(block) for block in section.blocks if not isinstance(block, Lines)]
        parts += [f"{section.title}\n{'=' * len(section.title)}", *blocks] if blocks else []
    return "\n\n".join(parts)


def _block(block: Block) -> str:
    if isinstance(block, Paragraph | Advice):
        return textwrap.fill(block.text, 100)
    table = shortened(block if isinstance(block, TableBlock) else block.as_table())
    rows = [[" ".join(cell.split()) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join([table.title, *lines, *textwrap.wrap(table.note, 100)])
