"""Alpha's interval and alpha without each voter. The baseline calls `krippendorff` anew each time."""

import time

import krippendorff
import numpy as np

from odio_desktop.agreement.intervals import RESAMPLES, alpha_interval
from odio_desktop.agreement.voters import alpha_without_each
from odio_desktop.learning.weighing import weighed_votes
from tests.crowds import simulated, without

VOTERS, VOTES_EACH = 800, 5


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def reference_alpha(counts):
    return krippendorff.alpha(value_counts=counts, level_of_measurement="nominal")


def reference_interval(counts):
    random = np.random.default_rng(0)
    alphas = [reference_alpha(random.choice(counts, len(counts))) for _ in range(RESAMPLES)]
    return np.percentile(alphas, [2.5, 97.5])


def reference_without_each(ballots, counts):
    return [reference_alpha(without(ballots, counts, voter)) for voter in range(ballots.voters)]


def main():
    for items in (5_000, 50_000):
        ballots, counts = simulated(np.arange(items) % 2, 2, np.linspace(0.5, 0.97, VOTERS), VOTES_EACH)
        print(f"{items:,} items, {len(ballots.row):,} votes, {VOTERS} voters")
        (ours, interval), (theirs, expected) = (
            timed(alpha_interval, counts),
            timed(reference_interval, counts),
        )
        np.testing.assert_allclose(interval, expected, atol=0.005)
        print(f"  interval: {ours:.4f} s; krippendorff {theirs:.2f} s, {theirs / ours:.0f} times as long")
        ours, alphas = timed(alpha_without_each, ballots, counts)
        theirs, expected = timed(reference_without_each, ballots, counts)
        np.testing.assert_allclose([alpha.value for alpha in alphas], expected)
        print(f"  alpha without each voter: {ours:.3f} s; from scratch {theirs:.2f} s")
        print(f"  weighing the votes: {timed(weighed_votes, ballots, counts)[0]:.2f} s", flush=True)


if __name__ == "__main__":
    main()
