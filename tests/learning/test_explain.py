import numpy as np
import pytest

from odio_desktop.corpus.tokens import forms, located
from odio_desktop.learning.function_words import FunctionWords
from odio_desktop.learning.learner import Learner
from tests.learning.corpora import Corpus, invented

NOBODY = np.array([], dtype=int)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("¡Qué DÍA! #Lunes @Ana_1", ["¡", "que", "dia", "!", "#lunes", "@ana_1"]),
        ("nin\u0303o Żółć", ["nino", "zolc"]),
        ("yahttps://example.org/a?b pic.twitter.com/x awww.", ["ya", "<link>", "<link>", "awww", "."]),
        ("sí😂😂👍🏽🇺🇾👩\u200d🔬", ["si", "😂", "😂", "👍🏽", "🇺🇾", "👩\u200d🔬"]),
        ("नमस्ते दुनिया", ["नमस्ते", "दुनिया"]),
    ],
)
def test_tokens(text, expected):
    assert forms(text) == [token.form for token in located(text)] == expected


def test_evidence_points_into_the_text_as_written():
    corpus = invented()
    text = "😀 Straße ﬁn  TORME\u0301NTA,\ny Violín"
    model = Learner([text, *corpus.texts[1:]])
    assert model.explain("q", 0, NOBODY).evidence == ()
    model.train(corpus.adjudicated())
    evidence = model.explain("q", 0, NOBODY).evidence
    assert [(text[e.start : e.end], e.label) for e in evidence] == [("TORME\u0301NTA", 0), ("Violín", 1)]
    assert max(e.strength for e in evidence) == 1


def test_a_question_that_loses_its_labels_loses_its_evidence():
    corpus = invented()
    model = Learner(corpus.texts)
    model.train(corpus.adjudicated())
    assert model.explain("q", 0, NOBODY).evidence
    assert not model.explain("another", 0, NOBODY).evidence
    model.train(Corpus(corpus.texts, corpus.votes * 0, corpus.answers).snapshot())
    assert not model.explain("q", 0, NOBODY).evidence


def test_similar_rows_are_decided_near_and_never_the_row_itself():
    near = ["hoy llueve en el puerto", "Hoy llueve en el PUERTO", "ayer, llueve en el puerto"]
    model = Learner([*near, near[0], "", *invented().texts])
    decided = np.array([2, 0, 1, *range(4, 300)])
    similar = model.explain("q", 0, decided).similar
    assert [row for row, _ in similar] == [1, 2]
    assert similar[0][1] == pytest.approx(1)
    assert model.explain("q", 4, decided).similar == ()
    assert len(model.explain("q", 10, decided).similar) == 5


def test_short_common_words_are_no_evidence_unless_they_tell_a_label():
    chance = np.random.default_rng(0)
    long_words = ["".join(chance.choice(list("бвгдежзик"), 8)) for _ in range(200)]
    gold = np.arange(400) % 2
    texts = [
        " ".join(
            [
                *chance.choice(long_words, 5),
                *["и"] * int(chance.random() < 0.4 + 0.2 * label),
                *["гад"] * label,
            ]
        )
        for label in gold
    ]
    assert FunctionWords(texts).among(["и", "гад", long_words[0]], gold, 0) == {"и"}
    assert FunctionWords([]).among(["и"], gold[:0], 0) == set()


def test_the_demo_marks_no_function_word(demo):
    texts, model = demo.corpus.items.texts, Learner(demo.corpus.items.texts)
    model.train(demo.corpus.answers["hate"].snapshot())
    marked = {texts[n][e.start : e.end] for n in range(60) for e in model.explain("hate", n, NOBODY).evidence}
    assert "zarvanos" in marked and not marked & {"y", "el", "no", "de", "que", "los"}
