"""Opens a user's file and hands it to the reader of its container."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from odio_desktop.corpus.errors import OdioError
from odio_desktop.formats.delimited import read_delimited
from odio_desktop.formats.table import Progress, Table

MAX_FILE_BYTES = 1_000_000_000
_OTHER_CONTAINERS = {
    b"PK\x03\x04": "a spreadsheet or a ZIP archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word document",
    b"SQLite format 3": "a database or an Odio project",
    b"%PDF": "a PDF",
    b'{"': "JSON",
    b"[{": "JSON",
    b"{\n": "JSON",
    b"[\n": "JSON",
    b"{\r": "JSON",
    b"[\r": "JSON",
}


def read_tables(
    path: Path, known_headers: Collection[str] = (), encoding: str = "", progress: Progress | None = None
) -> list[Table]:
    """`known_headers` are keys from `header_key`, which tell the header from a title above it."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise OdioError(f"“{path.name}” is over 1 GB. Split it into smaller files.")
        data = path.read_bytes()
    except OSError as error:
        raise OdioError(f"“{path}” cannot be read: {error.strerror}.") from error
    for start, container in _OTHER_CONTAINERS.items():
        if data.startswith(start):
            raise OdioError(f"“{path.name}” is {container}. Save the table as CSV or TSV and import that.")
    if not data.strip():
        raise OdioError(f"“{path.name}” is empty.")
    used = encoding or _detect_encoding(path.name, data)
    table = read_delimited(path.name, data, known_headers, used, progress or (lambda done, total: None))
    certain = encoding or used.lower().startswith(("utf", "ascii"))
    doubt = (
        f"“{path.name}” is not in UTF-8, and was taken to be in {used}. Check the accents; "
        "if they are wrong, name the encoding (in a command, with --encoding)."
    )
    return [replace(table, path=path, warnings=() if certain else (doubt,))]


def _detect_encoding(name: str, data: bytes) -> str:
    import chardet  # slow to load, and the window opens without it

    encoding = chardet.detect(data, max_bytes=len(data))["encoding"]
    if not encoding:
        raise OdioError(f"“{name}” is not a text file. Save the table as CSV or TSV and import that.")
    return encoding
