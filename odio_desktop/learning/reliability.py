"""How far each voter can be trusted, from the votes alone, after Dawid and Skene (1979)."""

from dataclasses import dataclass

import numpy as np

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.snapshot import Ballots

# Each voter starts with this many votes for each true label, cast like the whole crowd's, so that a
# newcomer counts as an average voter and never as infallible.
PRIOR_VOTES = 2.0
_MOST_ROUNDS, _SETTLED = 200, 1e-5
MOST_CELLS = 20_000_000


@dataclass(frozen=True)
class Reliability:
    """Each voter's confusion between the labels, as estimated from the votes."""

    confusion: Floats  # voters by true labels by the labels that they choose
    evidence: Floats  # items by labels: the log-likelihood of the item's votes
    shares: Floats  # of the true labels

    @property
    def of_voters(self) -> Floats:
        """The chance of choosing the true label, averaged over the labels that occur."""
        used = self.shares > 1e-3
        return np.asarray(np.diagonal(self.confusion, axis1=1, axis2=2)[:, used].mean(axis=1))


def dawid_skene(ballots: Ballots, counts: Ints) -> Reliability | None:
    """None if there is nothing to compare. `counts` includes anonymous votes, which count as average."""
    from scipy import sparse  # slow to load

    items, labels = counts.shape
    if (pairable := pairable_items(ballots, counts)) is None:
        return None
    cells = (ballots.row, ballots.voter.astype(np.int64) * labels + ballots.label)
    cast = sparse.csr_matrix((np.ones(len(ballots.row)), cells), shape=(items, ballots.voters * labels))
    anonymous = counts.astype(float)
    np.subtract.at(anonymous, (ballots.row, ballots.label), 1)
    # A lone vote agrees with itself, and would make its voter look perfect.
    truth = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1) * pairable[:, None]
    for _ in range(_MOST_ROUNDS):
        shares = (truth.sum(axis=0) + 1e-6) / truth.sum()
        crowd = normalised(truth.T @ counts + 0.5)
        own = (cast.T @ truth).reshape(ballots.voters, labels, labels).transpose(0, 2, 1)
        confusion = normalised(own + PRIOR_VOTES * crowd)
        evidence = (
            cast @ np.log(confusion).transpose(0, 2, 1).reshape(-1, labels) + anonymous @ np.log(crowd).T
        )
        before, truth = truth, normalised(np.exp(evidence - evidence.max(axis=1, keepdims=True)) * shares)
        truth *= pairable[:, None]
        if np.abs(truth - before).mean() < _SETTLED:
            break
    return Reliability(confusion, evidence, shares)


def pairable_items(ballots: Ballots, counts: Ints) -> Flags | None:
    """Those with several votes. None if they give nothing to compare, or the voters are too many."""
    pairable = counts.sum(axis=1) > 1
    few_labels = np.count_nonzero(counts[pairable].any(axis=0)) < 2
    too_many = ballots.voters * counts.shape[1] ** 2 > MOST_CELLS
    return None if few_labels or too_many or not pairable[ballots.row].any() else np.asarray(pairable)


def normalised(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
