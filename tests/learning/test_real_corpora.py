from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import f1_score

from odio_desktop.corpus.snapshot import Ballots, best_labels
from odio_desktop.corpus.spans import Units
from odio_desktop.learning.learner import Learner
from odio_desktop.learning.reliability import dawid_skene
from tests.crowds import tally
from tests.learning import corpora, other_kinds


@pytest.fixture
def rte_project(real_data, empty):
    empty.import_files([real_data / "rte/votes.csv"])
    return empty


def test_rte_loses_nothing_though_its_texts_say_little(real_data):
    corpus = corpora.rte(real_data)
    learner = Learner(corpus.texts)
    assert (learner.train(corpus.snapshot()).suggestion.argmax(axis=1) == corpus.answers).mean() >= 0.897
    assert corpus.held_out_agreement(learner, range(800)) > 0.91


def test_rte_suggestion_matches_the_experts_once_voters_are_known(real_data, rte_project):
    expert = {row["id"]: row["entailment"] for row in corpora.read_rows(real_data / "rte/expert.csv")}
    (result,) = rte_project.train()
    suggested = np.array(result.labels)[result.suggestion.argmax(axis=1)]
    assert np.mean(suggested == [expert[item] for item in rte_project.corpus.items.ids]) >= 0.925


@pytest.mark.parametrize("seed", range(3))
def test_rte_ranks_a_planted_random_voter_in_the_bottom_tenth(rte_project, seed):
    real = rte_project.corpus.answers["entailment"].votes.ballots
    ballots = Ballots(
        np.append(real.row, np.arange(800)),
        np.append(real.voter, np.full(800, real.voters)),
        np.append(real.label, np.random.default_rng(seed).integers(0, 2, 800)),
        real.voters + 1,
    )
    reliability = dawid_skene(ballots, tally(ballots, 800, 2)).of_voters
    assert np.mean(reliability <= reliability[-1]) <= 0.1


def test_hatecheck_gains_on_the_majority(real_data):
    corpus = corpora.hatecheck(real_data)
    rows = corpus.answered_ambiguous
    assert corpus.held_out_agreement(Learner(corpus.texts), rows) > corpus.majority_agreement(rows) + 0.05


def test_haternet_f1_with_unbalanced_labels(real_data):
    corpus = corpora.labelled(real_data / "haternet/haternet.tsv", "HS")
    assert Learner(corpus.texts).train(corpus.adjudicated()).f1 >= 0.62


def test_convabuse_severity_is_suggested_closer_as_a_scale(real_data):
    texts, start, answers = other_kinds.severity(real_data)
    learner, rows = Learner(texts), np.flatnonzero(answers >= 0)

    def steps_off(tolerance):
        parts = other_kinds.held_out(learner, replace(start, tolerance=tolerance), answers, rows)
        total = sum(abs(best_labels(each.suggestion, tolerance) - answers)[own].sum() for own, each in parts)
        return total / len(rows)

    assert len(rows) == 3091
    assert steps_off(1) < min(steps_off(None), 0.25)


def test_toxic_spans_are_suggested_better_than_by_the_majority(real_data):
    texts, start, answers = other_kinds.toxic_spans(real_data)
    truth = np.concatenate([Units(text).under(answers[row]) for row, text in enumerate(texts)])
    result, (marked, unmarked) = Learner(texts).train(start), start.words.values.T
    assert result.f1 >= 0.69
    assert f1_score(truth, result.words.values > 0.5) > f1_score(truth, marked > unmarked) + 0.05
