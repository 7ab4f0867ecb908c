"""Suggestions on a span question. Each word is an example, and is in its text's fold."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import NO_LABEL, Floats, Ints
from odio_desktop.corpus.items import own_text
from odio_desktop.corpus.snapshot import ByWord, Prediction, Snapshot, Untrained
from odio_desktop.corpus.spans import Units, unpack_spans
from odio_desktop.corpus.text import fold
from odio_desktop.corpus.tokens import WORD_OR_EMOJI
from odio_desktop.learning.cross_fitting import MIN_EXAMPLES, CrossFitter
from odio_desktop.learning.evaluation.scores import headline_f1
from odio_desktop.learning.features import Features
from odio_desktop.learning.terms import pieces_of, tokens_of

MOST_TEXTS = 30_000  # every fit keeps a score for each of their words
_MARKED, _UNMARKED = 0, 1
_NEIGHBOUR = 0.5  # what each counts for, beside the word itself


class WordFeatures:
    """Rows are the words of some texts. Columns are the word, its runs of letters, and each neighbour."""

    def __init__(self, texts: Sequence[str], rows: Ints, of_texts: Features) -> None:
        self.rows = rows
        numbers: dict[str, int] = defaultdict(count(1).__next__, {"": 0})  # 0 is the edge of a text
        found = [
            [numbers[fold(word[0])] for word in WORD_OR_EMOJI.finditer(own_text(texts[row]))]
            for row in rows.tolist()
        ]
        self.starts = ByWord.starts_of(len(texts), rows, map(len, found))
        self.item: Ints = np.repeat(np.arange(len(texts)), np.diff(self.starts))
        self.group, self.checksum = of_texts.group[self.item], of_texts.checksum[self.item]
        self.has_text = np.ones(len(self.item), bool)
        chained = np.array([number for words in found for number in (0, *words)] + [0])
        places = np.flatnonzero(chained)
        letters = pieces_of(tokens_of([[*numbers]])).counts()
        forms = sparse.identity(len(numbers), np.float32, "csr")
        # Vectors are kept for each different word, which is far fewer than for each word.
        self._parts = [
            (sparse.hstack([forms, normalize(letters)], "csr"), chained[places]),
            (forms * _NEIGHBOUR, chained[places - 1]),
            (forms * _NEIGHBOUR, chained[places + 1]),
        ]

    def take(self, rows: Ints) -> sparse.csr_matrix:
        return sparse.hstack([vectors[words[rows]] for vectors, words in self._parts], "csr")

    def times(self, weights: Floats) -> Floats:
        split = np.split(weights, np.cumsum([vectors.shape[1] for vectors, _ in self._parts[:-1]]))
        products = ((vectors @ own)[words] for (vectors, words), own in zip(self._parts, split, strict=True))
        return np.asarray(sum(products))


class WordLearner:
    """The words' features are made when a span question first needs them."""

    def __init__(self, texts: Sequence[str], features: Features) -> None:
        self._texts, self._of_texts = texts, features
        self._kept: dict[str, tuple[WordFeatures, CrossFitter]] = {}

    def train(self, snapshot: Snapshot, between_fits: Callable[[], None]) -> Prediction | Untrained:
        features, fitter = self._prepared(snapshot)
        words = self._by_word(snapshot, features)
        holding = (features.item[words.asked & (words.gold == label)] for label in (_MARKED, _UNMARKED))
        if (examples := len(np.intersect1d(*holding))) < MIN_EXAMPLES:
            reason = tr(
                "The model needs at least {least} texts with both marked and unmarked words, and has {n}.",
                least=MIN_EXAMPLES,
                n=examples,
            )
            return Untrained(snapshot.question, reason)
        result = fitter.train(words, between_fits)
        if isinstance(result, Untrained):
            return result
        scored, said = words.asked & (words.gold != NO_LABEL), result.model.argmax(axis=1)
        model, suggestion = (
            _of_likeliest_word(each, features.item, len(self._texts))
            for each in (result.model, result.suggestion)
        )
        return replace(
            result,
            model=model,
            suggestion=suggestion,
            label=model.argmax(axis=1),
            f1=headline_f1(words.gold[scored], said[scored], 2),
            calibrated=None,  # a word's probability is not its text's
            words=ByWord(features.starts, result.suggestion[:, _MARKED].astype(np.float32)),
        )

    def _prepared(self, snapshot: Snapshot) -> tuple[WordFeatures, CrossFitter]:
        """In a large project: the decided texts, then the voted ones, then the first of the rest."""
        need = 2 * snapshot.by_expert + snapshot.votes.any(axis=1)
        rows = np.sort(np.argsort(-need, kind="stable")[:MOST_TEXTS])
        kept = self._kept.get(snapshot.question)
        if kept is None or not np.array_equal(kept[0].rows, rows):
            features = WordFeatures(self._texts, rows, self._of_texts)
            kept = self._kept[snapshot.question] = features, CrossFitter(features)
        return kept

    def _by_word(self, snapshot: Snapshot, features: WordFeatures) -> Snapshot:
        """Without a decision, a word's label is its majority's: settled texts alone have too few marks."""
        assert snapshot.words
        votes = ByWord(features.starts, np.zeros((len(features.item), 2), np.int64))
        voted = features.rows[snapshot.words.sizes(features.rows) > 0]
        votes.values[votes.places(voted)] = snapshot.words.values[snapshot.words.places(voted)]
        lead = votes.values[:, _MARKED] - votes.values[:, _UNMARKED]
        gold = ByWord(features.starts, np.select([lead > 0, lead < 0], [_MARKED, _UNMARKED], NO_LABEL))
        for row, packed in snapshot.spans.items():
            if len(gold[row]):
                under = Units(own_text(self._texts[row])).under(unpack_spans(packed))
                gold[row][:] = np.where(under, _MARKED, _UNMARKED)
        by_expert, asked = snapshot.by_expert[features.item], snapshot.asked[features.item]
        return Snapshot(snapshot.question, snapshot.labels, votes.values, gold.values, by_expert, asked)


def _of_likeliest_word(chances: Floats, item: Ints, items: int) -> Floats:
    highest = np.zeros(items)
    np.maximum.at(highest, item, chances[:, _MARKED])
    return np.column_stack([highest, 1 - highest])
