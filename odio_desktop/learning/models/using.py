"""What a model is used for: a second opinion on every item, labels for new texts, and a pipeline to keep."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any, Self

import joblib
import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import FunctionTransformer

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress, stepper
from odio_desktop.corpus.arrays import NO_LABEL, Flags, Floats, Ints
from odio_desktop.corpus.model_choice import Recipe
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.learning.features import BLOCK
from odio_desktop.learning.models.base import Inputs
from odio_desktop.learning.models.classifier import Classifier
from odio_desktop.learning.models.training_set import TrainingSet


def second_opinion(recipe: Recipe, texts: Sequence[str], snapshot: Snapshot, progress: Progress) -> Opinion:
    """Each item is answered by one fold's model, which saw neither it nor a duplicate."""
    training = TrainingSet(recipe, texts, snapshot, progress)
    splits, groups = training.folds(), training.groups_of(texts)
    fold_of_group = np.zeros(len(training.groups), int)
    for number, (_, test) in enumerate(splits):
        fold_of_group[training.examples.group[test]] = number
    fold = np.where(groups < 0, np.arange(len(texts)) % len(splits), fold_of_group[groups])
    fold[[not text.strip() for text in texts]] = -1
    labels = np.full(len(texts), NO_LABEL, np.int16)
    chances = np.full((len(texts), training.label_count), np.nan, np.float32)
    step = stepper(progress, len(splits))
    for number, (train, _) in enumerate(splits):
        rows = np.flatnonzero(fold == number)
        labels[rows], chances[rows] = training.answers(
            training.fit(train), [texts[row] for row in rows.tolist()]
        )
        step()
    return Opinion(labels, chances)


def label_texts(
    recipe: Recipe, texts: Sequence[str], snapshot: Snapshot, new: Sequence[str], progress: Progress
) -> tuple[Ints, Floats, Flags]:
    """Labels, probabilities, and whether the model was trained on a duplicate."""
    if not len(new):
        raise user_error("There are no texts to label.")
    training = TrainingSet(recipe, texts, snapshot, progress)
    step, classifier, parts = stepper(progress, -(-len(new) // BLOCK)), training.fit(), []
    for inputs in training.blocks(new):
        parts.append(classifier.answers(inputs))
        step()
    labels, chances = map(np.concatenate, zip(*parts, strict=True))
    return labels, chances, training.groups_of(new) >= 0


class Fitted(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A classifier as the last step of a scikit-learn pipeline."""

    def __init__(self, classifier: Classifier, labels: tuple[str, ...]) -> None:
        self.classifier, self.labels = classifier, labels
        self.classes_ = np.array(labels)

    def fit(self, *_: Any) -> Self:
        raise NotImplementedError(tr("This model is already fitted. Train a new one in Odio."))

    def predict(self, inputs: Inputs) -> Any:
        return self.classes_[self.classifier.answers(inputs)[0]]

    def predict_proba(self, inputs: Inputs) -> Floats:
        return self.classifier.answers(inputs)[1]


def pipeline_file(
    recipe: Recipe, texts: Sequence[str], snapshot: Snapshot, progress: Progress
) -> tuple[bytes, list[int]]:
    """A joblib file's content, and how many examples of each label it learnt from."""
    training = TrainingSet(recipe, texts, snapshot, progress)
    # On another computer, a hub's encoder is found by its name and nothing is cached.
    named = recipe.choice.encoder
    encoder = recipe.encoder_folder if Path(named).expanduser().is_dir() else named
    training.reader.recipe = replace(recipe, encoder_folder=encoder, vector_file="")
    steps = [
        ("read", FunctionTransformer(training.reader.read)),
        ("classify", Fitted(training.fit(), snapshot.labels)),
    ]
    content = BytesIO()
    joblib.dump(Pipeline(steps), content, compress=1)
    return content.getvalue(), np.bincount(training.examples.gold, minlength=training.label_count).tolist()
