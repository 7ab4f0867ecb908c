"""What stands behind a prediction: the words that moved it, and the nearest decided items."""

from collections import Counter
from collections.abc import Container

import numpy as np

from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.snapshot import Evidence
from odio_desktop.corpus.tokens import located
from odio_desktop.learning.features import Features, row_lengths
from odio_desktop.learning.terms import pieces, word_terms
from odio_desktop.learning.vector_cache import KnownVectors

MAX_WORDS = 5
MIN_STRENGTH = 0.25
# Strength is relative to the strongest word or to this pull, so that faint evidence stays faint.
FIRM_PULL = 0.1
MAX_SIMILAR = 5
MIN_SIMILARITY = 0.15
# An encoder finds some likeness between any two texts.
MIN_ENCODED_SIMILARITY = 0.5


def moving_words(
    features: Features, text: str, columns: Ints, pulls: Floats, left_out: Container[str] = ()
) -> tuple[Evidence, ...]:
    """The strongest tokens, in reading order. `pulls` is what each of `columns` adds to each label."""
    tokens = located(text)
    if not tokens:
        return ()
    by_token = _share_out(
        features,
        [token.form for token in tokens],
        dict(zip(columns.tolist(), pulls, strict=True)),
        pulls.shape[1],
    )
    by_token -= by_token.mean(axis=1, keepdims=True)
    # A marked comma, full stop or function word tells a reader nothing.
    by_token[[token.form in left_out or not token.form.strip(".,;:") for token in tokens]] = 0
    strengths = by_token.max(axis=1) / max(by_token.max(), FIRM_PULL)
    return tuple(
        Evidence(tokens[n].start, tokens[n].end, int(by_token[n].argmax()), float(strengths[n]))
        for n in sorted(np.argsort(-strengths, kind="stable")[:MAX_WORDS])
        if strengths[n] >= MIN_STRENGTH
    )


def _share_out(features: Features, tokens: list[str], pulls: dict[int, Floats], label_count: int) -> Floats:
    """Divide each column's pull equally among the tokens that it comes from."""
    terms = word_terms(tokens)
    singles, pairs = terms[: len(tokens)], terms[len(tokens) :]
    words, offset = features.word_columns, len(features.word_columns)
    sources = [(n, words[term]) for n, term in enumerate(singles) if term in words]
    sources += [(n + side, words[term]) for n, term in enumerate(pairs) if term in words for side in (0, 1)]
    sources += [
        (n, offset + features.piece_columns[piece])
        for n, form in enumerate(tokens)
        for piece in pieces(form)
        if piece in features.piece_columns
    ]
    shares = Counter(column for _, column in sources)
    by_token = np.zeros((len(tokens), label_count))
    for n, column in sources:
        by_token[n] += pulls[column] / shares[column]
    return by_token


class Precedents:
    """Some decided rows, whose vectors are gathered once for all the rows that are compared with them."""

    def __init__(self, features: Features, decided: Ints) -> None:
        self._features, self.decided = features, decided.copy()
        rows = np.unique(decided).astype(np.intp)
        self._rows = rows[features.has_text[rows]]
        self._vectors = features.take(self._rows)
        self._lengths = row_lengths(self._vectors)

    def nearest(self, row: int, encoded: KnownVectors | None = None) -> tuple[tuple[int, float], ...]:
        """The nearest other rows by cosine, nearest first."""
        comparable = (self._rows != row) & self._features.has_text[row]
        others = self._rows[comparable]
        if encoded and (units := encoded.of([row, *others.tolist()])) is not None:
            cosines, least = units[1:] @ units[0], MIN_ENCODED_SIMILARITY
        else:
            vector = self._features.take(np.array([row]))
            lengths = np.maximum(self._lengths * row_lengths(vector), 1e-9)
            cosines, least = (self._vectors @ vector.toarray().ravel() / lengths)[comparable], MIN_SIMILARITY
        nearest = np.argsort(-cosines, kind="stable")[:MAX_SIMILAR]
        return tuple((int(others[n]), min(float(cosines[n]), 1.0)) for n in nearest if cosines[n] >= least)
