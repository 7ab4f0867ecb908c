"""What a model is given to learn from, and what it gives back."""

from dataclasses import dataclass

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.entries import SvmSettings


@dataclass(frozen=True)
class Ballots:
    """The votes of known voters in parallel columns, at most one for each item and voter."""

    row: Ints
    voter: Ints
    label: Ints
    voters: int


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


@dataclass(frozen=True)
class Prediction:
    """A training's result. No row has seen its own item's gold label, or a duplicate's."""

    question: str
    labels: tuple[str, ...]
    model: Floats  # the SVM's probabilities, items by labels
    suggestion: Floats  # the SVM and the votes combined, items by labels
    label: Ints  # the SVM's: its highest score, which treats all labels as equally common
    f1: float  # of the first label if there are two, else the macro average
    trained_on: int
    without_cuts: Floats | None = None  # `model` with some words cut out; NaN where none is
    changed_by_cuts: Flags | None = None  # the label is another without those words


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
