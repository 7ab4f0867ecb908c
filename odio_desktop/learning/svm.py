from dataclasses import asdict

import numpy as np
from scipy import sparse
from sklearn import config_context
from sklearn.svm import LinearSVC

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.entries import SvmSettings

_TOLERANCE = 0.1  # LIBLINEAR's own default for this solver


class LinearSvm(SvmSettings):
    """The linear SVM, as parameters from which any fold's model is built afresh."""

    @classmethod
    def of(cls, settings: SvmSettings | None) -> "LinearSvm":
        return cls(**asdict(settings or SvmSettings()))

    def fit(self, vectors: sparse.csr_matrix, gold: Ints, by_expert: Flags, label_count: int) -> Floats:
        """Weights, features by labels, each label against the rest. The last row is the intercept."""
        importance = np.where(by_expert, self.expert_weight, 1.0)
        if label_count == 2:
            first = self._separate(vectors, gold == 0, importance)
            return np.column_stack([first, -first])
        return np.column_stack([self._separate(vectors, gold == n, importance) for n in range(label_count)])

    def _separate(self, vectors: sparse.csr_matrix, inside: Flags, importance: Floats) -> Floats:
        weights = np.zeros(vectors.shape[1] + 1, dtype=np.float32)
        if inside.all() or not inside.any():
            weights[-1] = int(inside.any()) - int((~inside).any())
            return weights
        scale = self._scale(vectors, inside)
        scaled = sparse.csr_matrix(
            (scale.take(vectors.indices), vectors.indices, vectors.indptr), vectors.shape
        )
        scaled.data *= vectors.data
        machine = LinearSVC(C=self.cost, tol=_TOLERANCE, dual=True, max_iter=100_000, random_state=0)
        with config_context(assume_finite=True, skip_parameter_validation=True):
            machine.fit(scaled, inside, sample_weight=balanced(inside.astype(int), importance))
        weights[:-1], weights[-1] = machine.coef_[0] * scale, machine.intercept_[0]
        return weights

    def _scale(self, vectors: sparse.csr_matrix, inside: Flags) -> Floats:
        """Larger for the features that occur mostly on one side (Wang and Manning 2012)."""
        if not self.emphasis:
            return np.ones(vectors.shape[1])
        holds = sparse.csr_matrix(
            (np.ones(vectors.nnz, np.int32), vectors.indices, vectors.indptr), vectors.shape
        )
        here, there = 1 + (holds.T @ np.column_stack([inside, ~inside]).astype(np.int32)).T.astype(np.int64)
        return np.asarray(np.abs(np.log(here / here.sum() * there.sum() / there)) ** self.emphasis)


def balanced(gold: Ints, importance: Floats) -> Floats:
    """Weights by which every label counts the same in total, or a rare one would hardly ever be predicted."""
    totals = np.bincount(gold, importance)
    return np.asarray(importance / totals[gold] * len(gold) / np.count_nonzero(totals))
