"""The concordance and the typical words. Texts and votes are invented and model-labelled."""

import numpy as np
import pytest
from scipy.stats import chi2_contingency

from odio_desktop.queue import typical
from odio_desktop.queue.concordance import Concordance, aligned_on
from odio_desktop.queue.search import Search
from odio_desktop.queue.typical import Group, disagreement, label_groups, typical_words
from tests.kinds import study
from tests.queue.test_search import search_in

TEXTS = ["Él, rata oscura", "😀 una RATA ñoña y otra rata", "rata nueva b", "esa rata nueva a", "nada"]


def lines(query, sort, among=(True,) * 5):
    search = search_in(TEXTS)
    made = Concordance(search, [*map(search.hits, aligned_on(query))], np.array(among), sort)
    return [tuple(made.line(at)) for at in range(len(made))]


@pytest.mark.parametrize("query", ["rata", "/r.ta/", "-nada rata OR rat* una"])
def test_lines_are_sorted_by_their_neighbours(query):
    first, second, third, fourth, fifth = [(0, 4, 8), (1, 6, 10), (1, 23, 27), (2, 0, 4), (3, 4, 8)]
    assert lines(query, "file") == [first, second, third, fourth, fifth]
    assert lines(query, "after") == [third, fifth, fourth, second, first]
    assert lines(query, "before") == [fourth, first, fifth, third, second]
    assert lines(query, "after", [True, *[False] * 4]) == [first]
    assert lines(query, "after", [False] * 5) == []


def test_a_pattern_may_hit_punctuation_or_part_of_a_word():
    assert lines("/, ?|uev/", "after") == [(3, 10, 13), (2, 6, 9), (0, 2, 4)]


def test_typical_words_score_as_scipy_does(monkeypatch):
    monkeypatch.setattr(typical, "_BLOCK", 7)
    texts = (
        ["la #Rata rata ráta #rata http://t.co/x"] * 30 + ["la casa"] * 39 + ["la rata de casa", "solo " * 99]
    )
    members = np.arange(len(texts)) < 30
    members[-1] = True
    (word,) = typical_words(search_in(texts).index, Group("", 0, members, ~members))
    assert (word.word, word.members, word.others) == ("#rata", 30, 1)
    table = [[30, 31], [1, 81]]
    assert word.score == pytest.approx(chi2_contingency(table, False, lambda_="log-likelihood").statistic)


def test_disagreement_leaves_out_tweets_with_too_few_votes(small):
    small.decide("a", {"hate": "1"}, by="Ana")
    group = disagreement(small.corpus, "hate", np.ones(6, bool))
    assert (np.flatnonzero(group.members).tolist(), np.flatnonzero(group.others).tolist()) == (
        [0, 3, 4],
        [1, 2],
    )
    assert typical_words(Search(small.corpus).index, group) == []


def test_groups_of_every_kind(tmp_path):
    with study(tmp_path / "k.odio") as project:
        corpus, every = project.corpus, np.ones(3, bool)
    sizes = {key: {g.title: g.sizes for g in label_groups(corpus, key, every)} for key in corpus.scheme.keys}
    assert sizes["tone.fear"] == {"irony": (0, 2), "anger": (1, 1), "fear": (0, 2)}
    assert sizes["strength"]["1"] == (1, 0)
    assert sizes["words"] == {"Something marked": (0, 1), "Nothing marked": (1, 0)}
    for key in corpus.scheme.keys:
        assert disagreement(corpus, key, every).members.tolist() == [True, False, True]
