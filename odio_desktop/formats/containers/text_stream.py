import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, cast

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.formats.containers.archive import opened_zip
from odio_desktop.formats.containers.limits import MAX_DUMP_LINE
from odio_desktop.formats.files import detect_encoding, encoding_doubts, reading, text_start
from odio_desktop.formats.reading import other_container

FORMS = tr(
    "A dump is CSV, TSV, JSON or a text on each line, and may be gzipped. It may also be the ZIP of an X or "
    "Mastodon archive."
)
_GZIP = b"\x1f\x8b"
_START_BYTES = 1_000_000
_REPORT_EVERY = 5_000
_CHUNK = 500_000


class TextStream:
    """A text file of any size, gzipped or not, or a member of a ZIP. It is read a part at a time."""

    def __init__(self, path: Path, encoding: str, progress: Progress, member: str = "") -> None:
        self.name = f"{path.name}: {member}" if member else path.name
        self._path, self._member, self._progress, self._encoding = path, member, progress, encoding
        with self._open() as (_, unpacked, _):
            data = unpacked.read(_START_BYTES)
            if not data.strip():
                raise user_error("“{name}” is empty.", name=self.name)
            if data[257:].startswith((b"ustar\0", b"ustar  \0")):
                raise user_error(
                    "“{name}” is a TAR archive. Unpack it, and choose the file of posts, such as "
                    "outbox.json.",
                    name=self.name,
                )
            if kind := other_container(data, packed=tr("a spreadsheet or a ZIP")):
                raise user_error(
                    "“{name}” is {container}. {advice}", name=self.name, container=kind, advice=FORMS
                )
            if not encoding:
                detected = detect_encoding(self.name, data)
                # Only the start was seen, and accents may come later.
                self._encoding = "utf-8" if detected == "ascii" else detected
            self.warnings = [] if encoding else encoding_doubts(self.name, self._encoding)
            self.start = text_start(data, self._encoding)

    def lines(self, lone_cr_ends: bool = False) -> Iterator[str]:
        """With their endings. Each call reads the file from its start."""
        newline = "" if lone_cr_ends or "\n" not in self.start else "\n"
        with (
            self._open() as (raw, unpacked, size),
            io.TextIOWrapper(unpacked, self._encoding, newline=newline) as stream,
        ):
            for number, line in enumerate(iter(partial(stream.readline, MAX_DUMP_LINE + 1), "")):
                if len(line) > MAX_DUMP_LINE:
                    raise user_error(
                        "“{name}”, line {line}: it is over {most:,} characters long. {forms}",
                        name=self.name,
                        line=number + 1,
                        most=MAX_DUMP_LINE,
                        forms=FORMS,
                    )
                if number % _REPORT_EVERY == 0:
                    self._progress(min(raw.tell(), size - 1), size)
                yield line.removeprefix("\ufeff")
            self._progress(size, size)

    def chunks(self) -> Iterator[str]:
        """Each call reads the file from its start. The first holds all of `start`."""
        with (
            self._open() as (raw, unpacked, size),
            io.TextIOWrapper(unpacked, self._encoding, newline="") as stream,
        ):
            chunk = stream.read(_CHUNK).removeprefix("\ufeff")
            while chunk:
                self._progress(min(raw.tell(), size - 1), size)
                yield chunk
                chunk = stream.read(_CHUNK)
            self._progress(size, size)

    @contextmanager
    def _open(self) -> Iterator[tuple[IO[bytes], IO[bytes], int]]:
        """The file as it is on disk or in its ZIP, its content, and the size of the first."""
        with reading(self._path), ExitStack() as opened:
            if self._path.exists() and not self._path.is_file():
                raise user_error("“{path}” is not a file. {forms}", path=self._path, forms=FORMS)
            try:
                if self._member:
                    archive = opened.enter_context(opened_zip(self._path.name, self._path))
                    member = opened.enter_context(archive.open(self._member))
                    yield member, member, archive.getinfo(self._member).file_size
                else:
                    raw = opened.enter_context(self._path.open("rb"))
                    packed = raw.peek(len(_GZIP)).startswith(_GZIP)
                    content = cast(IO[bytes], gzip.GzipFile(fileobj=raw)) if packed else raw
                    yield raw, content, self._path.stat().st_size
            except (gzip.BadGzipFile, zlib.error, EOFError) as error:
                raise user_error(
                    "“{name}” is damaged or incomplete, and cannot be unpacked.", name=self.name
                ) from error
            except UnicodeError as error:
                raise user_error(
                    "“{name}” is not all in {encoding}. Name its encoding (in a command, with --encoding).",
                    name=self.name,
                    encoding=self._encoding,
                ) from error
