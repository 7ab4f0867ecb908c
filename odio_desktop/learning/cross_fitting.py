"""SVMs that never see the answers that they predict, for texts and for words alike."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from hashlib import sha256
from itertools import combinations, islice
from typing import Protocol

import numpy as np
from scipy import sparse

from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import NO_LABEL, Flags, Floats, Ints
from odio_desktop.corpus.gold import lead, turnout
from odio_desktop.corpus.snapshot import DECISIONS_FOR_PERCENT, Prediction, Snapshot, Untrained
from odio_desktop.learning.calibration import Calibration, Sources, support_on_scale
from odio_desktop.learning.evaluation.scores import headline_f1
from odio_desktop.learning.features import CutTexts
from odio_desktop.learning.model_signals import model_signals
from odio_desktop.learning.svm import LinearSvm
from odio_desktop.learning.weighing import weighed_votes

FOLDS = 5
MIN_EXAMPLES = 10
MAX_CROWD_EXAMPLES = 50_000
_COLUMNS_AT_ONCE = 12


class Vectors(Protocol):
    """What is learnt from: a row for each text, or for each word."""

    has_text: Flags
    group: Ints  # equal for duplicates
    checksum: Ints  # fixes the fold

    def take(self, rows: Ints) -> sparse.csr_matrix: ...

    def times(self, weights: Floats) -> Floats: ...


@dataclass(frozen=True)
class _Fit:
    """An SVM that saw neither of two folds, with its scores for every item."""

    svm: LinearSvm
    examples: bytes
    weights: Floats
    scores: Floats


@dataclass(frozen=True)
class _Model:
    fits: dict[tuple[int, int], _Fit]
    unseen: Flags  # neither the item nor a duplicate has a label, so every fit may speak

    def without(self, fold: int) -> list[_Fit]:
        return [fit for pair, fit in self.fits.items() if fold in pair]


class CrossFitter:
    """Keeps each question's last model.

    Every pair of folds has an SVM that saw neither. A fold is scored by the mean of the SVMs that did not
    see it, and calibrated on their scores for the other fold of each pair, so its labels never reach it.
    """

    def __init__(self, features: Vectors, svm: LinearSvm | None = None) -> None:
        self._features, self._svm, self._fold = features, svm, features.checksum % FOLDS
        self._models: dict[str, _Model] = {}
        self._weighed: dict[str, tuple[bytes, Floats]] = {}  # with a digest of the votes
        self.cut: CutTexts | None = None

    def train(
        self, snapshot: Snapshot, between_fits: Callable[[], None] = lambda: None
    ) -> Prediction | Untrained:
        features = self._features
        labelled = snapshot.asked & (snapshot.gold != NO_LABEL)
        examples = sample_examples(labelled & features.has_text, snapshot.by_expert)
        no_text = tr("The items have no text for the model to learn from.")
        if (
            reason := shortage(snapshot.gold[examples], snapshot.option)
            if features.has_text.any()
            else no_text
        ):
            self._models.pop(snapshot.question, None)
            return Untrained(snapshot.question, reason)
        fits = self._fits(snapshot, examples, between_fits)
        model = _Model(fits, unseen=~np.isin(features.group, features.group[labelled]))
        known = examples | labelled & snapshot.by_expert
        (scores, chances, suggestion, cut, cut_scores), weights = self._predict(model, snapshot, known)
        self._models[snapshot.question] = model
        label = np.where(features.has_text, scores.argmax(axis=1), chances.argmax(axis=1))
        scored = labelled & features.has_text
        f1 = headline_f1(snapshot.gold[scored], label[scored], len(snapshot.labels))
        found = (snapshot.question, snapshot.labels, chances, suggestion, label, f1, int(examples.sum()))
        result = Prediction(*found, model_weights=weights, calibrated=calibrated_rows(snapshot))
        if snapshot.tolerance is not None:
            steps_off = float(abs(label - snapshot.gold)[scored].mean())
            result = replace(result, tolerance=snapshot.tolerance, steps_off=steps_off)
        if not self.cut:
            return result
        changed = (cut_scores.argmax(axis=1) != label) & ~np.isnan(cut[:, 0])
        return replace(result, without_cuts=cut, changed_by_cuts=changed)

    def weights(self, question: str, row: int, columns: Ints) -> Floats | None:
        """Those of some features in the row's last prediction."""
        if (model := self._models.get(question)) is None:
            return None
        fits = model.fits.values() if model.unseen[row] else model.without(int(self._fold[row]))
        return np.asarray(np.mean([fit.weights[columns] for fit in fits], axis=0))

    def _fits(
        self, snapshot: Snapshot, examples: Flags, between_fits: Callable[[], None]
    ) -> dict[tuple[int, int], _Fit]:
        """Those whose examples have not changed are kept."""
        last, svm = self._models.get(snapshot.question), self._svm or LinearSvm.of(snapshot.svm)
        fits, new, label_count = {}, {}, len(snapshot.labels)
        every_example = np.flatnonzero(examples)
        vectors = cache(partial(self._features.take, every_example))
        for pair in combinations(range(FOLDS), 2):
            between_fits()
            own = ~np.isin(self._fold[every_example], pair)
            rows = every_example[own]
            gold, by_expert = snapshot.gold[rows], snapshot.by_expert[rows]
            signature = np.concatenate([[label_count], rows, gold, by_expert]).tobytes()
            if last and (last.fits[pair].svm, last.fits[pair].examples) == (svm, signature):
                fits[pair] = last.fits[pair]
            else:
                new[pair] = signature, svm.fit(vectors()[own], gold, by_expert, label_count)
        vectors.cache_clear()
        # One pass over the features scores several, but all at once would take too much memory.
        waiting = iter(new.items())
        while some := [*islice(waiting, max(_COLUMNS_AT_ONCE // label_count, 1))]:
            every = np.hstack([weights[:-1] for _, (_, weights) in some])
            scores = np.hsplit(self._features.times(every), len(some))
            for (pair, (signature, weights)), scored in zip(some, scores, strict=True):
                fits[pair] = _Fit(svm, signature, weights, scored + weights[-1])
        return dict(sorted(fits.items()))

    def _votes(self, snapshot: Snapshot) -> Floats:
        """Weighed by their voters where those are known. No gold label has a part in that."""
        if snapshot.tolerance is not None:
            return support_on_scale(snapshot.votes)
        ballots = snapshot.ballots
        if ballots is None or not len(ballots.row):
            return snapshot.votes.astype(float)
        digest = sha256()
        for column in (snapshot.votes, ballots.row, ballots.voter, ballots.label):
            digest.update(column.tobytes())
        last = self._weighed.get(snapshot.question)
        if last is None or last[0] != digest.digest():
            last = self._weighed[snapshot.question] = digest.digest(), weighed_votes(ballots, snapshot.votes)
        return last[1]

    def _predict(self, model: _Model, snapshot: Snapshot, known: Flags) -> tuple[Floats, dict[str, float]]:
        """Each item's scores, probabilities and suggestion, then its cut text's probabilities and scores.

        With them, each outside model's mean weight.
        """
        votes, has_text, others = self._votes(snapshot), self._features.has_text, model_signals(snapshot)
        shares = snapshot.votes / snapshot.votes.sum(axis=1, keepdims=True).clip(1)
        gold, usable = (
            np.where(known, snapshot.gold, NO_LABEL),
            known | snapshot.asked & others.any(axis=(1, 2)),
        )
        weights = np.zeros(len(snapshot.opinions))
        total = np.zeros((5, *votes.shape))
        for fold in range(FOLDS):
            inner = np.zeros(votes.shape)
            for pair, fit in model.fits.items():
                if fold in pair:
                    other = self._fold == sum(pair) - fold
                    inner[other] = fit.scores[other]
            sources, rest = Sources(inner, votes, has_text, others), usable & (self._fold != fold)
            calibration = Calibration.fit(sources[rest], gold[rest], snapshot.by_expert[rest], shares[rest])
            weights += calibration.model_weights / FOLDS
            rows = np.flatnonzero(model.unseen | (self._fold == fold))
            scores = np.mean([fit.scores[rows] for fit in model.without(fold)], axis=0)
            total[:3, rows] += np.stack([scores, *calibration.apply(replace(sources[rows], scores=scores))])
            if cut := self.cut:
                own = np.isin(cut.rows, rows)
                scores = cut.scores(np.mean([fit.weights for fit in model.without(fold)], axis=0))[own]
                rows = cut.rows[own]
                total[3, rows] += calibration.apply(replace(sources[rows], scores=scores))[0]
                total[4, rows] += scores
        total[:, model.unseen] /= FOLDS
        total[3, ~total[3].any(axis=1)] = np.nan
        return total, dict(zip(snapshot.opinions, weights.tolist(), strict=True))


def calibrated_rows(snapshot: Snapshot) -> Flags:
    """The items whose suggestion rests on enough decisions like them to be given as a percentage."""

    decided = snapshot.by_expert & snapshot.asked & (snapshot.gold != NO_LABEL)

    def enough(among: Flags, least: int) -> bool:
        counts = np.bincount(snapshot.gold[among & decided], minlength=1)
        return bool(counts.sum() >= least and counts.sum() - counts.max() >= least // 10)

    voted, wide = turnout(snapshot.votes) > 0, lead(snapshot.votes) > 1
    least = DECISIONS_FOR_PERCENT
    # A wide lead has a weight of its own, of which decisions on close votes say nothing.
    with_votes = enough(voted, least) & (~wide | enough(wide, least // 5))
    return np.where(voted, with_votes, enough(snapshot.asked, least))


def sample_examples(usable: Flags, by_expert: Flags) -> Flags:
    """Every decision, and a seeded sample of the crowd's labels."""
    order = np.random.default_rng(1).permutation(len(usable))
    examples = usable.copy()
    examples[order[(usable & ~by_expert)[order]][MAX_CROWD_EXAMPLES:]] = False
    return examples


def shortage(gold: Ints, option: str = "") -> str:
    """Why these labels are too few to learn from, if they are."""
    # Among many options some are always rare, and their models would tick them at random.
    if option and (counts := np.bincount(gold, minlength=2)).min() < MIN_EXAMPLES:
        return tr(
            "An option needs {least} texts with it and {least} without it in the gold to have a model. "
            "“{option}” has {ticked:,} and {unticked:,}.",
            option=option,
            least=MIN_EXAMPLES,
            ticked=int(counts[0]),
            unticked=int(counts[1]),
        )
    if len(gold) < MIN_EXAMPLES:
        return tr(
            "The model needs at least {min_examples} texts with a gold label, and has {gold}.",
            min_examples=MIN_EXAMPLES,
            gold=len(gold),
        )
    if np.count_nonzero(np.bincount(gold) > 1) < 2:
        return tr("The model needs two different labels, each the gold label of at least two texts.")
    return ""
