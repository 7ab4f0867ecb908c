from dataclasses import replace

import numpy as np
import pytest

from odio_desktop.learning import cross_fitting
from odio_desktop.learning.learner import Learner
from odio_desktop.learning.reliability import dawid_skene
from odio_desktop.learning.weighing import weighed_votes
from tests.crowds import from_table, simulated
from tests.learning.corpora import invented
from tests.learning.test_learner import assert_same, assert_sound

UNEQUAL = np.linspace(0.5, 0.97, 20)


def voted(skills, votes_each, items=600, labels=2, decided=0, seed=0):
    """An invented corpus, and its snapshot with the voters known."""
    corpus = invented(items, labels)
    ballots, counts = simulated(corpus.answers, labels, skills, votes_each, seed)
    corpus = replace(corpus, votes=counts)
    return corpus, replace(corpus.snapshot(np.arange(decided)), ballots=ballots)


def gain(skills, votes_each, labels):
    """In the share of right suggestions, from knowing the voters. Texts that say nothing leave it to them."""
    corpus, snapshot = voted(skills, votes_each, 1000, labels, seed=1)
    model = Learner(np.random.default_rng(2).permutation(corpus.texts).tolist())
    known, unknown = (
        np.mean(model.train(each).suggestion.argmax(axis=1) == corpus.answers)
        for each in (snapshot, replace(snapshot, ballots=None))
    )
    return known - unknown


@pytest.mark.parametrize("labels", [2, 3])
def test_knowing_unequal_voters_helps(labels):
    assert gain(UNEQUAL, 4, labels) > 0.02


@pytest.mark.parametrize(
    "skills",
    [np.full(20, 0.75), np.full(300, 0.75), np.linspace(0.5, 0.97, 300), np.linspace(0.5, 0.97, 1500)],
    ids=["equal", "equal with 10 votes each", "unequal with 10 votes each", "unequal with 2 votes each"],
)
def test_knowing_equal_or_occasional_voters_does_not_hurt(skills):
    assert gain(skills, 3, 2) > -0.005


def test_reliability_recovers_each_voters_skill():
    ballots, counts = simulated(np.arange(3000) % 3, 3, UNEQUAL, 5)
    np.testing.assert_allclose(dawid_skene(ballots, counts).of_voters, UNEQUAL, atol=0.06)


def test_anonymous_votes_count_as_they_are():
    ballots, counts = simulated(np.arange(600) % 2, 2, UNEQUAL, 4)
    weighed = weighed_votes(ballots, np.vstack([counts, [[2, 1], [0, 0]]]))
    assert weighed[-2:].tolist() == [[2, 1], [0, 0]]
    assert not np.allclose(weighed[:-2], counts)


def test_an_items_own_decision_does_not_reach_it_through_its_voters():
    corpus, snapshot = voted(UNEQUAL, 4, decided=100)
    before = Learner(corpus.texts).train(snapshot)
    assert_sound(before)
    for row in range(2):
        gold = snapshot.gold.copy()
        gold[row] = 1 - gold[row]
        after = Learner(corpus.texts).train(replace(snapshot, gold=gold))
        assert_same(before, after, [row])
        assert not np.array_equal(before.suggestion, after.suggestion)


def test_votes_are_weighed_again_only_when_they_change(monkeypatch):
    calls = []
    monkeypatch.setattr(
        cross_fitting, "weighed_votes", lambda *given: calls.append(1) or weighed_votes(*given)
    )
    corpus, snapshot = voted(UNEQUAL, 4)
    model = Learner(corpus.texts)
    model.train(snapshot)
    model.train(voted(UNEQUAL, 4, decided=5)[1])
    assert len(calls) == 1
    # The same counts from other voters.
    moved = replace(snapshot, ballots=replace(snapshot.ballots, voter=snapshot.ballots.voter[::-1]))
    assert_same(model.train(moved), Learner(corpus.texts).train(moved))
    assert len(calls) == 3


@pytest.mark.parametrize(
    ("table", "anonymous"),
    [(np.empty((0, 0)), 0), ([[0, -1], [-1, 1]], 0), ([[0, 0], [0, 0]], 0), (np.empty((2, 0)), 2)],
    ids=["no items", "one vote each", "one label", "no voter ids"],
)
def test_with_nothing_to_compare_votes_are_only_counted(table, anonymous):
    ballots, counts = from_table(table, 2)
    assert dawid_skene(ballots, counts + anonymous) is None
    np.testing.assert_array_equal(weighed_votes(ballots, counts + anonymous), counts + anonymous)


@pytest.mark.parametrize("seed", range(10))
def test_tiny_crowds_and_unused_labels_give_finite_figures(seed):
    random = np.random.default_rng(seed)
    ballots, counts = from_table([[0, 1, -1], *random.integers(-1, 2, (seed, 3))], 3)
    counts[0, 0] += 10 ** (seed % 6) - 1
    assert np.isfinite(weighed_votes(ballots, counts)).all()
    assert np.isfinite(dawid_skene(ballots, counts).of_voters).all()
