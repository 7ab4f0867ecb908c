from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from odio_desktop.common.tasks import Progress, no_progress
from odio_desktop.corpus.arrays import Floats
from odio_desktop.corpus.model_choice import Recipe
from odio_desktop.learning.encoding import encode
from odio_desktop.learning.features import Vocabulary, vocabulary_sample
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.models.base import Inputs, WordVectors
from odio_desktop.learning.models.word_vectors import read_vectors
from odio_desktop.learning.preprocessing import TOKENISERS, encoder_text

LSA_DIMENSIONS = 300
_LSA_TEXTS = 10_000


class Reader:
    """From texts to a model's inputs. Nothing here sees a label, so one reader serves every fold."""

    def __init__(self, recipe: Recipe, texts: Sequence[str]) -> None:
        self.recipe, choice = recipe, recipe.choice
        self._reads = MODELS[choice.model].reads
        tokens = self._tokens(vocabulary_sample(texts))
        self._vocabulary = Vocabulary(tokens) if {"tfidf", "lsa"} & {*self._reads} else None
        self._topics: Floats | None = None
        if self._vocabulary and "lsa" in self._reads:
            words = self._words(self._vocabulary.vectorise(tokens[:_LSA_TEXTS]))
            self._topics = randomized_svd(words, LSA_DIMENSIONS, n_iter=2, random_state=0)[2].T
        self.pretrained: WordVectors = {}
        if choice.vectors and "words" in self._reads:
            self.pretrained = read_vectors(choice.vectors, set().union(*tokens))

    def read(self, texts: Sequence[str], progress: Progress = no_progress) -> Inputs:
        recipe, tokens = self.recipe, self._tokens(texts)
        lsa = encoded = np.zeros((len(texts), 0), np.float32)
        tfidf = self._vocabulary.vectorise(tokens) if self._vocabulary else sparse.csr_matrix(lsa)
        if self._topics is not None:
            lsa = normalize(self._words(tfidf) @ self._topics)
        if recipe.encoder_folder and "encoder" in self._reads:
            sentences = [encoder_text(text, recipe.choice.preprocessing) for text in texts]
            encoded = encode(sentences, recipe.encoder_folder, recipe.vector_file, progress)
        return Inputs(np.fromiter(tokens, object, len(tokens)), tfidf, lsa, encoded)

    def _tokens(self, texts: Sequence[str]) -> list[list[str]]:
        return list(map(TOKENISERS[self.recipe.choice.preprocessing], texts))

    def _words(self, tfidf: sparse.csr_matrix) -> sparse.csr_matrix:
        assert self._vocabulary
        return tfidf[:, : len(self._vocabulary.word_columns)]
