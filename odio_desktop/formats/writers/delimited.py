"""CSV, exact or made safe for spreadsheets."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
# Spreadsheets keep 15 digits of a number, and drop its leading zeros.
_EXACT_DIGITS = 15


def looks_like_formula(cell: str) -> bool:
    return cell.startswith(_FORMULA_STARTS) or cell.lstrip().startswith("=")


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(header)
        writer.writerows(rows)


def write_csv_for_excel(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """With a byte order mark, and an apostrophe before any cell that a spreadsheet would run or round."""
    with path.open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(map(_guarded, header))
        writer.writerows(map(_guarded, row) for row in rows)


def _guarded(cell: str) -> str:
    fragile = cell.isdigit() and (len(cell) > _EXACT_DIGITS or (len(cell) > 1 and cell[0] == "0"))
    return f"'{cell}" if fragile or looks_like_formula(cell) else cell
