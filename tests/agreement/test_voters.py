from itertools import combinations

import krippendorff
import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from odio_desktop.agreement.alpha import NO_PAIRS, ONE_LABEL
from odio_desktop.agreement.voters import against_peers, alpha_without_each, voter_pairs
from odio_desktop.corpus.scheme import LEVELS
from tests.crowds import from_table, without


def patchy_table():
    """Seven voters who skip half the items. The third and the last never vote."""
    random = np.random.default_rng(0)
    table = np.where(random.random((80, 7)) < 0.5, -1, random.integers(0, 3, (80, 7)))
    table[:, [2, 6]] = -1
    return table


@pytest.mark.parametrize("level", LEVELS)
def test_alpha_without_each_voter_equals_starting_again(level):
    (ballots, counts), values = from_table(patchy_table(), 3), [0.0, 1.0, 4.0]
    anonymous = np.random.default_rng(1).binomial(2, 0.1, counts.shape)
    expected = [
        krippendorff.alpha(
            value_counts=without(ballots, counts, voter) + anonymous,
            value_domain=values,
            level_of_measurement=level,
        )
        for voter in range(7)
    ]
    found = alpha_without_each(ballots, counts + anonymous, level, values)
    assert [alpha.value for alpha in found] == pytest.approx(expected)


def test_pairs_equal_comparing_each_two_voters():
    table = patchy_table()
    pairs = voter_pairs(from_table(table, 3)[0], 80, 3)
    found = list(zip(pairs.first.tolist(), pairs.second.tolist(), strict=True))
    assert sorted(found) == list(combinations([0, 1, 3, 4, 5], 2))
    for at, pair in enumerate(found):
        first, second = table[(table[:, pair] >= 0).all(axis=1)][:, pair].T
        expected = len(first), np.mean(first == second), cohen_kappa_score(first, second)
        assert (pairs.items[at], pairs.agreement[at], pairs.kappa[at]) == pytest.approx(expected)


def test_a_voter_is_compared_with_the_other_votes_on_their_items():
    agreement, leaning = against_peers(*from_table([[0, 0, 1, -1], [1, 1, 1, -1], [-1, -1, -1, 0]], 2))
    np.testing.assert_allclose(agreement, [0.75, 0.75, 0.5, np.nan])
    np.testing.assert_allclose(leaning[:, 1], [-0.25, -0.25, 0.5, np.nan])


@pytest.mark.parametrize(
    "table",
    [np.empty((0, 0)), np.empty((0, 2)), [[0, -1], [-1, 1]], [[0], [1]]],
    ids=["nothing", "no items", "no overlap", "one voter"],
)
def test_voters_who_share_nothing_get_no_figures(table):
    ballots, counts = from_table(table, 2)
    assert len(voter_pairs(ballots, *counts.shape).kappa) == 0
    assert all(np.isnan(figures).all() for figures in against_peers(ballots, counts))
    assert [a.undefined_because for a in alpha_without_each(ballots, counts)] == [NO_PAIRS] * ballots.voters


def test_anonymous_votes_give_no_voters():
    ballots, counts = from_table(np.empty((2, 0)), 2)[0], np.array([[2, 1], [0, 3]])
    assert len(voter_pairs(ballots, 2, 2).kappa) == 0
    assert against_peers(ballots, counts)[1].shape == (0, 2)
    assert alpha_without_each(ballots, counts) == []


def test_one_label_gives_agreement_but_no_kappa_or_alpha():
    ballots, counts = from_table([[0, 0, 0]] * 4, 2)
    pairs = voter_pairs(ballots, 4, 2)
    assert pairs.agreement.tolist() == [1, 1, 1]
    assert np.isnan(pairs.kappa).all()
    assert [alpha.undefined_because for alpha in alpha_without_each(ballots, counts)] == [ONE_LABEL] * 3
