import krippendorff
import numpy as np
import pytest

from odio_desktop.agreement.alpha import NO_PAIRS, ONE_LABEL, Coincidences
from odio_desktop.corpus.scheme import LEVELS


@pytest.mark.parametrize("level", LEVELS)
def test_alpha_equals_the_reference_package(level):
    random, values = np.random.default_rng(1), [0.0, 1.0, 2.5, 7.0]
    counts = np.array(
        [random.multinomial(random.integers(0, 7), random.dirichlet([0.4] * 4)) for _ in range(80)]
    )
    expected = krippendorff.alpha(value_counts=counts, value_domain=values, level_of_measurement=level)
    assert Coincidences.of(counts).alpha(level, values).value == pytest.approx(expected)


@pytest.mark.parametrize(
    ("counts", "why"), [([[1, 0], [0, 1]], NO_PAIRS), ([[3, 0], [2, 0], [0, 1]], ONE_LABEL)]
)
def test_an_undefined_alpha_says_why(counts, why):
    alpha = Coincidences.of(np.array(counts)).alpha()
    assert (alpha.value, alpha.undefined_because) == (None, why)


def test_rounding_does_not_hide_that_alpha_has_become_undefined():
    mixed = np.array([[3, 1], [5, 3], [1, 6]])
    running = Coincidences.of(np.vstack([mixed, [[4, 0]]]))
    for item in mixed:
        running.add(item[None], -1)
    assert running.alpha().value is None
