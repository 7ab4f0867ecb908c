"""Parquet, with the columns and values of JSON Lines."""

from odio_desktop.exporting.formats.base import Format
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.arrow import require_pyarrow
from odio_desktop.formats.writers.parquet import write_parquet


def _check(_: Request, __: ExportTable) -> list[str]:
    require_pyarrow()
    return []


FORMAT = Format("Parquet", ".parquet", write_parquet, check=_check)  # not translated: a name
