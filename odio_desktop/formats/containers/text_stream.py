import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, cast

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.formats.containers.limits import MAX_DUMP_LINE
from odio_desktop.formats.files import detect_encoding, encoding_doubts, reading, text_start
from odio_desktop.formats.reading import other_container

FORMS = tr("A dump is CSV, TSV, JSON Lines or a text on each line, and may be gzipped.")
_GZIP = b"\x1f\x8b"
_START_BYTES = 1_000_000
_REPORT_EVERY = 5_000


class TextStream:
    """A text file of any size, gzipped or not, read a line at a time."""

    def __init__(self, path: Path, encoding: str, progress: Progress) -> None:
        self.name, self._path, self._progress = path.name, path, progress
        self._encoding = encoding
        with self._open() as (_, unpacked):
            data = unpacked.read(_START_BYTES)
            if not data.strip():
                raise user_error("“{name}” is empty.", name=self.name)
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
            self._open() as (raw, unpacked),
            io.TextIOWrapper(unpacked, self._encoding, newline=newline) as stream,
        ):
            size = self._path.stat().st_size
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

    @contextmanager
    def _open(self) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        """The file as it is on disk, and its content."""
        with reading(self._path):
            if self._path.exists() and not self._path.is_file():
                raise user_error("“{path}” is not a file. {forms}", path=self._path, forms=FORMS)
            try:
                with self._path.open("rb") as raw:
                    packed = raw.peek(len(_GZIP)).startswith(_GZIP)
                    yield raw, cast(IO[bytes], gzip.GzipFile(fileobj=raw)) if packed else raw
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
