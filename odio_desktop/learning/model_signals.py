"""Outside models' answers on one footing, whatever their form and however sure they claim to be."""

import numpy as np

from odio_desktop.corpus.arrays import Floats
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.learning.calibration import support_on_scale

_BARE_LABEL = 0.8  # the probability that stands in where a model gave only a label
_FLOOR = 1e-3  # so that a claim of certainty cannot outweigh everything else


def model_signals(snapshot: Snapshot) -> Floats:
    """Items by labels by models, 0 where a model is silent. No vote or decision has a part in them."""
    signals = np.zeros((*snapshot.votes.shape, len(snapshot.opinions)))
    for index, opinion in enumerate(snapshot.opinions.values()):
        if (rows := opinion.label >= 0).any():
            chances = _filled_in(opinion)[rows]
            own = np.log(chances + _FLOOR) if snapshot.tolerance is None else support_on_scale(chances)
            own -= own.mean(axis=1, keepdims=True)
            own -= own.mean(axis=0)  # a model's leaning towards a label says nothing of any item
            if (spread := np.sqrt(2 * (own**2).sum(axis=1).mean())) > 1e-6:
                signals[rows, :, index] = own / spread
    return signals


def _filled_in(opinion: Opinion) -> Floats:
    """The labels without a probability share what is left."""
    chances = opinion.probabilities.astype(float)
    bare = np.flatnonzero(np.isnan(chances).all(axis=1))
    chances[bare, opinion.label[bare]] = _BARE_LABEL
    missing = np.isnan(chances)
    left = (1 - np.nansum(chances, axis=1)).clip(0) / missing.sum(axis=1).clip(1)
    return np.where(missing, left[:, None], chances)
