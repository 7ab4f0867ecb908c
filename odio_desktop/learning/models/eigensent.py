"""The thesis's SVM. EigenSent (Kayal and Tsatsaronis 2019) sums a text up by how its word vectors move."""

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from odio_desktop.corpus.arrays import Floats
from odio_desktop.learning.models.base import Examples, Inputs, Model
from odio_desktop.learning.models.fast_text import FastText
from odio_desktop.learning.svm import LinearSvm

WINDOWS = (1, 2)
MOST_WORDS = 100


def dynamic_mode(words: Floats, window: int) -> Floats:
    """The leading mode of a higher-order DMD, in which each word follows from the `window` before it."""
    steps, dimensions = len(words) - window + 1, words.shape[1]
    if steps < 2:
        return np.zeros(dimensions)
    states = np.hstack([words[lag : lag + steps] for lag in range(window)]).astype(float)
    before, after = states[:-1], states[1:]
    left, sizes, right = np.linalg.svd(before, full_matrices=False)
    if sizes[0] < 1e-12:
        return np.zeros(dimensions)
    # Kept to one mode, the map from a state to the next is of rank one, and this is its eigenvector.
    mode = after.T @ left[:, 0] / sizes[0]
    # An eigenvector's sign is arbitrary. Turned towards the text's states, it can be compared across texts.
    return np.asarray(mode[:dimensions] * np.sign(right[0] @ before.sum(axis=0)))


def eigensent(words: Floats) -> Floats:
    """The mean vector and a mode for each window, each of length 1 or 0."""
    parts = np.array([words.sum(axis=0), *(dynamic_mode(words, window) for window in WINDOWS)])
    return np.asarray(parts / np.maximum(np.linalg.norm(parts, axis=1, keepdims=True), 1e-12)).ravel()


class EigenSent(Model):
    """An SVM on word vectors pooled by EigenSent."""

    def fit(self, examples: Examples, check: Examples) -> None:
        self._words = FastText(self.recipe, self.label_count, self.pretrained)
        self._words.fit(examples, check)
        svm = LinearSvm(expert_weight=self.recipe.svm.expert_weight, emphasis=0)
        vectors = sparse.csr_matrix(self._vectors(examples.inputs))
        self._weights = svm.fit(vectors, examples.gold, examples.by_expert, self.label_count)

    def scores(self, inputs: Inputs) -> Floats:
        return np.asarray(self._vectors(inputs) @ self._weights[:-1] + self._weights[-1])

    def _vectors(self, inputs: Inputs) -> Floats:
        pooled = [eigensent(self._words.word_vectors(tokens[:MOST_WORDS])) for tokens in inputs.tokens]
        return np.hstack([normalize(pooled), inputs.lsa, inputs.encoded])
