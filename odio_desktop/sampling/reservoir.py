import math
from collections import Counter
from typing import NamedTuple

from odio_desktop.sampling.rules import Match

_SMALLEST_BATCH = 2_000


class DrawnPost(NamedTuple):
    """A tweet that may go into the sample."""

    lot: int  # random, and the same for copies of a tweet; the lowest are drawn first
    day: str
    number: int  # its place in the dump
    id: str
    text: str
    date: str
    match: Match
    parent_id: str = ""  # of the post that it answers
    is_cut: bool = False


class Reservoir:
    """A random sample of a stream that takes from each day in turn, in bounded memory."""

    def __init__(self, size: int) -> None:
        self.size, self._room = size, size + max(size // 2, _SMALLEST_BATCH)
        self._held: dict[int, DrawnPost] = {}
        self._lowest_dropped: dict[str, int] = {}

    def wants(self, lot: int, day: str) -> bool:
        return lot < self._lowest_dropped.get(day, math.inf) and lot not in self._held

    def add(self, candidate: DrawnPost) -> None:
        self._held[candidate.lot] = candidate
        if len(self._held) > self._room:
            # Later tweets only push these further back, so they could never be drawn.
            for dropped in reversed(self._in_turn()[self.size :]):
                self._lowest_dropped[dropped.day] = dropped.lot
                del self._held[dropped.lot]

    def drawn(self) -> list[DrawnPost]:
        return self._in_turn()[: self.size]

    def _in_turn(self) -> list[DrawnPost]:
        """Each day's first, then each day's second, and so on."""
        taken = Counter[str]()

        def turn(candidate: DrawnPost) -> int:
            taken[candidate.day] += 1
            return taken[candidate.day]

        return sorted((self._held[lot] for lot in sorted(self._held)), key=turn)
