"""Makes files to read, and shows tables as plain values. Texts are invented and model-labelled."""

import io
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter

from odio_desktop.formats.reading import read_tables

FIXTURES = Path(__file__).parents[1] / "fixtures" / "tools"
KNOWN = {"id", "text", "tweetid", "voter"}


def read(folder, name, content, **options):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_tables(path, KNOWN, **options)


def read_fixture(name):
    return read_tables(FIXTURES / name, KNOWN)


def columns(table):
    return {header: list(cells) for header, cells in table.columns.items()}


def kinds(table):
    return {header: role.kind for header, role in table.roles.items()}


def json_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def zipped(members):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def workbook(sheets, finish=lambda book: None):
    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"in_memory": True}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        finish(book)
    return packed.getvalue()
