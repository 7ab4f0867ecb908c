"""ZIP archives: a user's own, and the ones that XLSX and ODS files are."""

import io
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.formats.containers.limits import MAX_MEMBERS, MAX_UNPACKED_BYTES

ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_DATA_SUFFIXES = {".csv", ".tsv", ".tab", ".txt", ".json", ".jsonl", ".ndjson", ".xlsx", ".xls", ".ods"}
_NOT_DATA = {"readme", "license", "licence", "leeme"}
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, OSError, ValueError)


@contextmanager
def open_archive(name: str, data: bytes) -> Iterator[ZipFile]:
    """Checks the declared sizes, past which `zipfile` unpacks nothing."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > MAX_MEMBERS:
                raise OdioError(
                    tr(
                        "“{name}” holds over {most:,} files. Import them in parts.",
                        name=name,
                        most=MAX_MEMBERS,
                    )
                )
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise OdioError(tr("“{name}” unpacks to over 1 GB. Split it into smaller files.", name=name))
            if any(member.flag_bits & 1 for member in members):
                raise OdioError(
                    tr("“{name}” is protected by a password. Unpack it and import its files.", name=name)
                )
            yield archive
    except _DAMAGE as error:
        raise OdioError(
            tr("“{name}” is damaged or incomplete, and cannot be unpacked.", name=name)
        ) from error


def is_document(archive: ZipFile) -> bool:
    """An office file, rather than a folder of the user's files."""
    return not {"[Content_Types].xml", "mimetype"}.isdisjoint(archive.namelist())


def member_path(member: ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def visible_members(archive: ZipFile) -> list[ZipInfo]:
    members = [
        member
        for member in archive.infolist()
        if not member.is_dir()
        and not any(part.startswith((".", "~$", "__MACOSX")) for part in member_path(member).parts)
    ]
    return sorted(members, key=member_path)


def is_data(member: ZipInfo) -> bool:
    path = member_path(member)
    named_as_data = path.suffix.lower() in _DATA_SUFFIXES and path.stem.lower() not in _NOT_DATA
    return named_as_data and member.file_size > 0
