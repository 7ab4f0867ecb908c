import json

import numpy as np
import pytest

from odio_desktop.cli import main
from odio_desktop.common.errors import OdioError
from odio_desktop.queue.orders import ORDERS
from odio_desktop.queue.rankings import rank

VOTES = np.array([[1, 1, 0], [2, 1, 0], [0, 2, 3], [1, 0, 0], [2, 2, 0], [0, 0, 0]])
SUGGESTION = np.array(
    [[0.4, 0.35, 0.25], [0.7, 0.2, 0.1], [0.1, 0.6, 0.3], [0.1, 0.1, 0.8], [0.9, 0.1, 0], [0.5, 0.3, 0.2]]
)
ROWS = np.arange(6)[::-1]


@pytest.mark.parametrize(
    ("order", "suggestion", "expected"),
    [
        ("corrections", SUGGESTION, [3, 2, 1, 0, 5, 4]),
        ("uncertain", SUGGESTION, [0, 5, 2, 1, 3, 4]),
        ("disagreement", SUGGESTION, [4, 0, 2, 1, 3, 5]),
        ("corrections", None, [4, 0, 2, 1, 3, 5]),
        ("uncertain", None, [4, 0, 2, 1, 3, 5]),
        ("file", SUGGESTION, [0, 1, 2, 3, 4, 5]),
    ],
)
def test_orders(order, suggestion, expected):
    assert rank(order, ROWS, VOTES, suggestion).tolist() == expected


def test_a_random_place_is_kept_as_other_items_leave():
    votes = np.ones((100, 2), dtype=int)
    whole = rank("random", np.arange(100), votes, None).tolist()
    assert whole != sorted(whole) == list(range(100))
    left = range(0, 70, 3)
    assert rank("random", np.array(left), votes, None).tolist() == [row for row in whole if row in left]


@pytest.mark.parametrize("order", ORDERS)
def test_an_empty_queue_stays_empty(order):
    assert rank(order, ROWS[:0], VOTES, SUGGESTION).size == 0


def test_an_unknown_order_lists_the_known_ones():
    with pytest.raises(OdioError, match="corrections, uncertain"):
        rank("best", ROWS, VOTES, None)


@pytest.mark.parametrize("order", ORDERS)
def test_any_rows_keep_the_order_that_they_have_among_all(order):
    whole = rank(order, ROWS, VOTES, SUGGESTION).tolist()
    assert sorted(whole) == list(range(6))
    assert rank(order, np.array([4, 1, 3]), VOTES, SUGGESTION).tolist() == [
        r for r in whole if r in (1, 3, 4)
    ]


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_for_blind_work_ignores_the_evidence(order):
    same = [rank(order, ROWS, VOTES[::step], SUGGESTION[::step]).tolist() for step in (1, -1)]
    assert ORDERS[order].reveals_evidence or same[0] == same[1]


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_lists_every_open_item_with_a_reason_before_and_after_training(order, demo, capsys):
    for _ in range(2):
        assert main(["queue", str(demo.path), "--order", order, "--json"]) == 0
        lines = json.loads(capsys.readouterr().out)
        assert len(lines) == demo.status()["questions"]["hate"]["open"]
        assert all(line["reason"].endswith(".") for line in lines)
        demo.train()
