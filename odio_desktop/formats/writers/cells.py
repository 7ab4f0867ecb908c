"""What every writer takes: a header, and rows of cells."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

Cell: TypeAlias = str | int | float | None
Rows: TypeAlias = Iterable[Sequence[Cell]]
Writer: TypeAlias = Callable[[Path, Sequence[str], Rows], None]


class JsonText(str):
    """A cell that is text in a table, and a nested value in JSON."""
