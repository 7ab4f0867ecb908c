"""One file once it is understood, and the account of what became of its rows."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from odio_desktop.corpus.text import person_key, tidy_name
from odio_desktop.project.importing.columns import Columns
from odio_desktop.project.importing.items import FileItems
from odio_desktop.project.importing.labels import Answer, Value, answers_in
from odio_desktop.project.importing.options import Kind
from odio_desktop.project.importing.summary import ImportSummary


@dataclass(frozen=True)
class Sheet:
    columns: Columns
    items: FileItems
    values: list[Value]

    @property
    def name(self) -> str:
        return self.columns.table.name

    def answers(self) -> Iterator[Answer]:
        return answers_in(self.columns, self.values)

    def people(self, default: str = "") -> tuple[list[str], dict[str, str]]:
        """Each row's `person_key`, and each person's name as it is first spelt."""
        cells = self.columns.cells(Kind.PERSON) or [""] * len(self.columns.table)
        keys: dict[str, str] = {}
        names: dict[str, str] = {}
        for cell in dict.fromkeys(cells):
            name = tidy_name(cell) or tidy_name(default)
            keys[cell] = person_key(name)
            names.setdefault(keys[cell], name)
        return [keys[cell] for cell in cells], names

    def fault(self, row: int, fault: str) -> str:
        return f"“{self.name}”, {self.columns.table.place(row)}: {fault}"


class RowAccount:
    """A row is taken if any of its answers is. Otherwise it has one reason."""

    def __init__(self, rows: int, reason: str) -> None:
        self._reasons = [reason] * rows

    def take(self, rows: Iterable[int]) -> None:
        for row in rows:
            self._reasons[row] = ""

    def leave_out(self, rows: Iterable[int], reason: str) -> None:
        for row in rows:
            self._reasons[row] = self._reasons[row] and reason

    def add_to(self, summary: ImportSummary) -> None:
        reasons = Counter(self._reasons)
        summary.rows_read += len(self._reasons)
        summary.rows_taken += reasons.pop("", 0)
        summary.left_out.update(reasons)


def digest(subject: str, records: Iterable[str]) -> str:
    """The same for the same records in any order, so for a file renamed, sorted or saved another way."""
    hashed = hashlib.sha256(subject.encode())
    for record in sorted(records):
        hashed.update(f"\n{record}".encode())
    return hashed.hexdigest()[:32]
