"""CSV, which keeps every text exact unless it is meant for Excel."""

import re

from odio_desktop.common.language import tr_n
from odio_desktop.exporting.formats.base import Format
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.delimited import looks_like_formula, write_csv

_SIGNED_NUMBER = re.compile(r"[-+]\d+(\.\d+)?")


def _formulas(sheet: ExportTable) -> int:
    """How many texts a spreadsheet would run. One that comes again on each of an item's rows counts once."""
    found, ids = 0, sheet.columns.get("id", sheet.item_rows)  # a table for reading has a caption for it
    for cells in sheet.columns.values():
        risky = {
            cell
            for cell in set(cells)
            if isinstance(cell, str) and looks_like_formula(cell) and not _SIGNED_NUMBER.fullmatch(cell)
        }
        if risky:
            found += len({pair for pair in zip(ids, cells, strict=True) if pair[1] in risky})
    return found


def warn_of_formulas(request: Request, table: ExportTable) -> list[str]:
    if request.options.for_excel or not (risky := _formulas(table)):
        return []
    return [
        tr_n(
            risky,
            "A spreadsheet would take {n:,} text for a formula. This CSV keeps texts exact; to open it "
            "in a spreadsheet, export an Excel workbook (XLSX) or a CSV for Excel (--for-excel).",
            "A spreadsheet would take {n:,} texts for a formula. This CSV keeps texts exact; to open it "
            "in a spreadsheet, export an Excel workbook (XLSX) or a CSV for Excel (--for-excel).",
        )
    ]


FORMAT = Format("CSV", ".csv", write_csv, frozenset(), check=warn_of_formulas)
