"""Any model, fitted and calibrated."""

import pkgutil
import warnings

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold

from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.learning.calibration import fit_scores, probabilities
from odio_desktop.learning.cross_fitting import FOLDS
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.models.base import Examples, Inputs, Model
from odio_desktop.learning.models.linear import Baseline
from odio_desktop.learning.models.reader import Reader


def model_class(name: str) -> type[Model]:
    kind: type[Model] = pkgutil.resolve_name(f"{__package__}.{MODELS[name].place}")
    return kind


def folds(examples: Examples, seed: int, count: int = FOLDS) -> list[tuple[Ints, Ints]]:
    """Rows to train on and to test, stratified, with duplicates on one side. Tiny data has fewer folds."""
    count = min(count, len(np.unique(examples.group)), int(np.bincount(examples.gold).max()))
    if count < 2:
        return []
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # of labels rarer than folds
        splitter = StratifiedGroupKFold(count, shuffle=True, random_state=seed)
        splits = list(splitter.split(examples.gold, examples.gold, examples.group))
    return [(train, test) for train, test in splits if len(train) and len(test)]


class Classifier:
    """A fifth of the examples calibrates the scores and stops a network. Other models then learn it too."""

    def __init__(
        self, reader: Reader, examples: Examples, label_count: int, *, calibrate: bool = True
    ) -> None:
        recipe, kind = reader.recipe, model_class(reader.recipe.choice.model)
        everything = np.arange(len(examples))
        splits = folds(examples, recipe.choice.seed) if calibrate or kind.stops_early else []
        train, check = (examples[rows] for rows in (splits[0] if splits else (everything, everything[:0])))
        self.model = kind(recipe, label_count, reader.pretrained)
        self.model.fit(train, check)
        scores = self.model.scores(check.inputs) if splits else np.zeros((0, label_count))
        self._calibration = fit_scores(scores, check.gold)
        if splits and not kind.stops_early:
            self.model = kind(recipe, label_count, reader.pretrained)
            self.model.fit(examples, examples[everything[:0]])

    def answers(self, inputs: Inputs) -> tuple[Ints, Floats]:
        """Each text's label, and its probabilities, which also allow for how common each label is."""
        scores = self.model.scores(inputs)
        if isinstance(self.model, Baseline):
            # Calibrated, it would differ from fold to fold, and seem to rank the texts.
            return scores.argmax(axis=1), np.eye(scores.shape[1])[scores.argmax(axis=1)]
        return scores.argmax(axis=1), probabilities(scores, self._calibration)
