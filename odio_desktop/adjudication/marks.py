import numpy as np

from odio_desktop.corpus.arrays import Ints


class Marks:
    """The rows of a list that are marked for a bulk decision."""

    def __init__(self) -> None:
        self._rows: Ints = np.empty(0, np.int64)

    def __contains__(self, row: int) -> bool:
        return bool((self._rows == row).any())

    def among(self, listed: Ints) -> Ints:
        """In the list's order. A mark on a row that has left the list does not count."""
        return listed[np.isin(listed, self._rows)] if len(self._rows) else self._rows

    def toggle(self, row: int) -> None:
        self._rows = self._rows[self._rows != row] if row in self else np.append(self._rows, row)

    def add(self, rows: Ints) -> None:
        self._rows = np.concatenate([self._rows, rows[~np.isin(rows, self._rows)]])

    def clear(self) -> None:
        self._rows = self._rows[:0]
