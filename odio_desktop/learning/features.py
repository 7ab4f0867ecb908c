"""TF-IDF vectors of all the texts, made once. Nothing here sees a label."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, count, pairwise, repeat

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.items import BEFORE_CONTEXT, own_text
from odio_desktop.corpus.tokens import LINK, duplicate_key, forms

BLOCK = 10_000
VOCABULARY_TEXTS = 50_000
PIECE_LENGTHS = range(2, 6)
_KNOWN_TOKENS = 150_000
_UNKNOWN = -1


def forms_read(text: str, tokenise: Callable[[str], list[str]] = forms) -> list[str]:
    """A context's tokens are marked, so that an insult which is answered is not taken for the answer's."""
    own, _, context = text.partition(BEFORE_CONTEXT)
    return tokenise(own) + [BEFORE_CONTEXT + form for form in tokenise(context)] if context else tokenise(own)


def word_terms(tokens: list[str]) -> list[str]:
    """Each token, then each pair of neighbours."""
    return tokens + [f"{first} {second}" for first, second in pairwise(tokens)]


def pieces(form: str) -> list[str]:
    """The runs of letters in a token, which link its inflections and misspellings."""
    if form.startswith(BEFORE_CONTEXT):
        return []
    if form == LINK or form.startswith("@"):
        return [f" {form[0]}"]
    padded = f" {form} "
    return [padded[i : i + n] for n in PIECE_LENGTHS for i in range(len(padded) - n + 1)]


def vocabulary_sample(texts: Sequence[str]) -> list[str]:
    return [
        texts[row] for row in np.random.default_rng(0).permutation(len(texts))[:VOCABULARY_TEXTS].tolist()
    ]


class Vocabulary:
    """The words and runs of letters that become features, with their weights."""

    def __init__(self, texts: list[list[str]]) -> None:
        # The filler keeps the vocabularies from being empty, which scikit-learn refuses.
        texts = texts + [[LINK]] * 2
        holders = Counter(chain.from_iterable(map(set, map(word_terms, texts))))
        self.word_columns, self._word_idf = _shared_terms(holders, len(texts))
        by_token, tokens = _count_tokens(texts)
        every: dict[str, int] = defaultdict(count().__next__)
        letters = count_matrix([[*map(every.__getitem__, pieces(token))] for token in tokens], len(every))
        frequency = np.bincount((by_token @ letters).indices, minlength=len(every)).tolist()
        self.piece_columns, self._piece_idf = _shared_terms(
            dict(zip(every, frequency, strict=True)), len(texts)
        )

    def vectorise(
        self, texts: list[list[str]], known: dict[str, list[int]] | None = None
    ) -> sparse.csr_matrix:
        """`known` keeps the columns of common tokens' pieces from one call to the next."""
        # Cutting each distinct token once is several times faster than cutting each text.
        by_token, tokens = _count_tokens(texts)
        known = {} if known is None else known
        letters = [known.get(token) or _columns(pieces(token), self.piece_columns) for token in tokens]
        if len(known) < _KNOWN_TOKENS:
            known.update(zip(tokens, letters, strict=True))
        words = [_columns(word_terms(text), self.word_columns) for text in texts]
        halves = [
            _weigh(count_matrix(words, len(self.word_columns)), self._word_idf),
            _weigh(by_token @ count_matrix(letters, len(self.piece_columns)), self._piece_idf),
        ]
        vectors = sparse.hstack(halves, format="csr")
        vectors.sort_indices()
        return vectors


class Features:
    """Rows are items. Columns are word terms, then pieces; each half of a row has the same length."""

    def __init__(self, texts: Sequence[str]) -> None:
        vocabulary = self.vocabulary = Vocabulary([*map(forms_read, vocabulary_sample(texts))])
        self.word_columns, self.piece_columns = vocabulary.word_columns, vocabulary.piece_columns
        self.width = len(self.word_columns) + len(self.piece_columns)
        self.has_text = np.zeros(len(texts), dtype=bool)
        self.group: Ints = np.zeros(len(texts), np.int64)  # equal for duplicates
        self.checksum: Ints = np.zeros(len(texts), np.int64)  # the same whatever else the project holds
        self._blocks: list[sparse.csr_matrix] = []
        groups: dict[str, int] = {}
        known: dict[str, list[int]] = {}
        for start in range(0, len(texts), BLOCK):
            block = [*map(forms_read, texts[start : start + BLOCK])]
            self._blocks.append(vocabulary.vectorise(block, known))
            for row, tokens in enumerate(block, start):
                # The same text shares a fold under any context, since it often has the same answer.
                own = own_text(texts[row])
                key = duplicate_key(own, tokens if own == texts[row] else None) if tokens else f"\n{row}"
                self.has_text[row] = bool(tokens)
                self.group[row] = groups.setdefault(key, len(groups))
                self.checksum[row] = zlib.crc32(key.encode(errors="replace"))
        # Each row's squared length.
        self.squares = np.concatenate(
            [np.empty(0, np.float32), *(b.power(2).sum(axis=1).A1 for b in self._blocks)]
        )

    def take(self, rows: Ints) -> sparse.csr_matrix:
        """The vectors of some rows, which must be in ascending order."""
        by_block = np.split(rows, np.searchsorted(rows, BLOCK * np.arange(1, len(self._blocks))))
        parts = [block[own % BLOCK] for block, own in zip(self._blocks, by_block, strict=True) if len(own)]
        parts = parts or [self._blocks[0][:0]]
        return parts[0] if len(parts) == 1 else sparse.vstack(parts, format="csr")

    def times(self, weights: Floats) -> Floats:
        """Every row's product with some columns of weights, a block at a time."""
        return np.concatenate([block @ weights for block in self._blocks])


class CutTexts:
    """Texts with some stretches cut out, to ask what the model would say without them."""

    def __init__(self, texts: Sequence[str], cuts: Ints, vocabulary: Vocabulary) -> None:
        """Each cut is a row, a start and an end."""
        left: dict[int, str] = {}
        for row, start, end in sorted(cuts.tolist(), reverse=True):
            text = left.get(row, texts[row])
            left[row] = f"{text[:start]} {text[end:]}"
        self.rows, kept = np.array(list(left), np.int64), list(left.values())
        self._blocks = [
            vocabulary.vectorise([*map(forms_read, kept[start : start + BLOCK])])
            for start in range(0, len(kept), BLOCK)
        ]

    def scores(self, weights: Floats) -> Floats:
        return np.concatenate([block @ weights[:-1] + weights[-1] for block in self._blocks])


def _columns(terms: list[str], columns: dict[str, int]) -> list[int]:
    return [*map(columns.get, terms, repeat(_UNKNOWN))]


def count_matrix(rows: list[list[int]], width: int) -> sparse.csr_matrix:
    """How often each row names each column. scikit-learn's counting gives the same in twice the time."""
    columns = np.fromiter(chain.from_iterable(rows), np.int32)
    kept = columns != _UNKNOWN
    starts = np.append(0, np.cumsum(kept))[np.cumsum([0, *map(len, rows)])]
    counts = sparse.csr_matrix((np.ones(starts[-1], np.float32), columns[kept], starts), (len(rows), width))
    counts.sum_duplicates()
    return counts


def _count_tokens(texts: list[list[str]]) -> tuple[sparse.csr_matrix, list[str]]:
    tokens = sorted({LINK}.union(*texts))
    columns = dict(zip(tokens, count()))
    return count_matrix([_columns(text, columns) for text in texts], len(tokens)), tokens


def _shared_terms(frequency: Mapping[str, int], texts: int) -> tuple[dict[str, int], Floats]:
    """Columns and IDF of the terms in two texts or more: the rest carry nothing from text to text."""
    kept = sorted(term for term, holders in frequency.items() if holders > 1)
    idf = 1 + np.log((1 + texts) / (1 + np.array([frequency[term] for term in kept])))
    return {term: column for column, term in enumerate(kept)}, idf.astype(np.float32)


def _weigh(counts: sparse.csr_matrix, idf: Floats) -> sparse.csr_matrix:
    counts.data = (1 + np.log(counts.data)) * idf[counts.indices]
    return normalize(counts, copy=False)
