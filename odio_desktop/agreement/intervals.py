"""95% intervals: a bootstrap over items for alpha, and exact ones for a share."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from odio_desktop.agreement.alpha import squared_distances
from odio_desktop.corpus.arrays import Flags, Floats, Ints

RESAMPLES = 1000
FEWEST_ITEMS = 10  # below this, resampling says little about a population
_CELLS_AT_ONCE = 2_000_000
Interval: TypeAlias = tuple[float, float] | None


def vote_patterns(counts: Ints) -> tuple[Ints, Ints]:
    """The different rows of counts, and each item's index among them."""
    rows = np.ascontiguousarray(counts)
    # Comparing rows as bytes is many times faster than `np.unique(axis=0)`.
    packed = rows.view(np.dtype((np.void, rows.itemsize * rows.shape[1]))).ravel()
    _, first, which = np.unique(packed, return_index=True, return_inverse=True)
    return rows[first], which


def alpha_interval(
    counts: Ints, level: str = "nominal", values: Sequence[float] = (), seed: int = 0
) -> Interval:
    """Items with the same votes are interchangeable, so a resample is how often each pattern is drawn."""
    pairable = counts[counts.sum(axis=1) > 1]
    if len(pairable) < FEWEST_ITEMS:
        return None
    patterns, which = vote_patterns(pairable)
    return _bootstrap(np.bincount(which), lambda draws: _alphas(patterns, draws, level, values), seed)


def clustered_interval(
    observed: Floats, totals: Any, expected: Callable[[Floats], Floats], seed: int = 0
) -> Interval:
    """From each pairable item's disagreement and its votes by value, which may be a sparse matrix.

    `expected` gives the disagreement by chance for each resample's votes by value.
    """

    def alphas(draws: Ints) -> Floats:
        drawn = draws.astype(float) @ totals
        return _from_sums(draws @ observed, expected(drawn), drawn)

    return _bootstrap(np.ones(len(observed), int), alphas, seed) if len(observed) >= FEWEST_ITEMS else None


def _bootstrap(sizes: Ints, alphas_of: Callable[[Ints], Floats], seed: int) -> Interval:
    """`sizes` says how many items there are of each sort."""
    items, chance, step = sizes.sum(), np.random.default_rng(seed), max(1, _CELLS_AT_ONCE // len(sizes))
    batches = (min(step, RESAMPLES - done) for done in range(0, RESAMPLES, step))
    alphas = np.concatenate([alphas_of(chance.multinomial(items, sizes / items, n)) for n in batches])
    # A resample with one label has no alpha. If many are so, the rest would give a false precision.
    if np.isnan(alphas).mean() > 0.025:
        return None
    low, high = np.nanpercentile(alphas, [2.5, 97.5])
    return (float(low), float(high)) if low < high else None


def _alphas(patterns: Ints, draws: Ints, level: str, values: Sequence[float]) -> Floats:
    totals, votes = draws.astype(float) @ patterns, patterns.astype(float)
    sizes = votes.sum(axis=1)
    if level == "ordinal":
        # Its distances depend on each resample's totals.
        places = np.cumsum(totals, axis=1) - totals / 2
        within = 2 * (sizes * (np.square(places) @ votes.T) - np.square(places @ votes.T)) / (sizes - 1)
        observed = (draws * within).sum(axis=1)
        moments = [(totals * places**power).sum(axis=1) for power in range(3)]
        expected = 2 * (moments[0] * moments[2] - moments[1] ** 2)
    else:
        distance = squared_distances(level, values, totals[0])
        observed = draws @ (((votes @ distance) * votes).sum(axis=1) / (sizes - 1))
        expected = ((totals @ distance) * totals).sum(axis=1)
    return _from_sums(observed, expected, totals)


def _from_sums(observed: Floats, expected: Floats, totals: Floats) -> Floats:
    defined = (np.count_nonzero(totals, axis=1) > 1) & (expected > 0)
    ratio = np.divide(observed, expected, out=np.full(len(totals), np.nan), where=defined)
    return np.asarray(1 - (totals.sum(axis=1) - 1) * ratio)


def clustered_share_interval(hits: Flags, voters: Ints, items: Ints) -> tuple[float, float]:
    """One voter's votes go together, and so do one item's: they are worth fewer independent ones."""
    from scipy.special import stdtrit  # slow to load

    share, residuals = hits.mean(), hits - hits.mean()
    vote = np.unique(voters.astype(np.int64) * (items.max() + 1) + items, return_inverse=True)[1]
    clusters = [np.count_nonzero(np.bincount(each)) for each in (voters, items, vote)]
    by_voter, by_item, by_vote = (
        np.square(np.bincount(each, residuals)).sum() * count / max(count - 1, 1) / len(hits) ** 2
        for each, count in zip((voters, items, vote), clusters, strict=True)
    )
    variance, fewest = max(by_voter + by_item - by_vote, by_voter, by_item), min(clusters[:2])
    # With few clusters the variance is itself unsure, for which Student's t allows.
    caution = (1.96 / stdtrit(max(fewest - 1, 1), 0.975)) ** 2
    worth = min(share * (1 - share) / variance * caution, len(hits)) if variance > 1e-15 else fewest
    return share_interval(share * worth, float(worth))


def share_interval(hits: float, total: float) -> tuple[float, float]:
    """Clopper and Pearson's, which holds for a handful of cases and for none."""
    from scipy.special import betaincinv  # slow to load

    low = betaincinv(hits, total - hits + 1, 0.025) if hits else 0
    high = betaincinv(hits + 1, total - hits, 0.975) if hits < total else 1
    return float(low), float(high)
