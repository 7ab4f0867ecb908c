"""Opens a user's file, and hands it to the reader of its container and then of the tool that wrote it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress, no_progress
from odio_desktop.formats import tools
from odio_desktop.formats.containers import CONTAINERS, container_names
from odio_desktop.formats.containers.archive import ZIP_STARTS
from odio_desktop.formats.containers.base import Source
from odio_desktop.formats.containers.json_values import JsonFault, Records
from odio_desktop.formats.containers.limits import MAX_FILE_BYTES, check_cells
from odio_desktop.formats.containers.spreadsheet import OLD_EXCEL
from odio_desktop.formats.files import decoding, encoding_doubts, read_bytes
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import CONTROL

_OTHER_CONTAINERS = {
    b"SQLite format 3": tr("a database or an Odio project"),
    b"<!DOCTYPE html": tr("a web page"),
    b"%PDF": tr("a PDF"),
    b"PAR1\x15": tr("a Parquet file"),
    b"\x1f\x8b": tr("compressed with gzip"),
    b"7z\xbc\xaf": tr("a 7-Zip archive"),
    b"Rar!\x1a": tr("a RAR archive"),
}


def read_tables(
    path: Path, known_headers: Collection[str] = (), encoding: str = "", progress: Progress | None = None
) -> list[Table]:
    """`known_headers` are keys from `header_key`, which tell the header from a title above it."""
    data = read_bytes(path, MAX_FILE_BYTES)
    source = Source(path.name, data, known_headers, encoding, progress or no_progress, _read)
    tables = [replace(each, path=path) for each in _read(source)]
    return _checked(path.name, tools.from_file(tables, data.startswith(ZIP_STARTS)))


def tables_in_memory(name: str, records: Callable[[], Records]) -> list[Table]:
    """Of records that come from no file, read as a file's would be."""
    with _explained(name):
        return _checked(name, tools.from_file(tools.from_part(records()), False))


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except JsonFault as fault:
        raise user_error("“{name}” cannot be read: {fault}", name=name, fault=fault) from fault


def _checked(name: str, tables: list[Table]) -> list[Table]:
    if not any(tables) and any(CONTROL in table.left_out for table in tables):
        raise user_error(
            "“{name}” has only control tasks, which would inflate agreement. To import them all the same, "
            "delete the column that marks them (GOLDEN or _golden).",
            name=name,
        )
    for table in tables:
        check_cells(table)
    return tables


def _read(source: Source) -> list[Table]:
    name = source.name
    is_unknown = not any(each.recognises(source) for each in CONTAINERS if not each.is_text)
    if is_unknown and (kind := other_container(source.data)):
        advice = tr("Odio reads {containers}.", containers=container_names())
        raise user_error("“{name}” is {container}. {advice}", name=name, container=kind, advice=advice)
    source.progress(0, 1)
    with _explained(name):
        with decoding(name, lambda: source.encoding):
            container = next(each for each in CONTAINERS if each.recognises(source))
            parts = container.read(source)
        found = [
            [part] if container.holds_files and isinstance(part, Table) else tools.from_part(part)
            for part in parts
        ]
        first, *others = chain.from_iterable(found)
    if container.is_text and not source.typed_encoding:
        first = first.with_warnings(*encoding_doubts(name, source.encoding))
    return [first, *others]


def other_container(data: bytes, *, packed: str = "") -> str:
    """What an unreadable file is. A reader of plain text calls spreadsheets and ZIPs `packed`."""
    if data.startswith((*ZIP_STARTS, OLD_EXCEL)):
        return packed
    return next((kind for start, kind in _OTHER_CONTAINERS.items() if data.startswith(start)), "")


def only_table(tables: Sequence[Table], name: str) -> Table:
    filled = [table for table in tables if len(table)]
    if not filled:
        raise user_error("“{name}” has no rows.", name=name)
    if len(filled) > 1:
        raise user_error(
            "“{name}” holds {count} tables. Save the one you want by itself.", name=name, count=len(filled)
        )
    return filled[0]
