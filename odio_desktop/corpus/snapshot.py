"""What a model is given to learn from, and what it gives back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.entries import SvmSettings
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.corpus.spans import Span, Units

DECISIONS_FOR_PERCENT = 50  # with these, an accuracy has a standard error of at most 0.07


@dataclass(frozen=True)
class Ballots:
    """The votes of known voters in parallel columns, at most one for each item and voter."""

    row: Ints
    voter: Ints
    label: Ints
    voters: int


@dataclass(frozen=True, eq=False)
class ByWord:
    """A value for each of the `Units` of some items, end to end. The other items have none."""

    starts: Ints  # where each item's values begin, and then where the last one's end
    values: NDArray[Any]

    @classmethod
    def of_votes(cls, items: int, counts: Mapping[int, Ints]) -> "ByWord":
        rows = sorted(counts)
        values = np.concatenate([np.zeros((0, 2), np.int64), *map(counts.__getitem__, rows)])
        return cls(cls.starts_of(items, rows, (len(counts[row]) for row in rows)), values)

    @staticmethod
    def starts_of(items: int, rows: Ints | list[int], lengths: Iterable[int]) -> Ints:
        sizes = np.zeros(items, np.int64)
        sizes[rows] = [*lengths]
        return np.append(0, sizes.cumsum())

    def __getitem__(self, row: int) -> NDArray[Any]:
        return self.values[self.starts[row] : self.starts[row + 1]]

    def sizes(self, rows: Ints) -> Ints:
        return np.asarray(self.starts[rows + 1] - self.starts[rows])

    def places(self, rows: Ints) -> Ints:
        """Where the values of these items are, in their order."""
        sizes = self.sizes(rows)
        return np.asarray(
            np.arange(sizes.sum()) + np.repeat(self.starts[rows] + sizes - sizes.cumsum(), sizes)
        )


@dataclass(frozen=True)
class Snapshot:
    """One question over all items, copied so that it can cross to another process."""

    question: str
    labels: tuple[str, ...]
    votes: Ints  # items by labels
    gold: Ints  # a label's index, or NO_LABEL
    by_expert: Flags  # the gold label is a decision, not the crowd's
    asked: Flags  # not excluded or held out for an audit, and the question's condition is met
    ballots: Ballots | None = None
    svm: SvmSettings | None = None  # None: the default
    tolerance: int | None = None  # on a scale that is settled by the median
    option: str = ""  # its title, if this is an option of a tick-all question
    # On a span question, where `votes` and `gold` say only whether anything is marked:
    words: ByWord | None = None  # the votes that mark each word, and those that do not
    spans: Mapping[int, str] = field(default_factory=dict)  # the experts', by row, from `pack_spans`
    opinions: Mapping[str, Opinion] = field(default_factory=dict)  # of the outside models that are on


@dataclass(frozen=True)
class Prediction:
    """A training's result. No row has seen its own item's gold label, or a duplicate's."""

    question: str
    labels: tuple[str, ...]
    model: Floats  # the SVM's probabilities, items by labels
    suggestion: Floats  # the SVM, the votes and outside models combined, items by labels
    label: Ints  # the SVM's: its highest score, which treats all labels as equally common
    f1: float  # of the first label if there are two, else the macro average
    trained_on: int
    without_cuts: Floats | None = None  # `model` with some words cut out; NaN where none is
    changed_by_cuts: Flags | None = None  # the label is another without those words
    tolerance: int | None = None  # on a scale that is settled by the median
    steps_off: float | None = None  # there, how far the SVM's label is from the gold, on average
    # On a span question, each word's chance of being marked, from the SVM and the votes. There, `f1` and
    # `trained_on` count words, and the arrays above say only whether anything is marked.
    words: ByWord | None = None
    model_weights: Mapping[str, float] = field(default_factory=dict)  # of outside models, in the suggestion
    calibrated: Flags | None = None  # the items on which decisions support a percentage

    def is_calibrated(self, row: int) -> bool:
        return self.calibrated is not None and bool(self.calibrated[row])

    def suggested_label(self, row: int) -> int:
        """Not always the most probable: see `best_labels`."""
        return int(best_labels(self.suggestion[row : row + 1], self.tolerance)[0])

    def suggested_spans(self, row: int, text: str | None) -> list[Span]:
        """The words that are likelier marked than not, neighbours joined. The spans have no labels."""
        units = Units(text or "")
        if self.words is None or len(self.words[row]) != len(units):
            return []
        return [units.span(*run) for run in units.runs(self.words[row] > 0.5)]


def best_labels(chances: Floats, tolerance: int | None) -> Ints:
    """The most probable or, on a scale, the median, which is expected to be off by the fewest steps."""
    return np.asarray((chances if tolerance is None else chances.cumsum(axis=1) >= 0.5).argmax(axis=1))


def near(labels: Ints, label_count: int, tolerance: int | None) -> Flags:
    """For each of `labels`, the labels that are the same or a near miss."""
    return np.asarray(abs(np.arange(label_count) - labels[:, None]) <= (tolerance or 0))


@dataclass(frozen=True)
class Untrained:
    """Why a question has no model yet."""

    question: str
    reason: str


@dataclass(frozen=True)
class Evidence:
    """A stretch of the text, in Python string offsets, that moved the SVM towards a label."""

    start: int
    end: int
    label: int
    strength: float  # from 0 to 1


@dataclass(frozen=True)
class Explanation:
    """The words that moved the SVM on one item, and its nearest decided items."""

    question: str
    row: int
    evidence: tuple[Evidence, ...]
    similar: tuple[tuple[int, float], ...]  # rows of decided items with their similarity, nearest first
