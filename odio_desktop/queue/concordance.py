"""A query's hits as lines that are aligned on the word, and sorted by its neighbours."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.text_index import END
from odio_desktop.corpus.tokens import SEARCHED_WORD
from odio_desktop.queue.query import SearchTerm, parse
from odio_desktop.queue.search import Hits, Search

# Before and after, since left and right change places in a right-to-left text.
SORTS = {"after": tr("The word after"), "before": tr("The word before"), "file": tr("The file’s order")}
_NEIGHBOURS = 3


class ConcordanceLine(NamedTuple):
    """One hit, with its offsets in the item's text."""

    row: int
    start: int
    end: int


def aligned_on(query: str) -> list[SearchTerm]:
    """The first thing that a query looks for, with its alternatives."""
    wanted = ([term for term in group if not term.is_unwanted] for group in parse(query))
    return next(filter(None, wanted), [])


class Concordance:
    """It reads only what no decision changes, so it can be made on a thread."""

    def __init__(self, search: Search, hits: Sequence[Hits], among: Flags, sort: str) -> None:
        self._search, self._hits = search, hits
        # For each line: its row, its first place and the one past its last, its term and which of its hits.
        parts = [np.empty((5, 0), np.int32)]
        for number, each in enumerate(hits):
            kept = np.flatnonzero(among[each.rows] & (each.starts < each.ends))
            columns = [each.rows[kept], *self._places(each, kept), np.full(len(kept), number), kept]
            parts.append(np.array(columns, np.int32))
        lines = np.concatenate(parts, axis=1)
        if len(hits) > 1:  # two alternatives may find the same word
            lines = lines[:, np.unique(lines[1], return_index=True)[1]]
        if sort != "file":
            places, step = (lines[1] - 1, -1) if sort == "before" else (lines[2], 1)
            lines = lines[:, np.lexsort(self._neighbours(places, step)[::-1])]
        self.rows: Ints = lines[0]
        self._sources = lines[3:].copy()

    def __len__(self) -> int:
        return len(self.rows)

    def line(self, at: int) -> ConcordanceLine:
        term, hit = self._sources[:, at].tolist()
        return ConcordanceLine(
            int(self.rows[at]), *self._search.offsets(self._hits[term], range(hit, hit + 1))[0]
        )

    def _places(self, hits: Hits, kept: Ints) -> Ints:
        if not hits.term.pattern:
            return np.array([hits.starts[kept], hits.ends[kept]])
        rows, places, last = hits.rows[kept], [], -1
        for row, start, end in zip(rows.tolist(), hits.starts[kept], hits.ends[kept], strict=True):
            if row != last:
                words, last = [*SEARCHED_WORD.finditer(self._search.texts[row] or "")], row
                starts, ends = [word.start() for word in words], [word.end() for word in words]
            places.append((bisect_right(ends, start), bisect_left(starts, end)))
        return np.array(places, np.int64).reshape(-1, 2).T + self._search.index.starts(rows)

    def _neighbours(self, places: Ints, step: int) -> Ints:
        """The alphabetical ranks of the nearest words, nearest first. The edge of the text ranks lowest."""
        index, numbers = self._search.index, []
        for _ in range(_NEIGHBOURS):
            numbers.append(index.words[places])
            places = places + step * (numbers[-1] != END)
        used = np.flatnonzero(np.bincount(np.concatenate(numbers)))
        keys = [word.lstrip("#@").replace("ñ", "n~") for word in index.vocabulary(False).spelt(used)]
        rank_of = {key: rank for rank, key in enumerate(sorted(set(keys)))}
        ranks = np.zeros(len(index.vocabulary(False)), np.int32)
        ranks[used] = [rank_of[key] for key in keys]
        return ranks.take(np.array(numbers))
