"""Each way of sparing a large project some work gives what the plain way gives."""

import hashlib
import random
import time
from collections import Counter
from contextlib import closing

import numpy as np
import pytest

from odio_desktop.adjudication.voting import VotingState
from odio_desktop.agreement.alpha import Coincidences
from odio_desktop.agreement.tallies import add_by_pattern
from odio_desktop.common.array_cache import digest
from odio_desktop.corpus.entries import ASSISTED, BLIND
from odio_desktop.corpus.gold import lead
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.learning.trainer import Trainer
from odio_desktop.queue import rankings
from odio_desktop.queue.cursor import QueueCursor
from odio_desktop.queue.orders import ORDERS
from odio_desktop.queue.rankings import _sorted_by, rank
from odio_desktop.queue.search import Search
from tests.support import import_text


def test_an_index_is_kept_only_while_the_items_are_the_same(small):
    first = small.corpus.items.index
    import_text(small, "id,voter,hate\na,new,1\n", "votes2.csv")
    assert small.corpus.items.index is first
    import_text(small, "id,text\nz,El ÁRBITRO nuevo\n")
    assert np.flatnonzero(Search(small.corpus).matches("el arbitro")).tolist() == [4, 6]


def test_kept_rankings_follow_trainings_and_votes(demo, monkeypatch):
    monkeypatch.setattr(rankings, "FEW", 0)
    chance = np.random.default_rng(0)

    def check():
        for key, answers in demo.corpus.answers.items():
            prediction, wanted = demo.predictions.get(key), chance.random(len(answers.gold)) < 0.9
            for order in ORDERS:
                plain = rank(
                    order, np.flatnonzero(wanted), answers.counts, prediction and prediction.suggestion
                )
                kept = rankings.ranked(order, wanted, answers, demo.predictions)
                assert kept.tolist() == plain.tolist()

    def train():
        deadline = time.monotonic() + 120
        while not trainer.poll().predictions:
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def vote():
        for _ in range(9):
            trainer.notice(voting.vote(voting.question.label_keys[0]))

    voting = VotingState(demo, "New voter", cap=100)
    with closing(Trainer(demo, rankings.model_rankings)) as trainer:
        check()
        trainer.poll()
        vote()  # while the worker ranks by the votes as they were
        train()
        check()
        train()
        with monkeypatch.context() as patch:
            patch.delattr(rankings, "rank_all")  # the worker's are used
            answers = demo.corpus.answers["hate"]
            rankings.ranked("corrections", answers.ambiguous, answers, demo.predictions)
        check()
        vote()
        check()


def test_running_tallies_of_decisions_equal_a_recount(small):
    chance = random.Random(0)
    for step in range(80):
        author = chance.choice(["Ana", "ana", "Bo"])
        if step % 3 == 2 and small.corpus.log.next_undo(author):
            small.undo(by=author)
        else:
            label, mode = chance.choice(["0", "1", None]), chance.choice([ASSISTED, BLIND])
            small.decide(
                chance.choice("abc"), {"hate": label}, by=author, mode=mode, shown=guess(small, chance)
            )
        answers = small.corpus.answers["hate"]
        bodies = [(entry.author, entry.body) for standing in answers.decisions.values() for entry in standing]
        recount = Counter(
            (name, b.mode, b.suggestion == b.label) for name, b in bodies if b.suggestion and b.label
        )
        assert +answers.suggestion_hits == recount
        assert answers.decided_by(author).tolist() == [
            bool(answers.own_decision(r, author)) for r in range(6)
        ]


def guess(project, chance):
    chances = np.tile(chance.choice([[0.9, 0.1], [0.1, 0.9]]), (len(project.corpus.items), 1))
    return {
        "hate": chance.choice(
            [None, Prediction("hate", ("1", "0"), chances, chances, chances.argmax(axis=1), 0, 0)]
        )
    }


def test_the_next_round_of_a_walk_is_the_first_other_row_that_is_not_left_for_last():
    chance = np.random.default_rng(0)
    for _ in range(300):
        walk, last = QueueCursor(), chance.random(6) < 0.5
        walk.start(chance.permutation(6)[: chance.integers(6)])
        walk.visit(int(chance.integers(6)))
        around = [row for row in np.roll(walk.rows, -walk.next_place).tolist() if row != walk.row]
        assert walk.next_round(last) == next(iter(sorted(around, key=last.__getitem__)), None)


@pytest.mark.parametrize("labels", [1, 2, 5])
def test_the_lead_is_the_gap_between_the_two_highest_counts(labels):
    counts = np.random.default_rng(0).integers(4, size=(200, labels))
    assert lead(counts).tolist() == [a - b for *_, b, a in (sorted([0, *row]) for row in counts.tolist())]


@pytest.mark.parametrize("count", [0, 1, 200, 201, 1000])
def test_a_digest_in_pieces_is_that_of_the_whole(count):
    parts = ["ñ" * (number % 3) for number in range(count)]
    assert digest(parts) == hashlib.sha256("\0".join(parts).encode()).hexdigest()


@pytest.mark.parametrize(("labels", "most"), [(2, 6), (5, 2), (5, 40), (70, 2)])
def test_coincidences_by_pattern_are_those_by_item(labels, most):
    counts = np.random.default_rng(0).integers(most + 1, size=(25_000, labels))
    quick, plain = Coincidences(labels), Coincidences.of(counts)
    add_by_pattern(quick, counts)
    np.testing.assert_allclose(quick.matrix, plain.matrix)
    assert (quick.totals.tolist(), quick.items) == (plain.totals.tolist(), plain.items)


def test_the_alpha_of_an_only_round_is_that_of_its_own_votes(demo):
    for key, answers in demo.corpus.answers.items():
        tallies = answers.votes.tallies_by_round(*answers.counts.shape)
        assert demo.alphas(key).by_round == {
            name: Coincidences.of(counts).alpha() for name, counts in tallies
        }
    assert len(demo.corpus.rounds) == 1


@pytest.mark.parametrize("size", [0, 1, 3000])
def test_equal_keys_are_ranked_in_file_order(size):
    chance = np.random.default_rng(0)
    rows, keys = chance.permutation(5000)[:size], chance.integers(-9, 9, size) / 7
    assert _sorted_by(keys, rows).tolist() == rows[np.lexsort((rows, keys))].tolist()
