"""The last training's results, cached outside the project file. The cache may vanish at any time."""

import hashlib
import json
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import numpy as np

from odio_desktop.corpus.errors import StorageError
from odio_desktop.corpus.snapshot import Prediction, Untrained
from odio_desktop.corpus.state import Corpus
from odio_desktop.formats.atomic import replacing
from odio_desktop.project.folders import cache_folder

_ARRAYS = ("model", "suggestion", "held_out")


def suggested(prediction: Prediction | None, row: int) -> tuple[str | None, float | None]:
    """The suggested label and its probability, or two Nones before training."""
    if prediction is None:
        return None, None
    best = int(prediction.suggestion[row].argmax())
    return prediction.labels[best], float(prediction.suggestion[row, best])


class Predictions:
    """Valid for one set of items and labels; the project makes a new one when those change."""

    def __init__(self, corpus: Corpus, project_uuid: str, path: Path) -> None:
        self._scheme, self._items = corpus.scheme, corpus.items
        # Copies share a UUID, but not their decisions.
        name = hashlib.sha256(f"{project_uuid}{path.resolve()}".encode(errors="replace")).hexdigest()[:24]
        self._file = cache_folder() / f"predictions-{name}.npz"
        self._results: dict[str, Prediction | Untrained] | None = None

    def get(self, question: str) -> Prediction | None:
        result = self.result(question)
        return result if isinstance(result, Prediction) else None

    def result(self, question: str) -> Prediction | Untrained | None:
        return self._loaded().get(question)

    def adopt(self, results: Iterable[Prediction | Untrained]) -> None:
        self._loaded().update({result.question: result for result in results})

    def save(self) -> None:
        trained = [result for result in self._loaded().values() if isinstance(result, Prediction)]
        facts = [[p.question, p.labels, p.f1, p.trained_on] for p in trained]
        arrays = {f"{name}{i}": getattr(p, name) for i, p in enumerate(trained) for name in _ARRAYS}
        # Without a cache, the next start only has to train again.
        with suppress(OSError, StorageError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._file) as draft, draft.open("wb") as stream:
                np.savez(stream, facts=json.dumps([self._fingerprint, facts]), **arrays)

    @cached_property
    def _fingerprint(self) -> str:
        return hashlib.sha256("\0".join(self._items.ids).encode()).hexdigest()

    def _loaded(self) -> dict[str, Prediction | Untrained]:
        if self._results is None:
            self._results = {}
            with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
                self._results.update(self._read())
        return self._results

    def _read(self) -> dict[str, Prediction]:
        found = {}
        with self._file.open("rb") as stream, np.load(stream, allow_pickle=False) as saved:
            fingerprint, facts = json.loads(str(saved["facts"]))
            for i, (key, labels, f1, trained_on) in enumerate(facts):
                question = self._scheme.find(key)
                if fingerprint == self._fingerprint and question and question.label_keys == tuple(labels):
                    arrays = {name: saved[f"{name}{i}"] for name in _ARRAYS}
                    found[key] = Prediction(key, tuple(labels), f1=f1, trained_on=trained_on, **arrays)
        return found
