import random
from itertools import combinations

import numpy as np
import pytest

from odio_desktop.corpus.tokens import context_key
from odio_desktop.learning.near_duplicates import find_near_duplicates


def pairs_found(texts):
    duplicates = find_near_duplicates(texts)
    return {
        (row, duplicate)
        for row in duplicates.rows.tolist()
        for duplicate in duplicates.of(row).tolist()
        if row < duplicate
    }


def test_it_finds_the_pairs_that_comparing_all_of_them_finds():
    chance, words = random.Random(4), [f"w{number}" for number in range(300)]
    texts = []
    for _ in range(80):
        original = chance.sample(words, chance.randint(2, 30))
        for _ in range(4):
            texts.append(
                " ".join(original[chance.randint(0, 1) :] + chance.sample(words, chance.randint(0, 3)))
            )
    chance.shuffle(texts)
    sets = [set(text.split()) for text in texts]
    expected = {
        (i, j)
        for i, j in combinations(range(len(sets)), 2)
        if 5 * len(sets[i] & sets[j]) >= 4 * len(sets[i] | sets[j])
    }
    assert len(expected) > 100
    assert pairs_found(texts) == expected


def test_retweets_links_case_and_accents_make_no_difference():
    texts = [
        "Qué día tan largo",
        "otra cosa",
        "RT @ana: que DIA tan largo!! https://t.co/x",
        "qué día tan corto",
    ]
    assert pairs_found(texts) == {(0, 2)}


@pytest.mark.parametrize("texts", [[], ["solo"], [None, None, "", "@ana", "@eva https://t.co/x"]])
def test_texts_without_words_are_nobodys_twins(texts):
    duplicates = find_near_duplicates(texts)
    assert not len(duplicates.rows)
    assert not duplicates.differing(np.arange(len(texts))).any()


def test_labels_differ_only_between_twins_not_along_a_chain():
    duplicates = find_near_duplicates(["a b c d", "x y", "a b c d e", "a b c d e f", "x y"])
    assert duplicates.rows.tolist() == [0, 2, 3, 1, 4]
    assert not duplicates.differing(np.array([0, 1, -1, 1, 1])).any()
    assert np.flatnonzero(duplicates.differing(np.array([0, 1, 0, 1, 0]))).tolist() == [1, 2, 3, 4]


def test_contexts_share_a_key_by_their_words_or_else_exactly():
    assert context_key("¡Hola, @ana!\n\nQué tal") == context_key("hola que tal")
    assert context_key("@ana\n") == context_key("@ana") != context_key("@eva")
    assert context_key(" \n") == ""
