"""Votes weighed by their voters' reliability, for the suggestion.

This is Dawid and Skene's model, as in `reliability`, with two guards. Without them it finds differences
between equal voters, and does worse than counting. No vote is weighed by a record that includes its own item,
and records are shrunk towards the average voter's by as much as best predicts the votes left out.
"""

import numpy as np

from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.snapshot import Ballots
from odio_desktop.learning.reliability import normalised, pairable_items

# How many of the average voter's votes are added to each record, for each true label. The last is so many
# that all voters are alike.
_SHRINKAGES = (1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 1e12)
_JUDGED_VOTES = 20_000  # enough to choose among those
_MOST_ROUNDS, _SETTLED = 30, 1e-3


def weighed_votes(ballots: Ballots, counts: Ints) -> Floats:
    """Each label's support, in votes of an average voter: the counts themselves if no voter stands out.

    Only differences within a row mean anything. Anonymous votes, which `counts` includes, are average.
    """
    items, votes = len(counts), counts.astype(float)
    if (pairable := pairable_items(ballots, counts)) is None:
        return votes
    row, label = ballots.row, ballots.label
    judged = np.random.default_rng(0).permutation(np.flatnonzero(pairable[row]))[:_JUDGED_VOTES]
    # A lone vote agrees with itself, and says nothing of its voter.
    truth = votes / np.maximum(votes.sum(axis=1, keepdims=True), 1) * pairable[:, None]
    chances, gain = normalised(truth.T @ votes + 0.5).T[label], np.zeros_like(votes)
    for _ in range(_MOST_ROUNDS):
        crowd = normalised(truth.T @ votes + 0.5)
        average = crowd.T[label]
        alike, cast = _records(ballots, truth)
        pooled = np.log(truth.sum(axis=0) + 1e-6) + votes @ np.log(crowd).T
        by_others = _from_logits((pooled + gain)[row[judged]] - np.log(chances[judged]))
        shrinkage = _best_shrinkage(alike[judged], cast[judged], average[judged], by_others)
        chances = (alike + shrinkage * average) / (cast + shrinkage)
        gain = _sums(row, np.log(chances / average), items)
        before, truth = truth, _from_logits(pooled + gain) * pairable[:, None]
        if np.abs(truth - before)[pairable].mean() < _SETTLED:
            break
    if shrinkage == _SHRINKAGES[-1]:
        return votes
    return np.asarray(votes + gain / _worth_of_a_vote(crowd, votes.sum(axis=0)))


def _records(ballots: Ballots, truth: Floats) -> tuple[Floats, Floats]:
    """By vote and true label: how often its voter chose the same on other items, and how often at all."""
    labels, own = truth.shape[1], truth[ballots.row]
    cell = ballots.voter.astype(np.int64) * labels + ballots.label
    by_cell = _sums(cell, own, ballots.voters * labels)
    by_voter = by_cell.reshape(ballots.voters, labels, labels).sum(axis=1)
    return by_cell[cell] - own, by_voter[ballots.voter] - own


def _best_shrinkage(alike: Floats, cast: Floats, average: Floats, truth: Floats) -> float:
    """The strongest that predicts the votes within a standard error of the best (Breiman's rule)."""
    fits = np.log([(truth * (alike + s * average) / (cast + s)).sum(axis=1) for s in _SHRINKAGES])
    losses = fits[fits.sum(axis=1).argmax()] - fits
    close = losses.sum(axis=1) <= losses.std(axis=1) * np.sqrt(len(truth))
    return _SHRINKAGES[np.flatnonzero(close)[-1]]


def _worth_of_a_vote(crowd: Floats, totals: Floats) -> float:
    """The log-odds that an average vote gives its label over the others."""
    right = np.diag(crowd)
    by_mistake = (crowd.sum(axis=0) - right) / (len(crowd) - 1)
    # Two to one at least, or a crowd near chance would turn the slightest difference into many votes.
    return float(max(np.average(np.log(right / by_mistake), weights=totals), np.log(2)))


def _sums(groups: Ints, values: Floats, count: int) -> Floats:
    return np.column_stack([np.bincount(groups, column, count) for column in values.T]).astype(float)


def _from_logits(logits: Floats) -> Floats:
    return normalised(np.exp(logits - logits.max(axis=1, keepdims=True)))
