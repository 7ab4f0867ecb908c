"""JSON values with their digits intact, and how they become cells and columns."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Any, TypeAlias

from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.containers.limits import MAX_COLUMNS, MAX_JSON_DEPTH
from odio_desktop.formats.table import Table, header_key, name_columns

Record: TypeAlias = dict[str, Any]

# An object under one of these names maps voters to labels, even if every record has the same voters.
VOTE_FIELDS = frozenset({"annotations", "votes", "labels", "answers"})
TOO_DEEP = tr("its JSON is nested over {most} levels deep.", most=MAX_JSON_DEPTH)
_quoted = json.JSONEncoder(ensure_ascii=False).encode


class Number(str):
    """A number as the file spells it."""

    __slots__ = ()


class JsonFault(Exception):
    """The end of a sentence, whose start names the file."""


def decoder(on_object: Callable[[], None] = lambda: None) -> json.JSONDecoder:
    def build(pairs: list[tuple[str, Any]]) -> Record:
        on_object()
        record = dict(pairs)
        if len(record) < len(pairs):
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            shown = shorten(key, 40).encode(errors="replace").decode()
            raise JsonFault(
                tr("the key “{key}” comes twice in one object, so one value would be lost.", key=shown)
            )
        return record

    number = lru_cache(maxsize=4096)(Number)
    # Python writes a missing value as NaN. Infinity is a value, and must not pass for a gap.
    return json.JSONDecoder(
        object_pairs_hook=build,
        parse_int=number,
        parse_float=number,
        parse_constant=lambda name: None if name == "NaN" else number(name),
    )


_CELL_DECODER = decoder()


def parse_cell(text: str) -> Any:
    """The list or object that a cell spells, or None."""
    if not text.startswith(("[", "{")):
        return None
    try:
        return _CELL_DECODER.decode(text)
    except (ValueError, RecursionError, JsonFault):
        return None


def cell(value: Any) -> str:
    if isinstance(value, str):
        return str(value)
    return "" if value is None else _spell(value, 1)


def _spell(value: Any, depth: int) -> str:
    if isinstance(value, Number):
        return str(value)
    if not isinstance(value, list | dict):
        return _quoted(value)
    if depth >= MAX_JSON_DEPTH:
        raise JsonFault(TOO_DEEP)
    if isinstance(value, list):
        return f"[{', '.join([_spell(each, depth + 1) for each in value])}]"
    return f"{{{', '.join([f'{_quoted(key)}: {_spell(each, depth + 1)}' for key, each in value.items()])}}}"


def flatten(records: Sequence[Record], known_headers: Collection[str] = ()) -> dict[str, Sequence[str]]:
    """A column for each field, with dots in the names of nested ones."""
    headers: list[str] = []
    columns: list[list[str]] = []
    for header, values in _fields(records, "", 1, known_headers):
        if len(headers) == MAX_COLUMNS:
            raise JsonFault(tr("its records have over {most:,} different fields.", most=MAX_COLUMNS))
        headers.append(header)
        columns.append([value if type(value) is str else cell(value) for value in values])
    return name_columns(headers, columns)


def _fields(
    records: Sequence[Record], prefix: str, depth: int, known_headers: Collection[str]
) -> Iterator[tuple[str, list[Any]]]:
    if depth > MAX_JSON_DEPTH:
        raise JsonFault(TOO_DEEP)
    keys = dict.fromkeys(chain.from_iterable(records))
    if len(keys) > MAX_COLUMNS:
        raise JsonFault(tr("its records have over {most:,} different fields.", most=MAX_COLUMNS))
    for key in keys:
        values = [record.get(key) for record in records]
        if key.lower() not in VOTE_FIELDS and _are_structures(values, known_headers):
            yield from _fields([value or {} for value in values], f"{prefix}{key}.", depth + 1, known_headers)
        else:
            yield prefix + key, values


def _are_structures(values: Sequence[Any], known_headers: Collection[str]) -> bool:
    """Objects with fixed fields, as opposed to maps, whose keys are data."""
    if not all(value is None or isinstance(value, dict) for value in values):
        return False
    shapes = {frozenset(value) for value in values if value}
    if len(shapes) < 2:
        return bool(shapes)
    # An optional field beside the text or the id must not hide them.
    return any(header_key(key) in known_headers for key in frozenset.intersection(*shapes))


@dataclass(frozen=True)
class Records:
    """Nested records, before they are flattened into a table."""

    values: Sequence[Record]
    frame: Table  # names and numbers the records, and has no columns yet
    known_headers: Collection[str]

    def table(self, values: Sequence[Record] | None = None) -> Table:
        """Of the records, or of one part of each."""
        columns = flatten(self.values if values is None else values, self.known_headers)
        return replace(self.frame, columns=columns)
