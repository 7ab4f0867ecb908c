"""TF-IDF vectors of all the texts, made once. Nothing here sees a label."""

import zlib
from collections.abc import Callable, Sequence

import numpy as np
from scipy import sparse

from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.items import BEFORE_CONTEXT, own_text
from odio_desktop.corpus.tokens import LINK, duplicate_key, forms
from odio_desktop.learning.terms import Occurrences, pieces_of, tokens_of, with_pairs

BLOCK = 25_000
VOCABULARY_TEXTS = 50_000


def forms_read(text: str, tokenise: Callable[[str], list[str]] = forms) -> list[str]:
    """A context's tokens are marked, so that an insult which is answered is not taken for the answer's."""
    own, _, context = text.partition(BEFORE_CONTEXT)
    return tokenise(own) + [BEFORE_CONTEXT + form for form in tokenise(context)] if context else tokenise(own)


def vocabulary_sample(texts: Sequence[str]) -> list[str]:
    return [
        texts[row] for row in np.random.default_rng(0).permutation(len(texts))[:VOCABULARY_TEXTS].tolist()
    ]


class Vocabulary:
    """The words and runs of letters that become features, with their weights."""

    def __init__(self, texts: list[list[str]]) -> None:
        # The filler keeps the vocabularies from being empty, which scikit-learn refuses.
        tokens = tokens_of(texts + [[LINK]] * 2)
        words, letters = with_pairs(tokens), pieces_of(tokens)
        self.word_columns, self._word_idf = _shared_terms(words, words.counts())
        self.piece_columns, self._piece_idf = _shared_terms(letters, tokens.in_order() @ letters.counts())

    @property
    def piece_idf(self) -> Floats:
        return self._piece_idf  # exported models hold it under this name

    def counts(self, texts: list[list[str]]) -> tuple[sparse.csr_matrix, ...]:
        """The arguments of a `Block`."""
        tokens = tokens_of(texts)
        words = with_pairs(tokens, self.word_columns).counts_in(self.word_columns)
        letters = pieces_of(tokens).counts_in(self.piece_columns)
        return words, tokens.in_order(), letters, self._word_idf, self._piece_idf

    def vectorise(self, texts: list[list[str]]) -> sparse.csr_matrix:
        words, by_token, letters, word_idf, piece_idf = self.counts(texts)
        return _side_by_side(_weigh(words, word_idf), _weigh(by_token @ letters, piece_idf)).sorted_indices()


class Block:
    """Some texts' vectors. Each token's pieces are kept once, which halves the memory."""

    def __init__(
        self,
        words: sparse.csr_matrix,
        by_token: sparse.csr_matrix,
        letters: sparse.csr_matrix,
        word_idf: Floats,
        piece_idf: Floats,
    ) -> None:
        self._words, self._idf = _weigh(words, word_idf), piece_idf
        self._by_token, self._letters = by_token, _compact(letters)
        counts = by_token @ letters
        # A piece that a text has several times counts for less than the sum over its tokens.
        at = np.flatnonzero(counts.data > 1)
        damped = 1 + np.log(several := counts.data[at])
        starts = np.searchsorted(at, counts.indptr).astype(np.int32)
        self._excess = sparse.csr_matrix((several - damped, counts.indices[at], starts), counts.shape)
        counts.data[at] = damped
        counts.data *= counts.data
        self._lengths = np.sqrt(counts @ piece_idf**2).clip(1e-9)

    def take(self, rows: Ints) -> sparse.csr_matrix:
        counts = self._by_token[rows] @ self._letters
        return _side_by_side(self._words[rows], _weigh(counts, self._idf))

    def times(self, weights: Floats) -> Floats:
        """`weights` as `TextVectors.times` prepares them."""
        of_words, of_pieces = np.split(weights, [self._words.shape[1]])
        summed = self._by_token @ (self._letters @ of_pieces) - self._excess @ of_pieces
        return np.asarray(self._words @ of_words + summed / self._lengths[:, None])


class TextVectors:
    """Rows are texts. Columns are word terms, then pieces; each half of a row has the same length."""

    def __init__(self, texts: Sequence[str], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._blocks = [
            Block(*vocabulary.counts(self._read(texts[start : start + BLOCK], start)))
            for start in range(0, max(len(texts), 1), BLOCK)
        ]

    def _read(self, texts: Sequence[str], start: int) -> list[list[str]]:
        return [*map(forms_read, texts)]

    def take(self, rows: Ints) -> sparse.csr_matrix:
        """The vectors of some rows, which must be in ascending order. Their columns are in no order."""
        by_block = np.split(rows, np.searchsorted(rows, BLOCK * np.arange(1, len(self._blocks))))
        parts = [b.take(own % BLOCK) for b, own in zip(self._blocks, by_block, strict=True) if len(own)]
        parts = parts or [self._blocks[0].take(rows)]
        return parts[0] if len(parts) == 1 else sparse.vstack(parts, format="csr")

    def times(self, weights: Floats) -> Floats:
        """Every row's product with some columns of weights, a block at a time."""
        scaled = weights.copy()
        scaled[len(self.vocabulary.word_columns) :] *= self.vocabulary.piece_idf[:, None]
        return np.concatenate([block.times(scaled) for block in self._blocks])


class Features(TextVectors):
    """The vectors of a project's items, and which of them are duplicates."""

    def __init__(self, texts: Sequence[str]) -> None:
        vocabulary = Vocabulary([*map(forms_read, vocabulary_sample(texts))])
        self.word_columns, self.piece_columns = vocabulary.word_columns, vocabulary.piece_columns
        self.has_text = np.zeros(len(texts), bool)
        self.checksum: Ints = np.zeros(len(texts), np.int64)  # the same whatever else the project holds
        self._hashes = np.zeros(len(texts), np.int64)
        super().__init__(texts, vocabulary)
        self.group: Ints = np.unique(self._hashes, return_inverse=True)[1]  # equal for duplicates

    def _read(self, texts: Sequence[str], start: int) -> list[list[str]]:
        read, keys = super()._read(texts, start), []
        for row, (text, tokens) in enumerate(zip(texts, read, strict=True), start):
            # The same text shares a fold under any context, since it often has the same answer.
            own = own_text(text)
            keys.append(duplicate_key(own, tokens if own == text else None) if tokens else f"\n{row}")
        rows = slice(start, start + len(texts))
        self.has_text[rows], self._hashes[rows] = [*map(bool, read)], [*map(hash, keys)]
        self.checksum[rows] = [zlib.crc32(key.encode(errors="replace")) for key in keys]
        return read


class CutTexts:
    """Texts with some stretches cut out, to ask what the model would say without them."""

    def __init__(self, texts: Sequence[str], cuts: Ints, vocabulary: Vocabulary) -> None:
        """Each cut is a row, a start and an end."""
        left: dict[int, str] = {}
        for row, start, end in sorted(cuts.tolist(), reverse=True):
            text = left.get(row, texts[row])
            left[row] = f"{text[:start]} {text[end:]}"
        self.rows, self._vectors = np.array(list(left), np.int64), TextVectors([*left.values()], vocabulary)

    def scores(self, weights: Floats) -> Floats:
        return np.asarray(self._vectors.times(weights[:-1]) + weights[-1])


def row_lengths(vectors: sparse.csr_matrix) -> Floats:
    squares = sparse.csr_matrix((vectors.data**2, vectors.indices, vectors.indptr), vectors.shape)
    return np.asarray(np.sqrt(squares @ np.ones(vectors.shape[1], vectors.dtype)))


def _shared_terms(found: Occurrences, counts: sparse.csr_matrix) -> tuple[dict[str, int], Floats]:
    """Columns and IDF of the terms in two texts or more: the rest carry nothing from text to text."""
    holders = np.bincount(counts.indices, minlength=counts.shape[1])
    shared = np.flatnonzero(holders > 1)
    frequency = dict(zip(found.spell(shared), holders[shared].tolist(), strict=True))
    kept = sorted(frequency)
    idf = 1 + np.log((1 + counts.shape[0]) / (1 + np.array([frequency[term] for term in kept])))
    return {term: column for column, term in enumerate(kept)}, idf.astype(np.float32)


def _weigh(counts: sparse.csr_matrix, idf: Floats) -> sparse.csr_matrix:
    counts.data = (1 + np.log(counts.data)) * idf[counts.indices]
    counts.data /= np.repeat(row_lengths(counts), np.diff(counts.indptr))
    return counts


def _compact(counts: sparse.csr_matrix) -> sparse.csr_matrix:
    small = counts.data.astype(np.min_scalar_type(int(counts.data.max(initial=0))))
    return sparse.csr_matrix((small, counts.indices.copy(), counts.indptr), counts.shape)


def _side_by_side(words: sparse.csr_matrix, pieces: sparse.csr_matrix) -> sparse.csr_matrix:
    return sparse.hstack([words, pieces], format="csr")
