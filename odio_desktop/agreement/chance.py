"""Percent agreement and its other corrections for chance, in Gwet's (2014) forms that allow missing votes."""

import numpy as np

from odio_desktop.agreement.alpha import NO_PAIRS, ONE_LABEL, Coefficient, Coincidences, by_library
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.snapshot import near


def near_votes(counts: Ints, tolerance: int) -> Ints:
    """For each label, the votes for it or for one within `tolerance` steps."""
    labels = counts.shape[1]
    return counts @ near(np.arange(labels), labels, tolerance) if tolerance else counts


def percent_agreement(counts: Ints, tolerance: int = 0) -> Coefficient:
    """The chance that two of an item's votes agree, averaged over the items."""
    sizes = counts.sum(axis=1)
    pairable, sizes = counts[sizes > 1], sizes[sizes > 1]
    if not len(pairable):
        return Coefficient(None, NO_PAIRS)
    agreeing = pairable * (near_votes(pairable, tolerance) - 1)
    return Coefficient(float(np.mean(agreeing.sum(axis=1) / (sizes * (sizes - 1)))))


def fleiss_kappa(counts: Ints) -> Coefficient:
    return _corrected(counts, float(np.square(_shares(counts)).sum()))


def gwet_ac1(counts: Ints) -> Coefficient:
    shares = _shares(counts)
    return _corrected(counts, float(shares @ (1 - shares)) / max(len(shares) - 1, 1))


def alpha_of_label(counts: Ints, label: int) -> Coefficient:
    """The label against all others."""
    own = counts[:, label]
    against = np.column_stack([own, counts.sum(axis=1) - own])
    if (alpha := Coincidences.of(against).alpha()).value is not None:
        return by_library(against) or alpha
    unused = alpha.undefined_because == ONE_LABEL and not own[counts.sum(axis=1) > 1].any()
    return Coefficient(None, tr("Nobody chose it on an item with two votes.")) if unused else alpha


def _shares(counts: Ints) -> Floats:
    voted = counts[counts.any(axis=1)]
    return np.asarray((voted / voted.sum(axis=1, keepdims=True)).sum(axis=0) / max(len(voted), 1))


def _corrected(counts: Ints, chance: float) -> Coefficient:
    observed = percent_agreement(counts)
    if observed.value is None:
        return observed
    if np.count_nonzero(counts[counts.sum(axis=1) > 1].any(axis=0)) < 2:
        return Coefficient(None, ONE_LABEL)
    return Coefficient((observed.value - chance) / (1 - chance))
