"""The tweets of a dump, one at a time, whatever its size."""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeAlias

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.containers.delimited import (
    Shape,
    best_shape,
    is_header_line,
    is_quoted,
    mend_row,
    rows_in,
)
from odio_desktop.formats.containers.grid import Row
from odio_desktop.formats.containers.json_records import ENDINGS, is_json
from odio_desktop.formats.containers.json_stream import JsonStream
from odio_desktop.formats.containers.json_values import Record
from odio_desktop.formats.containers.limits import MAX_TEXT_LENGTH, SURROGATE, check_width
from odio_desktop.formats.posts import posts_in
from odio_desktop.formats.posts.archives import dump_files, head_of
from odio_desktop.formats.posts.base import INCLUDED, PRIVATE, Post, nested, records_at
from odio_desktop.formats.posts.x_archive import LongPosts
from odio_desktop.formats.table import first_named, header_key

# Its line, text, id and date, and what a network's own JSON tells besides.
Tweet: TypeAlias = tuple[int, str, str, str, Post]

_PLAIN = Post()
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
        self._files, self._fields, self.name = dump_files(path, encoding, progress), fields, path.name
        self._stream = self._files.posts[0]
        self._known = {key for field in fields for key in (*field.usual, header_key(field.typed))} - {""}
        streams = [*self._files.posts, *self._files.notes]
        self.files = [stream.name for stream in streams]
        self.warnings = [warning for stream in streams for warning in stream.warnings]
        notes = (JsonStream(stream).records(head_of(stream)) for stream in self._files.notes)
        self._long_posts = LongPosts(record for _, record in chain.from_iterable(notes))

    def __iter__(self) -> Iterator[Tweet]:
        name, start = self._stream.name.lower().removesuffix(".gz"), self._stream.start
        if name.endswith((*ENDINGS, ".js")) or is_json(name, start) or head_of(self._stream):
            return self._from_json()
        shape = best_shape(self.name, start, self._known)
        is_table = shape.is_table or name.endswith((".csv", ".tsv"))
        return self._from_table(shape) if is_table else self._from_lines()

    def texts_of(self, ids: Set[str]) -> dict[str, str]:
        """Of those that the dump has in public. It is read again, so that no other text is held."""
        texts: dict[str, str] = {}
        for _, record in self._records() if ids else ():
            for post in self._posts(record):
                if post.id in ids and post.id not in texts and post.left_out in ("", INCLUDED):
                    text = self._long_posts.completed(post).text
                    if text.strip() and len(text) <= MAX_TEXT_LENGTH and not SURROGATE.search(text):
                        texts[post.id] = text
            if len(texts) == len(ids):
                break
        return texts

    def _from_lines(self) -> Iterator[Tweet]:
        self._require(["text"])
        filled = ((line, text) for line, text in enumerate(self._stream.lines(), 1) if text.strip())
        for number, (line, text) in enumerate(filled):
            if number or not is_header_line(text, self._known):
                yield line, text.rstrip("\r\n"), "", "", _PLAIN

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
                yield line, cells[text], cells[item], cells[date], _PLAIN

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

        seen, typed = [False] * len(self._fields), [bool(field.typed) for field in self._fields]
        for line, value in self._records():
            for found in self._posts(value):
                if found.left_out == INCLUDED:
                    continue
                post = self._long_posts.completed(found)
                cells = [post.text, post.id, post.date]
                if (record := post.record) is not None:
                    for at, read in enumerate(readers(tuple(record))):
                        if typed[at] or not (cells[at] or (at == 0 and post.id)):
                            cells[at] = cell if isinstance(cell := read(record), str) else ""
                        seen[at] = seen[at] or bool(cells[at] or (post.id and not typed[at]))
                yield line, cells[0], cells[1], cells[2], post
        for field, is_seen in zip(self._fields, seen, strict=True):
            if names and not is_seen:
                self._refuse_if_needed(field, list(names))

    def _records(self) -> Iterator[tuple[int, Record]]:
        for stream in self._files.posts:
            self.name = stream.name
            yield from JsonStream(stream).records(head_of(stream))

    def _posts(self, value: Record) -> list[Post]:
        """Where the user names the text, a network's reader only tells what is private."""
        path = self._fields[0].typed
        if not path and (known := posts_in(value)) is not None:
            return known
        # Many APIs wrap a record or a page of them in `data`, and X's archives wrap each in `tweet`.
        is_wrapper = "text" not in value and "." not in path
        wrapped = (records_at(value, "data") or records_at(value, "tweet")) if is_wrapper else []
        posts = []
        for record in wrapped or [value]:
            known = posts_in(record) if wrapped or path else None
            is_private = known and any(post.left_out == PRIVATE for post in known)
            plain = Post(left_out=PRIVATE) if is_private else Post(record=record)
            posts += [plain] if path or known is None else known
        return posts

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
        return lambda record: nested(record, field.typed)
    return lambda record: record.get(name or "")
