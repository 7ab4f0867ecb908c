"""CSV and TSV."""

import csv
import io
from array import array
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.text import counted
from odio_desktop.formats.table import Progress, Table, header_key, name_columns

_SEPARATORS = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars"}
_SAMPLE_CHARACTERS = 65_536
_SAMPLE_ROWS = 200
_MAX_TITLE_ROWS = 20
_CHUNK_ROWS = 5_000
MAX_COLUMNS = 2_000


class _BrokenRow(OdioError):
    def __init__(self, name: str, line: int, fault: str) -> None:
        super().__init__(f"“{name}”, line {line}: {fault}")
        self.line = line


@dataclass(frozen=True)
class _Shape:
    separator: str
    titles: int  # rows above the header, empty ones aside
    width: int  # cells in a row, with any empty ones at its end
    spaced: bool  # a space follows each separator
    evidence: tuple[int, bool, float, int]


def read_delimited(
    name: str, data: bytes, known_headers: Collection[str], encoding: str, progress: Progress
) -> Table:
    try:
        sample = io.TextIOWrapper(io.BytesIO(data), encoding, newline="").read(_SAMPLE_CHARACTERS)
        sample = sample.removeprefix("\ufeff")
        shapes = [shape for each in _SEPARATORS if (shape := _shape(sample, each, known_headers))]
        if not shapes:
            raise OdioError(f"“{name}” is empty.")
        shape = max(shapes, key=lambda shape: shape.evidence)
        parser = _Parser(name, data, encoding, shape, progress)
        if shape.separator == "\t" and b'"' in data:
            return parser.read_either_tsv()
        return parser.read(quoted=True)
    except UnicodeError as error:
        raise OdioError(f"“{name}” is not all in {encoding}. Save it again as UTF-8.") from error
    except LookupError as error:
        raise OdioError(f"There is no encoding “{encoding}”.") from error


def _filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _shape(sample: str, separator: str, known_headers: Collection[str]) -> _Shape | None:
    """Where the header is if this is the separator, and how well that fits."""
    reader = csv.reader(io.StringIO(sample, newline=""), delimiter=separator)
    rows = list(islice(filter(_filled, reader), _SAMPLE_ROWS))
    if not rows:
        return None
    top = rows[: _MAX_TITLE_ROWS + 1]
    known = [sum(header_key(cell) in known_headers for cell in row) for row in top]
    if any(known):
        titles = known.index(max(known))
    else:
        # A title fills fewer cells than the rows of the table do.
        usual = Counter(map(_filled, reversed(rows))).most_common(1)[0][0]
        titles = next((at for at, row in enumerate(top) if _filled(row) >= min(usual, usual // 2 + 1)), 0)
    header, body = rows[titles], rows[titles + 1 :]
    named = max(at for at, cell in enumerate(header, 1) if cell.strip())
    width = len(header)
    # Some programs end every row with a separator, but not the header; some do the reverse.
    if len(body) > 1 and all(len(row) == len(body[0]) >= named and not _filled(row[width:]) for row in body):
        width = len(body[0])
    fit = sum(len(row) == width for row in body) / max(len(body), 1)
    spaced = named > 1 and all(cell.startswith(" ") for cell in header[1:named])
    return _Shape(separator, titles, width, spaced, (max(known), width > 1 and fit > 0.5, fit, width))


@dataclass(frozen=True)
class _Parser:
    name: str
    data: bytes
    encoding: str
    shape: _Shape
    progress: Progress

    def read_either_tsv(self) -> Table:
        """A TSV either quotes its cells as a CSV does, or treats a quotation mark as any other character."""
        if self.shape.width == 1:
            with suppress(_BrokenRow):
                return self.read(quoted=True)
            return self.read(quoted=False)
        tables, faults = {}, []
        for quoted in (True, False):
            try:
                tables[quoted] = self.read(quoted)
            except _BrokenRow as fault:
                faults.append(fault)
        if not tables:
            raise max(faults, key=lambda fault: fault.line)
        if len(tables) == 1:
            return tables.popitem()[1]
        swallowed_rows = len(tables[True]) < len(tables[False])
        return tables[not swallowed_rows and not _has_bare_quotes(tables[False])]

    def read(self, quoted: bool) -> Table:
        # Where nothing is quoted, a lone CR belongs to its text.
        newline = "\n" if not quoted and b"\n" in self.data else ""
        raw = io.BytesIO(self.data)
        with io.TextIOWrapper(raw, self.encoding, newline=newline) as stream:
            return self._table(self._rows(stream, quoted), raw)

    def _table(self, rows: Iterator[tuple[int, list[str]]], raw: io.BytesIO) -> Table:
        _, header = next(islice(rows, self.shape.titles, None), (0, []))
        width = self.shape.width
        if width > MAX_COLUMNS:
            raise OdioError(f"“{self.name}” has over {MAX_COLUMNS:,} columns.")
        columns: list[list[str]] = [[] for _ in range(width)]
        # A text comes again with each of its votes, and is kept in memory once.
        shared: dict[str, str] = {}
        lines, repeated_headers = array("l"), 0
        while chunk := list(islice(rows, _CHUNK_ROWS)):
            kept = []
            for line, cells in chunk:
                if cells == header:
                    repeated_headers += 1
                    continue
                if len(cells) != width:
                    raise _BrokenRow(self.name, line, self._misfit(len(cells)))
                kept.append(cells)
                lines.append(line)
            for column, values in zip(columns, zip(*kept, strict=True), strict=False):
                column.extend(map(shared.setdefault, values, values))
            self.progress(raw.tell(), len(self.data))
        named = name_columns([*header, *[""] * width][:width], columns)
        left_out = {"repeated header": repeated_headers} if repeated_headers else {}
        return Table(self.name, named, lines, self._form(), left_out)

    def _rows(self, stream: io.TextIOWrapper, quoted: bool) -> Iterator[tuple[int, list[str]]]:
        """The rows that are not empty, each with the line on which it starts."""
        if stream.read(1) != "\ufeff":
            stream.seek(0)
        line = 1
        try:
            if quoted:
                reader = csv.reader(
                    stream, delimiter=self.shape.separator, strict=True, skipinitialspace=self.shape.spaced
                )
                for cells in reader:
                    if any(map(str.strip, cells)):
                        yield line, cells
                    line = reader.line_num + 1
            else:
                for line, text in enumerate(stream, 1):
                    if len(text) > csv.field_size_limit():
                        raise csv.Error("limit")
                    if text.strip():
                        yield line, text.rstrip("\r\n").split("\t")
        except csv.Error as error:
            fault = "a quotation mark is not closed, or one inside a quoted cell is not doubled."
            if "limit" in str(error):
                fault = f"a cell is over {csv.field_size_limit():,} characters long, or its quotes never end."
            raise _BrokenRow(self.name, line, fault) from error

    def _misfit(self, cells: int) -> str:
        separators = _SEPARATORS[self.shape.separator]
        cause = (
            f"A text that holds {separators} must be in quotation marks."
            if cells > self.shape.width
            else "The row is cut short, or a text with a line break is not in quotation marks."
        )
        return f"the row has {counted(cells, 'cell')}, and the header has {self.shape.width}. {cause}"

    def _form(self) -> str:
        shape = self.shape
        parts = [f"separated by {_SEPARATORS[shape.separator]}" if shape.width > 1 else "one column"]
        parts.append(self.encoding.upper().removesuffix("-SIG"))
        if shape.titles:
            parts.append(f"{counted(shape.titles, 'title row')} above the header")
        return ", ".join(parts)


def _has_bare_quotes(unquoted: Table) -> bool:
    """A program that quotes would have wrapped each cell that holds a quotation mark, and doubled it."""
    cells = {cell for column in unquoted.columns.values() for cell in column if '"' in cell}
    wrapped = {cell for cell in cells if cell.startswith('"')}
    quoted_header = any(name.startswith('"') for name in unquoted.columns)
    return wrapped != cells and not quoted_header and not any('""' in cell for cell in wrapped)
