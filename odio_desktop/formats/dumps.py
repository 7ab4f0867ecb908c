"""The tweets of a dump, one at a time, whatever its size."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.containers.delimited import (
    BrokenRow,
    Shape,
    best_shape,
    is_header_line,
    is_quoted,
    mend_row,
    rows_in,
)
from odio_desktop.formats.containers.grid import Row
from odio_desktop.formats.containers.json_records import ENDINGS, is_json
from odio_desktop.formats.containers.json_values import Record
from odio_desktop.formats.containers.limits import check_width
from odio_desktop.formats.containers.text_stream import FORMS, TextStream
from odio_desktop.formats.table import first_named, header_key

Tweet: TypeAlias = tuple[int, str, str, str]  # its line, text, id and date

_decode = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None).decode
# Twitter cuts a long tweet's text short, and keeps all of it under one of these.
_WHOLE_TEXTS = ("extended_tweet.full_text", "note_tweet.text")
_ROLES = {"text": tr("the text"), "id": tr("the id"), "date": tr("the date")}


@dataclass(frozen=True)
class Field:
    """A column that is wanted from a dump."""

    role: str
    usual: Sequence[str]  # header keys, surest first
    typed: str = ""  # the user's choice, which must exist

    def among(self, names: Sequence[str]) -> str | None:
        if self.typed in names and self.typed:
            return self.typed
        return first_named([header_key(self.typed)] if self.typed else self.usual, names)


class Dump:
    """A large file of tweets, read one at a time."""

    def __init__(
        self, path: Path, fields: tuple[Field, Field, Field], encoding: str, progress: Progress
    ) -> None:
        """`fields` are the text, the id and the date."""
        self._stream, self._fields, self.name = TextStream(path, encoding, progress), fields, path.name
        self._known = {key for field in fields for key in (*field.usual, header_key(field.typed))} - {""}
        self.warnings = self._stream.warnings

    def __iter__(self) -> Iterator[Tweet]:
        name, start = self.name.lower().removesuffix(".gz"), self._stream.start
        if name.endswith(ENDINGS) or is_json(name, start):
            return self._from_json()
        shape = best_shape(self.name, start, self._known)
        is_table = shape.is_table or name.endswith((".csv", ".tsv"))
        return self._from_table(shape) if is_table else self._from_lines()

    def _from_lines(self) -> Iterator[Tweet]:
        self._require(["text"])
        filled = ((line, text) for line, text in enumerate(self._stream.lines(), 1) if text.strip())
        for number, (line, text) in enumerate(filled):
            if number or not is_header_line(text, self._known):
                yield line, text.rstrip("\r\n"), "", ""

    def _from_table(self, shape: Shape) -> Iterator[Tweet]:
        check_width(self.name, shape.width)
        rows = self._rows(
            shape, is_quoted(shape, lambda quoted: (cells for _, cells in self._rows(shape, quoted)))
        )
        _, header = next(rows, (0, []))
        self._require(header)
        found = [field.among(header) for field in self._fields]
        text, item, date = (-1 if name is None else header.index(name) for name in found)
        for line, cells in rows:
            if cells != header:
                cells.append("")  # for a column that the dump lacks
                yield line, cells[text], cells[item], cells[date]

    def _rows(self, shape: Shape, quoted: bool) -> Iterator[Row]:
        rows = islice(rows_in(self.name, self._stream.lines(quoted), shape, quoted), shape.titles, None)
        yield from islice(rows, 1)
        for line, cells in rows:
            yield line, cells if len(cells) == shape.width else mend_row(self.name, shape, line, cells)

    def _from_json(self) -> Iterator[Tweet]:
        names: dict[str, None] = {}

        @lru_cache(maxsize=256)
        def readers(keys: tuple[str, ...]) -> list[Callable[[Record], Any]]:
            names.update(dict.fromkeys(keys[: 200 - len(names)]))
            return [_reader(field, keys) for field in self._fields]

        seen = [False] * len(self._fields)
        for line, text in enumerate(self._stream.lines(), 1):
            for record in self._records(line, text) if text.strip() else ():
                values = [read(record) for read in readers(tuple(record))]
                cells = [value if isinstance(value, str) else "" for value in values]
                seen = [before or bool(cell) for before, cell in zip(seen, cells, strict=True)]
                yield line, cells[0], cells[1], cells[2]
        for field, found in zip(self._fields, seen, strict=True):
            if not found:
                self._refuse_if_needed(field, list(names))

    def _records(self, line: int, text: str) -> list[Record]:
        try:
            value = _decode(text)
        except (ValueError, RecursionError) as error:
            raise BrokenRow(
                self.name, line, tr("this is not a whole JSON value. {forms}", forms=FORMS)
            ) from error
        # Twitter's API wraps a tweet or a page of them in `data`, and its archives wrap each in `tweet`.
        if isinstance(value, dict) and "text" not in value and "." not in self._fields[0].typed:
            inner = value.get("data") or value.get("tweet")
            value = inner if isinstance(inner, dict | list) else value
        records = []
        for each in value if isinstance(value, list) else [value]:
            record = {"text": each} if isinstance(each, str) and '"' in text else each
            if not isinstance(record, dict):
                raise BrokenRow(self.name, line, tr("this is not an object with named fields."))
            # A retweet's own text is cut short, so the original stands for it.
            original = None if self._fields[0].typed else record.get("retweeted_status")
            records.append(original if isinstance(original, dict) else record)
        return records

    def _require(self, names: Sequence[str]) -> None:
        for field in self._fields:
            if field.among(names) is None:
                self._refuse_if_needed(field, names)

    def _refuse_if_needed(self, field: Field, names: Sequence[str]) -> None:
        columns = tr("Its columns are {names}.", names=shorten(", ".join(names), 300))
        if field.typed:
            raise user_error(
                "“{name}” has no values under “{column}” for {role}. {columns}",
                name=self.name,
                column=field.typed,
                role=_ROLES[field.role],
                columns=columns,
            )
        if field is self._fields[0]:
            raise user_error(
                "It is not clear which column of “{name}” holds the text. {columns} Name it (in a "
                "command, with --text).",
                name=self.name,
                columns=columns,
            )


def _reader(field: Field, keys: Sequence[str]) -> Callable[[Record], Any]:
    name = field.among(keys)
    if field.typed and name is None:
        return lambda record: _nested(record, field.typed)
    if field.role == "text" and not field.typed:
        for path in _WHOLE_TEXTS:
            if path.partition(".")[0] in keys:
                return lambda record: _nested(record, path) or record.get(name or "")
    return lambda record: record.get(name or "")


def _nested(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value
