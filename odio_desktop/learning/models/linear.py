"""The baseline, Odio's SVM, and that SVM with an encoder's vectors."""

import numpy as np
from sklearn.svm import SVC

from odio_desktop.corpus.arrays import Floats
from odio_desktop.learning.models.base import Examples, Inputs, Model
from odio_desktop.learning.svm import LinearSvm, balanced

# A kernel machine's time grows with the square of this.
MOST_KERNEL_EXAMPLES = 10_000
# Under a half, because the kernel machine's scores spread wider and are right less often.
ENCODER_SHARE = 0.3


class Baseline(Model):
    """Gives every label the same score."""

    def fit(self, examples: Examples, check: Examples) -> None:
        pass

    def scores(self, inputs: Inputs) -> Floats:
        return np.zeros((len(inputs), self.label_count))


class Svm(Model):
    """Odio's linear SVM on TF-IDF features."""

    def fit(self, examples: Examples, check: Examples) -> None:
        svm = LinearSvm.of(self.recipe.svm)
        self._weights = svm.fit(examples.inputs.tfidf, examples.gold, examples.by_expert, self.label_count)

    def scores(self, inputs: Inputs) -> Floats:
        return np.asarray(inputs.tfidf @ self._weights[:-1] + self._weights[-1])


class EncoderSvm(Svm):
    """A weighted mean of two SVMs' scores: Odio's, and one with an RBF kernel on the encoder's vectors."""

    def fit(self, examples: Examples, check: Examples) -> None:
        super().fit(examples, check)
        rows = np.random.default_rng(self.recipe.choice.seed).permutation(len(examples))
        sample = examples[rows[:MOST_KERNEL_EXAMPLES]]
        self._centre = sample.inputs.encoded.mean(axis=0)
        self._machines: dict[int, SVC] = {}
        for label in range(1 if self.label_count == 2 else self.label_count):
            inside = (sample.gold == label).astype(int)
            if 0 < inside.sum() < len(inside):
                weights = balanced(inside, self.importance(sample))
                self._machines[label] = SVC().fit(sample.inputs.encoded - self._centre, inside, weights)

    def scores(self, inputs: Inputs) -> Floats:
        scores = super().scores(inputs)
        for label, machine in self._machines.items():
            by_encoder = machine.decision_function(inputs.encoded - self._centre)
            scores[:, label] += ENCODER_SHARE * (by_encoder - scores[:, label])
        return np.column_stack([scores[:, 0], -scores[:, 0]]) if self.label_count == 2 else scores
