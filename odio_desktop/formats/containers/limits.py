"""Sizes well above real use, past which a file is refused before it can exhaust the machine."""

import re
from itertools import filterfalse

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.formats.table import Table

MAX_FILE_BYTES = 1_000_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_MEMBERS = 2_000
MAX_COLUMNS = 2_000
MAX_SHEET_CELLS = 50_000_000
MAX_JSON_DEPTH = 50
MAX_TEXT_LENGTH = 100_000
MAX_DUMP_LINE = 5_000_000

TOO_LONG = tr("a cell is over {most:,} characters long", most=MAX_TEXT_LENGTH)
SURROGATE = re.compile("[\ud800-\udfff]")


def check_width(name: str, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise user_error("“{name}” has over {most:,} columns.", name=name, most=MAX_COLUMNS)


def check_cells(table: Table) -> None:
    """Refuse what could not be shown or stored."""
    for header, cells in table.columns.items():
        if SURROGATE.search(header):
            raise user_error(
                "The name of a field in “{name}” holds half of a character (a lone surrogate), as when a "
                "text is cut inside an emoji.",
                name=table.name,
            )
        distinct = dict.fromkeys(cells)
        if max(map(len, distinct), default=0) > MAX_TEXT_LENGTH:
            long = next(cell for cell in distinct if len(cell) > MAX_TEXT_LENGTH)
            raise table.error(
                cells.index(long), tr("{too_long}, in “{header}”.", too_long=TOO_LONG, header=header)
            )
        if half := next(filter(SURROGATE.search, filterfalse(str.isascii, distinct)), ""):
            fault = tr(
                "“{header}” holds half of a character (a lone surrogate), as when a text is cut "
                "inside an emoji.",
                header=header,
            )
            raise table.error(cells.index(half), fault)
