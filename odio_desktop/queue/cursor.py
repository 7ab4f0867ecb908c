"""A position in a list of items, and the trail that led there."""

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints


class QueueCursor:
    """The current row need not be listed: it may just have been decided, or reached by going back."""

    def __init__(self) -> None:
        self.rows: Ints = np.empty(0, np.int64)
        self.row: int | None = None
        self._cursor = 0  # the current row's place or, if it has none, the place of the one to come
        self._behind: list[int] = []
        self._ahead: list[int] = []
        self._passed: set[int] = set()  # has been the current row, since the list was started

    @property
    def place(self) -> int | None:
        listed = self._cursor < len(self.rows) and self.rows[self._cursor] == self.row
        return self._cursor if listed else None

    @property
    def next_place(self) -> int:
        return self._cursor + (self.place is not None)

    def start(self, rows: Ints) -> None:
        self.rows, self._cursor, self._passed = rows, 0, set()
        self.visit(int(rows[0]) if len(rows) else None)

    def visit(self, row: int | None) -> None:
        if row != self.row:
            if self.row is not None:
                self._behind.append(self.row)
            self._ahead.clear()
        self._land(row)

    def back(self) -> bool:
        return self._retrace(self._behind, self._ahead)

    def forward(self) -> bool:
        return self._retrace(self._ahead, self._behind) or self.step(1)

    def step(self, distance: int) -> bool:
        """Move within the list, stopping at its ends."""
        place = self.next_place + distance - 1 if distance > 0 else self._cursor + distance
        row = int(self.rows[np.clip(place, 0, len(self.rows) - 1)]) if len(self.rows) else self.row
        moved = row != self.row
        self.visit(row)
        return moved

    def next_round(self, last: Flags, *, from_top: bool = False) -> int | None:
        """The next other row. What was skipped comes round again, before any of `last`.

        With `from_top`, a row that was jumped over comes first.
        """
        place = self.next_place
        above = self.rows[: place if from_top else 0]
        if len(jumped := above[~self._has_passed(above) & ~last[above]]):
            return int(jumped[0])
        if place < len(self.rows) and self.rows[place] != self.row and not last[self.rows[place]]:
            return int(self.rows[place])
        around = np.roll(self.rows, -place)
        around = around[around != self.row]
        return int(around[last[around].argmin()]) if len(around) else None

    def keep_only(self, listed: Flags) -> None:
        kept = listed.take(self.rows)
        self._cursor = int(np.count_nonzero(kept[: self._cursor]))
        self.rows = self.rows[kept]

    def insert_here(self, row: int) -> None:
        """List a row just before the place that has been reached."""
        self._cursor -= int(np.count_nonzero(self.rows[: self._cursor] == row))
        self.rows = self.rows[self.rows != row]
        self.rows = np.insert(self.rows, self._cursor, row)
        self._cursor += row != self.row

    def replace_ahead(self, ranked: Ints) -> None:
        """The current row keeps its place, as do those passed above it. `ranked` holds every listed row."""
        above = self.rows[: self.next_place].copy()
        fixed = self._has_passed(above)
        to_come = np.ones(max(ranked.max(initial=0), above.max(initial=0)) + 1, bool)
        to_come[above[fixed]] = False
        first, rest = np.split(ranked[to_come.take(ranked)], [np.count_nonzero(~fixed)])
        above[~fixed] = first
        self.rows = np.concatenate([above, rest])
        self._land(self.row)

    def relist(self, rows: Ints) -> None:
        """Take a new list, staying on the current row or else before the first that was still to come."""
        to_come = np.flatnonzero(np.isin(rows, self.rows[self._cursor :]))
        self.rows, self._cursor = rows, int(to_come[0]) if len(to_come) else 0
        self._land(self.row)

    def _retrace(self, source: list[int], other: list[int]) -> bool:
        if not source:
            return False
        if self.row is not None:
            other.append(self.row)
        self._land(source.pop())
        return True

    def _has_passed(self, rows: Ints) -> Flags:
        return np.isin(rows, np.fromiter(self._passed, np.int64, len(self._passed)))

    def _land(self, row: int | None) -> None:
        self.row = row
        if row is not None:
            self._passed.add(row)
        places = np.flatnonzero(self.rows == (-1 if row is None else row))
        if len(places):
            self._cursor = int(places[0])
