"""An Excel workbook in which every text is a string: never a formula, a link or a number."""

import io
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.writers.cells import Cell, Rows

MAX_ROWS = 1_048_575  # below the header
MAX_COLUMNS = 16_384
MAX_CELL_UNITS = 32_767  # of UTF-16, in which an emoji takes two
_WIDTHS = {"id": 22, "text": 80, tr("Id"): 22, tr("Text"): 80}
_INSTEAD = tr("Export as CSV or JSON Lines instead.")


def check_fits(columns: Mapping[str, Sequence[Cell]]) -> None:
    """XlsxWriter would drop or cut what Excel cannot hold, without a word."""
    first, keys = next(iter(columns.items()))
    if len(keys) > MAX_ROWS:
        raise user_error(
            "The export has {count:,} rows, and an Excel sheet holds {most:,}. {instead}",
            count=len(keys),
            most=MAX_ROWS,
            instead=_INSTEAD,
        )
    if len(columns) > MAX_COLUMNS:
        raise user_error(
            "The export has {count:,} columns, and an Excel sheet holds {most:,}. {instead}",
            count=len(columns),
            most=MAX_COLUMNS,
            instead=_INSTEAD,
        )
    for name, cells in columns.items():
        for key, cell in zip(keys, cells, strict=True):
            if isinstance(cell, str) and _too_long(cell):
                raise user_error(
                    "The {name} of the row with the {first} “{key}” is longer than the {most:,} "
                    "characters that an Excel cell holds. {instead}",
                    name=name,
                    first=first,
                    key=shorten(str(key), 40),
                    most=MAX_CELL_UNITS,
                    instead=_INSTEAD,
                )


def _too_long(text: str) -> bool:
    return len(text) * 2 > MAX_CELL_UNITS and len(text.encode("utf-16-le")) // 2 > MAX_CELL_UNITS


def write_xlsx(path: Path, header: Sequence[str], rows: Rows, *, for_reading: bool = False) -> None:
    """`for_reading` gives the header filters, and wraps the texts."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    packed = io.BytesIO()
    try:
        with (
            tempfile.TemporaryDirectory() as scratch,
            Workbook(packed, {"constant_memory": True, "tmpdir": scratch}) as book,
        ):
            sheet = book.add_worksheet()
            # With the Text format, a cell also stays text after somebody edits it.
            layout = {"text_wrap": True, "valign": "top"} if for_reading else {}
            text, heading = (
                book.add_format({"num_format": "@", "bold": bold, **layout}) for bold in (False, True)
            )
            figure, number = book.add_format(layout) if for_reading else None, 0
            sheet.freeze_panes(1, 0)
            for at, name in enumerate(header):
                sheet.set_column(at, at, _WIDTHS.get(name, 18))
                sheet.write_string(0, at, name, heading)
            for number, row in enumerate(rows, 1):
                for at, cell in enumerate(row):
                    if isinstance(cell, int | float):
                        sheet.write_number(number, at, cell, figure)
                    elif cell:
                        sheet.write_string(number, at, cell, text)
            if for_reading:
                sheet.autofilter(0, 0, number, len(header) - 1)
    except FileCreateError as error:
        raise error.args[0] from error  # the OSError that it wraps
    path.write_bytes(packed.getbuffer())
