"""The linear SVM, as parameters from which any fold's model is built afresh."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn import config_context
from sklearn.svm import LinearSVC

from odio_desktop.corpus.arrays import Flags, Floats, Ints


@dataclass(frozen=True)
class LinearSvm:
    cost: float = 0.1
    expert_weight: float = 3.0
    tolerance: float = 0.1  # LIBLINEAR's own default for this solver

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
        # Both sides weigh the same in total, or a rare label would hardly ever be predicted.
        totals = np.where(inside, importance[inside].sum(), importance[~inside].sum())
        balanced = importance / totals * len(inside) / 2
        machine = LinearSVC(C=self.cost, tol=self.tolerance, dual=True, max_iter=100_000, random_state=0)
        with config_context(assume_finite=True, skip_parameter_validation=True):
            machine.fit(vectors, inside, sample_weight=balanced)
        weights[:-1], weights[-1] = machine.coef_[0], machine.intercept_[0]
        return weights
