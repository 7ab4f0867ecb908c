import gzip
import zlib
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress, no_progress
from odio_desktop.common.wording import os_reason
from odio_desktop.corpus.arrays import Floats
from odio_desktop.corpus.model_choice import Recipe
from odio_desktop.corpus.text import fold
from odio_desktop.learning.encoding import encode
from odio_desktop.learning.features import Vocabulary, forms_read, vocabulary_sample
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.models.base import Inputs, WordVectors
from odio_desktop.learning.preprocessing import TOKENISERS, encoder_text

LSA_DIMENSIONS = 300
_LSA_TEXTS = 10_000
MOST_DIMENSIONS = 1_024  # of pretrained word vectors
_LONGEST_LINE = 50_000


class Reader:
    """From texts to a model's inputs. Nothing here sees a label, so one reader serves every fold."""

    def __init__(self, recipe: Recipe, texts: Sequence[str]) -> None:
        self.recipe, choice = recipe, recipe.choice
        self._reads = MODELS[choice.model].reads
        tokens = self._tokens(vocabulary_sample(texts))
        self._vocabulary = Vocabulary(tokens) if {"tfidf", "lsa"} & {*self._reads} else None
        self._topics: Floats | None = None
        if self._vocabulary and "lsa" in self._reads:
            words = self._words(self._vocabulary.vectorise(tokens[:_LSA_TEXTS]))
            self._topics = randomized_svd(words, LSA_DIMENSIONS, n_iter=2, random_state=0)[2].T
        self.pretrained: WordVectors = {}
        if choice.vectors and "words" in self._reads:
            self.pretrained = read_vectors(choice.vectors, set().union(*tokens))

    def read(self, texts: Sequence[str], progress: Progress = no_progress) -> Inputs:
        recipe, tokens = self.recipe, self._tokens(texts)
        lsa = encoded = np.zeros((len(texts), 0), np.float32)
        tfidf = self._vocabulary.vectorise(tokens) if self._vocabulary else sparse.csr_matrix(lsa)
        if self._topics is not None:
            lsa = normalize(self._words(tfidf) @ self._topics)
        if recipe.encoder_folder and "encoder" in self._reads:
            sentences = [encoder_text(text, recipe.choice.preprocessing) for text in texts]
            encoded = encode(sentences, recipe.encoder_folder, recipe.vector_file, progress)
        return Inputs(np.fromiter(tokens, object, len(tokens)), tfidf, lsa, encoded)

    def _tokens(self, texts: Sequence[str]) -> list[list[str]]:
        return [forms_read(text, TOKENISERS[self.recipe.choice.preprocessing]) for text in texts]

    def _words(self, tfidf: sparse.csr_matrix) -> sparse.csr_matrix:
        assert self._vocabulary
        return tfidf[:, : len(self._vocabulary.word_columns)]


def read_vectors(file: str, wanted: Collection[str]) -> WordVectors:
    """From fastText's text format. It lists common words first, so the first spelling of each token wins."""
    name, found = Path(file).name, WordVectors()
    try:
        with gzip.open(file) if name.lower().endswith(".gz") else Path(file).open("rb") as stream:
            header = stream.readline(100).decode("utf-8-sig").split()
            if len(header) != 2 or not 0 < (dimensions := int(header[1])) <= MOST_DIMENSIONS:
                raise ValueError(header)
            while line := stream.readline(_LONGEST_LINE):
                word, _, numbers = line.partition(b" ")
                if (token := fold(word.decode(errors="replace"))) in wanted and token not in found:
                    found[token] = np.asarray_chkfinite(numbers.split(), np.float32).reshape(dimensions)
    except (ValueError, EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise user_error(
            "“{name}” is not a whole file of word vectors in text form, with at most "
            "{most_dimensions:,} dimensions. Choose a .vec or .vec.gz file, not a .bin.",
            name=name,
            most_dimensions=MOST_DIMENSIONS,
        ) from error
    except OSError as error:
        raise user_error("“{name}” cannot be read: {cause}.", name=name, cause=os_reason(error)) from error
    if not found:
        raise user_error("“{name}” has a vector for none of the project’s words.", name=name)
    return found
