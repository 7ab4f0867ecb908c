"""From the SVM's scores to probabilities, and from those, the votes and other models to a suggestion."""

from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax, softmax

from odio_desktop.corpus.arrays import Flags, Floats, Ints


@dataclass(frozen=True)
class Prior:
    """What is believed before any example: each signal's weight, and how far weights and biases may stray."""

    weights: tuple[float, ...]
    weight_spreads: tuple[float, ...]
    bias_spread: float


# A score of 1, the SVM's margin, starts at about 7 to 1 between two labels.
SCORE_PRIOR = Prior(weights=(1.0,), weight_spreads=(1.0,), bias_spread=2.0)
_TEXT_PRIOR = Prior(weights=(1.0,), weight_spreads=(0.3,), bias_spread=0.3)  # it is calibrated already
# The text counts half, since the voters read it too. A vote is right about two times in three.
SUGGESTION_PRIOR = Prior(weights=(0.5, 0.7, 0.7), weight_spreads=(0.3, 0.3, 0.3), bias_spread=0.3)
# A model's weight is per standard deviation of its log-odds.
_MODEL_SPREAD = 0.5
# The standard errors by which a model must beat chance. Noise does so about one time in 700.
_EARNED = 3.0
_MOST_VOTED = 5000  # enough to judge a model by


@dataclass(frozen=True)
class Sources:
    """What is known of some items, apart from their gold."""

    scores: Floats  # from SVMs that did not see the item
    votes: Floats  # each label's support
    has_text: Flags
    models: Floats  # items by labels by outside models, from `model_signals`

    def __getitem__(self, rows: Ints | Flags) -> "Sources":
        return Sources(self.scores[rows], self.votes[rows], self.has_text[rows], self.models[rows])


@dataclass(frozen=True)
class Calibration:
    """Fitted maps from scores to probabilities, and from those, the votes and models to a suggestion."""

    score_parameters: Floats
    base_rates: Floats
    suggestion_parameters: Floats
    unvoted_parameters: Floats
    earned: Flags  # for each outside model, whether it has any weight

    @classmethod
    def fit(cls, sources: Sources, gold: Ints, by_expert: Flags, shares: Floats) -> "Calibration":
        """`gold` may be NO_LABEL, and `shares` are those of the plain votes."""
        taught, labels = sources.has_text & (gold >= 0), shares.shape[1]
        counts = np.bincount(gold[taught], minlength=labels) + 0.5
        base_rates = counts / counts.sum()
        score_parameters = fit_scores(sources.scores[taught], gold[taught])
        log_model = _log_model(sources, score_parameters, base_rates)
        answers = np.where(by_expert[:, None], np.eye(labels)[gold], shares)
        # A crowd label follows from its votes, so only decisions can say what votes are worth.
        judged = by_expert & shares.any(axis=1)
        signals = _signals(log_model[judged], base_rates, sources.votes[judged])
        decided = _Examples(signals, sources.models[judged], answers[judged], SUGGESTION_PRIOR)
        # Before there are decisions, a model can show its worth by foreseeing the votes.
        rows = np.flatnonzero(sources.models.any(axis=(1, 2)) & answers.any(axis=1))
        rows = rows[:: len(rows) // _MOST_VOTED + 1]
        voted = _Examples(log_model[rows, :, None], sources.models[rows], answers[rows], _TEXT_PRIOR)
        earned = np.maximum(voted.gains(), decided.gains()) > _EARNED
        while True:
            unvoted = voted.fit(earned, np.zeros(earned.sum()))
            suggestion = decided.fit(earned, unvoted[1:-labels])
            fitted = cls(score_parameters, base_rates, suggestion, unvoted, earned)
            if (fitted.model_weights[earned] > 0).all():
                return fitted
            earned = fitted.model_weights > 0

    @property
    def model_weights(self) -> Floats:
        weights = np.zeros(len(self.earned))
        weights[self.earned] = self.suggestion_parameters[3 : -len(self.base_rates)]
        return weights

    def apply(self, sources: Sources) -> tuple[Floats, Floats]:
        """The SVM's probabilities and the suggestion, the same where no voter or model has spoken."""
        log_model = _log_model(sources, self.score_parameters, self.base_rates)
        model, others = np.exp(log_model), sources.models[:, :, self.earned]
        signals = np.dstack([_signals(log_model, self.base_rates, sources.votes), others])
        combined = softmax(_logits(signals, self.suggestion_parameters), axis=1)
        suggestion = np.where(sources.votes.any(axis=1, keepdims=True), combined, model)
        rows = others.any(axis=(1, 2)) & ~sources.votes.any(axis=1)
        signals = np.dstack([log_model[rows], others[rows]])
        suggestion[rows] = softmax(_logits(signals, self.unvoted_parameters), axis=1)
        return model, suggestion


@dataclass(frozen=True)
class _Examples:
    """Answers to be foreseen from some signals, to which outside models may add."""

    signals: Floats
    models: Floats
    answers: Floats
    prior: Prior

    def gains(self) -> Floats:
        """In standard errors, how well each model foresees what the signals miss: a robust score test."""
        gains = np.zeros(self.models.shape[2])
        for index in range(len(gains)):
            rows = self.models[:, :, index].any(axis=1)
            signals, answers = self.signals[rows], self.answers[rows]
            missed = answers - softmax(_logits(signals, _fit_logit(signals, answers, self.prior)), axis=1)
            each = (missed * self.models[rows, :, index]).sum(axis=1)
            gains[index] = each.sum() / np.sqrt(each @ each + 1e-12)
        return gains

    def fit(self, earned: Flags, start: Floats) -> Floats:
        spreads = (*self.prior.weight_spreads, *[_MODEL_SPREAD] * len(start))
        prior = Prior((*self.prior.weights, *start), spreads, self.prior.bias_spread)
        return _fit_logit(np.dstack([self.signals, self.models[:, :, earned]]), self.answers, prior)


def support_on_scale(votes: Ints | Floats) -> Floats:
    """Counts in which a vote backs a label the less, the further off it is. They peak at the median."""
    steps = np.arange(votes.shape[1], dtype=float)
    return np.asarray(votes @ (len(steps) - abs(steps - steps[:, None])))


def fit_scores(scores: Floats, gold: Ints) -> Floats:
    """The parameters for `probabilities`, from a model's scores on items that it did not see."""
    return _fit_logit(scores[:, :, None], np.eye(scores.shape[1])[gold], SCORE_PRIOR)


def probabilities(scores: Floats, parameters: Floats) -> Floats:
    return np.asarray(softmax(_logits(scores[:, :, None], parameters), axis=1))


def _log_model(sources: Sources, parameters: Floats, base_rates: Floats) -> Floats:
    from_text = log_softmax(_logits(sources.scores[:, :, None], parameters), axis=1)
    return np.where(sources.has_text[:, None], from_text, np.log(base_rates))


def _signals(log_model: Floats, base_rates: Floats, votes: Floats) -> Floats:
    # Votes weighed by their voters' reliability come in fractions.
    # Most decisions are on close votes, and must not set the worth of a wide lead: it has its own weight.
    behind = votes.max(axis=1, keepdims=True) - votes
    first_vote = np.minimum(behind, 1)
    # The votes already reflect how common each label is, so the text adds only its likelihood ratio.
    return np.stack([log_model - np.log(base_rates), -first_vote, first_vote - behind], axis=2)


def _logits(signals: Floats, parameters: Floats) -> Floats:
    count = signals.shape[2]
    logits: Floats = signals @ parameters[:count] + parameters[count:]
    return logits


def _fit_logit(signals: Floats, answers: Floats, prior: Prior) -> Floats:
    """A weight per signal, then a bias per label: the most probable under the prior, by Newton's method.

    `signals` is items by labels by signals, and `answers` has each label's share. Labels share the weights,
    so a rare label needs no examples of its own.
    scikit-learn offers neither that nor a prior centred away from zero.
    """
    items, labels, count = signals.shape
    centre = np.concatenate([prior.weights, np.zeros(labels)])
    precision = np.array([*prior.weight_spreads, *[prior.bias_spread] * labels]) ** -2.0

    def assess(parameters: Floats) -> tuple[float, Floats]:
        log_chances = log_softmax(_logits(signals, parameters), axis=1)
        loss = precision @ (parameters - centre) ** 2 / 2 - (log_chances * answers).sum()
        return float(loss), np.exp(log_chances)

    parameters: Floats = centre
    loss, chances = assess(parameters)
    flat = signals.reshape(items * labels, count)
    for _ in range(50):
        error = chances - answers
        gradient = np.concatenate([error.ravel() @ flat, error.sum(axis=0)]) + precision * (
            parameters - centre
        )
        weighted = signals * chances[:, :, None]
        expected = np.hstack([weighted.sum(axis=1), chances])
        cross = weighted.sum(axis=0)
        moments = np.block(
            [[weighted.reshape(flat.shape).T @ flat, cross.T], [cross, np.diag(chances.sum(axis=0))]]
        )
        step = np.linalg.solve(moments - expected.T @ expected + np.diag(precision), gradient)
        if gradient @ step < 1e-6:
            break
        while (trial := assess(parameters - step))[0] > loss:
            step /= 2
        parameters, (loss, chances) = parameters - step, trial
    return parameters
