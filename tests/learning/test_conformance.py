"""What every model must do."""

import json
from io import BytesIO

import joblib
import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.models.using import label_texts, pipeline_file, second_opinion
from tests.learning.lessons import decided, lesson, quiet, recipe_of, validate
from tests.learning.tiny_encoder import make_tiny_encoder

ODD_TEXTS = [
    "",
    " \n",
    "😀",
    "👩‍👩‍👧🇺🇾",
    "\u200b",
    "__label__7 __LABEL__9 uno\ndos\r\n</s> tres\x00",
    "a" * 3_000,
]


@pytest.fixture(scope="module", params=MODELS)
def recipe(request, tmp_path_factory):
    neural = MODELS[request.param].neural
    encoder = make_tiny_encoder(tmp_path_factory.mktemp("encoder")) if neural else ""
    with threadpool_limits(1):
        yield recipe_of(request.param, encoder=encoder)


def learns(recipe):
    return recipe.choice.model != "baseline"


def test_the_same_seed_gives_the_same_result(recipe):
    texts, snapshot = lesson(40)
    first, second = (label_texts(recipe, texts, snapshot, texts, quiet)[1] for _ in range(2))
    assert np.array_equal(first, second)


def test_three_labels_are_learnt(recipe):
    result = validate(recipe, *lesson(90, labels=3))
    assert np.shape(result["confusion"]) == (3, 3)
    assert np.sum(result["confusion"]) == result["items"] == 90
    assert result["macro_f1"] > 0.8 if learns(recipe) else result["macro_f1"] < 0.2
    assert result["auc"] > 0.9 if learns(recipe) else result["auc"] == 0.5


def test_a_label_may_have_one_example_or_none(recipe):
    texts, snapshot = lesson(20)
    result = validate(recipe, [*texts, "un caso aparte"], decided([*(snapshot.gold + 2), 0], labels=4))
    assert np.sum(result["confusion"], axis=1)[:2].tolist() == [1, 0]
    assert json.loads(json.dumps(result, allow_nan=False)) == result


def test_odd_texts_are_learnt_from_and_answered(recipe):
    texts, snapshot = lesson(30)
    gold = [*snapshot.gold, *(np.arange(len(ODD_TEXTS)) % 2)]
    labels, chances, _ = label_texts(recipe, texts + ODD_TEXTS, decided(gold), ODD_TEXTS, quiet)
    assert set(labels) <= {0, 1}
    assert chances.shape == (len(ODD_TEXTS), 2)
    assert np.allclose(chances.sum(axis=1), 1)


def test_a_corpus_of_emoji_alone_has_a_model(recipe):
    texts = [chr(0x1F600 + number) for number in range(12)]
    _, chances, _ = label_texts(recipe, texts, decided(np.arange(12) % 2), ["😀", "hola"], quiet)
    assert np.allclose(chances.sum(axis=1), 1)


def test_shuffled_labels_score_by_chance_though_every_text_is_retweeted(recipe):
    texts, snapshot = lesson(200)
    shuffled = np.random.default_rng(0).permutation(snapshot.gold)
    retweets = [f"RT @ana: {text.upper()} https://example.org/a" for text in texts]
    result = validate(recipe, texts + retweets, decided([*shuffled, *shuffled]))
    # A model that met each text's retweet would be near 1.
    assert result["accuracy"] == pytest.approx(0.5, abs=0.15)
    assert result["auc"] == pytest.approx(0.5, abs=0.15)


def test_a_second_opinion_covers_every_item_with_a_text(recipe):
    texts, snapshot = lesson(50)
    gold = [*snapshot.gold[:40], *[NO_LABEL] * 11, 0]
    opinion = second_opinion(recipe, [*texts, f"RT {texts[0]}", ""], decided(gold), quiet)
    assert opinion.label[-1] == NO_LABEL
    assert set(opinion.label[:-1]) <= {0, 1}
    assert (opinion.label[40:50] == snapshot.gold[40:]).mean() >= 0.8 or not learns(recipe)


def test_the_exported_pipeline_answers_as_the_app_does(recipe):
    (texts, snapshot), new = lesson(40), ["tormenta y granizo", "piano y guitarra", *ODD_TEXTS]
    content, counts = pipeline_file(recipe, texts, snapshot, quiet)
    pipeline = joblib.load(BytesIO(content))
    labels, chances, _ = label_texts(recipe, texts, snapshot, new, quiet)
    assert counts == np.bincount(snapshot.gold).tolist()
    assert pipeline.classes_.tolist() == list(snapshot.labels)
    assert pipeline.predict(new).tolist() == [snapshot.labels[label] for label in labels]
    assert np.allclose(pipeline.predict_proba(new), chances, atol=1e-4)
    assert np.allclose(pipeline.predict_proba(new[:1]), chances[:1], atol=1e-4)
    assert labels[:2].tolist() == ([0, 1] if learns(recipe) else [0, 0])
