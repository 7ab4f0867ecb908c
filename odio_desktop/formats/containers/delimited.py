"""CSV and TSV, and plain files with a text on each line."""

import csv
import io
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.formats.containers.base import Container, Source
from odio_desktop.formats.containers.grid import SAMPLE_ROWS, Row, filled, find_header, gather
from odio_desktop.formats.containers.limits import TOO_LONG
from odio_desktop.formats.files import encoding_name
from odio_desktop.formats.table import Table, header_key

_SEPARATORS = {"\t": tr("tabs"), ",": tr("commas"), ";": tr("semicolons"), "|": tr("bars")}
# Mechanical Turk ends its header with these, and writes no cells under them.
_UNWRITTEN = ["approve", "reject"]


class BrokenRow(OdioError):
    """A row that cannot be read, with its line."""

    def __init__(self, name: str, line: int, fault: str) -> None:
        super().__init__(tr("“{name}”, line {line}: {fault}", name=name, line=line, fault=fault))
        self.line = line


@dataclass(frozen=True)
class Shape:
    """How a delimited file is laid out under one separator, and how well that fits."""

    separator: str
    titles: int  # rows above the header, empty ones aside
    width: int  # cells in a row, with any empty ones at its end
    spaced: bool  # a space follows each separator
    known: int  # names in the header that are recognised
    fit: float  # the share of rows that are as wide as the header
    unwritten: int  # cells that a row may lack at its end

    @property
    def evidence(self) -> tuple[int, bool, float, bool, bool, int]:
        """Commas may stand in every row by chance, and tabs hardly."""
        fits = self.width > 1 and self.fit > 0.5
        is_tabs = fits and self.separator == "\t"
        return self.known, fits, self.fit, fits and not self.titles, is_tabs, self.width

    @property
    def is_table(self) -> bool:
        """Rather than sentences, some of which hold the separator."""
        regular = self.fit > (0.5 if self.known else 0.9) and (self.known > 0 or not self.spaced)
        return self.width > 1 and (self.known > 1 or regular)


def _read(source: Source) -> list[Table]:
    name, data = source.name, source.data
    shape = best_shape(name, source.start, source.known_headers)
    if name.lower().endswith(".txt") and not shape.is_table:
        return [_read_lines(source)]
    read = cache(partial(_read_table, source, shape))

    def rows(quoted: bool) -> Iterator[Sequence[str]]:
        yield list(columns := read(quoted).columns)
        yield from zip(*columns.values(), strict=True)

    return [read(b'"' not in data or is_quoted(shape, rows))]


def is_quoted(shape: Shape, rows: Callable[[bool], Iterator[Sequence[str]]]) -> bool:
    """A TSV either quotes its cells as a CSV does, or treats a quotation mark as any other character.

    Only the whole file tells. `rows(quoted)` reads it one way or the other, header first.
    """
    if shape.separator != "\t":
        return True
    found, faults = {}, []
    for quoted in (True, False):
        try:
            found[quoted] = _survey(rows(quoted))
        except BrokenRow as fault:
            faults.append(fault)
        # With one column, a text of several lines would look like swallowed rows.
        if found and shape.width == 1:
            return quoted
    if not found:
        raise max(faults, key=lambda fault: fault.line)
    if len(found) == 1:
        return True in found
    (when_quoted, _), (when_bare, has_bare_quotes) = found[True], found[False]
    return when_quoted >= when_bare and not has_bare_quotes  # a stray quotation mark swallows rows


def _survey(rows: Iterator[Sequence[str]]) -> tuple[int, bool]:
    """How many rows, and whether a mark is bare: a program that quotes wraps its cell, and doubles it."""
    count, bare, quoting = 0, False, any(name.startswith('"') for name in next(rows, ()))
    for cells in rows:
        count += 1
        for cell in cells:
            if '"' in cell:
                bare |= not cell.startswith('"')
                quoting |= cell.startswith('"') and '""' in cell
    return count, bare and not quoting


def best_shape(name: str, sample: str, known_headers: Collection[str]) -> Shape:
    shapes = [shape for each in _SEPARATORS if (shape := _shape(sample, each, known_headers))]
    if not shapes:
        raise user_error("“{name}” is empty.", name=name)
    return max(shapes, key=lambda shape: shape.evidence)


def is_header_line(text: str, known_headers: Collection[str]) -> bool:
    """Of a file with a text on each line."""
    return text.strip().replace("_", "").isalnum() and header_key(text) in known_headers


def _read_lines(source: Source) -> Table:
    stream = io.StringIO(source.data.decode(source.encoding).removeprefix("\ufeff"), newline=None)
    texts = {line: text.removesuffix("\n") for line, text in enumerate(stream, 1) if text.strip()}
    source.progress(len(source.data), len(source.data))
    first = min(texts)
    header = texts.pop(first).strip() if is_header_line(texts[first], source.known_headers) else "text"
    form = tr("a text on each line, {encoding}", encoding=encoding_name(source.encoding))
    return Table(source.name, {header: list(texts.values())}, list(texts), form)


def _shape(sample: str, separator: str, known_headers: Collection[str]) -> Shape | None:
    """Where the header is if this is the separator, and how well that fits."""
    reader = csv.reader(io.StringIO(sample, newline=""), delimiter=separator)
    rows = list(islice(filter(filled, reader), SAMPLE_ROWS))
    if not rows:
        return None
    titles, known = find_header(rows, known_headers)
    header, body = rows[titles], rows[titles + 1 :]
    named = max(at for at, cell in enumerate(header, 1) if cell.strip())
    width = len(header)
    # Some programs end every row with a separator, but not the header; some do the reverse.
    if len(body) > 1 and all(len(row) == len(body[0]) >= named and not filled(row[width:]) for row in body):
        width = len(body[0])
    unwritten = len(_UNWRITTEN) if [cell.lower() for cell in header[-2:]] == _UNWRITTEN else 0
    fit = sum(width - unwritten <= len(row) <= width for row in body) / max(len(body), 1)
    spaced = named > 1 and all(cell.startswith(" ") for cell in header[1:named])
    return Shape(separator, titles, width, spaced, known, fit, unwritten)


def _read_table(source: Source, shape: Shape, quoted: bool) -> Table:
    separated = tr("separated by {separators}", separators=_SEPARATORS[shape.separator])
    cells = separated if shape.width > 1 else tr("one column")
    # Where nothing is quoted, a lone CR belongs to its text.
    newline = "\n" if not quoted and b"\n" in source.data else ""
    raw = io.BytesIO(source.data)
    with io.TextIOWrapper(raw, source.encoding, newline=newline) as stream:
        if stream.read(1) != "\ufeff":
            stream.seek(0)
        return gather(
            source.name,
            f"{cells}, {encoding_name(source.encoding)}",
            rows_in(source.name, stream, shape, quoted),
            titles=shape.titles,
            width=shape.width,
            report=lambda line: source.progress(raw.tell(), len(source.data)),
            mend=partial(mend_row, source.name, shape),
        )


def rows_in(name: str, stream: Iterable[str], shape: Shape, quoted: bool) -> Iterator[Row]:
    """The rows that are not empty, each with the line on which it starts."""
    line = 1
    try:
        if quoted:
            reader = csv.reader(stream, delimiter=shape.separator, strict=True, skipinitialspace=shape.spaced)
            for cells in reader:
                if any(map(str.strip, cells)):
                    yield line, cells
                line = reader.line_num + 1
        else:
            for line, text in enumerate(stream, 1):
                if text.strip():
                    yield line, text.rstrip("\r\n").split("\t")
    except csv.Error as error:
        fault = tr("a quotation mark is not closed, or one inside a quoted cell is not doubled.")
        if "limit" in str(error):
            fault = tr("{too_long}, or its quotes never end.", too_long=TOO_LONG)
        raise BrokenRow(name, line, fault) from error


def mend_row(name: str, shape: Shape, line: int, cells: list[str]) -> list[str]:
    missing = shape.width - len(cells)
    if 0 < missing <= shape.unwritten:
        return cells + [""] * missing
    cause = (
        tr("The row is cut short, or a text with a line break is not in quotation marks.")
        if missing > 0
        else tr(
            "A text that holds {separators} must be in quotation marks.",
            separators=_SEPARATORS[shape.separator],
        )
    )
    fault = tr_n(
        len(cells),
        "the row has {n:,} cell, and the header has {width}. {cause}",
        "the row has {n:,} cells, and the header has {width}. {cause}",
        width=shape.width,
        cause=cause,
    )
    raise BrokenRow(name, line, fault)


CONTAINER = Container(("CSV", "TSV", "TXT"), (".csv", ".tsv", ".tab", ".txt"), lambda _: True, _read)
