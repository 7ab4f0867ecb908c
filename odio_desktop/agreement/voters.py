"""How each known voter stands to the others."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from odio_desktop.agreement.alpha import Coefficient, Coincidences
from odio_desktop.agreement.chance import near_votes
from odio_desktop.agreement.masi import distance, pairs_on_an_item
from odio_desktop.agreement.tallies import RunningAlpha, Sets, Tally, is_scale
from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.snapshot import Ballots


@dataclass(frozen=True)
class Pairs:
    """A place in each array for each two voters who share an item."""

    first: Ints
    second: Ints
    items: Ints
    agreement: Floats
    kappa: Floats  # Cohen's; NaN where both gave one and the same label throughout
    weighted_kappa: Floats | None = None  # on a scale, with quadratic weights
    words: Ints | None = None  # on a span question, where agreement and kappa are over these


def _by_voter(ballots: Ballots, items: int, values: Floats | Flags) -> Any:
    """Items by voters, sparse."""
    from scipy import sparse  # slow to load

    kept = values != 0
    cells = (values[kept].astype(float), (ballots.row[kept], ballots.voter[kept]))
    return sparse.csc_matrix(cells, shape=(items, ballots.voters))


def _summed(pairs: tuple[Ints, Ints], ours: Any, theirs: Any) -> Floats:
    """For each pair, the products of the first voter's values and the second's, over their shared items."""
    return np.asarray((ours.T @ theirs).tocsr()[pairs], float).ravel()


def _ratio(part: Floats | Ints, whole: Floats) -> Floats:
    return np.asarray(np.divide(part, whole, out=np.full(len(whole), np.nan), where=whole > 1e-9))


def pairs_in(ballots: Ballots, votes: Tally) -> Pairs:
    """`ballots` are on the lines of `votes`: items or words."""
    lines, question = len(votes.rows), votes.question
    pairs, ones = voter_pairs(ballots, *votes.table.shape), np.ones(len(ballots.row))
    both = pairs.first, pairs.second
    if not len(pairs.first):
        return pairs
    if question.takes_spans:
        first_words = _by_voter(ballots, lines, (np.diff(votes.rows, prepend=-1) > 0)[ballots.row])
        return replace(pairs, items=_summed(both, first_words, first_words).astype(int), words=pairs.items)
    if not is_scale(question):
        return pairs
    places = np.asarray(question.values)[ballots.label]
    places = (places - places.min()) / (np.ptp(places) or 1)
    voted, value, square = (_by_voter(ballots, lines, each) for each in (ones, places, places**2))
    squares = _summed(both, square, voted) + _summed(both, voted, square)
    by_chance = squares - 2 * _summed(both, value, voted) * _summed(both, voted, value) / pairs.items
    return replace(pairs, weighted_kappa=1 - _ratio(squares - 2 * _summed(both, value, value), by_chance))


def voter_pairs(ballots: Ballots, items: int, labels: int) -> Pairs:
    from scipy import sparse  # slow to load

    voted = _by_voter(ballots, items, np.ones(len(ballots.row)))
    shared = sparse.triu(voted.T @ voted, 1, format="coo")
    first, second, sizes = shared.row, shared.col, shared.data
    agreed, by_chance = np.zeros(len(sizes)), np.zeros(len(sizes))
    for label in range(labels) if len(sizes) else ():
        chose = _by_voter(ballots, items, ballots.label == label)
        both, either = (chose.T @ chose).tocsr(), (chose.T @ voted).tocsr()
        agreed += np.asarray(both[first, second]).ravel()
        by_chance += np.asarray(either[first, second]).ravel() * np.asarray(either[second, first]).ravel()
    kappa = _ratio(agreed * sizes - by_chance, sizes**2 - by_chance)
    return Pairs(first, second, sizes.astype(int), agreed / sizes, kappa)


def against_peers(ballots: Ballots, counts: Ints, tolerance: int = 0) -> tuple[Floats, Floats]:
    """Each voter's agreement with the other votes on their items, and how much more than those they
    choose each label. NaN for a voter who shares no item."""
    others = counts[ballots.row].sum(axis=1) - 1
    row, voter, label = (column[others > 0] for column in (ballots.row, ballots.voter, ballots.label))
    others = others[others > 0]
    compared = np.bincount(voter, minlength=ballots.voters).astype(float)
    compared[compared == 0] = np.nan
    near = near_votes(counts, tolerance)[row, label]
    agreement = np.bincount(voter, (near - 1) / others, ballots.voters) / compared
    leanings = [
        np.bincount(voter, (label == each) - (counts[row, each] - (label == each)) / others, ballots.voters)
        for each in range(counts.shape[1])
    ]
    return agreement, np.column_stack(leanings) / compared[:, None]


def sets_against_peers(sets: Sets) -> tuple[Floats, Floats]:
    """The same for sets: 1 less the MASI distance, and how much more often each option is ticked."""
    alike, more = np.zeros(len(sets.rows)), np.zeros(sets.ticks.shape)
    for one, other in pairs_on_an_item(sets.rows):
        similarity = 1 - distance(sets.ticks[one], sets.ticks[other])
        for own, peer in ((one, other), (other, one)):
            alike[own] += similarity
            more[own] += sets.ticks[own] - sets.ticks[peer]
    others, people = np.bincount(sets.rows)[sets.rows] - 1, len(sets.people)
    compared = np.bincount(sets.person[others > 0], minlength=people).astype(float)
    sums = (np.bincount(sets.person, each / np.maximum(others, 1), people) for each in (alike, *more.T))
    agreement, *leanings = (_ratio(each, compared) for each in sums)
    return agreement, np.column_stack(leanings)


def set_alpha_without_each(sets: Sets, votes: Tally) -> dict[str, Coefficient]:
    """By name. `votes` is the tally of these sets."""
    running, alphas = RunningAlpha(votes), {}
    for person, name in enumerate(sets.people):
        rows = sets.rows[sets.person == person]
        theirs = votes.on(rows)
        rest = theirs.where(sets.person[votes.lines(rows)] != person)
        running.add(theirs, -1)
        running.add(rest)
        alphas[name] = running.alpha()
        running.add(rest, -1)
        running.add(theirs)
    return alphas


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
