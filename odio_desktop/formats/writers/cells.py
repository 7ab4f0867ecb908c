"""What every writer takes: a header, and rows of cells."""

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

Cell: TypeAlias = str | int | float | None
Rows: TypeAlias = Iterable[Sequence[Cell]]
Writer: TypeAlias = Callable[[Path, Sequence[str], Rows], None]


class JsonText(str):
    """A cell that is text in a table, and a nested value in JSON."""


class JoinedText(str):
    """A cell that is parts joined by `;` in a table, and a list of them in JSON."""


EMPTY_LIST = JsonText("[]")  # an answer, unlike an empty cell


def unpacked(cell: Cell, loads: Callable[[str], Any] = json.loads) -> Any:
    """The cell's value where values can be nested."""
    if isinstance(cell, JoinedText):
        return cell.split(";")
    return loads(cell) if isinstance(cell, JsonText) else cell


def joined(parts: Iterable[str]) -> str:
    return JoinedText(";".join(parts)) or EMPTY_LIST
