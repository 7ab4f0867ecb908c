"""Cells that hold several values: lists and maps, as JSON, as Python prints them, or joined by a mark."""

import ast
import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain, islice, pairwise
from typing import Any, TypeAlias

from odio_desktop.corpus.scheme import NO, YES, Question, spelling
from odio_desktop.formats.marks import Mark, marks_of
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers

# A voter, who may be nameless, and a label.
Pairs: TypeAlias = list[tuple[str, str]]
_SAMPLE = 200
YESES = ("1", "yes", "true", "sí", "verdadero", "tak")
NOES = ("0", "no", "false", "no", "falso", "nie")
_TICKS = dict.fromkeys(map(spelling, (*YESES, "x", "✓", "✔")), YES) | dict.fromkeys(NOES, NO)
_SURE_MARK, _WEAK_MARK = re.compile(r"[\n;|]"), re.compile(r"(?=[,#])")
SPREADSHEET_ERROR = re.compile(
    r"#(N/A|N/D|NAME\?|¿NOMBRE\?|NAZWA\?|¡?(VALUE|VALOR|REF|NUM|NULL|DIV/0|ERROR)!)"
)
_PLACEHOLDER = re.compile(
    rf"[-–—]+|<(no|not|missing|empty|blank|na|sin|brak)\b[^>]*>|{SPREADSHEET_ERROR.pattern}", re.I
)
_parse_json = partial(json.loads, parse_float=str, parse_int=str)


def is_placeholder(cell: str) -> bool:
    """What a program or a person puts where there is no answer. `NA` and `None` may be labels."""
    return bool(_PLACEHOLDER.fullmatch(cell.strip()))


def count_in(cell: str) -> int | None:
    """Not of "1.000" or "1,000", which may be one or a thousand."""
    found = re.fullmatch(r"(\d{1,7})(?:[.,]0{1,2})?", cell.strip())
    return int(found[1]) if found else None


def structured(cell: str) -> list[Any] | dict[Any, Any] | None:
    cell = cell.strip()
    if not cell.startswith(("[", "{")):
        return None
    for parse in (_parse_json, ast.literal_eval):
        try:
            value = parse(cell)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        return value if isinstance(value, list | dict) else None
    return None


def holds_structures(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells[:_SAMPLE] if cell.strip()]
    return bool(filled) and sum(structured(cell) is not None for cell in filled) > len(filled) / 2


def joins_votes(cells: Sequence[str]) -> bool:
    """Ticked options and a label with a comma never repeat a value, as `yes;no;yes` does."""
    return any(len(set(parts)) < len(parts) for parts in joined_values(cells))


def joined_values(cells: Sequence[str]) -> list[list[str]]:
    # "0,0" may be a number with a decimal comma.
    plain = {cell for cell in cells[:_SAMPLE] if not re.fullmatch(r"\s*([\[{].*|\d+,\d+\s*)", cell, re.S)}
    return [parts for cell in plain if len(parts := [*filter(None, listed_in(cell))]) > 1]


def listed_in(cell: str) -> list[str]:
    """Raises ValueError for a list that is broken, or holds more than plain values."""
    value = structured(cell)
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if cell.lstrip().startswith(("[", "{")):
        raise ValueError(cell)
    return [part.strip() for part in re.split(r"[\n,;|#]", cell)] if cell.strip() else []


@lru_cache(maxsize=256)
def yes_or_no(cell: str) -> str | None:
    """What a cell in one option's column says, if it says either."""
    return _TICKS.get(spelling(cell))


class TickReader:
    """Reads the options in one column's cells. An option may itself hold a comma."""

    def __init__(self, cells: Collection[str], question: Question | None) -> None:
        self._question, self._whole = question, set[str]()
        # Where semicolons part the options, a comma does so only between two that also stand alone.
        if any(map(_SURE_MARK.search, cells)):
            parts = {spelling(part) for cell in cells for part in _SURE_MARK.split(cell)}
            self._whole = {part for part in parts if parts.isdisjoint(map(_bare, _pieces(part)))}

    def read(self, cell: str) -> list[str]:
        """Raises ValueError for a broken list."""
        if self._is_option(cell):
            return [cell.strip()]
        if cell.lstrip().startswith(("[", "{")):
            return [option for option in listed_in(cell) if option.strip()]
        options = []
        for pieces in map(_pieces, _SURE_MARK.split(cell)):
            while pieces:
                longest = range(len(pieces), 1, -1)
                size = next((n for n in longest if self._is_option(_bare("".join(pieces[:n])))), 1)
                option = "".join(pieces[:size])
                options.append(option if self._is_option(option) and option[0] != "," else _bare(option))
                pieces = pieces[size:]
        return [option.strip() for option in options if option.strip()]

    def _is_option(self, typed: str) -> bool:
        if self._question:
            return self._question.find_label(typed.strip()) is not None
        return spelling(typed) in self._whole and not typed.lstrip().startswith(("[", "{"))


def _pieces(part: str) -> list[str]:
    return [piece for piece in _WEAK_MARK.split(part) if piece.strip()]


def _bare(piece: str) -> str:
    return piece.strip().lstrip(",#").strip()


def marks_in(cell: str) -> list[Mark]:
    """A list of spans, or of words. Raises ValueError for one that is broken."""
    value = structured(cell)
    if not isinstance(value, list):
        if re.match(r"\s*(\[\s*[\[{\"']|\{)", cell):
            raise ValueError(cell)
        value = re.split(r"[\n,;|]", cell)
    elif places := _numbers_in(cell):
        starts, ends = (sorted(set(places) - {at + step for at in places}) for step in (1, -1))
        # `[4, 9]` may be a start and an end, or two characters.
        if len(places) == len(starts) > 1:
            raise ValueError(cell)
        return [Mark(start, end + 1) for start, end in zip(starts, ends, strict=True)]
    return [
        mark
        for each in value
        for mark in ([Mark(None, None, "", each.strip())] if isinstance(each, str) else marks_of(each))
        if mark.start is not None or mark.quote
    ]


def _numbers_in(cell: str) -> list[int]:
    return [*map(int, re.findall(r"\d+", cell))] if re.fullmatch(r"\s*\[[\d\s,]*\]\s*", cell) else []


def lists_characters(cells: Sequence[str]) -> bool:
    """The offset of each marked character. Unlike votes and ticked options, they come in runs."""
    lists = [*map(_numbers_in, islice((cell for cell in cells if cell.strip(" []")), _SAMPLE))]
    steps = [later - at for own in lists for at, later in pairwise(own)]
    return (
        len(steps) > 1.5 * len(lists)
        and min(steps) > 0
        and steps.count(1) > 0.75 * len(steps)
        and max(chain(*lists)) > 9
    )


def holds_spans(cells: Sequence[str]) -> bool:
    first = next((cell for cell in cells if cell.strip(" []")), "")
    if _numbers_in(first):
        return lists_characters(cells)
    with suppress(ValueError):
        return first.lstrip().startswith("[") and any(mark.start is not None for mark in marks_in(first))
    return False


def votes_in(cell: str) -> Pairs:
    """Raises ValueError for a cell of another shape."""
    value = structured(cell)
    if isinstance(value, dict):
        return [(_plain(voter), _plain(label)) for voter, label in value.items()]
    if isinstance(value, list):
        return [_vote(each) if isinstance(each, dict) else ("", _plain(each)) for each in value]
    return [("", label) for label in listed_in(cell)]


def _vote(fields: dict[Any, Any]) -> tuple[str, str]:
    named = {header_key(str(name)): value for name, value in fields.items()}
    voter = next((key for key in (*headers.PERSON, *headers.MAYBE_PERSON) if key in named), "")
    others = [key for key in named if key != voter and key not in headers.OF_A_VOTE]
    labels = [key for key in others if key in (*headers.ANY_LABEL, "value")] or others
    if len(labels) != 1:
        raise ValueError(fields)
    return _plain(named.get(voter)), _plain(named[labels[0]])


def _plain(value: object) -> str:
    if isinstance(value, list | dict | tuple | set):
        raise ValueError(value)
    return "" if value is None else str(value)
