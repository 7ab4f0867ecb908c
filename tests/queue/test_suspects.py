import numpy as np
import pytest

from odio_desktop.adjudication.empty_queue import empty_queue
from odio_desktop.adjudication.question_view import why_line
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.snapshot import Prediction
from tests.kinds import study


def test_suspect_adds_the_settled_items_and_the_plain_queue_does_not(small):
    assert {line["id"] for line in small.queue()} == {*"adef"}
    small.decide("a", {"hate": "0"}, by="A")
    lines = small.queue(filter="suspect")
    assert {line["id"]: line["settled"] for line in lines} == {item: item in "bc" for item in "bcdef"}
    with pytest.raises(OdioError, match="one of these filters"):
        small.queue(filter="audit")


def test_the_default_list_has_likely_errors_and_says_so(small):
    chances = np.array([[0.6, 0.4], [0.9, 0.1], [0.9, 0.1], [0.5, 0.5], [0.3, 0.7], [0.8, 0.2]])
    small.predictions.adopt([Prediction("hate", ("1", "0"), chances, chances, chances.argmax(axis=1), 0, 0)])
    state = AdjudicationState(small, "A")
    assert [small.corpus.items.ids[row] for row in state.cursor.rows] == [*"baefd"]
    assert (why_line(state, state.row)[0], state.picked_by) == ("Likely error", "likely_error/corrections")
    assert AdjudicationState(small, "A", View(blind=True)).selection.filter == "open"
    state.answer("1")
    assert state.picked_by == "open/corrections"
    for _ in range(4):
        state.answer("1")
    assert empty_queue(state).filter == "suspect"


@pytest.mark.parametrize("name", ["suspect", "to_check"])
def test_spot_checks_come_up_and_are_recorded_however_often_the_list_is_ranked(demo, name):
    demo.train()
    state = AdjudicationState(demo, "A", View(questions=("hate",), filter=name))
    picked = []
    for _ in range(30):
        was_settled = state.answers.status[state.row] == Status.CROWD
        picked.append(state.answer("0").entries[0].body.picked_by)
        assert was_settled or picked[-1] != "spot_check"
        state.reorder_ahead()
    assert np.diff([at for at, how in enumerate(picked) if how == "spot_check"]).tolist() == [10, 10]


def test_a_settled_tick_all_item_is_saved_whole(tmp_path):
    with study(tmp_path / "p.odio") as project:
        keys = tuple(part.key for part in project.corpus.scheme.parts("tone"))
        state = AdjudicationState(project, "A", View(questions=keys, filter="suspect"))
        for _ in range(3):
            assert len(state.save_draft().entries) == 3
        assert state.row is None
        for question in ("strength", "words"):
            assert len(project.queue(question=question, filter="suspect")) == 3


def test_a_replay_under_suspect_counts_the_settled_items(small):
    small.decide("a", {"hate": "1"}, by="A")
    small.decide("b", {"hate": "1"}, by="A")
    found = [small.replay("corrections", 5, filter=name) for name in ("open", "suspect")]
    assert [(each["picks"], each["corrections"]) for each in found] == [(1, 0), (2, 1)]
