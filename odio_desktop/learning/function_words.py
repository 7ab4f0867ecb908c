"""Words such as “the” and “y”, found from the corpus itself: in any language they are short and common."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL, Flags, Ints
from odio_desktop.corpus.items import own_text
from odio_desktop.corpus.tokens import forms

_SAMPLE = 5000
_SHORT = 3  # letters, or half the vocabulary's mean length if that is less
_COMMON, _COMMON_IF_SHORTER = 1 / 10, 1 / 50  # beside the commonest word
_FEWEST_TEXTS = 5
# A short slur can be common too. It shows by raising a label's odds this much, with 99% confidence.
_TELLING_ODDS, _Z = 4, 2.33


class FunctionWords:
    """The short, common words of some texts."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._rows = np.random.default_rng(0).permutation(len(texts))[:_SAMPLE]
        sample = [set(filter(str.isalpha, forms(own_text(texts[row])))) for row in self._rows.tolist()]
        holders = Counter(chain.from_iterable(sample))
        short = min(round(sum(map(len, holders)) / max(len(holders), 1) / 2), _SHORT)
        most, lengths = max(holders.values(), default=0), np.array([*map(len, sample)])
        self._holding: dict[str, Flags] = {}
        for word, count in holders.items():
            least = most * (_COMMON_IF_SHORTER if len(word) < short else _COMMON)
            if len(word) <= short + 1 and count >= max(least, _FEWEST_TEXTS):
                holds = np.array([word in text for text in sample])
                if len(word) <= short or _comes_with_length(holds, lengths):
                    self._holding[word] = holds

    def among(self, words: Sequence[str], gold: Ints, row: int) -> set[str]:
        """Those that tell no label apart. The label of `row`, which they are from, has no say."""
        labels = np.where(self._rows == row, NO_LABEL, gold[self._rows])
        known = labels != NO_LABEL
        return {
            word
            for word in self._holding.keys() & words
            if not _tells(self._holding[word][known], labels[known])
        }


def _comes_with_length(holds: Flags, lengths: Ints) -> bool:
    """Grammar is needed more in a longer text, and a word that the texts were collected for is not."""
    if_in_proportion = (lengths**2).sum() / lengths.sum()
    return bool(lengths[holds].mean() > (lengths.mean() + if_in_proportion) / 2)


def _tells(holds: Flags, labels: Ints) -> bool:
    every = np.bincount(labels)
    within = np.bincount(labels[holds], minlength=len(every))
    without = every - within
    cells = np.array([within, without.sum() - without, without, within.sum() - within]) + 0.5
    log_odds = np.log(cells[0] * cells[1] / (cells[2] * cells[3]))
    return bool((log_odds - _Z * np.sqrt((1 / cells).sum(axis=0)) >= np.log(_TELLING_ODDS)).any())
