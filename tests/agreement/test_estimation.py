"""The estimator by itself, on invented populations."""

import numpy as np
import pytest

from odio_desktop.agreement.estimation import count_hits, read_sample, usable_length


def estimate(hits, predictor, drawn, checked=(), gaps=()):
    """Of all the hits, once the sample but for its gaps and `checked` are known."""
    known, given = np.full(len(hits), np.nan), np.where(np.isin(drawn, gaps), np.nan, hits[drawn])
    known[drawn], known[list(checked)] = given, hits[list(checked)]
    left = np.isnan(known)
    sample, _ = read_sample(predictor[:, None], drawn, given, known, left, left.sum())
    return np.add(count_hits([sample], int(left.sum())), np.nansum(known))


# From ppi-python 0.2.3: `ppi_mean_pointestimate`, and `ppi_mean_ci` with alpha=0.05. It needs Numba.
@pytest.mark.parametrize(
    ("size", "drawn", "slope", "expected"),
    [
        (50_000, 1000, 1.0, (0.38214, 0.35761, 0.40668)),
        (50_000, 1000, 0.5, (0.38302, 0.35407, 0.41197)),
        (50_000, 1000, 0.0, (0.39800, 0.36766, 0.42834)),
        (20_000, 300, 1.0, (0.39306, 0.34621, 0.43991)),
    ],
)
def test_it_agrees_with_ppi_python(size, drawn, slope, expected):
    predictor, luck = np.random.RandomState(0).rand(2, size)
    found = (
        estimate((luck < 0.4 + slope * (predictor - 0.5)).astype(float), predictor, np.arange(drawn)) / size
    )
    assert found[0] == pytest.approx(expected[0], abs=0.0002)
    assert found[1:] == pytest.approx(expected[1:], abs=0.002)


@pytest.mark.parametrize("size", [15, 150])
@pytest.mark.parametrize("rate", [0.002, 0.02, 0.1, 0.15, 0.4])
@pytest.mark.parametrize("predicted", [0, 0.4])
def test_intervals_hold_though_the_picks_know_the_truth(size, rate, predicted):
    """The predictor misses the share `rate` of hits, and always in one direction."""
    chance, places, covered = np.random.default_rng(1), np.arange(2000) / 2000, []
    hits, predictor = (places < predicted + rate).astype(float), (places < predicted).astype(float)
    for _ in range(400):
        drawn = chance.choice(2000, size, replace=False)
        picked = np.flatnonzero(hits)[::3] if hits[drawn].mean() > predicted + rate else []
        _, low, high = estimate(hits, predictor, drawn, picked)
        assert low < high
        covered.append(low <= hits.sum() <= high)
    assert np.mean(covered) >= 0.93


def test_no_error_in_a_sample_is_no_proof_of_none():
    found = estimate(np.zeros(100_000), np.zeros(100_000), np.arange(100)) / 100_000
    assert found[:2].tolist() == [0, 0] and 0.036 < found[2] < 0.05


def test_finding_more_than_was_estimated_leaves_room_for_more():
    hits = (np.arange(2000) >= 1500).astype(float)
    middle, low, high = estimate(hits, np.zeros(2000), np.arange(100), range(1500, 1900))
    assert middle == low == 400 and high > 500


def test_skipping_the_hits_hides_none():
    hits, drawn = (np.arange(2000) % 5 == 0).astype(float), np.arange(100)
    _, low, high = estimate(hits, np.zeros(2000), drawn, gaps=drawn[::5])
    assert low < 400 < high


def test_a_sample_is_used_as_far_as_it_was_answered_in_order():
    answered = np.arange(100) < 60
    answered[[3, 99]] = False, True
    assert usable_length(answered) == 60 and usable_length(np.zeros(5, bool)) == 0
