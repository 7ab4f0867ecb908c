from dataclasses import dataclass

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints


@dataclass(frozen=True, eq=False)
class NearDuplicates:
    """Which items have the same words, or nearly."""

    rows: Ints  # the items that have a near-duplicate, with those next to each other
    groups: Ints  # for each of those, a number shared by the items with the same set of words
    pairs: Ints  # two columns: groups that are nearly the same

    def differing(self, labels: Ints) -> Flags:
        """The items whose label differs from a near-duplicate's. A negative label is no label."""
        labelled = labels[self.rows] >= 0
        rows, groups = self.rows[labelled], self.groups[labelled]
        found = np.zeros(len(labels), bool)
        for label in np.unique(labels[rows]):
            has_it = np.zeros(len(self.rows), bool)
            has_it[groups[labels[rows] == label]] = True
            near_it = has_it.copy()
            for one, other in (self.pairs.T, self.pairs.T[::-1]):
                near_it[one[has_it[other]]] = True
            found[rows[near_it[groups] & (labels[rows] != label)]] = True
        return found

    def of(self, row: int) -> Ints:
        own = self.groups[self.rows == row]
        near = self.pairs[np.isin(self.pairs, own).any(axis=1)]
        return np.extract(np.isin(self.groups, np.append(near, own)) & (self.rows != row), self.rows)
