"""Tiny labelled corpora, in the form that the models' tasks take."""

import numpy as np

from odio_desktop.corpus.model_choice import ModelChoice, Recipe
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.learning.evaluation.validation import cross_validate
from tests.learning.corpora import invented


def quiet(done, total):
    assert 0 <= done <= total


def recipe_of(model="svm", **choice):
    return Recipe(ModelChoice(model, **choice), encoder_folder=choice.get("encoder", ""))


def decided(gold, labels=2):
    everything = np.ones(len(gold), bool)
    names = tuple(f"label {number}" for number in range(labels))
    return Snapshot("q", names, np.zeros((len(gold), labels), int), np.array(gold), everything, everything)


def lesson(items=60, labels=2):
    """Texts whose cue words give their label away, and a snapshot in which all are decided."""
    corpus = invented(items, labels)
    return corpus.texts, decided(corpus.answers, labels)


def validate(recipe, texts, snapshot, *, curve=False):
    return cross_validate(recipe, texts, snapshot, [""] * len(texts), curve, quiet)
