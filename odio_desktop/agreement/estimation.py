"""How many unchecked items are hits, from random samples sharpened by predictions.

A sample estimates the hits in the whole frame that it was drawn from, and those found since are subtracted.
So it does not matter how other items were picked for checking. A hit is a wrong label, or a given label.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

import numpy as np

from odio_desktop.corpus.arrays import Flags, Floats, Ints

_Z = 1.96
_RIDGE = 0.2  # about a hit's variance: predictors are chances, so their weights are expected within ±1
_FEWEST_TO_FIT = 20
_NORMAL_FROM = 10  # the usual least variance of a count that is to be taken as normal
_AUDIT_SIZES = [25 * round(2 * 1.4**step) for step in range(20)]


@dataclass(frozen=True)
class Sample:
    """What one audit says of the hits among the unchecked items."""

    frame: int
    size: int
    found: float  # the frame's hits that are known, the sample's too
    low: float  # the estimate, if all that the sample cannot speak for goes one way
    middle: float
    high: float
    variance_ratio: float = 1  # with the predictions to without
    continuity: float = 0.5  # the correction for it, in items of the sample; it fades with many errors

    def variance(self, hits: float) -> float:
        """Of a plain sample's estimate, if so many hits are left."""
        rate = min(max(self.found + hits, 0.5), self.frame - 0.5) / self.frame
        return self.frame**2 / max(self.frame - 1, 1) * (self.frame / self.size - 1) * rate * (1 - rate)


class Count(NamedTuple):
    """A number of hits, with its 95% interval."""

    estimate: float
    low: int
    high: int


def usable_length(answered: Flags) -> int:
    """How much of a sample to use, in its random order. Each gap in that part widens the interval."""
    sizes = np.arange(1, len(answered) + 1)
    widths = np.where(answered, _Z / np.sqrt(sizes) + np.cumsum(~answered) / sizes, np.inf)
    return int(widths.argmin()) + 1 if answered.any() else 0


def fit_chances(predictors: Floats, drawn: Ints, hits: Floats) -> tuple[Floats, float]:
    """Each item's chance of a hit by regression, and the sum of the squared leave-one-out errors."""
    centred, residuals = predictors - predictors[drawn].mean(axis=0), hits - hits.mean()
    plain = np.full(len(predictors), hits.mean()), float(residuals @ residuals)
    if len(drawn) < _FEWEST_TO_FIT:
        return plain
    own = centred[drawn]
    solved = np.linalg.solve(own.T @ own + _RIDGE * np.eye(own.shape[1]), own.T)
    chances = hits.mean() + centred @ (solved @ residuals)
    leverage = 1 / len(drawn) + (own * solved.T).sum(axis=1)
    errors = float(np.square((hits - chances[drawn]) / (1 - leverage)).sum())
    return (chances, errors) if errors < plain[1] else plain


def read_sample(
    predictors: Floats, drawn: Ints, hits: Floats, known: Floats, counted: Flags, unchecked: int
) -> tuple[Sample, Floats]:
    """With each item's chance of a hit. `hits` are the sample's blind answers, NaN for a gap.

    The other arrays cover the frame: `known` is NaN where nobody has checked, and `counted` marks those of
    the `unchecked` items that are in it.
    """
    gaps, frame, rest = np.isnan(hits), len(known), np.ones(len(known), bool)
    rest[drawn], given = False, hits[~gaps]
    chances, errors = fit_chances(predictors, drawn[~gaps], given)
    inside, lapsed = rest & counted, rest & ~counted & np.isnan(known)
    since, outside, stands_for = np.nansum(known[rest]), unchecked - inside.sum(), frame / len(drawn) - 1
    hits_left, unsure = chances[rest].sum() - since, chances[drawn[gaps]]
    # Few errors of prediction are no proof that there are few.
    caution = _Z**2 + gaps.sum()
    sample = Sample(
        frame,
        len(drawn),
        float(since + given.sum()),
        low=min(hits_left - stands_for * unsure.sum() - lapsed.sum(), inside.sum()),
        middle=hits_left - chances[lapsed].sum() + outside * given.mean(),
        high=max(hits_left + stands_for * (1 - unsure).sum(), 0) + outside,
        variance_ratio=(errors + caution) / (given.var() * len(given) + caution),
        continuity=float(np.clip(2 - errors / _NORMAL_FROM, 0, 1)) / 2,
    )
    return sample, chances


def _weights(samples: Sequence[Sample], hits: float) -> list[float]:
    """By precision, in which no sample's own luck has a part."""
    weights = [1 / (each.variance(hits) + max(each.high - each.low, 0) ** 2 / 4 + 1e-9) for each in samples]
    return [weight / sum(weights) for weight in weights]


def _rules_out(samples: Sequence[Sample], hits: float, *, as_too_many: bool) -> bool:
    """A score test, as in Wilson's interval, with a correction for continuity."""
    distance = variance = correction = 0.0
    for each, weight in zip(samples, _weights(samples, hits), strict=True):
        distance += weight * (hits - each.high if as_too_many else each.low - hits)
        variance += weight**2 * each.variance_ratio * each.variance(hits)
        step = each.variance_ratio * (each.frame / each.size - 1)
        correction = max(correction, weight * step * each.continuity)
    return distance - correction > _Z * sqrt(variance)


def count_hits(samples: Sequence[Sample], unchecked: int) -> Count:
    """The interval has no width only if nothing is unchecked."""
    if not samples or not unchecked:
        return Count(unchecked / 2, 0, unchecked)
    counts = range(unchecked + 1)
    low = bisect_left(counts, True, key=lambda hits: not _rules_out(samples, hits, as_too_many=False))
    high = bisect_left(counts, True, key=lambda hits: _rules_out(samples, hits, as_too_many=True)) - 1
    low = min(low, unchecked - 1)
    high = max(high, low + 1)
    estimate = np.dot(_weights(samples, (low + high) / 2), [each.middle for each in samples])
    return Count(float(np.clip(estimate, low, high)), low, high)


def forecast(samples: Sequence[Sample], chances: Floats, allowed: int, undrawable: int) -> tuple[int, int]:
    """The fewest picks, and then items of a further audit, that should bring `high` down to `allowed`.

    `chances` are those of the unchecked items. It supposes that the likeliest hits are picked first.
    """
    unchecked = len(chances)
    hits = count_hits(samples, unchecked).estimate
    found = np.append(0, np.sort(_scaled(chances, hits))[::-1].cumsum())

    def suffices(picks: int, size: int) -> bool:
        frame = unchecked - picks - undrawable
        if unchecked - picks - size <= allowed:
            return True
        rate = (hits - found[picks]) / (unchecked - picks)
        gone = found[picks] + rate * size
        later = [
            replace(each, found=each.found + gone, low=each.low - gone, high=max(each.high - gone, 0))
            for each in samples
        ]
        if 0 < size <= frame:
            left = rate * (frame - size)
            later.append(Sample(frame, size, rate * size, left, left, left + undrawable))
        return bool(later) and _rules_out(later, allowed + 1, as_too_many=True)

    sizes = [0, *(size for size in _AUDIT_SIZES if size <= unchecked - undrawable)]
    plans = [(bisect_left(range(unchecked), True, key=lambda n: suffices(n, size)), size) for size in sizes]
    return min(plans, key=sum)


def _scaled(chances: Floats, total: float) -> Floats:
    """So that they add up to `total`, and none is taken for certain."""
    chances = chances.clip(0.02, 0.98)
    for _ in range(20):
        chances = (chances * total / max(chances.sum(), 1e-9)).clip(0, 1)
    return chances
