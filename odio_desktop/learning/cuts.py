from collections.abc import Sequence

import numpy as np

from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.tokens import forms
from odio_desktop.learning.features import BLOCK, Vocabulary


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
            vocabulary.vectorise([*map(forms, kept[start : start + BLOCK])])
            for start in range(0, len(kept), BLOCK)
        ]

    def scores(self, weights: Floats) -> Floats:
        return np.concatenate([block @ weights[:-1] + weights[-1] for block in self._blocks])
