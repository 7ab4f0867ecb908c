"""Turns the bytes of a file into tables or JSON records. The file dialogs offer all that are listed here."""

from odio_desktop.common.wording import all_of
from odio_desktop.formats.containers import archive, delimited, json_records, parquet, spreadsheet

# The first that recognises a file reads it, and the last takes any text.
CONTAINERS = (
    parquet.CONTAINER,
    spreadsheet.CONTAINER,
    archive.CONTAINER,
    json_records.CONTAINER,
    delimited.CONTAINER,
)


def endings(*, holds_files: bool = True) -> list[str]:
    return [
        ending for each in CONTAINERS[::-1] if holds_files or not each.holds_files for ending in each.endings
    ]


def container_names() -> str:
    return all_of(name for each in CONTAINERS[::-1] for name in each.names)
