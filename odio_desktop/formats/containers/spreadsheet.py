"""XLSX, ODS and XLS."""

import io
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from itertools import chain, islice
from zipfile import ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress, part_of
from odio_desktop.common.wording import quote
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.containers.archive import ZIP_STARTS, is_document, open_archive
from odio_desktop.formats.containers.base import Container, Source
from odio_desktop.formats.containers.grid import SAMPLE_ROWS, find_header, gather, heading
from odio_desktop.formats.containers.limits import MAX_SHEET_CELLS
from odio_desktop.formats.table import Table

_FIRST_INEXACT = 1e15  # a spreadsheet keeps 15 digits of a number
_STATED_CORNER = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')
_ERROR_CELL = re.compile(rb'<c r="([A-Z]{1,3}\d{1,9})"[^>]* t="e"')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^>/]*>')


def _read(source: Source) -> list[Table]:
    name, data, known_headers, progress = source.name, source.data, source.known_headers, source.progress
    tables: dict[str, Table] = {}
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
            shown = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
            for number, title in enumerate(shown):
                part = part_of(progress, number, len(shown))
                part(0, 1)
                table = _read_sheet(f"{name}: {title}", book.get_sheet_by_name(title), known_headers, part)
                if table is not None:
                    tables[title] = table
    except PasswordError as error:
        raise user_error(
            "“{name}” is protected by a password. Save a copy without one.", name=name
        ) from error
    except CalamineError as error:
        raise user_error("“{name}” is not a spreadsheet, or is damaged.", name=name) from error
    if not tables:
        raise user_error("“{name}” is empty.", name=name)
    unread = [quote(sheet.name) for sheet in sheets if sheet.name not in shown]
    if any(tables.values()):
        unread += [quote(title) for title, table in tables.items() if not table]
        tables = {title: table for title, table in tables.items() if table}
    warning = tr(
        "Sheets of “{name}” that are hidden or have a single row were not read: {sheets}.",
        name=name,
        sheets=", ".join(unread),
    )
    # A voter may have added a column of remarks to their sheet.
    shared = [own for own, times in Counter(map(heading, tables.values())).items() if times > 1]
    warnings = [warning] * bool(unread) + _error_cells(name, data)
    return [
        replace(
            table,
            name=table.name if len(tables) > 1 else name,
            sheet=title,
            person=title
            if any(own <= heading(table) and len(heading(table) - own) < 2 for own in shared)
            else "",
            warnings=warnings if number == 0 else (),
        )
        for number, (title, table) in enumerate(tables.items())
    ]


def _error_cells(name: str, data: bytes) -> list[str]:
    """Calamine reads them as empty, without a word."""
    if not data.startswith(ZIP_STARTS):
        return []
    with open_archive(name, data) as archive:
        sheets = (archive.read(each) for each in archive.namelist() if each.startswith("xl/worksheets/"))
        cells = [
            cell.decode() for sheet in sheets if b't="e"' in sheet for cell in _ERROR_CELL.findall(sheet)
        ]
    warning = tr(
        "Cells of “{name}” that show an error, such as #NAME?, are read as empty: {cells}. A text that "
        "starts with =, + or - may have been taken for a formula.",
        name=name,
        cells=shorten(", ".join(cells), 100),
    )
    return [warning] * bool(cells)


def check_extent(name: str, archive: ZipFile) -> None:
    """Calamine allots the whole rectangle up to the last cell, so one stray cell can end the process."""
    for member in archive.namelist():
        if member.startswith("xl/worksheets/") and member.endswith(".xml"):
            with archive.open(member) as sheet:
                start = sheet.read(4096)
                stated = _STATED_CORNER.search(start)
                if stated and _area(stated[1], int(stated[2])) <= MAX_SHEET_CELLS:
                    continue
                # The stated corner counts cells that only have a colour or a border.
                column, row = b"A", 0
                for cell in _FILLED_CELL.finditer(start + sheet.read()):
                    row = max(row, int(cell[2]))
                    if (len(cell[1]), cell[1]) > (len(column), column):
                        column = cell[1]
            if _area(column, row) > MAX_SHEET_CELLS:
                raise user_error(
                    "A sheet of “{name}” reaches column {column} and row {row:,}, which makes over "
                    "{most:,} cells. Delete any stray cells, or save the table as CSV.",
                    name=name,
                    column=column.decode(),
                    row=row,
                    most=MAX_SHEET_CELLS,
                )


def _area(column: bytes, rows: int) -> int:
    return rows * sum((letter - ord("A") + 1) * 26**at for at, letter in enumerate(reversed(column)))


def _read_sheet(
    name: str, sheet: CalamineSheet, known_headers: Collection[str], progress: Progress
) -> Table | None:
    if sheet.end is None:
        return None
    last = sheet.end[0] + 1
    texts = ([each if type(each) is str else _text(each) for each in row] for row in sheet.iter_rows())
    rows = (row for row in enumerate(texts, 1) if any(map(str.strip, row[1])))
    sample = list(islice(rows, SAMPLE_ROWS))
    if not sample:
        return None
    titles, _ = find_header([cells for _, cells in sample], known_headers)
    table = gather(
        name,
        tr("spreadsheet"),
        chain(sample, rows),
        titles=titles,
        width=len(sample[0][1]),
        report=lambda row: progress(row, last),
    )
    return replace(table, unit="row")


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        # Written as the spreadsheet shows it, so that nobody takes the lost digits for an id.
        return f"{value:.5E}" if abs(value) >= _FIRST_INEXACT else f"{value:.15g}"
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(value)


OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def _recognises(source: Source) -> bool:
    if not source.data.startswith(ZIP_STARTS):
        return source.data.startswith(OLD_EXCEL)
    with open_archive(source.name, source.data) as opened:
        if found := is_document(opened):
            check_extent(source.name, opened)
    return found


CONTAINER = Container(("XLSX", "ODS", "XLS"), (".xlsx", ".ods", ".xls"), _recognises, _read, is_text=False)
