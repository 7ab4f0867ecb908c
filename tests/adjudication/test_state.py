from dataclasses import replace

import pytest

from odio_desktop import ExportOptions, Project
from odio_desktop.adjudication.history import item_history
from odio_desktop.adjudication.question_view import question_view
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import Remarks, View
from tests.support import read_table


@pytest.fixture
def state(small):
    return AdjudicationState(small, "A", View(order="file"))


def where(state):
    ids = state.corpus.items.ids
    return None if state.row is None else ids[state.row], "".join(ids[row] for row in state.cursor.rows)


def test_an_answer_moves_on_and_a_skipped_tweet_comes_round_again(state):
    state.cursor.forward()
    seen = []
    for _ in range(4):
        state.answer("0")
        seen.append(where(state))
    assert seen == [("e", "aef"), ("f", "af"), ("a", "a"), (None, "")]


def test_changing_the_last_answer_returns_to_the_tweet_that_was_waiting(state):
    state.answer("0")
    state.cursor.back()
    assert where(state) == ("a", "def")
    state.answer("1")
    assert where(state) == ("d", "def")


def test_undo_shows_the_tweet_again_in_its_place(state):
    state.answer("0")
    state.answer("0")
    for expected in (("d", "def"), ("a", "adef")):
        state.follow(state.project.undo(by="A"), show=True)
        assert where(state) == expected


def test_setting_aside_sends_a_tweet_to_the_end_with_its_note(state):
    state.write_remarks(Remarks("ask a colleague"))
    change = state.toggle_set_aside()
    assert where(state) == ("d", "defa")
    assert (change.entries[0].body.reason, state.unsaved_remarks) == ("ask a colleague", 0)


def test_a_note_and_tags_return_with_a_tweet_that_was_set_aside_and_go_into_its_decision(state):
    def reopened(author="A"):
        with Project.open(state.project.path) as project:
            again = AdjudicationState(project, author)
            again.go_to(0)
            return again.remarks

    first, second = Remarks("ask Eva", ("irony",)), Remarks("Eva agrees", ("irony", "dialect"))
    state.write_remarks(first)
    state.toggle_set_aside()
    state.follow(state.project.undo(by="A"), show=True)
    assert (state.remarks, state.unsaved_remarks) == (first, 1)
    state.toggle_set_aside()
    state.go_to(0)
    assert (state.remarks, state.unsaved_remarks, reopened(), reopened("B")) == (first, 0, first, Remarks())
    state.write_remarks(second)
    assert reopened() == second and state.search.matches("agrees dialect").nonzero()[0].tolist() == [0]
    state.toggle_set_aside()
    assert reopened() == second and not state.corpus.set_aside[0]
    decision = state.answer("1").entries[0].body
    assert (Remarks(decision.note, decision.tags), state.unsaved_remarks) == (second, 0)


def test_the_tags_of_a_tweet_set_aside_are_in_its_history_and_the_log(state, tmp_path):
    state.write_remarks(Remarks("later", ("irony",)))
    state.toggle_set_aside()
    assert item_history(state.corpus, 0)[0].remarks == "later [irony]"
    state.project.export(tmp_path / "log.csv", ExportOptions(what="log", private=True))
    assert read_table(tmp_path / "log.csv", "utf-8-sig")[-1]["tags"] == "irony"


def test_rows_that_were_jumped_over_are_still_ranked_and_come_next(demo):
    state = AdjudicationState(demo, "A", View(questions=("hate",)))
    first, far = state.cursor.rows[[0, 30]].tolist()
    state.go_to(far)
    demo.train()
    state.reorder_ahead()
    ranked = [row for row in state.listing.arranged(state.selection).tolist() if row not in (first, far)]
    assert state.cursor.rows.tolist() == [first, *ranked[:29], far, *ranked[29:]]
    state.answer("0")
    assert state.row == ranked[0]


def test_in_the_files_order_work_goes_on_from_the_chosen_row(state):
    state.go_to(4)
    state.answer("0")
    assert where(state) == ("f", "adf")


def test_search_ignores_accents_and_finds_notes(state):
    state.project.decide("b", {"hate": "0"}, by="B", note="Meteorología")
    for query, found in (("ARBITRO", "ae"), ("arbitro que", "a"), ("meteorologia", "b"), ("mañana", "d")):
        state.look(View(filter="all", order="file", query=query))
        assert where(state)[1] == found
    state.look(View(filter="all", query="meteorologia", blind=True))
    assert where(state) == (None, "")


def test_retraining_reorders_only_what_lies_ahead(demo):
    state = AdjudicationState(demo, "A", View(filter="open"))
    for _ in range(3):
        state.cursor.step(1)
    before, row = state.cursor.rows.tolist(), state.row
    demo.train()
    state.reorder_ahead()
    after = state.cursor.rows.tolist()
    assert (state.row, after[:4], sorted(after)) == (row, before[:4], sorted(before))
    assert after != before


def test_an_answer_is_blind_only_if_the_evidence_was_never_shown(state):
    state.look(replace(state.view, blind=True))
    assert [state.answer("0").entries[0].body.mode for _ in range(2)] == ["assisted", "blind"]


def test_blind_does_not_let_a_dependent_question_give_away_its_parent(demo):
    state = AdjudicationState(demo, "A", View(filter="all", blind=True))
    views = set()
    for row in range(len(demo.corpus.items)):
        state.go_to(row)
        views.add(tuple(question_view(state, row, key) for key in demo.corpus.scheme.keys))
    assert len(views) == 1
