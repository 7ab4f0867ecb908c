"""Cells that hold several values: lists and maps, as JSON, as Python prints them, or joined by a mark."""

import ast
import json
import re
from collections.abc import Sequence
from functools import partial
from typing import Any, TypeAlias

from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers

# A voter, who may be nameless, and a label.
Pairs: TypeAlias = list[tuple[str, str]]
_SAMPLE = 200
_parse_json = partial(json.loads, parse_float=str, parse_int=str)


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
