"""One file once it is understood, and the account of what became of its rows."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import chain, pairwise

from odio_desktop.corpus.entries import FIRST_ROUND
from odio_desktop.corpus.text import person_key, tidy_name
from odio_desktop.formats.table import Table
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.items import FileItems
from odio_desktop.importing.labels import Answer, Value, answers_in
from odio_desktop.importing.options import Kind
from odio_desktop.importing.summary import ImportSummary, LeftOutRow


@dataclass(frozen=True)
class AnswerFile:
    """One file once it is understood."""

    columns: Columns
    items: FileItems
    values: list[Value]
    person: str = ""  # who gave the answers of rows that name nobody
    replaces: str = ""  # the earlier file under whose name its votes go
    several: Sequence[Answer] = ()  # to tick-all and span questions
    spans: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by question: each row's, packed

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def source(self) -> str:
        return self.replaces or self.name

    def answers(self) -> Iterator[Answer]:
        ids = self.items.of_row
        return chain((each for each in answers_in(self.columns, self.values) if ids[each[0]]), self.several)

    def people(self) -> tuple[list[str], dict[str, str]]:
        """Each row's `person_key`, and each person's name as it is first spelt."""
        cells = self.columns.cells(Kind.PERSON) or [""] * len(self.table)
        keys: dict[str, str] = {}
        names: dict[str, str] = {}
        for cell in dict.fromkeys(cells):
            name = tidy_name(cell) or tidy_name(self.person)
            keys[cell] = person_key(name)
            names.setdefault(keys[cell], name)
        return [keys[cell] for cell in cells], names

    @property
    def table(self) -> Table:
        return self.columns.table


def rounds_of(sheet: AnswerFile, wanted: str | None, known: Sequence[str]) -> tuple[list[str], list[str]]:
    """Each row's round, and those rounds from first to last. The user's choice wins over a column."""
    spelt = {name.casefold(): name for name in known}
    default = tidy_name(wanted or "") or (known[-1] if known else FIRST_ROUND)
    cells = None if wanted else sheet.columns.cells(Kind.ROUND)
    if cells is None:
        name = spelt.get(default.casefold(), default)
        return [name] * len(sheet.items.of_row), [name]
    names = {}
    for cell in dict.fromkeys(cells):
        name = tidy_name(cell) or default
        names[cell] = spelt.setdefault(name.casefold(), name)
    rounds = [names[cell] for cell in cells]
    return rounds, _in_order(rounds, sheet.items.of_row)


def _in_order(rounds: list[str], items: Sequence[str]) -> list[str]:
    """The order matters, since a voter's latest vote is the one that counts."""
    names = list(dict.fromkeys(rounds))
    if all(map(str.isdecimal, names)):
        return sorted(names, key=int)
    sorter: TopologicalSorter[str] = TopologicalSorter(dict.fromkeys(names, ()))
    for (item, earlier), (same, later) in pairwise(zip(items, rounds, strict=True)):
        if item == same and earlier != later:
            sorter.add(later, earlier)
    try:
        return list(sorter.static_order())
    except CycleError:
        return names


class RowAccount:
    """A row of the file is taken if any of its answers is. Otherwise it has one reason."""

    def __init__(self, columns: Columns, reason: str, summary: ImportSummary) -> None:
        self._columns, self._summary = columns, summary
        self._origin = columns.origin or range(len(columns.table))
        self._reasons = [reason] * (self._origin[-1] + 1 if len(self._origin) else 0)
        self._listed: dict[int, LeftOutRow] = {}
        self._last_of: dict[int, int] = {}

    def join(self, rows: Sequence[int]) -> None:
        """These rows make up one answer, and fare as the last does."""
        self._last_of |= {self._origin[row]: self._origin[rows[-1]] for row in rows[:-1]}

    def take(self, rows: Iterable[int]) -> None:
        for row in rows:
            self._reasons[self._origin[row]] = ""

    def leave_out(self, rows: Iterable[int], reason: str) -> None:
        for row in map(self._origin.__getitem__, rows):
            self._reasons[row] = self._reasons[row] and reason

    def list_and_leave_out(self, rows: Collection[int], reason: str) -> None:
        """For rows that the user may want to mend."""
        self.leave_out(rows, reason)
        table, cells = self._columns.table, self._columns.cells
        names = cells(Kind.TEXT) or cells(Kind.ID) or cells(Kind.PERSON)
        for row in rows:
            item = names[row] if names else ""
            self._listed[self._origin[row]] = LeftOutRow(table.name, table.place(row), reason, item)

    def close(self) -> None:
        for row, last in self._last_of.items():
            self._reasons[row] = self._reasons[row] and self._reasons[last]
        summary, reasons = self._summary, Counter(self._reasons)
        summary.rows_read += len(self._reasons)
        summary.rows_taken += reasons.pop("", 0)
        summary.left_out.update(reasons)
        summary.listed += [self._listed[row] for row in sorted(self._listed)]


def digest(subject: str, records: Iterable[str]) -> str:
    """The same for the same records in any order, so for a file renamed, sorted or saved another way."""
    hashed = hashlib.sha256(subject.encode())
    for record in sorted(records):
        hashed.update(f"\n{record}".encode())
    return hashed.hexdigest()[:32]
