"""ZIP archives: a user's own, and the ones that XLSX and ODS files are."""

import io
import lzma
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import part_of
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.containers.base import Container, Source
from odio_desktop.formats.containers.grid import heading
from odio_desktop.formats.containers.limits import MAX_MEMBERS, MAX_UNPACKED_BYTES
from odio_desktop.formats.roles import Kind
from odio_desktop.formats.table import Table

ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_NOT_DATA = {"readme", "license", "licence", "leeme"}
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, OSError, ValueError)


@contextmanager
def opened_zip(name: str, file: Path | IO[bytes]) -> Iterator[ZipFile]:
    try:
        with ZipFile(file) as archive:
            if any(member.flag_bits & 1 for member in archive.infolist()):
                raise user_error(
                    "“{name}” is protected by a password. Unpack it and import its files.", name=name
                )
            yield archive
    except _DAMAGE as error:
        raise user_error("“{name}” is damaged or incomplete, and cannot be unpacked.", name=name) from error


@contextmanager
def open_archive(name: str, data: bytes) -> Iterator[ZipFile]:
    """Checks the declared sizes, past which `zipfile` unpacks nothing."""
    with opened_zip(name, io.BytesIO(data)) as archive:
        members = archive.infolist()
        if len(members) > MAX_MEMBERS:
            raise user_error(
                "“{name}” holds over {most:,} files. Import them in parts.", name=name, most=MAX_MEMBERS
            )
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise user_error("“{name}” unpacks to over 1 GB. Split it into smaller files.", name=name)
        yield archive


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


def _is_data(member: ZipInfo) -> bool:
    from odio_desktop.formats.containers import endings  # the registry imports this module

    path = member_path(member)
    named_as_data = path.suffix.lower() in endings(holds_files=False) and path.stem.lower() not in _NOT_DATA
    # Label Studio's storages name a file by its annotation's number alone.
    return (named_as_data or path.name.isdecimal()) and member.file_size > 0


def _read(source: Source) -> list[Table]:
    name, found = source.name, dict[Table, PurePosixPath]()
    if source.is_member:
        raise user_error("“{name}” is an archive inside an archive. Unpack it first.", name=name)
    with open_archive(name, source.data) as opened:
        visible = visible_members(opened)
        members = list(filter(_is_data, visible))
        for number, member in enumerate(members):
            path, part = member_path(member), part_of(source.progress, number, len(members))
            inner = replace(
                source, name=f"{name}: {path}", data=opened.read(member), progress=part, is_member=True
            )
            found |= dict.fromkeys(filter(None, source.read_member(inner)), path)
    if not found:
        raise user_error("“{name}” holds no table with rows.", name=name)
    first, *others = _name_people(found)
    if unread := sorted(set(map(member_path, visible)) - set(found.values())):
        warning = tr(
            "Files in “{name}” that are empty or are not tables were not read: {files}.",
            name=name,
            files=shorten(", ".join(map(str, unread)), 200),
        )
        first = first.with_warnings(warning)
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


CONTAINER = Container(
    ("ZIP",),
    (".zip",),
    lambda source: source.data.startswith(ZIP_STARTS),
    _read,
    is_text=False,
    holds_files=True,
)
