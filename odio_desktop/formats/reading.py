"""Opens a user's file, and hands it to the reader of its container and then of the tool that wrote it."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.common.wording import os_reason
from odio_desktop.formats import tools
from odio_desktop.formats.containers import CONTAINERS, container_names
from odio_desktop.formats.containers.archive import ZIP_STARTS
from odio_desktop.formats.containers.base import Source
from odio_desktop.formats.containers.json_values import JsonFault
from odio_desktop.formats.containers.limits import MAX_FILE_BYTES, check_cells
from odio_desktop.formats.encodings import encoding_doubts
from odio_desktop.formats.table import Table

OTHER_CONTAINERS = {
    b"SQLite format 3": tr("a database or an Odio project"),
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
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise OdioError(tr("“{name}” is over 1 GB. Split it into smaller files.", name=path.name))
        data = path.read_bytes()
    except OSError as error:
        raise OdioError(
            tr("“{path}” cannot be read: {reason}.", path=path, reason=os_reason(error))
        ) from error
    source = Source(path.name, data, known_headers, encoding, progress or (lambda done, total: None), _read)
    tables = tools.from_file(_read(source), zipped=data.startswith(ZIP_STARTS))
    for table in tables:
        check_cells(table)
    return [replace(table, path=path) for table in tables]


def _read(source: Source) -> list[Table]:
    name = source.name
    for start, kind in OTHER_CONTAINERS.items():
        if source.data.startswith(start):
            advice = tr("Odio reads {containers}.", containers=container_names())
            raise OdioError(tr("“{name}” is {container}. {advice}", name=name, container=kind, advice=advice))
    source.progress(0, 1)
    try:
        container = next(each for each in CONTAINERS if each.recognises(source))
        first, *others = (
            table
            for part in container.read(source)
            for table in (
                [part] if container.holds_files and isinstance(part, Table) else tools.from_part(part)
            )
        )
    except UnicodeError as error:
        raise OdioError(
            tr(
                "“{name}” is not all in {encoding}. Save it again as UTF-8.",
                name=name,
                encoding=source.encoding,
            )
        ) from error
    except JsonFault as fault:
        raise OdioError(tr("“{name}” cannot be read: {fault}", name=name, fault=fault)) from fault
    if container.is_text and not source.typed_encoding:
        first = replace(first, warnings=(*first.warnings, *encoding_doubts(name, source.encoding)))
    return [first, *others]
