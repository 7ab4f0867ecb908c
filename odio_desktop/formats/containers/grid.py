"""What CSV files and spreadsheets share: titles above the header, and rows that become columns."""

from array import array
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from odio_desktop.common.language import tr_n
from odio_desktop.formats.containers.limits import check_width
from odio_desktop.formats.table import Table, header_key, name_columns

Row: TypeAlias = tuple[int, list[str]]  # where it starts, and its cells

REPEATED_HEADER = "repeated header"  # not translated: a key in JSON
SAMPLE_ROWS = 200
_MAX_TITLE_ROWS = 20
_CHUNK_ROWS = 5_000


def filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def find_header(rows: Sequence[Sequence[str]], known_headers: Collection[str]) -> tuple[int, int]:
    """How many of the first filled rows are titles, and how many known names the header has."""
    top = rows[: _MAX_TITLE_ROWS + 1]
    known = [sum(header_key(cell) in known_headers for cell in row) for row in top]
    best = known.index(max(known))
    # One such word below a row that is as full is a label or a name, such as "comment".
    if known[best] > 1 or (
        known[best] and (filled(top[best]) < 2 or all(filled(row) < filled(top[best]) for row in top[:best]))
    ):
        return best, known[best]
    # A title fills fewer cells than the rows of the table do.
    usual = Counter(map(filled, reversed(rows))).most_common(1)[0][0]
    return next((at for at, row in enumerate(top) if filled(row) >= min(usual, usual // 2 + 1)), 0), 0


def gather(
    name: str,
    form: str,
    rows: Iterator[Row],
    *,
    titles: int,
    width: int,
    report: Callable[[int], None],
    mend: Callable[[int, list[str]], list[str]] = lambda line, cells: cells,
) -> Table:
    """`mend` completes a row of another width, or raises. `report` hears of the line reached."""
    check_width(name, width)
    start, header = next(islice(rows, titles, None), (0, []))
    columns: list[list[str]] = [[] for _ in range(width)]
    # A text comes again with each of its votes, and is kept in memory once.
    shared: dict[str, str] = {}
    lines, repeated_headers = array("l"), 0
    while chunk := list(islice(rows, _CHUNK_ROWS)):
        kept = []
        for line, cells in chunk:
            if cells == header:
                repeated_headers += 1
            else:
                kept.append(cells if len(cells) == width else mend(line, cells))
                lines.append(line)
        for column, values in zip(columns, zip(*kept, strict=True), strict=False):
            column.extend(map(shared.setdefault, values, values))
        report(chunk[-1][0])
    if titles:
        form += ", " + tr_n(titles, "{n:,} title row above the header", "{n:,} title rows above the header")
    header = [*header, *[""] * width][:width]
    named = name_columns(header, columns)
    typed = {id(cells): cell for cells, cell in zip(columns, header, strict=True)}
    first_row = start, {name: typed[id(cells)] for name, cells in named.items()}
    left_out = {REPEATED_HEADER: repeated_headers} if repeated_headers else {}
    return Table(name, named, lines, form, left_out, first_row=first_row)


def heading(table: Table) -> frozenset[str]:
    """Equal for two tables with the same columns, in any order or case."""
    return frozenset(map(header_key, table.columns))
