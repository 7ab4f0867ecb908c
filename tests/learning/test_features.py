import random

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from odio_desktop.corpus.tokens import LINK, forms, located
from odio_desktop.learning import features
from odio_desktop.learning.explain import Precedents
from odio_desktop.learning.features import Features
from odio_desktop.learning.terms import pieces, word_terms
from tests.learning.corpora import invented


def test_cutting_at_spaces_first_gives_the_same_tokens():
    chance = random.Random(0)
    parts = [*"aÑ_#@.´ \n\xa0\x1c\u2003\u200d\u200b\ufe0f\u0301😀🏽🇺🇾", "http://", "www.", "pic.twitter.com/"]
    for _ in range(5000):
        text = "".join(chance.choices(parts, k=8))
        assert forms(text) == [token.form for token in located(text)]


def test_the_vectors_are_those_of_scikit_learn(monkeypatch):
    monkeypatch.setattr(features, "BLOCK", 70)
    texts = [*invented().texts, "", "solo", "@ana ´ sí sí 😀 http://a.b", "@bo ´ sí"]
    tokens = [*map(forms, texts)]
    halves = [
        TfidfVectorizer(analyzer=terms, min_df=2, sublinear_tf=True)
        .fit([*tokens, [LINK], [LINK]])
        .transform(tokens)
        for terms in (word_terms, lambda text: [piece for form in text for piece in pieces(form)])
    ]
    theirs, ours = np.hstack([half.toarray() for half in halves]), Features(texts)
    np.testing.assert_allclose(ours.take(np.arange(len(texts))).toarray(), theirs, atol=1e-6)
    np.testing.assert_allclose(ours.vocabulary.vectorise(tokens).toarray(), theirs, atol=1e-6)
    weights = np.random.default_rng(0).normal(size=(theirs.shape[1], 3)).astype(np.float32)
    np.testing.assert_allclose(ours.times(weights), theirs @ weights, atol=1e-5)


def test_precedents_are_the_nearest_by_cosine_whichever_blocks_hold_them(monkeypatch):
    monkeypatch.setattr(features, "BLOCK", 70)
    known = Features(invented().texts)
    vectors = normalize(known.take(np.arange(300)).toarray())
    for decided in (np.arange(0, 300, 3), np.array([299, 3]), np.arange(0)):
        precedents = Precedents(known, decided)
        for row in (0, 3, 151):
            cosines = sorted(
                (vectors[other] @ vectors[row] for other in decided if other != row), reverse=True
            )
            found = precedents.nearest(row)
            np.testing.assert_allclose(
                [c for _, c in found], [c for c in cosines[:5] if c >= 0.15], atol=1e-5
            )
            np.testing.assert_allclose(
                [c for _, c in found], [vectors[r] @ vectors[row] for r, _ in found], atol=1e-5
            )
