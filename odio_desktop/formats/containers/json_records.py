"""JSON and JSON Lines: finds the records in a file."""

import json
import re
from collections.abc import Collection
from itertools import count
from typing import Any

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.formats.containers.base import Container, Source
from odio_desktop.formats.containers.json_values import (
    TOO_DEEP,
    VOTE_FIELDS,
    JsonFault,
    Record,
    Records,
    decoder,
)
from odio_desktop.formats.files import encoding_name
from odio_desktop.formats.table import Table, header_key

ENDINGS = (".json", ".jsonl", ".ndjson")
_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')
_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_REPORT_EVERY = 5_000
# A lone record's own lists, which do not make it a wrapper around other records.
_PARTS_OF_A_RECORD = VOTE_FIELDS | {"completions", "predictions", "drafts", "options", "spans", "tokens"}


def is_json(name: str, start: str) -> bool:
    named = name.lower().endswith(ENDINGS)
    return bool(_START.match(start)) or (named and start.lstrip().startswith(("{", "[", '"')))


def _read(source: Source) -> list[Records]:
    name, known = source.name, {"id", "text", *source.known_headers}
    values, lines = _parse(name, source.data.decode(source.encoding), source.progress)
    encoding = encoding_name(source.encoding)
    if len(values) > 1:
        frame = Table(name, {}, lines, f"JSON Lines, {encoding}")  # not translated: a name
    else:
        values = _unwrap(values[0], known)
        frame = Table(name, {}, range(1, len(values) + 1), f"JSON, {encoding}", unit="record")
    if not any(values):
        raise user_error("“{name}” is empty.", name=name)
    if all(type(value) is str for value in values):
        values = [{"text": value} for value in values]
    for row, value in enumerate(values):
        if not isinstance(value, dict):
            raise frame.error(row, tr("this is not an object with named fields."))
    return [Records(values, frame, known)]


def _parse(name: str, text: str, progress: Progress) -> tuple[list[Any], list[int]]:
    """Each value at the top of the file, and the line on which it starts."""
    objects, counter = text.count("{"), count(1)

    def report() -> None:
        if (done := next(counter)) % _REPORT_EVERY == 0:
            progress(done, objects)

    decode = decoder(report).raw_decode
    values: list[Any] = []
    lines: list[int] = []
    line, previous, end = 1, 0, 0
    while found := _NOT_SPACE.search(text, end):
        line += text.count("\n", previous, found.start())
        previous = found.start()
        try:
            value, end = decode(text, previous)
        except json.JSONDecodeError as error:
            # A line that is cut short is only found wanting on the next one.
            place = (
                tr("line {line}", line=line)
                if values
                else tr("line {line}, character {character}", line=error.lineno, character=error.colno)
            )
            raise user_error(
                "“{name}”, {place}: the JSON is broken or cut short.", name=name, place=place
            ) from error
        except RecursionError as error:
            raise JsonFault(TOO_DEEP) from error
        values.append(value)
        lines.append(line)
    return values or [[]], lines


def _unwrap(top: Any, known: Collection[str]) -> list[Any]:
    if not isinstance(top, dict):
        return top if isinstance(top, list) else [top]
    if "result" in top and isinstance(top.get("task"), dict):  # one annotation, as Label Studio stores it
        return [top]
    if len(top) == 1 and _is_keyed(inner := next(iter(top.values()))):
        return [_keyed(key, value) for key, value in inner.items()]
    named = [value for key, value in top.items() if header_key(key) in known]
    is_record = any(isinstance(value, str) for value in named) or isinstance(top.get("data"), dict)
    if named and not is_record and (rows := _from_columns(top)):
        return rows
    lists = {key: value for key, value in top.items() if isinstance(value, list) and value}
    wrapped = [key for key, value in lists.items() if isinstance(value[0], dict)]
    if is_record:
        wrapped = [key for key in wrapped if key.lower() not in _PARTS_OF_A_RECORD | {"comments"}]
        return lists[wrapped[0]] if len(wrapped) == 1 else [top]
    if len(candidates := wrapped or list(lists)) == 1:
        return lists[candidates[0]]
    if wrapped and "text" in lists[wrapped[0]][0]:
        raise JsonFault(
            tr("it holds {count:,} lists of records. Save each as a file of its own.", count=len(wrapped))
        )
    if len({type(value) for value in top.values() if value is not None}) > 1:
        return [top]
    return [_keyed(key, value) for key, value in top.items()]


def _from_columns(top: Record) -> list[Record]:
    """pandas and Argilla can write a list or a map for each column."""
    if all(isinstance(each, dict) for each in top.values()):
        rows = dict.fromkeys(row for column in top.values() for row in column)
        return [{key: column.get(row) for key, column in top.items()} for row in rows]
    lengths = {len(each) if isinstance(each, list) else -1 for each in top.values()}
    if len(top) > 1 and len(lengths) == 1 and -1 not in lengths:
        return [dict(zip(top, row, strict=True)) for row in zip(*top.values(), strict=True)]
    return []


def _is_keyed(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and len(value) > 1
        and all(isinstance(each, dict) for each in value.values())
        and len(set(map(frozenset, value.values()))) == 1
    )


def _keyed(key: str, value: Any) -> Record:
    if isinstance(value, dict):
        return {"key" if "id" in value else "id": key, **value}
    return {"id": key, "labels" if isinstance(value, list) else "value": value}


# not translated: a name
CONTAINER = Container(
    ("JSON", "JSON Lines"), ENDINGS, lambda source: is_json(source.name, source.start), _read
)
