"""The last training's results, cached outside the project file. The cache may vanish at any time."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Protocol

from odio_desktop.common.array_cache import UNREADABLE, cache_file, digest, read_arrays, write_arrays
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.scheme import UNMARKED, Question
from odio_desktop.corpus.snapshot import Prediction, Untrained
from odio_desktop.corpus.spans import pack_spans
from odio_desktop.corpus.state import Corpus

_ARRAYS = ("model", "suggestion", "label")


def suggested(
    prediction: Prediction | None, row: int, text: str | None = None
) -> tuple[str | None, float | None]:
    """The suggested label and its probability, or two Nones before training.

    On a span question it takes the item's `text`, and gives the packed spans or UNMARKED, with no probability.
    """
    if prediction is None:
        return None, None
    if prediction.words is not None:
        is_known = text and len(prediction.words[row])
        return pack_spans(prediction.suggested_spans(row, text)) or UNMARKED if is_known else None, None
    best = prediction.suggested_label(row)
    return prediction.labels[best], float(prediction.suggestion[row, best])


class Predictions:
    """Valid for one set of items and labels; the project makes a new one when those change."""

    def __init__(self, corpus: Corpus, project_uuid: str, path: Path) -> None:
        self._scheme, self._items = corpus.scheme, corpus.items
        self._file = cache_file("predictions", project_uuid, path)
        self._results: dict[str, Prediction | Untrained] | None = None
        # All items by question and queue order, each with the votes and suggestions that ranked them.
        self.rankings: dict[tuple[str, str], tuple[Ints, Floats | None, Ints]] = {}

    def get(self, question: str) -> Prediction | None:
        result = self.result(question)
        return result if isinstance(result, Prediction) else None

    def result(self, question: str) -> Prediction | Untrained | None:
        return self._loaded().get(question)

    def adopt(self, results: Iterable[Prediction | Untrained]) -> None:
        # A new dictionary, since another thread may be saving the old one.
        self._results = self._loaded() | {result.question: result for result in results}

    def save(self) -> None:
        trained = [result for result in self._loaded().values() if isinstance(result, Prediction)]
        facts = [[p.question, p.labels, p.f1, p.trained_on] for p in trained]
        arrays = {f"{name}{i}": getattr(p, name) for i, p in enumerate(trained) for name in _ARRAYS}
        write_arrays(self._file, [self._fingerprint, facts], arrays)

    @cached_property
    def _fingerprint(self) -> str:
        return digest(self._items.ids)

    def _loaded(self) -> dict[str, Prediction | Untrained]:
        if self._results is None:
            self._results = {}
            with suppress(*UNREADABLE):
                self._results.update(self._read())
        return self._results

    def _read(self) -> dict[str, Prediction]:
        found = {}
        (fingerprint, facts), saved = read_arrays(self._file)
        for i, (key, labels, f1, trained_on) in enumerate(facts):
            question = self._scheme.find(key)
            if fingerprint == self._fingerprint and question and question.label_keys == tuple(labels):
                arrays = {name: saved[f"{name}{i}"] for name in _ARRAYS}
                found[key] = Prediction(key, tuple(labels), f1=f1, trained_on=trained_on, **arrays)
        return found


def held_out_score(question: Question, prediction: Prediction) -> str:
    scope = tr("for {label}", label=question.labels[0].title) if len(question.labels) == 2 else "(macro)"
    return tr_n(
        prediction.trained_on,
        "Held-out F1 {f1:.2f} {scope}, on {n:,} gold label",
        "Held-out F1 {f1:.2f} {scope}, on {n:,} gold labels",
        f1=prediction.f1,
        scope=scope,
    )


class OpenProject(Protocol):
    """What the layers below `Project` may read of it. A change can replace its corpus and predictions."""

    path: Path
    predictions: Predictions

    @property
    def uuid(self) -> str: ...

    @property
    def corpus(self) -> Corpus: ...
