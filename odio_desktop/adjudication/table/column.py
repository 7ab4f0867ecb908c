"""What a column of the table must say of itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from odio_desktop.corpus.arrays import Flags, Ints


class Choice(NamedTuple):
    """Something that a column can be filtered by."""

    title: str
    items: Flags | Ints  # a flag for each item, or rows without repeats


Choices: TypeAlias = dict[str, Choice]  # by a key that a saved view can keep


@dataclass(frozen=True)
class TableColumn:
    """A column's cells, order and filter."""

    title: str
    width: int  # 0: whatever the others leave
    cell: Callable[[int], str]
    order: Callable[[], Ints]  # a number for each item; below 0, it goes last either way
    choices: Callable[[], Choices] | None = None


def yes_or_no(flags: Flags, yes: str, no: str) -> Choices:
    return {"yes": Choice(yes, flags), "no": Choice(no, ~flags)}
