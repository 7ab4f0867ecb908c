from dataclasses import replace

import numpy as np
import pytest

from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.snapshot import Prediction, Untrained
from odio_desktop.learning import cross_fitting, features
from odio_desktop.learning.learner import Learner
from odio_desktop.learning.svm import LinearSvm
from tests.learning.corpora import Corpus, invented


def assert_sound(result):
    assert isinstance(result, Prediction)
    for chances in (result.model, result.suggestion):
        assert (chances >= 0).all()
        np.testing.assert_allclose(chances.sum(axis=1), 1, atol=1e-6)
    assert 0 <= result.f1 <= 1


def assert_same(first, second, rows=slice(None)):
    for name in ("model", "suggestion", "label"):
        np.testing.assert_array_equal(getattr(first, name)[rows], getattr(second, name)[rows])


def unvoted(texts, answers, labels=2):
    return Corpus(list(texts), np.zeros((len(texts), labels), dtype=int), np.array(answers, dtype=int))


@pytest.mark.parametrize("labels", [2, 3])
def test_the_suggestion_beats_the_majority_before_any_decision(labels):
    corpus = invented(600, labels)
    result = Learner(corpus.texts).train(corpus.snapshot())
    rows = corpus.answered_ambiguous
    assert_sound(result)
    assert result.f1 > 0.9
    right = result.suggestion.argmax(axis=1) == corpus.answers
    assert right[rows].mean() > corpus.majority_agreement(rows) + 0.1


@pytest.mark.parametrize("copies", [1, 4])
def test_shuffled_labels_score_at_chance(copies):
    corpus = invented(800)
    forms = ["{}", "RT @ana: {}", "¡{}! https://example.org/1", "@luis {}…"][:copies]
    texts = [form.format(text) for form in forms for text in corpus.texts]
    shuffled = np.tile(np.random.default_rng(1).permutation(corpus.answers), copies)
    result = Learner(texts).train(unvoted(texts, shuffled).adjudicated())
    assert result.f1 == pytest.approx(0.5, abs=0.06)
    assert (result.suggestion.argmax(axis=1) == shuffled).mean() == pytest.approx(0.5, abs=0.06)
    assert result.model.max(axis=1).mean() < 0.56


@pytest.mark.parametrize("labels", [2, 3])
@pytest.mark.parametrize("decided", [0, 150])
def test_an_items_own_label_reaches_neither_it_nor_its_duplicate(labels, decided):
    corpus = invented(300, labels)
    snapshot = corpus.snapshot(np.arange(decided))
    for row in np.flatnonzero(snapshot.gold != NO_LABEL)[:4]:
        texts = [*corpus.texts[:-1], f"RT @ana: {corpus.texts[row].upper()}!"]
        gold = np.append(snapshot.gold[:-1], NO_LABEL)
        flipped = gold.copy()
        flipped[row] = (gold[row] + 1) % labels
        model = Learner(texts)
        before, words = model.train(replace(snapshot, gold=gold)), model.explain("q", row, gold[:0])
        after = model.train(replace(snapshot, gold=flipped))
        assert_same(before, after, [row, -1])
        assert model.explain("q", row, gold[:0]) == words
        assert not np.array_equal(before.model, after.model)


def test_retraining_refits_only_what_changed_and_equals_a_fresh_start():
    fitted = []

    class Counting(LinearSvm):
        def fit(self, *arguments):
            fitted.append(1)
            return super().fit(*arguments)

    corpus = invented()
    model = Learner(corpus.texts, Counting())
    model.train(corpus.snapshot())
    snapshot = corpus.snapshot(corpus.candidates[:1])
    assert_same(model.train(snapshot), Learner(corpus.texts).train(snapshot))
    assert len(fitted) == 10 + 6


def test_an_expert_outweighs_the_crowd():
    corpus = invented(100)
    texts = [f"zafiro {n}" for n in range(80)] + ["zafiro", *corpus.texts]
    gold = np.concatenate([np.arange(80) % 2, [NO_LABEL], corpus.answers])
    snapshot = unvoted(texts, gold).adjudicated()
    for label in (0, 1):
        by_expert = (gold == label) & (np.arange(len(gold)) < 80)
        assert Learner(texts).train(replace(snapshot, by_expert=by_expert)).label[80] == label


def test_a_rare_label_is_still_predicted():
    corpus = invented(1000)
    gold = np.where((corpus.answers == 0) & (np.arange(1000) > 60), NO_LABEL, corpus.answers)
    assert Learner(corpus.texts).train(unvoted(corpus.texts, gold).adjudicated()).f1 > 0.9


def test_decisions_teach_what_close_votes_are_worth_but_leave_wide_leads_alone():
    texts = invented(400).texts
    answers = np.random.default_rng(3).integers(0, 2, 400)
    votes = 2 - np.eye(2, dtype=int)[answers]  # the crowd is always wrong by one vote
    votes[-1] = [8, 0]
    corpus = Corpus(texts, votes, answers)
    suggested = Learner(texts).train(corpus.snapshot(np.arange(300))).suggestion.argmax(axis=1)
    assert (suggested == answers)[300:-1].mean() > 0.95
    assert suggested[-1] == 0


def test_without_votes_the_text_decides_and_without_text_the_votes():
    corpus = invented()
    corpus.votes[:3] = [[0, 0], [2, 1], [1, 2]]
    result = Learner(["tormenta granizo", "", " ", *corpus.texts[3:]]).train(corpus.snapshot())
    np.testing.assert_array_equal(result.suggestion[0], result.model[0])
    assert result.suggestion[:3].argmax(axis=1).tolist() == [0, 0, 1]
    gold = corpus.snapshot().gold
    np.testing.assert_allclose(result.model[1:3, 0], (gold[gold != NO_LABEL] == 0).mean(), atol=0.05)


def test_items_not_asked_teach_nothing():
    corpus = invented()
    snapshot, asked = corpus.adjudicated(), np.arange(300) >= 100
    hidden = replace(snapshot, gold=np.where(asked, snapshot.gold, NO_LABEL))
    model = Learner(corpus.texts)
    assert_same(model.train(replace(snapshot, asked=asked)), model.train(hidden))


def test_a_large_project_trains_on_every_decision_and_a_sample_of_the_crowd(monkeypatch):
    corpus = invented(600)
    snapshot = corpus.snapshot(np.arange(40))
    monkeypatch.setattr(cross_fitting, "MAX_CROWD_EXAMPLES", 100)
    whole = Learner(corpus.texts).train(snapshot)
    monkeypatch.setattr(features, "BLOCK", 64)
    assert_same(whole, Learner(corpus.texts).train(snapshot))
    assert whole.trained_on == 140


@pytest.mark.parametrize(
    ("texts", "answers", "reason"),
    [
        ([], [], "no text"),
        (["", " "] * 10, [0, 1] * 10, "no text"),
        (["sol", "luna"] * 10, [NO_LABEL] * 20, "has 0"),
        (["sol", "luna"] * 4, [0, 1] * 4, "at least 10"),
        (["sol", "luna"] * 10, [1] * 20, "two different labels"),
        (["sol", "luna"] * 10, [0] + [1] * 19, "two different labels"),
    ],
)
def test_too_little_to_learn_from_is_said_in_words(texts, answers, reason):
    result = Learner(texts).train(unvoted(texts, answers).adjudicated())
    assert isinstance(result, Untrained)
    assert reason in result.reason


@pytest.mark.parametrize("seed", range(12))
def test_tiny_and_odd_corpora_give_sound_results(seed):
    random = np.random.default_rng(seed)
    odd = [
        "igual",
        "?",
        "😀",
        "@ana",
        "https://example.org",
        "\u0301",
        "\x00",
        "\ud83d",
        "天气很好",
        "x" * 900,
    ]
    texts = random.choice(np.array(odd[: 1 + seed], dtype=object), 12).tolist()
    # The third label has one example and the fourth none.
    corpus = unvoted(texts, [0] * 6 + [1] * 5 + [2], labels=4)
    corpus.votes[:] = random.integers(0, 2, (12, 4)) * 10 ** (seed % 6)
    model = Learner(texts)
    assert_sound(model.train(corpus.adjudicated()))
    for row, text in enumerate(texts):
        assert all(0 <= e.start < e.end <= len(text) for e in model.explain("q", row, np.arange(12)).evidence)
