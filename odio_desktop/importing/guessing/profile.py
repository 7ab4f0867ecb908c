"""What the values of each column are like, in a bounded sample of a table."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from odio_desktop.corpus.scheme import MAX_LABELS, spelling
from odio_desktop.formats.table import Table
from odio_desktop.importing.cells import Pairs, holds_structures, is_placeholder, votes_in, yes_or_no

_ROWS, _CELLS, _FEWEST_ROWS = 3_000, 150_000, 200
_TIME = re.compile(
    r"\d{4}[-/.]\d\d?[-/.]\d\d?([T ].{4,30})?|\d\d?([-/.])\d\d?\2\d{2,4}(,? .{4,20})?|"
    r"\w{3} \w{3} +\d+ \d\d:.{5,20}"
)
UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u4e00-\u9fff]{5}")


def nearly_all(hits: int, total: int) -> bool:
    """All but the odd row, which is named once the column is read, and must not change the guess."""
    return hits > 0 and total - hits <= max(total >= 6, total / 20)


def is_prose(cell: str) -> bool:
    return (len(cell.split(maxsplit=2)) > 2 or bool(UNSPACED.search(cell))) and not _TIME.fullmatch(cell)


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?\d[\d.,]*([eE][-+]\d+)?", cell))


def agreement(groups: Iterable[Iterable[str]]) -> float:
    """How alike the values in a group are: about 0 by chance, 1 if always, and less than 0 if never."""
    pooled, same, pairs = Counter[str](), 0, 0
    for group in groups:
        if len(values := [*filter(None, group)]) > 1:
            pooled.update(values)
            same += sum(n * (n - 1) for n in map(values.count, set(values)))
            pairs += len(values) * (len(values) - 1)
    chance = sum((n / pooled.total()) ** 2 for n in pooled.values())
    return (same / pairs - chance) / (1 - chance) if len(pooled) > 1 else 0.0


def grouped(keys: Iterable[Hashable], cells: Iterable[str]) -> list[list[str]]:
    groups = defaultdict(list)
    for key, cell in zip(keys, cells, strict=True):
        if cell:
            groups[key].append(cell)
    return [*groups.values()]


def determines(keys: Iterable[Hashable], cells: Iterable[str]) -> bool:
    groups = grouped(keys, cells)
    return nearly_all(sum(len(set(group)) == 1 for group in groups), len(groups))


class Profile:
    """One column's cells in the sample, trimmed."""

    def __init__(self, cells: Iterable[str]) -> None:
        self.cells = [cell.replace("\xa0", " ").strip() for cell in cells]
        self.times = Counter(filter(None, self.cells))
        self.filled, self.distinct = self.times.total(), len(self.times)

    def count(self, test: Callable[[str], object]) -> int:
        return sum(times for cell, times in self.times.items() if test(cell))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return nearly_all(self.count(test), self.filled)

    @cached_property
    def labels(self) -> list[str]:
        """The cells in one spelling, with nothing for a placeholder."""
        spelt = {cell: "" if is_placeholder(cell) else spelling(cell) for cell in self.times}
        return [spelt.get(cell, "") for cell in self.cells]

    @cached_property
    def values(self) -> set[str]:
        return set(self.labels) - {""}

    @cached_property
    def numbers(self) -> list[int]:
        return [int(label) if label.isdecimal() and len(label) < 8 else 0 for label in self.labels]

    @cached_property
    def votes(self) -> list[Pairs]:
        """Each cell read as a list or a map."""
        read: dict[str, Pairs] = {}
        for cell in self.times:
            with suppress(ValueError):
                read[cell] = votes_in(cell)
        return [read.get(cell, []) for cell in self.cells]

    @property
    def is_full(self) -> bool:
        return nearly_all(self.filled, len(self.cells))

    @property
    def is_unique(self) -> bool:
        return nearly_all(self.distinct, len(self.cells))

    @cached_property
    def is_structured(self) -> bool:
        return holds_structures(self.cells)

    @cached_property
    def is_prose(self) -> bool:
        return 3 * sum(map(is_prose, self.times)) > self.distinct and not self.is_structured

    @cached_property
    def is_time(self) -> bool:
        return self.mostly(_TIME.fullmatch)

    @cached_property
    def is_numeric(self) -> bool:
        return self.mostly(is_number)

    @cached_property
    def is_whole(self) -> bool:
        whole = self.count(lambda cell: is_number(cell) and spelling(cell).isdecimal())
        return whole > 0 and 2 * whole >= self.filled

    @cached_property
    def is_fraction(self) -> bool:
        like = re.compile(r"[01]|[01]?[.,]\d+|\d([.,]\d+)?[eE]-\d+")
        return self.mostly(like.fullmatch) and not self.values <= {"0", "1"}

    @cached_property
    def is_yes_no(self) -> bool:
        return self.distinct < 12 and self.mostly(yes_or_no)

    @cached_property
    def is_code(self) -> bool:
        """As ids are: one word with a digit, or a number that is no measure."""
        return (
            self.is_full
            and not self.is_time
            and self.mostly(re.compile(r"(?=.*\d)(?!-?\d+[.,]\d*[1-9])[^\s;|]+").fullmatch)
        )

    @cached_property
    def is_few(self) -> bool:
        """A few values that come again, as labels do."""
        most = min(MAX_LABELS, max(3, self.filled * 0.6))
        return self.distinct <= 3 * MAX_LABELS and 0 < len(self.values) <= most and not self.is_time


class Profiles(dict[str, Profile]):
    """A profile of each column, over all the rows of some items from every part of the file."""

    def __init__(self, table: Table, item_column: str | None = None) -> None:
        most = max(_FEWEST_ROWS, min(_ROWS, _CELLS // max(len(table.columns), 1)))
        self.rows: Sequence[int] = range(len(table))
        if len(table) > most:
            self.rows = _rows_of_some_items(table, most, item_column)
        super().__init__(
            {name: Profile(cells[row] for row in self.rows) for name, cells in table.columns.items()}
        )


def _rows_of_some_items(table: Table, most: int, item_column: str | None) -> Sequence[int]:
    """An item's rows may lie anywhere. Its column is likely prose, or has the most values that come again."""
    spread = range(0, len(table), len(table) // _FEWEST_ROWS)

    def likelihood(name: str) -> tuple[bool, float]:
        cells = table.columns[name]
        own = Profile(cells[row] for row in spread)
        if own.is_time or not own.is_full or own.distinct < len(spread) / 10:
            return False, 0
        return own.is_prose, distinct if (distinct := len(set(cells))) < 0.9 * len(cells) else 1

    cells = table.columns[item_column or max(table.columns, key=likelihood)]
    wanted = {cells[row] for row in spread}
    of_item = defaultdict(list)
    for row in (row for row, cell in enumerate(cells) if cell in wanted):
        of_item[cells[row]].append(row)
    # The commonest value may be an empty cell, or a text that half the file has.
    groups = sorted(of_item.values(), key=len)
    usual = len(groups[len(groups) // 2])
    return sorted(islice((row for rows in groups if len(rows) <= 10 * usual for row in rows), most))
