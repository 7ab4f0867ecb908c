"""Sizes well above real use, past which a file is refused before it can exhaust the machine."""

import re
from itertools import filterfalse

from odio_desktop.corpus.errors import OdioError
from odio_desktop.formats.table import Table

MAX_FILE_BYTES = 1_000_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_MEMBERS = 2_000
MAX_COLUMNS = 2_000
MAX_SHEET_CELLS = 50_000_000
MAX_JSON_DEPTH = 50
MAX_TEXT_LENGTH = 100_000
MAX_DUMP_LINE = 5_000_000

TOO_LONG = f"a cell is over {MAX_TEXT_LENGTH:,} characters long"
SURROGATE = re.compile("[\ud800-\udfff]")
_HALF_CHARACTER = "holds half of a character (a lone surrogate), as when a text is cut inside an emoji."


def check_width(name: str, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise OdioError(f"“{name}” has over {MAX_COLUMNS:,} columns.")


def check_cells(table: Table) -> None:
    """Refuse what could not be shown or stored."""
    for header, cells in table.columns.items():
        if SURROGATE.search(header):
            raise OdioError(f"The name of a field in “{table.name}” {_HALF_CHARACTER}")
        distinct = dict.fromkeys(cells)
        if max(map(len, distinct), default=0) > MAX_TEXT_LENGTH:
            long = next(cell for cell in distinct if len(cell) > MAX_TEXT_LENGTH)
            raise OdioError(f"“{table.name}”, {table.place(cells.index(long))}: {TOO_LONG}, in “{header}”.")
        if half := next(filter(SURROGATE.search, filterfalse(str.isascii, distinct)), ""):
            raise OdioError(f"“{table.name}”, {table.place(cells.index(half))}: “{header}” {_HALF_CHARACTER}")
