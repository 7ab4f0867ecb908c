from collections.abc import Iterator, Sequence

import numpy as np

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.arrays import NO_LABEL, Floats, Ints
from odio_desktop.corpus.items import own_text
from odio_desktop.corpus.model_choice import Recipe
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.corpus.tokens import duplicate_key
from odio_desktop.learning.cross_fitting import sample_examples, shortage
from odio_desktop.learning.features import BLOCK
from odio_desktop.learning.models.base import Examples, Inputs
from odio_desktop.learning.models.classifier import Classifier, folds
from odio_desktop.learning.models.reader import Reader


class TrainingSet:
    """One question's examples, read once for every fit that a task needs."""

    def __init__(self, recipe: Recipe, texts: Sequence[str], snapshot: Snapshot, progress: Progress) -> None:
        has_text = np.array([bool(text.strip()) for text in texts], bool)
        usable = snapshot.asked & (snapshot.gold != NO_LABEL) & has_text
        self.rows = np.flatnonzero(sample_examples(usable, snapshot.by_expert))  # of the project
        if reason := shortage(snapshot.gold[self.rows], snapshot.option):
            raise OdioError(reason)
        own = [texts[row] for row in self.rows.tolist()]
        self.groups: dict[str, int] = {}  # by `duplicate_key`
        group = np.array(
            [self.groups.setdefault(duplicate_key(own_text(text)), len(self.groups)) for text in own]
        )
        self.label_count, self.seed, self._progress = len(snapshot.labels), recipe.choice.seed, progress
        self.reader = Reader(recipe, own)
        inputs = self.reader.read(own, progress)
        self.examples = Examples(inputs, snapshot.gold[self.rows], snapshot.by_expert[self.rows], group)

    def folds(self) -> list[tuple[Ints, Ints]]:
        if len(found := folds(self.examples, self.seed)) < 2:
            raise user_error("The texts with a gold label are all duplicates, so none can be held out.")
        return found

    def fit(self, rows: Ints | None = None, *, calibrate: bool = True) -> Classifier:
        examples = self.examples if rows is None else self.examples[rows]
        return Classifier(self.reader, examples, self.label_count, calibrate=calibrate)

    def groups_of(self, texts: Sequence[str]) -> Ints:
        """-1 for a text that duplicates no example."""
        return np.array([self.groups.get(duplicate_key(own_text(text)), -1) for text in texts], np.int64)

    def blocks(self, texts: Sequence[str]) -> Iterator[Inputs]:
        for start in range(0, len(texts), BLOCK):
            yield self.reader.read(texts[start : start + BLOCK], self._progress)

    def answers(self, classifier: Classifier, texts: Sequence[str]) -> tuple[Ints, Floats]:
        labels, chances = zip(*map(classifier.answers, self.blocks(texts)), strict=True)
        return np.concatenate(labels), np.concatenate(chances)
