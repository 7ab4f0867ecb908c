"""fastText's supervised classifier, which also gives the thesis's other models their word vectors."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

import fasttext
import numpy as np

from odio_desktop.corpus.arrays import Floats
from odio_desktop.learning.models.base import Examples, Inputs, Model, WordVectors
from odio_desktop.learning.svm import balanced

# fastText's own prefix: it would not save another with the model.
_LABEL = "__label__"
_DIMENSIONS, _EPOCHS, _LEAST_UPDATES = 50, 4, 10_000


@contextmanager
def _scratch_folder() -> Iterator[None]:
    """fastText may fail on a path with accents, so it gets relative names."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        yield


def _line(tokens: Sequence[str]) -> str:
    """One line, in which no word can pass for a label."""
    return " ".join(" ".join(tokens).replace(_LABEL, "__label-").split())


class FastText(Model):
    """fastText's supervised classifier."""

    def fit(self, examples: Examples, check: Examples) -> None:
        random = np.random.default_rng(self.recipe.choice.seed)
        # It takes no weights, so lines are repeated in their place, and fractions drawn by lot.
        weights = 2 * balanced(examples.gold, self.importance(examples))
        repeats = np.maximum((weights + random.random(len(weights))).astype(int), 1)
        rows = random.permutation(np.repeat(np.arange(len(examples)), repeats))
        lines = (f"{_LABEL}{examples.gold[row]} {_line(examples.inputs.tokens[row])}\n" for row in rows)
        with _scratch_folder():
            Path("examples.txt").write_text("".join(lines), "utf-8")
            self._model = fasttext.train_supervised(
                "examples.txt",
                lr=0.3,
                epoch=max(_EPOCHS, _LEAST_UPDATES // len(rows)),
                wordNgrams=2,
                minn=3,
                maxn=5,
                bucket=min(100 * len(examples), 200_000),  # the default takes 800 MB
                thread=1,  # no other number is reproducible
                seed=self.recipe.choice.seed,
                verbose=0,
                **_starting_from(self.pretrained),
            )
        self._vectors: WordVectors = {}
        self._rows: Floats | None = None

    def scores(self, inputs: Inputs) -> Floats:
        chances = np.zeros((len(inputs), self.label_count))
        for row, answer in enumerate(
            zip(*self._model.predict([*map(_line, inputs.tokens)], k=-1), strict=True)
        ):
            chances[row, [int(label.removeprefix(_LABEL)) for label in answer[0]]] = answer[1]
        # At a quarter, they are about the size of an SVM's scores, which the calibration's prior expects.
        return np.asarray(np.log(chances + 1e-5) / 4)

    @property
    def dimensions(self) -> int:
        return int(self._model.get_dimension())

    def word_vectors(self, tokens: Sequence[str]) -> Floats:
        # This build's `get_word_vector` scales every word to length 1, though a telling word is a long one.
        for token in set(tokens) - self._vectors.keys():
            if self._rows is None:
                self._rows = self._model.get_input_matrix()
            pieces = self._model.get_subwords(token, on_unicode_error="replace")[1].astype(int)
            self._vectors[token] = self._rows[pieces].sum(axis=0) / max(len(pieces), 1)
        return np.array([self._vectors[token] for token in tokens], np.float32).reshape(-1, self.dimensions)

    def __getstate__(self) -> dict[str, Any]:
        with _scratch_folder():
            self._model.save_model("model.bin")
            return vars(self) | {"_model": Path("model.bin").read_bytes(), "_vectors": {}, "_rows": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        with _scratch_folder():
            Path("model.bin").write_bytes(state["_model"])
            vars(self).update(state, _model=fasttext.load_model("model.bin"))


def _starting_from(pretrained: WordVectors) -> dict[str, Any]:
    usable = {
        word: vector
        for word, vector in pretrained.items()
        if word and _line([word]) == word and " " not in word
    }
    if not usable:
        return {"dim": _DIMENSIONS}
    dimensions = len(next(iter(usable.values())))
    lines = (f"{word} {' '.join(f'{x:.5f}' for x in vector.tolist())}\n" for word, vector in usable.items())
    Path("vectors.vec").write_text(f"{len(usable)} {dimensions}\n{''.join(lines)}", "utf-8")
    return {"dim": dimensions, "pretrainedVectors": "vectors.vec"}
