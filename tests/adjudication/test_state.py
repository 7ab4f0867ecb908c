from dataclasses import replace

import pytest

from odio_desktop import ExportOptions, Project
from odio_desktop.adjudication.history import item_history
from odio_desktop.adjudication.question_view import question_view
from odio_desktop.adjudication.state import Desk, Remarks, View
from tests.support import read_table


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


def test_a_note_and_tags_return_with_a_tweet_that_was_set_aside_and_go_into_its_decision(desk):
    def reopened(author="A"):
        with Project.open(desk.project.path) as project:
            again = Desk(project, author)
            again.go_to(0)
            return again.remarks

    first, second = Remarks("ask Eva", ("irony",)), Remarks("Eva agrees", ("irony", "dialect"))
    desk.write_remarks(first)
    desk.toggle_set_aside()
    desk.follow(desk.project.undo(by="A"), show=True)
    assert (desk.remarks, desk.unsaved_remarks) == (first, 1)
    desk.toggle_set_aside()
    desk.go_to(0)
    assert (desk.remarks, desk.unsaved_remarks, reopened(), reopened("B")) == (first, 0, first, Remarks())
    desk.write_remarks(second)
    assert reopened() == second and desk.search.matches("agrees dialect").nonzero()[0].tolist() == [0]
    desk.toggle_set_aside()
    assert reopened() == second and not desk.corpus.set_aside[0]
    decision = desk.answer("1").entries[0].body
    assert (Remarks(decision.note, decision.tags), desk.unsaved_remarks) == (second, 0)


def test_the_tags_of_a_tweet_set_aside_are_in_its_history_and_the_log(desk, tmp_path):
    desk.write_remarks(Remarks("later", ("irony",)))
    desk.toggle_set_aside()
    assert item_history(desk.corpus, 0)[0].remarks == "later [irony]"
    desk.project.export(tmp_path / "log.csv", ExportOptions(what="log", private=True))
    assert read_table(tmp_path / "log.csv", "utf-8-sig")[-1]["tags"] == "irony"


def test_rows_that_were_jumped_over_are_still_ranked_and_come_next(demo):
    desk = Desk(demo, "A", View(questions=("hate",)))
    first, far = desk.walk.rows[[0, 30]].tolist()
    desk.go_to(far)
    demo.train()
    desk.reorder_ahead()
    ranked = [row for row in desk.listing.arranged(desk.selection).tolist() if row not in (first, far)]
    assert desk.walk.rows.tolist() == [first, *ranked[:29], far, *ranked[29:]]
    desk.answer("0")
    assert desk.row == ranked[0]


def test_in_the_files_order_work_goes_on_from_the_chosen_row(desk):
    desk.go_to(4)
    desk.answer("0")
    assert where(desk) == ("f", "adf")


def test_search_ignores_accents_and_finds_notes(desk):
    desk.project.decide("b", {"hate": "0"}, by="B", note="Meteorología")
    for query, found in (("ARBITRO", "ae"), ("arbitro que", "a"), ("meteorologia", "b"), ("manana", "d")):
        desk.look(View(filter="all", order="file", query=query))
        assert where(desk)[1] == found
    desk.look(View(filter="all", query="meteorologia", blind=True))
    assert where(desk) == (None, "")


def test_retraining_reorders_only_what_lies_ahead(demo):
    desk = Desk(demo, "A")
    for _ in range(3):
        desk.walk.step(1)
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
