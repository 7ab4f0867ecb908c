import krippendorff
import numpy as np
import pytest
from scipy.stats import binomtest

from odio_desktop.agreement import intervals
from odio_desktop.agreement.intervals import alpha_interval, share_interval, vote_patterns
from odio_desktop.corpus.scheme import LEVELS

VALUES = [0.0, 1.0, 2.5, 7.0]


def varied_counts():
    random = np.random.default_rng(1)
    return np.array(
        [random.multinomial(random.integers(2, 7), random.dirichlet([0.4] * 4)) for _ in range(60)]
    )


@pytest.mark.parametrize("level", LEVELS)
def test_each_resample_has_the_reference_packages_alpha(level):
    counts = varied_counts()
    patterns, which = vote_patterns(counts)
    resamples = np.random.default_rng(2).integers(0, len(counts), (30, len(counts)))
    draws = np.array([np.bincount(which[rows], minlength=len(patterns)) for rows in resamples])
    expected = [
        krippendorff.alpha(value_counts=counts[rows], value_domain=VALUES, level_of_measurement=level)
        for rows in resamples
    ]
    np.testing.assert_allclose(intervals._alphas(patterns, draws, level, VALUES), expected)


@pytest.mark.parametrize(("share", "skill"), [(0.5, 0.8), (0.2, 0.9)])
def test_the_interval_covers_the_true_alpha_about_95_times_in_100(share, skill):
    first = share * skill + (1 - share) * (1 - skill)
    true = 1 - skill * (1 - skill) / (first * (1 - first))
    random, covered = np.random.default_rng(0), []
    for seed in range(500):
        sizes = random.integers(1, 6, 300)
        chose = random.binomial(sizes, np.where(random.random(300) < share, skill, 1 - skill))
        low, high = alpha_interval(np.column_stack([chose, sizes - chose]), seed=seed)
        covered.append(low <= true <= high)
    assert np.mean(covered) == pytest.approx(0.95, abs=0.025)


def test_the_interval_depends_on_the_seed_and_not_on_order_or_batches(monkeypatch):
    counts = varied_counts()
    interval = alpha_interval(counts)
    assert alpha_interval(counts, seed=1) != interval
    monkeypatch.setattr(intervals, "_CELLS_AT_ONCE", 5000)
    assert alpha_interval(counts[::-1]) == pytest.approx(interval)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "counts",
    [
        [],
        [[1, 0], [0, 1]] * 20,
        [[3, 0]] * 40,
        [[2, 1], [0, 3]] * 4,
        [[3, 0]] * 40 + [[1, 2]],
        [[2, 0], [0, 2]] * 20,
    ],
    ids=["no items", "one vote each", "one label", "few items", "one dissent", "no dissent"],
)
def test_there_is_no_interval_where_resampling_says_nothing(counts, level):
    assert alpha_interval(np.array(counts, dtype=int).reshape(-1, 2), level, [0, 1]) is None


@pytest.mark.parametrize(("hits", "total"), [(0, 20), (3, 20), (20, 20), (1, 1)])
def test_a_shares_interval_is_the_exact_one(hits, total):
    assert share_interval(hits, total) == pytest.approx(tuple(binomtest(hits, total).proportion_ci()))


def test_no_cases_leave_a_share_wide_open():
    assert share_interval(0, 0) == (0, 1)
