"""What every model is given, and what it must do."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, TypeVar

import numpy as np
from scipy import sparse

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.model_choice import Recipe

WordVectors = dict[str, Floats]


@dataclass(frozen=True)
class Inputs:
    """Some texts in each form that a model reads. A form that it does not read has no columns."""

    tokens: Any  # an object array of lists
    tfidf: sparse.csr_matrix
    lsa: Floats
    encoded: Floats

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, rows: Ints) -> "Inputs":
        return _select(self, rows)


@dataclass(frozen=True)
class Examples:
    """Labelled inputs to learn from."""

    inputs: Inputs
    gold: Ints
    by_expert: Flags
    group: Ints  # equal for duplicates

    def __len__(self) -> int:
        return len(self.gold)

    def __getitem__(self, rows: Ints) -> "Examples":
        return _select(self, rows)


_Columns = TypeVar("_Columns", Inputs, Examples)


def _select(columns: _Columns, rows: Ints) -> _Columns:
    return type(columns)(*(getattr(columns, each.name)[rows] for each in fields(columns)))


class Model:
    """Built afresh for every fit. The same recipe and examples give the same scores."""

    stops_early: ClassVar[bool] = False

    def __init__(self, recipe: Recipe, label_count: int, pretrained: WordVectors) -> None:
        self.recipe, self.label_count, self.pretrained = recipe, label_count, pretrained

    def fit(self, examples: Examples, check: Examples) -> None:
        """`check` is never learnt from. It only tells a model that stops early when to stop."""
        raise NotImplementedError

    def scores(self, inputs: Inputs) -> Floats:
        """Texts by labels. The highest is the model's answer, with every label counted as equally common."""
        raise NotImplementedError

    def importance(self, examples: Examples) -> Floats:
        return np.where(examples.by_expert, self.recipe.svm.expert_weight, 1.0)
