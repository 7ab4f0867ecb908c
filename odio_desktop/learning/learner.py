"""The learning cycle that the app and the replay share."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.consistency import Decided, SimilarPair
from odio_desktop.corpus.items import own_text
from odio_desktop.corpus.snapshot import Explanation, Prediction, Snapshot, Untrained
from odio_desktop.corpus.tokens import forms
from odio_desktop.learning.cross_fitting import CrossFitter
from odio_desktop.learning.explain import Precedents, moving_words
from odio_desktop.learning.features import CutTexts, Features
from odio_desktop.learning.function_words import FunctionWords
from odio_desktop.learning.preprocessing import encoder_text
from odio_desktop.learning.similar_pairs import differing_pairs
from odio_desktop.learning.svm import LinearSvm
from odio_desktop.learning.vector_cache import KnownVectors
from odio_desktop.learning.word_model import WordLearner


class Learner:
    """Keeps the features and each question's last model. One thread may explain while another trains."""

    def __init__(self, texts: Sequence[str], svm: LinearSvm | None = None) -> None:
        """The texts are those of `Items.for_models`."""
        self._texts = texts
        self._features = Features(self._texts)
        self._by_text = CrossFitter(self._features, svm)
        self._by_word = WordLearner(self._texts, self._features)
        self._encoded: dict[str, KnownVectors] = {}
        self._precedents: Precedents | None = None
        self._gold: dict[str, Ints] = {}
        self._cuts: Ints = np.zeros((0, 3), np.int64)

    @cached_property
    def _function_words(self) -> FunctionWords:
        return FunctionWords(self._texts)

    def cut(self, cuts: Ints) -> None:
        """From now on, also predict each text without these stretches of it."""
        self._cuts = cuts.reshape(-1, 3)
        self._by_text.cut = CutTexts(self._texts, cuts, self._features.vocabulary) if len(cuts) else None

    def train(
        self, snapshot: Snapshot, between_fits: Callable[[], None] = lambda: None
    ) -> Prediction | Untrained:
        """The result depends on the texts and the snapshot alone, never on earlier trainings."""
        if len(snapshot.gold) != len(self._texts):
            # not translated: a bug
            raise ValueError(f"The snapshot has {len(snapshot.gold)} items for {len(self._texts)} texts.")
        self._gold[snapshot.question] = snapshot.gold
        return (self._by_text if snapshot.words is None else self._by_word).train(snapshot, between_fits)

    def differing_pairs(self, decided: Decided) -> list[SimilarPair]:
        return differing_pairs(self._features.take(np.array(decided.rows)), decided) if decided.rows else []

    def explain(self, question: str, row: int, decided: Ints, vector_file: str = "") -> Explanation:
        """The words behind the row's last prediction, and its nearest rows among `decided`.

        Nearness goes by an encoder's vectors if `vector_file` has them all, and otherwise by shared words.
        """
        if vector_file not in self._encoded:
            sentences = [encoder_text(text, "default") for text in (self._texts if vector_file else ())]
            self._encoded = {vector_file: KnownVectors(vector_file, sentences)}
        if self._precedents is None or not np.array_equal(self._precedents.decided, decided):
            self._precedents = Precedents(self._features, decided)
        similar = self._precedents.nearest(row, self._encoded[vector_file])
        vector = self._features.take(np.array([row]))
        weights = self._by_text.weights(question, row, vector.indices)
        if weights is None:
            return Explanation(question, row, (), similar)
        text, pulls = own_text(self._texts[row]), vector.data[:, None] * weights
        left_out = self._function_words.among(forms(text), self._gold[question], row)
        for _, start, end in self._cuts[self._cuts[:, 0] == row].tolist():  # swearing, however common
            left_out -= set(forms(text[start:end])[-1:])
        evidence = moving_words(self._features, text, vector.indices, pulls, left_out)
        return Explanation(question, row, evidence, similar)
