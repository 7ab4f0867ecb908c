from odio_desktop.learning.learner import Learner
from odio_desktop.learning.replay import replay
from tests.learning import corpora


def test_idors_corrections_come_first(real_data):
    corpus = corpora.idors(real_data)
    assert len(corpus.candidates) == 1031
    result = replay(corpus.texts, corpus.snapshot(), corpus.answers, corpus.candidates, "corrections", 275)
    assert sum(result.corrected) >= 172


def test_idors_suggestion_matches_the_experts(real_data):
    corpus = corpora.idors(real_data)
    assert len(corpus.answered_ambiguous) == 1096
    assert corpus.held_out_agreement(Learner(corpus.texts), corpus.answered_ambiguous) >= 0.69


def test_rte_loses_nothing_though_its_texts_say_little(real_data):
    corpus = corpora.rte(real_data)
    learner = Learner(corpus.texts)
    assert (learner.train(corpus.snapshot()).suggestion.argmax(axis=1) == corpus.answers).mean() >= 0.897
    assert corpus.held_out_agreement(learner, range(800)) > 0.91


def test_hatecheck_gains_on_the_majority(real_data):
    corpus = corpora.hatecheck(real_data)
    rows = corpus.answered_ambiguous
    assert corpus.held_out_agreement(Learner(corpus.texts), rows) > corpus.majority_agreement(rows) + 0.05


def test_haternet_f1_with_unbalanced_labels(real_data):
    corpus = corpora.labelled(real_data / "haternet/haternet.tsv", "HS")
    assert Learner(corpus.texts).train(corpus.adjudicated()).f1 >= 0.62
