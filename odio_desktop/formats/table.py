"""What every reader yields, whatever the container: named columns of exact strings."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import fold
from odio_desktop.formats.roles import ColumnRole


@dataclass(frozen=True, eq=False)
class Table:
    """Named columns of exact strings."""

    name: str  # the file's
    columns: Mapping[str, Sequence[str]]  # in the file's order, all of one length
    lines: Sequence[int]  # where each row starts in the file, for messages
    form: str  # how the file was read, for the user to check
    left_out: Mapping[str, int] = field(default_factory=dict)  # rows that the reader dropped, by reason
    path: Path = Path()  # of the file that the user chose, which may hold several tables
    warnings: Sequence[str] = ()
    unit: str = "line"  # what `lines` counts: a line, a row or a record
    sheet: str = ""  # its title in a spreadsheet
    # The header's line and its cells as typed, by column, since they may turn out to be data.
    first_row: tuple[int, Mapping[str, str]] | None = None
    # The rest is what a recognised format settles. The user can still overrule it.
    holds: str = ""  # one of ROLES
    roles: Mapping[str, ColumnRole] = field(default_factory=dict)  # other columns are guessed
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)  # on offer in a column of choices
    scales: Sequence[str] = ()  # the columns that are known to hold ratings
    is_review: bool = False  # it holds the decisions that came with a tool's votes, and never votes
    person: str = ""  # who gave all its answers
    foreign_ids: bool = False  # its ids mean nothing outside the tool, so items match by text
    foreign_labels: bool = False  # its labels are the tool's own numbers, and each must be mapped
    exact_texts: bool = False  # \n in them is two characters

    def __len__(self) -> int:
        return len(self.lines)

    def place(self, row: int) -> str:
        line = self.lines[row]
        if self.unit == "row":
            return tr("row {row}", row=line)
        return tr("record {record}", record=line) if self.unit == "record" else tr("line {line}", line=line)

    def fault(self, row: int, fault: str) -> str:
        return tr("“{name}”, {place}: {fault}", name=self.name, place=self.place(row), fault=fault)

    def error(self, row: int, fault: str) -> OdioError:
        return OdioError(self.fault(row, fault))

    def with_warnings(self, *warnings: str) -> Self:
        return replace(self, warnings=(*self.warnings, *warnings))


def header_key(name: str) -> str:
    """Equal for `Tweet ID`, `tweet_id` and `tweetId`."""
    return re.sub(r"[\W_]+", "", fold(name))


def first_named(keys: Iterable[str], names: Sequence[str]) -> str | None:
    """The name that has the earliest of these keys from `header_key`."""
    by_key = {header_key(name): name for name in reversed(names)}
    return next((by_key[key] for key in keys if key in by_key), None)


def name_columns(header: Sequence[str], cells: Sequence[Sequence[str]]) -> dict[str, Sequence[str]]:
    """Give each column a name of its own, and drop those with neither a name nor a value."""
    columns: dict[str, Sequence[str]] = {}
    for number, (typed, values) in enumerate(zip(header, cells, strict=True), 1):
        name = " ".join(typed.split())
        # not translated: a column’s name is stored with its context
        if name or any(map(str.strip, values)):
            name = name or f"(column {number})"
            columns[f"{name} (column {number})" if name in columns else name] = values
    return columns
