"""What every writer takes: a header, and rows of cells."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

Cell: TypeAlias = str | int | float | None
Rows: TypeAlias = Iterable[Sequence[Cell]]
Writer: TypeAlias = Callable[[Path, Sequence[str], Rows], None]


class JsonText(str):
    """A cell that is text in a table, and a nested value in JSON."""


class JoinedText(str):
    """A cell that is parts joined by `;` in a table, and a list of them in JSON."""


EMPTY_LIST = JsonText("[]")  # an answer, unlike an empty cell


def joined(parts: Iterable[str]) -> str:
    return JoinedText(";".join(parts)) or EMPTY_LIST
