"""The last training's results, cached outside the project file. The cache may vanish at any time."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Protocol

from odio_desktop.common.array_cache import UNREADABLE, cache_file, digest, read_arrays, write_arrays
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.items import columns_read
from odio_desktop.corpus.scheme import UNMARKED, Question
from odio_desktop.corpus.snapshot import ByWord, Prediction, Untrained
from odio_desktop.corpus.spans import pack_spans
from odio_desktop.corpus.state import Corpus

_ARRAYS = ("model", "suggestion", "label")
_FACTS = ("question", "labels", "f1", "trained_on", "tolerance", "steps_off", "model_weights")


def suggested(
    prediction: Prediction | None, row: int, text: str | None = None
) -> tuple[str | None, float | None]:
    """The suggested label and its probability, or two Nones before training.

    On a span question it needs the item's `text`, and gives packed spans or UNMARKED, with no probability.
    """
    if prediction is None:
        return None, None
    if prediction.words is not None:
        is_known = text and len(prediction.words[row])
        return pack_spans(prediction.suggested_spans(row, text)) or UNMARKED if is_known else None, None
    best = prediction.suggested_label(row)
    return prediction.labels[best], float(prediction.suggestion[row, best])


class PredictionsByKey(Protocol):
    """`Predictions`, or a dictionary of those on screen."""

    def get(self, question: str, /) -> Prediction | None: ...


class Predictions:
    """Valid for one set of items and labels; the project makes a new one when those change."""

    def __init__(self, corpus: Corpus, project_uuid: str, path: Path) -> None:
        self._scheme, self._items = corpus.scheme, corpus.items
        self._kinds = {
            key: (each.question.label_keys, each.tolerance, each.question.takes_spans)
            for key, each in corpus.answers.items()
        }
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
        facts = [{name: getattr(p, name) for name in _FACTS} for p in trained]
        arrays = {f"{name}{i}": getattr(p, name) for i, p in enumerate(trained) for name in _ARRAYS}
        for i, p in enumerate(trained):
            arrays |= {f"starts{i}": p.words.starts, f"words{i}": p.words.values} if p.words else {}
            arrays |= {} if p.calibrated is None else {f"calibrated{i}": p.calibrated}
        write_arrays(self._file, [self._fingerprint, facts], arrays)

    @cached_property
    def _fingerprint(self) -> str:
        columns, items = columns_read(self._scheme), self._items
        # A word's place, like a context, may change under the same id.
        by_text = columns or items.mended or any(question.takes_spans for question in self._scheme.questions)
        return digest(chain(items.ids, items.with_context(columns) if by_text else ()))

    def _loaded(self) -> dict[str, Prediction | Untrained]:
        if self._results is None:
            self._results = {}
            with suppress(*UNREADABLE):
                self._results.update(self._read())
        return self._results

    def _read(self) -> dict[str, Prediction]:
        found = {}
        (fingerprint, facts), saved = read_arrays(self._file)
        for i, own in enumerate(facts if fingerprint == self._fingerprint else ()):
            own |= {"labels": tuple(own["labels"]), **{name: saved[f"{name}{i}"] for name in _ARRAYS}}
            own["calibrated"] = saved.get(f"calibrated{i}")
            words = ByWord(saved[f"starts{i}"], saved[f"words{i}"]) if f"words{i}" in saved else None
            result, kind = Prediction(**own, words=words), self._kinds.get(own["question"])
            if kind == (result.labels, result.tolerance, bool(words)):
                found[result.question] = result
        return found


def held_out_score(question: Question, prediction: Prediction) -> str:
    if prediction.words:
        return tr("Held-out F1 {f1:.2f} for marked words", f1=prediction.f1)
    first = question.option if question.is_option else question.labels[0]
    scope = tr("for {label}", label=first.title) if len(question.labels) == 2 else "(macro)"
    if prediction.steps_off is not None:
        scope = tr("{scope} and {steps:.2f} steps off on average", scope=scope, steps=prediction.steps_off)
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
