"""The terms that the SVM reads, and counting them in many texts at once."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain, count, pairwise, repeat

import numpy as np
from scipy import sparse

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.items import BEFORE_CONTEXT
from odio_desktop.corpus.tokens import LINK

_LONGEST_PIECE = 5
_CODE_POINTS = 0x110000


def word_terms(tokens: list[str]) -> list[str]:
    """Each token, then each pair of neighbours."""
    return tokens + [f"{first} {second}" for first, second in pairwise(tokens)]


def pieces(form: str) -> list[str]:
    """The runs of letters in a token, which link its inflections and misspellings."""
    padded = _padded(form)
    return [padded[i : i + n] for n in range(2, _LONGEST_PIECE + 1) for i in range(len(padded) - n + 1)]


def _padded(form: str) -> str:
    if form.startswith(BEFORE_CONTEXT):
        return ""
    return f" {form[0]}" if form == LINK or form.startswith("@") else f" {form} "


@dataclass(frozen=True)
class Occurrences:
    """Which row holds which numbered term. Few terms are ever spelt out, since strings are slow."""

    rows: Ints
    terms: Ints
    shape: tuple[int, int]
    spell: Callable[[Ints], list[str]]  # takes ascending numbers

    def counts(self) -> sparse.csr_matrix:
        return _counted(self.rows, self.terms, self.shape)

    def in_order(self) -> sparse.csr_matrix:
        """A 1 for each, if the rows ascend. Sums over it do not depend on how the terms are numbered."""
        starts = np.searchsorted(self.rows, np.arange(self.shape[0] + 1))
        return sparse.csr_matrix((np.ones(len(self.rows), np.float32), self.terms, starts), self.shape)

    def counts_in(self, columns: Mapping[str, int]) -> sparse.csr_matrix:
        """With other columns, and without the terms that have none."""
        spelt = self.spell(np.arange(self.shape[1]))
        found = np.fromiter(map(columns.get, spelt, repeat(-1)), np.int32, len(spelt))[self.terms]
        return _counted(self.rows[found >= 0], found[found >= 0], (self.shape[0], len(columns)))


def tokens_of(texts: list[list[str]]) -> Occurrences:
    numbers: dict[str, int] = defaultdict(count().__next__)
    terms = np.fromiter(map(numbers.__getitem__, chain.from_iterable(texts)), np.int32)
    rows = np.repeat(np.arange(len(texts), dtype=np.int32), np.fromiter(map(len, texts), np.int64))
    spelt = np.array([*numbers], object)
    return Occurrences(rows, terms, (len(texts), len(spelt)), lambda some: spelt[some].tolist())


def with_pairs(tokens: Occurrences, known: Mapping[str, int] | None = None) -> Occurrences:
    """Each text's `word_terms`. Given the `known` terms, only the pairs that can be among them."""
    texts, width = tokens.shape
    starts = tokens.rows[:-1] == tokens.rows[1:]
    if known is not None:
        is_known = np.fromiter(map(known.__contains__, tokens.spell(np.arange(width))), bool)[tokens.terms]
        starts &= is_known[:-1] & is_known[1:]
    at = np.flatnonzero(starts)
    codes = tokens.terms[at].astype(np.int64) * width + tokens.terms[at + 1]
    pairs, numbers = np.unique(codes, return_inverse=True)

    def spell(some: Ints) -> list[str]:
        halves = map(tokens.spell, np.divmod(pairs[some[some >= width] - width], width))
        return [*tokens.spell(some[some < width]), *map(" ".join, zip(*halves, strict=True))]

    rows, terms = np.append(tokens.rows, tokens.rows[at]), np.append(tokens.terms, width + numbers)
    return Occurrences(rows, terms, (texts, width + len(pairs)), spell)


def pieces_of(tokens: Occurrences) -> Occurrences:
    """The `pieces` of each different token. A piece is numbered by its shorter self and its last letter."""
    padded = [*map(_padded, tokens.spell(np.arange(tokens.shape[1])))]
    joined, lengths = "".join(padded), np.fromiter(map(len, padded), np.int64)
    letters = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), np.uint32)
    token, ends = np.repeat(np.arange(len(padded), dtype=np.int32), lengths), lengths.cumsum()
    at, numbers = np.arange(len(letters)), letters.astype(np.int64)
    rows, terms, places, total = [], [], [], 0
    for length in range(2, _LONGEST_PIECE + 1):
        fits = at + length <= ends[token[at]]
        at = at[fits]
        codes = numbers[fits] * _CODE_POINTS + letters[at + length - 1]
        distinct, numbers = np.unique(codes, return_inverse=True)
        start = np.empty(len(distinct), np.int64)
        start[numbers] = at
        rows.append(token[at])
        terms.append((total + numbers).astype(np.int32))
        places.append(np.stack([start, start + length]))
        total += len(distinct)
    place = np.hstack(places)

    def spell(some: Ints) -> list[str]:
        return [joined[start:end] for start, end in zip(*place[:, some].tolist(), strict=True)]

    return Occurrences(np.concatenate(rows), np.concatenate(terms), (len(padded), total), spell)


def _counted(rows: Ints, columns: Ints, shape: tuple[int, int]) -> sparse.csr_matrix:
    return sparse.csr_matrix((np.ones(len(rows), np.float32), (rows, columns)), shape)
