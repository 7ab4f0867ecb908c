"""Finds texts that share most of their words. MinHash proposes pairs, and each is then measured exactly."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix
from scipy.sparse.csgraph import connected_components

from odio_desktop.common.tasks import Progress, no_progress
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.items import BEFORE_CONTEXT
from odio_desktop.corpus.near_duplicates import NearDuplicates
from odio_desktop.corpus.tokens import context_key, duplicate_key

LEAST_JACCARD = 0.8
# A pair at 0.8 shares no band with probability (1 - 0.8**6)**32, about 1 in 17,000.
_BANDS, _HASHES_PER_BAND = 32, 6
# Thousands of variants of one spam text would make millions of pairs, so each meets only a few per band.
_NEIGHBOURS = 4
_PAIRS_AT_ONCE = 200_000


def find_near_duplicates(texts: Sequence[str | None], progress: Progress = no_progress) -> NearDuplicates:
    """Those from `Items.with_context` are duplicates only if their contexts have the same words."""
    group_of_row, words = _word_sets(texts)
    count = words.shape[0]
    found = np.empty(0, np.int64)
    for band, codes in enumerate(_candidates(words) if count > 1 else ()):
        progress(band, _BANDS)
        found = np.concatenate([found, _alike(words, codes[~np.isin(codes, found)])])
    pairs = np.stack(np.divmod(found, max(count, 1)), axis=1)
    rows = np.flatnonzero(group_of_row >= 0)
    has_twin = np.bincount(group_of_row[rows], minlength=count) > 1
    has_twin[pairs.ravel()] = True
    rows = rows[has_twin[group_of_row[rows]]]
    _, family = connected_components(
        coo_matrix((np.ones(len(pairs)), pairs.T), (count, count)), directed=False
    )
    rows = rows[np.lexsort((group_of_row[rows], family[group_of_row[rows]]))]
    number = np.cumsum(has_twin) - 1
    return NearDuplicates(rows, number[group_of_row[rows]], number[pairs])


def _word_sets(texts: Sequence[str | None]) -> tuple[Ints, csr_matrix]:
    """Each text's index among the different sets of words (-1 without words), and those sets as rows."""
    vocabulary: dict[tuple[str, str], int] = {}  # by context and word
    sets: dict[tuple[int, ...], int] = {}
    groups = []
    for text in texts:
        own, _, context = (text or "").partition(BEFORE_CONTEXT)
        context = context_key(context)
        words = {vocabulary.setdefault((context, w), len(vocabulary)) for w in duplicate_key(own).split()}
        groups.append(sets.setdefault(tuple(sorted(words)), len(sets)) if words else -1)
    columns = np.fromiter(chain.from_iterable(sets), np.int32)
    starts = np.cumsum([0, *map(len, sets)])
    matrix = csr_matrix((np.ones(len(columns), np.int32), columns, starts), (len(sets), len(vocabulary)))
    return np.array(groups, np.int64), matrix


def _candidates(words: csr_matrix) -> Iterator[Ints]:
    """For each band, the pairs that agree on it, each coded as one number."""
    chance, (count, vocabulary) = np.random.default_rng(0), words.shape
    for _ in range(_BANDS):
        band = np.zeros(count, np.uint64)
        for _ in range(_HASHES_PER_BAND):
            hashes = chance.integers(2**32, size=vocabulary, dtype=np.uint32)
            band = band * np.uint64(1_000_003) + np.minimum.reduceat(hashes[words.indices], words.indptr[:-1])
        order = np.lexsort((chance.random(count), band))
        codes = []
        for distance in range(1, _NEIGHBOURS + 1):
            one, other = order[:-distance], order[distance:]
            codes.append((np.minimum(one, other) * count + np.maximum(one, other))[band[one] == band[other]])
        yield np.concatenate(codes)


def _alike(words: csr_matrix, codes: Ints) -> Ints:
    sizes, kept = np.diff(words.indptr), [codes[:0]]
    for start in range(0, len(codes), _PAIRS_AT_ONCE):
        chunk = codes[start : start + _PAIRS_AT_ONCE]
        one, other = np.divmod(chunk, words.shape[0])
        shared = words[one].multiply(words[other]).getnnz(axis=1)
        kept.append(chunk[shared / (sizes[one] + sizes[other] - shared) >= LEAST_JACCARD])
    return np.concatenate(kept)
