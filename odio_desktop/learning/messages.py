"""What crosses between the window's process and the worker's."""

from collections.abc import Callable
from dataclasses import dataclass

from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.snapshot import Explanation, Prediction, Snapshot, Untrained

Ranker = Callable[[Ints, Floats], dict[str, Ints]]  # from votes and suggestions to the rows in each order


@dataclass(frozen=True)
class SetTexts:
    """Replaces the worker's texts."""

    texts: tuple[str, ...]


@dataclass(frozen=True)
class SetCuts:
    """Gives the stretches of text that predictions are also made without."""

    cuts: Ints  # rows of an item's row, a start and an end


@dataclass(frozen=True)
class Train:
    """Asks for a training on these questions."""

    ticket: int
    snapshots: tuple[Snapshot, ...]
    rank: Ranker | None = None


@dataclass(frozen=True)
class Explain:
    """Asks for an explanation of each of these rows."""

    question: str
    rows: tuple[int, ...]
    decided: Ints
    vector_file: str = ""


@dataclass(frozen=True)
class Trained:
    """The results of one training."""

    ticket: int
    results: tuple[Prediction | Untrained, ...]
    rankings: dict[str, dict[str, Ints]]  # by question and order: sorted here, so that no key waits for it


@dataclass(frozen=True)
class Failed:
    """Why the worker could not answer."""

    message: str
    fault: str = ""  # for the log, if it is a bug


Request = SetTexts | SetCuts | Train | Explain
Result = Trained | Explanation | Failed
