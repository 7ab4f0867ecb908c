"""How each known voter stands to the others."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

import numpy as np

from odio_desktop.agreement.alpha import Coefficient, Coincidences
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.snapshot import Ballots


@dataclass(frozen=True)
class Pairs:
    """A place in each array for each two voters who share an item."""

    first: Ints
    second: Ints
    items: Ints
    agreement: Floats
    kappa: Floats  # Cohen's; NaN where both gave one and the same label throughout


def voter_pairs(ballots: Ballots, items: int, labels: int) -> Pairs:
    from scipy import sparse  # slow to load

    def marks(which: slice | np.ndarray) -> sparse.csc_matrix:
        at = (ballots.row[which], ballots.voter[which])
        return sparse.csc_matrix((np.ones(len(at[0])), at), shape=(items, ballots.voters))

    voted = marks(slice(None))
    shared = sparse.triu(voted.T @ voted, 1, format="coo")
    first, second, sizes = shared.row, shared.col, shared.data
    agreed, by_chance = np.zeros(len(sizes)), np.zeros(len(sizes))
    for label in range(labels) if len(sizes) else ():
        chose = marks(ballots.label == label)
        both, either = (chose.T @ chose).tocsr(), (chose.T @ voted).tocsr()
        agreed += np.asarray(both[first, second]).ravel()
        by_chance += np.asarray(either[first, second]).ravel() * np.asarray(either[second, first]).ravel()
    room = sizes**2 - by_chance
    kappa = np.divide(agreed * sizes - by_chance, room, out=np.full(len(sizes), np.nan), where=room > 0)
    return Pairs(first, second, sizes.astype(int), agreed / sizes, kappa)


def against_peers(ballots: Ballots, counts: Ints) -> tuple[Floats, Floats]:
    """Each voter's agreement with the other votes on their items, and how much more than those they
    choose each label. NaN for a voter who shares no item."""
    others = counts[ballots.row].sum(axis=1) - 1
    row, voter, label = (column[others > 0] for column in (ballots.row, ballots.voter, ballots.label))
    others = others[others > 0]
    compared = np.bincount(voter, minlength=ballots.voters).astype(float)
    compared[compared == 0] = np.nan
    agreement = np.bincount(voter, (counts[row, label] - 1) / others, ballots.voters) / compared
    leanings = [
        np.bincount(voter, (label == each) - (counts[row, each] - (label == each)) / others, ballots.voters)
        for each in range(counts.shape[1])
    ]
    return agreement, np.column_stack(leanings) / compared[:, None]


def alpha_without_each(
    ballots: Ballots, counts: Ints, level: str = "nominal", values: Sequence[float] = ()
) -> list[Coefficient]:
    whole, order = Coincidences.of(counts), np.argsort(ballots.voter, kind="stable")
    starts = np.searchsorted(ballots.voter[order], np.arange(1, ballots.voters))
    alphas = []
    for own in np.split(order, starts)[: ballots.voters]:
        rest, votes = deepcopy(whole), counts[ballots.row[own]]
        rest.add(votes, -1)
        votes[np.arange(len(own)), ballots.label[own]] -= 1
        rest.add(votes)
        alphas.append(rest.alpha(level, values))
    return alphas
