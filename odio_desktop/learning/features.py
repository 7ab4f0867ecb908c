"""TF-IDF vectors of all the texts, made once. Nothing here sees a label."""

import zlib
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.learning.tokens import LINK, duplicate_key, forms

BLOCK = 10_000
VOCABULARY_TEXTS = 50_000
PIECE_LENGTHS = range(2, 6)


def word_terms(tokens: list[str]) -> list[str]:
    """Each token, then each pair of neighbours."""
    return tokens + [f"{first} {second}" for first, second in pairwise(tokens)]


def pieces(form: str) -> list[str]:
    """The runs of letters in a token, which link its inflections and misspellings."""
    if form == LINK or form.startswith("@"):
        return [f" {form[0]}"]
    padded = f" {form} "
    return [padded[i : i + n] for n in PIECE_LENGTHS for i in range(len(padded) - n + 1)]


def vocabulary_sample(texts: Sequence[str]) -> list[str]:
    return [
        texts[row] for row in np.random.default_rng(0).permutation(len(texts))[:VOCABULARY_TEXTS].tolist()
    ]


class Vocabulary:
    def __init__(self, texts: list[list[str]]) -> None:
        # The filler keeps the vocabularies from being empty, which scikit-learn refuses.
        texts = texts + [[LINK]] * 2
        words = CountVectorizer(analyzer=word_terms, dtype=np.float32)
        self.word_columns, self._word_idf = _shared_terms(words.fit_transform(texts), words.vocabulary_)
        by_token, tokens = _count_tokens(texts)
        letters = CountVectorizer(analyzer=pieces, dtype=np.float32)
        counts = by_token @ letters.fit_transform(tokens)
        self.piece_columns, self._piece_idf = _shared_terms(counts, letters.vocabulary_)

    def vectorise(self, texts: list[list[str]]) -> sparse.csr_matrix:
        words = CountVectorizer(analyzer=word_terms, vocabulary=self.word_columns, dtype=np.float32)
        letters = CountVectorizer(analyzer=pieces, vocabulary=self.piece_columns, dtype=np.float32)
        # Cutting each distinct token once is several times faster than cutting each text.
        by_token, tokens = _count_tokens(texts)
        halves = [
            _weigh(words.transform(texts), self._word_idf),
            _weigh(by_token @ letters.transform(tokens), self._piece_idf),
        ]
        return sparse.hstack(halves, format="csr").sorted_indices()


class Features:
    """Rows are items. Columns are word terms, then pieces; each half of a row has the same length."""

    def __init__(self, texts: Sequence[str]) -> None:
        vocabulary = self.vocabulary = Vocabulary([forms(text) for text in vocabulary_sample(texts)])
        self.word_columns, self.piece_columns = vocabulary.word_columns, vocabulary.piece_columns
        self.width = len(self.word_columns) + len(self.piece_columns)
        self.has_text = np.zeros(len(texts), dtype=bool)
        self.group = np.zeros(len(texts), dtype=np.int64)  # equal for duplicates
        self.checksum = np.zeros(len(texts), dtype=np.int64)  # the same whatever else the project holds
        self._blocks: list[sparse.csr_matrix] = []
        groups: dict[str, int] = {}
        for start in range(0, len(texts), BLOCK):
            block = [forms(text) for text in texts[start : start + BLOCK]]
            self._blocks.append(vocabulary.vectorise(block))
            for row, tokens in enumerate(block, start):
                key = duplicate_key(tokens) if tokens else f"\n{row}"
                self.has_text[row] = bool(tokens)
                self.group[row] = groups.setdefault(key, len(groups))
                self.checksum[row] = zlib.crc32(key.encode(errors="replace"))

    def take(self, rows: Ints) -> sparse.csr_matrix:
        """The vectors of some rows, which must be in ascending order."""
        parts = [block[rows[rows // BLOCK == n] % BLOCK] for n, block in enumerate(self._blocks)]
        return parts[0] if len(parts) == 1 else sparse.vstack(parts, format="csr")

    def times(self, weights: Floats) -> Floats:
        """Every row's product with some columns of weights, a block at a time."""
        return np.concatenate([block @ weights for block in self._blocks])


def _count_tokens(texts: list[list[str]]) -> tuple[sparse.csr_matrix, list[str]]:
    tokens = sorted({LINK}.union(*texts))
    return CountVectorizer(analyzer=list, vocabulary=tokens, dtype=np.float32).transform(texts), tokens


def _shared_terms(counts: sparse.csr_matrix, columns: dict[str, int]) -> tuple[dict[str, int], Floats]:
    """Columns and IDF of the terms in two texts or more: the rest carry nothing from text to text."""
    frequency = np.bincount(counts.indices, minlength=counts.shape[1])
    kept = sorted(term for term, column in columns.items() if frequency[column] > 1)
    idf = 1 + np.log((1 + counts.shape[0]) / (1 + frequency[[columns[term] for term in kept]]))
    return {term: column for column, term in enumerate(kept)}, idf.astype(np.float32)


def _weigh(counts: sparse.csr_matrix, idf: Floats) -> sparse.csr_matrix:
    counts.data = (1 + np.log(counts.data)) * idf[counts.indices]
    return normalize(counts, copy=False)
