from dataclasses import replace

import pytest

from odio_desktop.project.desk import Desk, Remarks, View
from odio_desktop.project.question_view import question_view


@pytest.fixture
def desk(small):
    return Desk(small, "A", View(order="file"))


def where(desk):
    ids = desk.corpus.items.ids
    return None if desk.row is None else ids[desk.row], "".join(ids[row] for row in desk.walk.rows)


def test_an_answer_moves_on_and_a_skipped_tweet_comes_round_again(desk):
    desk.walk.forward()
    seen = []
    for _ in range(4):
        desk.answer("0")
        seen.append(where(desk))
    assert seen == [("e", "aef"), ("f", "af"), ("a", "a"), (None, "")]


def test_changing_the_last_answer_returns_to_the_tweet_that_was_waiting(desk):
    desk.answer("0")
    desk.walk.back()
    assert where(desk) == ("a", "def")
    desk.answer("1")
    assert where(desk) == ("d", "def")


def test_undo_shows_the_tweet_again_in_its_place(desk):
    desk.answer("0")
    desk.answer("0")
    for expected in (("d", "def"), ("a", "adef")):
        desk.follow(desk.project.undo(by="A"), show=True)
        assert where(desk) == expected


def test_setting_aside_sends_a_tweet_to_the_end_with_its_note(desk):
    desk.write_remarks(Remarks("ask a colleague"))
    change = desk.toggle_set_aside()
    assert where(desk) == ("d", "defa")
    assert (change.entries[0].body.reason, desk.unsaved_remarks) == ("ask a colleague", 0)


def test_search_ignores_accents_and_finds_notes(desk):
    desk.project.decide("b", {"hate": "0"}, by="B", note="Meteorología")
    for query, found in (("ARBITRO", "ae"), ("arbitro que", "a"), ("meteorologia", "b"), ("manana", "d")):
        desk.look(View(filter="all", order="file", query=query))
        assert where(desk)[1] == found
    desk.look(View(filter="all", query="meteorologia", blind=True))
    assert where(desk) == (None, "")


def test_retraining_reorders_only_what_lies_ahead(demo):
    desk = Desk(demo, "A")
    desk.walk.step(3)
    before, row = desk.walk.rows.tolist(), desk.row
    demo.train()
    desk.reorder_ahead()
    after = desk.walk.rows.tolist()
    assert (desk.row, after[:4], sorted(after)) == (row, before[:4], sorted(before))
    assert after != before


def test_an_answer_is_blind_only_if_the_evidence_was_never_shown(desk):
    desk.look(replace(desk.view, blind=True))
    assert [desk.answer("0").entries[0].body.mode for _ in range(2)] == ["assisted", "blind"]


def test_blind_does_not_let_a_dependent_question_give_away_its_parent(demo):
    desk = Desk(demo, "A", View(filter="all", blind=True))
    views = set()
    for row in range(len(demo.corpus.items)):
        desk.go_to(row)
        views.add(tuple(question_view(desk, row, key) for key in demo.corpus.scheme.keys))
    assert len(views) == 1
