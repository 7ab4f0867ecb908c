import csv

import numpy as np
import pytest

from odio_desktop.agreement.alpha import NO_PAIRS, ONE_LABEL, Coefficient, Coincidences
from odio_desktop.agreement.chance import alpha_of_label, fleiss_kappa, gwet_ac1, percent_agreement
from odio_desktop.agreement.voters import voter_pairs
from tests.crowds import from_table
from tests.support import read_table


def statistic(path, name):
    with path.open(encoding="utf-8", newline="") as stream:
        cells = [row[1:] for row in csv.reader(stream)][1:]
    labels = sorted({cell for row in cells for cell in row if cell})
    table = [[labels.index(cell) if cell else -1 for cell in row] for row in cells]
    ballots, counts = from_table(table, len(labels))
    if name == "cohen_kappa":
        return voter_pairs(ballots, *counts.shape).kappa.item()
    if name.startswith("alpha_"):
        level = name.removeprefix("alpha_")
        values = [] if level == "nominal" else [float(label) for label in labels]
        return Coincidences.of(counts).alpha(level, values).value
    return {"fleiss_kappa": fleiss_kappa, "gwet_ac1": gwet_ac1}[name](counts).value


@pytest.mark.parametrize("number", range(16))
def test_the_textbooks_values_come_out(real_data, number):
    case = read_table(real_data / "agreement/expected.csv")[number]
    found = statistic(real_data / "agreement" / case["file"], case["statistic"])
    assert found == pytest.approx(float(case["expected"]), abs=float(case["tolerance"]))


def test_four_items_worked_on_paper():
    # Three of four pairs agree. The labels have 5/8 and 3/8 of the votes; the voters choose the first
    # on 3/4 and 1/2 of the items.
    ballots, counts = from_table([[0, 0], [0, 0], [0, 1], [1, 1]], 2)
    assert percent_agreement(counts).value == 3 / 4
    assert fleiss_kappa(counts).value == pytest.approx((48 - 34) / (64 - 34))
    assert gwet_ac1(counts).value == pytest.approx((48 - 30) / (64 - 30))
    assert Coincidences.of(counts).alpha().value == pytest.approx(1 - 7 * 2 / 30)
    assert voter_pairs(ballots, 4, 2).kappa.tolist() == [1 / 2]


def test_a_lone_vote_counts_towards_chance_but_not_towards_agreement():
    counts = np.array([[3, 0], [1, 2], [0, 1], [0, 0]])
    assert percent_agreement(counts).value == pytest.approx(2 / 3)
    assert fleiss_kappa(counts).value == pytest.approx((54 - 41) / (81 - 41))  # shares of 4/9 and 5/9


def test_a_label_is_judged_against_all_others():
    counts = np.array([[2, 0, 0, 0], [0, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, 1]])
    assert alpha_of_label(counts, 0).value == 1
    assert alpha_of_label(counts, 1).value == pytest.approx(1 - 5 * 4 / 16)
    assert "Nobody chose it" in alpha_of_label(counts, 3).undefined_because


@pytest.mark.parametrize("coefficient", [fleiss_kappa, gwet_ac1, lambda counts: alpha_of_label(counts, 0)])
@pytest.mark.parametrize(
    ("counts", "why"),
    [([], NO_PAIRS), ([[0, 0]], NO_PAIRS), ([[1, 0], [0, 1]], NO_PAIRS), ([[3, 0], [0, 1]], ONE_LABEL)],
)
def test_an_undefined_coefficient_says_why(coefficient, counts, why):
    assert coefficient(np.array(counts, dtype=int).reshape(-1, 2)) == Coefficient(None, why)
