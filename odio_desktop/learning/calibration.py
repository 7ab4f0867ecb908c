"""From the SVM's scores to probabilities, and from those and the votes to a suggestion."""

from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax, softmax

from odio_desktop.corpus.arrays import Flags, Floats, Ints


@dataclass(frozen=True)
class Prior:
    """What is believed before any example: each signal's weight, and how far weights and biases may stray."""

    weights: tuple[float, ...]
    weight_spread: float
    bias_spread: float


# A score of 1, the SVM's margin, starts at about 7 to 1 between two labels.
SCORE_PRIOR = Prior(weights=(1.0,), weight_spread=1.0, bias_spread=2.0)
# The text counts half, since the voters read it too. A vote is right about two times in three.
SUGGESTION_PRIOR = Prior(weights=(0.5, 0.7, 0.7), weight_spread=0.3, bias_spread=0.3)


@dataclass(frozen=True)
class Calibration:
    """Fitted maps from scores to probabilities, and from those and the votes to a suggestion."""

    score_parameters: Floats
    base_rates: Floats
    suggestion_parameters: Floats

    @classmethod
    def fit(
        cls, scores: Floats, votes: Floats, has_text: Flags, gold: Ints, by_expert: Flags
    ) -> "Calibration":
        """Learn from labelled items, whose scores must come from models that did not see them."""
        counts = np.bincount(gold[has_text], minlength=scores.shape[1]) + 0.5
        base_rates = counts / counts.sum()
        score_parameters = fit_scores(scores[has_text], gold[has_text])
        # A crowd label follows from its votes, so only decisions can say what votes are worth.
        judged = by_expert & votes.any(axis=1)
        log_model = _log_model(scores[judged], has_text[judged], score_parameters, base_rates)
        signals = _signals(log_model, base_rates, votes[judged])
        return cls(score_parameters, base_rates, _fit_logit(signals, gold[judged], SUGGESTION_PRIOR))

    def apply(self, scores: Floats, votes: Floats, has_text: Flags) -> tuple[Floats, Floats]:
        """The model's probabilities and the suggestion, which are the same where nobody has voted."""
        log_model = _log_model(scores, has_text, self.score_parameters, self.base_rates)
        signals = _signals(log_model, self.base_rates, votes)
        combined = softmax(_logits(signals, self.suggestion_parameters), axis=1)
        model = np.exp(log_model)
        return model, np.where(votes.any(axis=1, keepdims=True), combined, model)


def support_on_scale(votes: Ints) -> Floats:
    """Counts in which a vote backs a label the less, the further off it is. They peak at the median."""
    steps = np.arange(votes.shape[1], dtype=float)
    return np.asarray(votes @ (len(steps) - abs(steps - steps[:, None])))


def fit_scores(scores: Floats, gold: Ints) -> Floats:
    """The parameters for `probabilities`, from a model's scores on items that it did not see."""
    return _fit_logit(scores[:, :, None], gold, SCORE_PRIOR)


def probabilities(scores: Floats, parameters: Floats) -> Floats:
    return np.asarray(softmax(_logits(scores[:, :, None], parameters), axis=1))


def _log_model(scores: Floats, has_text: Flags, parameters: Floats, base_rates: Floats) -> Floats:
    from_text = log_softmax(_logits(scores[:, :, None], parameters), axis=1)
    return np.where(has_text[:, None], from_text, np.log(base_rates))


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


def _fit_logit(signals: Floats, answers: Ints, prior: Prior) -> Floats:
    """A weight per signal, then a bias per label: the most probable under the prior, by Newton's method.

    `signals` is items by labels by signals. Labels share the weights, so a rare label needs no examples of
    its own. scikit-learn offers neither that nor a prior centred away from zero.
    """
    items, labels, count = signals.shape
    centre = np.concatenate([prior.weights, np.zeros(labels)])
    precision = np.repeat([prior.weight_spread, prior.bias_spread], [count, labels]) ** -2.0
    chosen = np.arange(labels) == answers[:, None]

    def assess(parameters: Floats) -> tuple[float, Floats]:
        log_chances = log_softmax(_logits(signals, parameters), axis=1)
        loss = precision @ (parameters - centre) ** 2 / 2 - log_chances[chosen].sum()
        return float(loss), np.exp(log_chances)

    parameters: Floats = centre
    loss, chances = assess(parameters)
    flat = signals.reshape(items * labels, count)
    for _ in range(50):
        error = chances - chosen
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
