"""An Excel workbook."""

from odio_desktop.common.language import tr
from odio_desktop.exporting.formats.base import Format
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.xlsx import check_fits, write_xlsx


def _check(_: Request, table: ExportTable) -> list[str]:
    check_fits(table.columns)
    return []


FORMAT = Format(tr("Excel workbook"), ".xlsx", write_xlsx, check=_check)
