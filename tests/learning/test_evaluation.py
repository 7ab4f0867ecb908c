from dataclasses import asdict, replace

import numpy as np
import pytest

from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.entries import SvmSettings
from odio_desktop.learning.evaluation.scores import score
from odio_desktop.learning.evaluation.search import search_svm
from odio_desktop.learning.evaluation.validation import cross_validate, score_on_file
from odio_desktop.learning.models.training_set import TrainingSet
from odio_desktop.learning.models.using import label_texts, second_opinion
from tests.learning.lessons import decided, lesson, quiet, recipe_of, validate


def noisy_lesson():
    texts, snapshot = lesson(100)
    return texts, decided(snapshot.gold ^ (np.random.default_rng(2).random(100) < 0.3))


def test_scores_are_the_first_labels():
    chances = np.array([0.9, 0.4, 0.3, 0.2, 0.35])
    found = score(
        np.array([0, 0, 0, 1, 1]), np.array([0, 1, 1, 1, 1]), np.column_stack([chances, 1 - chances])
    )
    assert found == pytest.approx(
        {"accuracy": 0.6, "precision": 1, "recall": 1 / 3, "f1": 0.5, "macro_f1": 7 / 12, "auc": 5 / 6}
    )


def test_folds_are_stratified_seeded_and_keep_duplicates_together():
    texts, snapshot = lesson()
    texts, gold = texts + [f"RT @ana: {text}!" for text in texts], np.tile(snapshot.gold, 2)
    first, second = (
        TrainingSet(recipe_of(seed=seed), texts, decided(gold), quiet).folds() for seed in (0, 1)
    )
    assert sorted(np.concatenate([test for _, test in first])) == list(range(120))
    assert not np.array_equal(first[0][1], second[0][1])
    for train, test in first:
        assert not set(train % 60) & set(test % 60)
        assert gold[test].mean() == pytest.approx(gold.mean(), abs=0.1)


def test_errors_and_parts_are_given_by_the_projects_rows():
    texts, snapshot = lesson()
    gold, asked = snapshot.gold.copy(), np.arange(60) != 1
    gold[0], gold[50], texts[2] = NO_LABEL, 1 - gold[50], ""
    snapshot = replace(snapshot, gold=gold, asked=asked, by_expert=np.arange(60) >= 40)
    result = cross_validate(recipe_of(), texts, snapshot, ["crowd"] * 40 + ["blind"] * 20, True, quiet)
    assert result["items"] == 57
    assert result["errors"][0][:3] == [50, gold[50], 1 - gold[50]]
    assert {name: part["items"] for name, part in result["by_source"].items()} == {
        "expert": 20,
        "crowd": 37,
        "blind": 20,
    }
    sizes, scores = np.transpose(result["learning_curve"])
    assert (np.diff(sizes) > 0).all()
    assert scores[0] < scores[-1] == pytest.approx(result["f1"])


@pytest.mark.parametrize(
    ("texts", "gold", "cause"),
    [
        (lesson(9)[0], [0, 1, 0] * 3, "at least 10"),
        (lesson(12)[0], [0] * 12, "two different labels"),
        (["lo mismo"] * 12, [0, 1] * 6, "all duplicates"),
    ],
)
def test_too_little_gold_is_refused_with_the_cause(texts, gold, cause):
    with pytest.raises(OdioError, match=cause):
        validate(recipe_of(), texts, decided(gold))


def test_a_second_file_is_scored_by_group_without_the_texts_it_shares():
    texts, snapshot = lesson()
    new = ["tormenta y niebla", "piano y violín", "granizo", f"RT {texts[0]}"]
    cases = (new, np.array([0, 1, 1, snapshot.gold[0]]), ["easy", "easy", "wrong", ""])
    result = score_on_file(recipe_of(), texts, snapshot, cases, quiet)
    assert (result["items"], result["trained_on"], result["shared"], result["accuracy"]) == (4, 59, 1, 0.75)
    assert {name: part["accuracy"] for name, part in result["by_group"].items()} == {"easy": 1, "wrong": 0}
    assert result["by_group"]["wrong"]["auc"] is None


def test_the_projects_own_file_is_no_second_file():
    texts, snapshot = lesson()
    with pytest.raises(OdioError, match="repeats the project"):
        score_on_file(recipe_of(), texts, snapshot, (texts, snapshot.gold, [""] * 60), quiet)


def test_new_texts_that_were_trained_on_are_marked():
    texts, snapshot = lesson()
    assert label_texts(recipe_of(), texts, snapshot, [f"RT {texts[3]}", "otro"], quiet)[2].tolist() == [
        True,
        False,
    ]
    with pytest.raises(OdioError, match="no texts"):
        label_texts(recipe_of(), texts, snapshot, [], quiet)


def test_a_second_opinion_has_not_seen_its_item_or_a_duplicate():
    texts, snapshot = lesson(200)
    shuffled = np.random.default_rng(0).permutation(snapshot.gold)
    gold = decided([*shuffled, *[NO_LABEL] * 200])
    opinion = second_opinion(recipe_of(), texts + [f"RT {text}" for text in texts], gold, quiet)
    assert (opinion.label.reshape(2, 200) == shuffled).mean(axis=1) == pytest.approx([0.5, 0.5], abs=0.15)


def test_the_search_is_seeded_and_starts_from_the_present_settings():
    first, again, other = (search_svm(recipe_of(seed=seed), *noisy_lesson(), 3, quiet) for seed in (0, 0, 1))
    assert first == again != other
    assert first["trials"][0].items() >= asdict(SvmSettings()).items()
    assert max(first["trials"], key=lambda trial: trial["inner_f1"]).items() >= first["best"].items()
    assert first["f1_before"] == pytest.approx(validate(recipe_of(), *noisy_lesson())["f1"])


def test_the_search_chooses_a_folds_settings_without_its_labels(monkeypatch):
    texts, snapshot = noisy_lesson()
    splits = TrainingSet(recipe_of(), texts, snapshot, quiet).folds()
    monkeypatch.setattr(TrainingSet, "folds", lambda _: splits)
    flipped = snapshot.gold ^ np.isin(np.arange(100), splits[0][1])
    before, after = (search_svm(recipe_of(), texts, each, 6, quiet) for each in (snapshot, decided(flipped)))
    assert before["folds"][0]["chosen"] == after["folds"][0]["chosen"]
    assert [fold["chosen"] for fold in before["folds"]] != [fold["chosen"] for fold in after["folds"]]
