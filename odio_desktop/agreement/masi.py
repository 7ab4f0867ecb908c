"""Alpha over sets, with Passonneau's (2006) MASI distance. A set is a row of ticks, one for each option."""

from collections.abc import Iterator

import numpy as np

from odio_desktop.agreement.alpha import NO_PAIRS, Coefficient, by_library, fits_library
from odio_desktop.agreement.intervals import vote_patterns
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Floats, Ints

ONE_SET = tr("Every vote that can be compared ticks the same set, so agreement cannot be told from chance.")
_CELLS_AT_ONCE = 250_000


def _distance(shared: Floats, first: Floats, second: Floats) -> Floats:
    """From the sizes of two sets and of their intersection. Two empty sets are the same set."""
    union = first + second - shared
    weight = np.where(shared == np.minimum(first, second), 2 / 3, 1 / 3)
    return np.where(shared == union, 0, 1 - weight * shared / np.maximum(union, 1))


def distance(sets: Ints | Floats, others: Ints | Floats) -> Floats:
    """Each set against the other in its place."""
    return _distance((sets * others).sum(axis=1), sets.sum(axis=1), others.sum(axis=1))


def pairs_on_an_item(items: Ints) -> Iterator[tuple[Ints, Ints]]:
    """Each two places that hold the same item, in batches. `items` are in ascending order."""
    step = 1
    while len(at := np.flatnonzero(items[:-step] == items[step:])):
        yield at, at + step
        step += 1


def distances(sets: Floats, others: Floats) -> Iterator[tuple[slice, Floats]]:
    """Each of `sets` against some of `others` at a time, since forty options can make thousands of sets."""
    ours, theirs = sets.sum(axis=1), others.sum(axis=1)
    base = int(max(ours.max(initial=0), theirs.max(initial=0))) + 1
    # A distance follows from three sizes, and one product gives their place in a table of them all.
    shared, first, second = np.indices((base,) * 3, float).reshape(3, -1)
    table = _distance(shared, first, second)
    left = np.column_stack([sets * base**2, ours * base, np.ones(len(sets))])
    right = np.column_stack([others, np.ones(len(others)), theirs])
    step = max(1, _CELLS_AT_ONCE // max(len(sets), 1))
    for part in (slice(start, start + step) for start in range(0, len(others), step)):
        yield part, table.take((left @ right[part].T).astype(np.intp))


class PairableSets:
    """The votes on the items that have two or more, as each item's number of votes for each different set."""

    def __init__(self, rows: Ints, ticks: Ints) -> None:
        _, item, votes = np.unique(rows, return_inverse=True, return_counts=True)
        pairable = votes[item] > 1
        sets, which = vote_patterns(ticks[pairable])
        self.sets: Floats = sets.astype(float)
        self.votes: Ints = votes[votes > 1]
        item = (np.cumsum(votes > 1) - 1)[item[pairable]]
        cells, self.count = np.unique(item * len(sets) + which, return_counts=True)
        self.item, self.set = np.divmod(cells, max(len(sets), 1))

    def by_library(self) -> Coefficient | None:
        """Each different set is a value, and MASI is their distance."""
        if not fits_library(len(self.votes), len(self.sets)):
            return None
        counts = np.zeros((len(self.votes), len(self.sets)), np.int64)
        counts[self.item, self.set] = self.count
        apart = np.hstack([part for _, part in distances(self.sets, self.sets)])
        return by_library(counts, lambda *_, **__: apart)

    def disagreement(self) -> Floats:
        """Each item's share of alpha's observed disagreement."""
        total = np.zeros(len(self.votes))
        for one, other in pairs_on_an_item(self.item):
            apart = distance(self.sets[self.set[one]], self.sets[self.set[other]])
            total += np.bincount(self.item[one], apart * self.count[one] * self.count[other], len(total))
        return np.asarray(2 * total / (self.votes - 1))


class SetCoincidences:
    """The observed and the expected disagreement. A change costs one pass over the different sets."""

    def __init__(self, options: int) -> None:
        self._places: dict[bytes, int] = {}
        self._sets: Floats = np.zeros((0, options))
        self._totals: Ints = np.zeros(0, np.int64)
        self._observed = self._expected = 0.0
        self.items = 0

    def add(self, rows: Ints, ticks: Ints, sign: int = 1) -> None:
        """Take in, or with a sign of -1 take out, all the votes on some items."""
        if len(rows) < 2:
            return
        votes, known = PairableSets(rows, ticks), len(self._places)
        places = np.array([self._places.setdefault(s.tobytes(), len(self._places)) for s in votes.sets], int)
        if new := len(self._places) - known:
            self._sets = np.concatenate([self._sets, votes.sets[places >= known]])
            self._totals = np.pad(self._totals, (0, new))
        before, step = self._totals.copy(), sign * np.bincount(votes.set, votes.count).astype(np.int64)
        self._totals[places] += step
        for part, apart in distances(self._sets, votes.sets):
            self._expected += float((before + self._totals) @ apart @ step[part])
        self._observed += sign * float(votes.disagreement().sum())
        self.items += sign * len(votes.votes)

    def alpha(self) -> Coefficient:
        if not self.items:
            return Coefficient(None, NO_PAIRS)
        if np.count_nonzero(self._totals) < 2:
            return Coefficient(None, ONE_SET)
        return Coefficient(float(1 - (self._totals.sum() - 1) * self._observed / self._expected))
