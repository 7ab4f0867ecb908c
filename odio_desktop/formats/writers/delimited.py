"""CSV, exact or made safe for spreadsheets, and TSV."""

import csv
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from odio_desktop.formats.writers.cells import Cell, Rows

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
# Spreadsheets keep 15 digits of a number, and drop its leading zeros.
_EXACT_DIGITS = 15
_ESCAPES = {"\n": "\\n", "\t": "\\t", "\\": "\\\\"}
_NEEDS_ESCAPE = re.compile(r"[\n\t\\]")


def looks_like_formula(cell: str) -> bool:
    return cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith("=")


def write_csv(
    path: Path,
    header: Iterable[Cell],
    rows: Iterable[Iterable[Cell]],
    encoding: str = "utf-8",
    delimiter: str = ",",
) -> None:
    with path.open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream, delimiter=delimiter).writerows(chain([header], rows))


def write_csv_for_excel(path: Path, header: Sequence[str], rows: Rows) -> None:
    """With a byte order mark, and an apostrophe before any cell that a spreadsheet would run or round."""
    write_csv(path, map(guarded, header), (map(guarded, row) for row in rows), "utf-8-sig")


def write_tsv(path: Path, header: Sequence[str], rows: Rows) -> None:
    """Quoted as a CSV is, but with line feeds spelt out as in a MySQL dump."""
    table = list(rows)
    # A reader learns of the escapes from a spelt-out line break, so a file without one must have none.
    escaping = any(isinstance(cell, str) and ("\n" in cell or "\\n" in cell) for row in table for cell in row)
    write_csv(path, header, (map(_escaped, row) for row in table) if escaping else table, delimiter="\t")


def _escaped(cell: Cell) -> Cell:
    return _NEEDS_ESCAPE.sub(lambda found: _ESCAPES[found[0]], cell) if isinstance(cell, str) else cell


def guarded(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    fragile = cell.isdigit() and (len(cell) > _EXACT_DIGITS or (len(cell) > 1 and cell[0] == "0"))
    return f"'{cell}" if fragile or looks_like_formula(cell) else cell
