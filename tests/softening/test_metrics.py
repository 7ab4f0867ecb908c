import pytest

from odio_desktop.corpus.lexicon import Term
from odio_desktop.softening.lexicon.finder import Lexicon
from odio_desktop.softening.metrics import bleu, geometric_mean, score

JUDGE = Lexicon("es", [Term("mierda")], starter=False)


def test_gm_is_averaged_over_sentences_and_not_taken_from_the_means():
    scores = score(["mierda"] * 2, ["lío", "mierda"], JUDGE, similarities=[0.8, 1.0], perplexities=[8, 100])
    assert (scores.sta, scores.cs, scores.ppl) == (0.5, 0.9, 54)
    assert scores.gm == pytest.approx((10 + 0) / 2)
    assert geometric_mean(True, -0.2, 10) == geometric_mean(True, 0.5, None) == 0


def test_word_overlap_counts_lemmas_and_unmeasured_metrics_are_none():
    scores = score(["perros grandes ladran"], ["perro grande duerme"], JUDGE)
    assert scores.wo == 2 / 4
    assert (scores.cs, scores.ppl, scores.gm, scores.bleu_references) == (None,) * 4


def test_bleu_follows_its_formula_and_takes_the_best_of_several_references():
    assert bleu(["a b c d e"], [["a b c d f"]]) == pytest.approx((4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** 0.25)
    assert bleu(["a b c d", "e f"], [["w x y z", "a b c d"], ["e f"]]) == pytest.approx(1)
    assert bleu(["hola"], [["hola"]]) == pytest.approx(1)
