"""Opens a user's file, and hands it to the reader of its container and then of the tool that wrote it."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.common.wording import os_reason
from odio_desktop.corpus.text import shorten
from odio_desktop.formats import tools
from odio_desktop.formats.containers import archive
from odio_desktop.formats.containers.delimited import encoding_name, read_delimited, text_start
from odio_desktop.formats.containers.grid import heading
from odio_desktop.formats.containers.json_records import is_json, read_json
from odio_desktop.formats.containers.json_values import JsonFault
from odio_desktop.formats.containers.limits import MAX_FILE_BYTES, check_cells
from odio_desktop.formats.containers.progress import part_of
from odio_desktop.formats.roles import Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools import doccano

OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_ADVICE = tr("Odio reads CSV, TSV, XLSX, ODS, XLS, JSON, JSON Lines and plain text, alone or in a ZIP.")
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
    tables = _Reader(known_headers, encoding).read(path.name, data, progress or (lambda done, total: None))
    tables = doccano.read_together(tables, zipped=data.startswith(archive.ZIP_STARTS))
    for table in tables:
        check_cells(table)
    return [replace(table, path=path) for table in tables]


@dataclass(frozen=True)
class _Reader:
    known_headers: Collection[str]
    encoding: str

    def read(self, name: str, data: bytes, progress: Progress, zipped: bool = False) -> list[Table]:
        for start, container in OTHER_CONTAINERS.items():
            if data.startswith(start):
                raise OdioError(
                    tr("“{name}” is {container}. {advice}", name=name, container=container, advice=_ADVICE)
                )
        try:
            if data.startswith((*archive.ZIP_STARTS, OLD_EXCEL)):
                return self._read_packed(name, data, progress, zipped)
            return self._read_text(name, data, progress)
        except JsonFault as fault:
            raise OdioError(tr("“{name}” cannot be read: {fault}", name=name, fault=fault)) from fault

    def _read_packed(self, name: str, data: bytes, progress: Progress, zipped: bool) -> list[Table]:
        from odio_desktop.formats.containers import spreadsheet  # calamine, which most files do without

        if data.startswith(archive.ZIP_STARTS):
            with archive.open_archive(name, data) as opened:
                if not archive.is_document(opened):
                    if zipped:
                        raise OdioError(
                            tr("“{name}” is an archive inside an archive. Unpack it first.", name=name)
                        )
                    return self._read_members(name, opened, progress)
                spreadsheet.check_extent(name, opened)
        sheets = spreadsheet.read_spreadsheet(name, data, self.known_headers, progress)
        return [table for sheet in sheets for table in tools.from_table(sheet)]

    def _read_members(self, name: str, opened: ZipFile, progress: Progress) -> list[Table]:
        visible = archive.visible_members(opened)
        members = list(filter(archive.is_data, visible))
        found: dict[Table, PurePosixPath] = {}
        for number, member in enumerate(members):
            path, part = archive.member_path(member), part_of(progress, number, len(members))
            tables = self.read(f"{name}: {path}", opened.read(member), part, zipped=True)
            found |= dict.fromkeys(filter(None, tables), path)
        if not found:
            raise OdioError(tr("“{name}” holds no table with rows. {advice}", name=name, advice=_ADVICE))
        first, *others = _name_people(found)
        if unread := sorted(set(map(archive.member_path, visible)) - set(found.values())):
            listed = shorten(", ".join(map(str, unread)), 200)
            warning = tr(
                "Files in “{name}” that are empty or are not tables were not read: {files}.",
                name=name,
                files=listed,
            )
            first = replace(first, warnings=(*first.warnings, warning))
        return [first, *others]

    def _read_text(self, name: str, data: bytes, progress: Progress) -> list[Table]:
        if not data.strip():
            raise OdioError(tr("“{name}” is empty.", name=name))
        used = self.encoding or detect_encoding(name, data)
        try:
            start = text_start(data, used)
        except LookupError as error:
            raise OdioError(tr("There is no encoding “{encoding}”.", encoding=used)) from error
        except UnicodeError as error:
            raise _not_all_in(name, used) from error
        try:
            if is_json(name, start):
                records = read_json(name, data.decode(used), self.known_headers, progress)
                frame = replace(records.frame, form=f"{records.frame.form}, {encoding_name(used)}")
                first, *others = tools.from_records(replace(records, frame=frame))
            else:
                first, *others = tools.from_table(
                    read_delimited(name, data, self.known_headers, used, progress)
                )
        except UnicodeError as error:
            raise _not_all_in(name, used) from error
        if not self.encoding:
            first = replace(first, warnings=(*first.warnings, *encoding_doubts(name, used)))
        return [first, *others]


def _name_people(found: Mapping[Table, PurePosixPath]) -> list[Table]:
    """Members with the same columns and no voters of their own are a file per voter."""
    headings = Counter(map(heading, found))
    stems = Counter(path.stem for path in set(found.values()))
    return [
        replace(table, person=path.stem if stems[path.stem] == 1 else str(path.with_suffix("")))
        if headings[heading(table)] > 1
        and not table.person
        and all(role.kind != Kind.PERSON for role in table.roles.values())
        else table
        for table, path in found.items()
    ]


def _not_all_in(name: str, encoding: str) -> OdioError:
    return OdioError(
        tr("“{name}” is not all in {encoding}. Save it again as UTF-8.", name=name, encoding=encoding)
    )


def detect_encoding(name: str, data: bytes) -> str:
    import chardet  # slow to load, and the window opens without it

    encoding = chardet.detect(data, max_bytes=len(data))["encoding"]
    if not encoding:
        raise OdioError(tr("“{name}” is not a text file. {advice}", name=name, advice=_ADVICE))
    return encoding


def encoding_doubts(name: str, detected: str) -> list[str]:
    if detected.lower().startswith(("utf", "ascii")):
        return []
    return [
        tr(
            "“{name}” is not in UTF-8, and was taken to be in {encoding}. Check the accents; if they are "
            "wrong, name the encoding (in a command, with --encoding).",
            name=name,
            encoding=detected,
        )
    ]
