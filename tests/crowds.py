"""Simulated voters, and votes written as a table."""

import numpy as np

from odio_desktop.corpus.snapshot import Ballots


def tally(ballots, items, labels):
    counts = np.zeros((items, labels), dtype=int)
    np.add.at(counts, (ballots.row, ballots.label), 1)
    return counts


def from_table(table, labels):
    """Ballots and counts from items by voters, with -1 for no vote."""
    table = np.asarray(table, dtype=int)
    row, voter = np.nonzero(table >= 0)
    ballots = Ballots(row, voter, table[row, voter], table.shape[1])
    return ballots, tally(ballots, len(table), labels)


def simulated(answers, labels, skills, votes_each, seed=0):
    """Ballots and counts. Each voter gives the answer as often as their skill says, or else any other."""
    random = np.random.default_rng(seed)
    row = np.repeat(np.arange(len(answers)), votes_each)
    voter = np.concatenate([random.choice(len(skills), votes_each, replace=False) for _ in answers])
    slips = (random.random(len(row)) > np.asarray(skills)[voter]) * random.integers(1, labels, len(row))
    ballots = Ballots(row, voter, (answers[row] + slips) % labels, len(skills))
    return ballots, tally(ballots, len(answers), labels)


def without(ballots, counts, voter):
    """The counts of everyone else, tallied anew."""
    kept = ballots.voter != voter
    others = Ballots(ballots.row[kept], ballots.voter[kept], ballots.label[kept], ballots.voters)
    return tally(others, *counts.shape)
