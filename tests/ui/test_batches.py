"""Audits, reviews, duplicates, bulk decisions and picked tweets, at the keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.corpus.entries import Audit, Decision, Review
from odio_desktop.ui.adjudication.queue_list import queue_line
from tests.support import SMALL, gold, import_text, small_project


@pytest.fixture
def at_work(user, small):
    user.open(small.path)
    user.choose(user.screen.queue.order, "file")
    return user


def decisions(user):
    return user.project.corpus.log.live(Decision)


def listed(user):
    return "".join(user.project.corpus.items.ids[row] for row in user.state.cursor.rows)


def audit_only(project, items):
    others = [row for item, row in project.corpus.items.rows.items() if item not in items]
    project.commit(plan_audit(project.corpus, "hate", 9, "Eva", hold_out=True, seed=0, avoid=others))


def test_an_audit_is_blind_whatever_the_switch(user, demo):
    user.open(demo.path).wait_for_model()
    seen = user.state.visibility.seen_rows()
    user.expect_dialog(lambda _: (user.type("12"), user.press("Return")))
    user.window.run_command("audit")
    (audit,) = user.project.corpus.log.live(Audit)
    assert (audit.body.hold_out, user.state.view.blind) == (True, False)
    assert seen and set(seen).isdisjoint(user.state.cursor.rows)
    assert user.window.workspace.session.trainer.busy
    user.wait_for_model()
    user.press("Return", "2", "Ctrl+Z")
    for item in audit.body.items:
        user.press("Q")
        assert (user.item, user.state.question) == (item, "hate")
        assert not queue_line(user.state, user.state.row).marks
        assert not any(card.view.columns or card.view.footer for card in user.screen.questions.values())
        assert [key for key, card in user.screen.questions.items() if card.view.askable] == ["hate"]
        assert "crowd" not in (user.screen.tweet.why.text() + user.status_line).lower()
        user.press("1")
    own = filter(user.state.visibility.is_mine, decisions(user))
    assert [(e.item, e.body.mode) for e in own] == [(item, "blind") for item in audit.body.items]
    assert user.state.row is None


def test_all_is_not_done_while_an_audit_waits(user, small):
    audit_only(small, "ab")
    user.open(small.path).press("1", "1", "1")
    assert user.screen.empty.title.text() == "The audit is waiting"
    user.choose(user.screen.queue.filter, "ties")
    user.click(user.screen.empty.button)
    user.press("1", "1")
    assert user.screen.empty.title.text() == "The queue is empty"
    user.press("Ctrl+Z")
    user.choose(user.screen.queue.filter, "set_aside")
    assert "leaves out 1 tweet waiting for the audit" in user.screen.empty.text.text()


def test_picked_tweets_are_a_filter_that_does_not_last(user, small):
    audit_only(small, "b")
    user.open(small.path).press("Ctrl+F")
    user.type("arbitro")
    user.press("Return")
    user.screen.batches.show_rows([1, 2, 3], "Split <b>3–0</b>", "hate")
    assert (sorted(listed(user)), user.screen.queue.search.text()) == (["c", "d"], "")
    assert user.screen.queue.filter.currentText() == "Split <b>3–0</b>  2"
    assert "1 waiting for the audit" in user.status_line
    user.press("Ctrl+W")
    assert user.open(small.path).state.selection.filter == "to_check"
    user.screen.batches.show_rows([2], "One", "hate")
    import_text(small, "id,text,voter,hate\ng,Nuevo,v0,1\n", by="Eva")
    user.window.workspace.session.refresh()
    assert (user.state.selection.filter, user.screen.queue.filter.findData("picked")) == ("to_check", -1)
    user.press("B")
    user.screen.batches.show_rows([2], "One", "hate")
    assert user.state.listing.picked is None
    assert "Turn blind off" in user.status_line


def test_enter_confirms_a_reopened_label_and_a_digit_changes_it(at_work):
    user = at_work
    user.press("U")
    user.choose(user.screen.queue.filter, "all")
    user.expect_to_type("Irony counts now")
    user.press("Shift+R")
    (review,) = user.project.corpus.log.live(Review)
    assert (user.state.selection.filter, listed(user)) == ("review", "abc")
    user.press("Return")
    assert "Irony counts now”. Enter confirms Not hate" in user.screen.tweet.why.text()
    user.press("1", "Ctrl+Z")
    assert (user.item, listed(user)) == ("b", "bc")
    user.press("Return", "2")
    assert [gold(user.project, item) for item in "abc"] == [(None, "undecidable"), *[("0", "expert")] * 2]
    assert [entry.body.review for entry in decisions(user)] == ["", *[review.id] * 3]
    assert user.state.row is None


def test_saving_the_guide_offers_a_review(at_work):
    def rewrite(dialog):
        dialog.editor.setPlainText("# New")
        dialog.accept()

    at_work.expect_dialog(rewrite)
    at_work.press("Shift+G")
    assert "Reopen the list for review" in at_work.status_line
    at_work.choose(at_work.screen.queue.filter, "all")
    at_work.expect_dialog(lambda _: at_work.press("Return"))
    at_work.press("Shift+R")
    assert at_work.project.corpus.log.live(Review)[0].body.reason == "The guide changed (version 2)"


def test_twins_with_different_labels_are_listed_together(user, tmp_path):
    duplicates = [
        ("g", "RT @ana: hoy llueve en Villa Bruma!", 3, 0),
        ("h", "Los de Villa Bruma son todos unos vagos", 0, 3),
        ("i", "Los de Villa Bruma son todos vagos", 0, 3),
    ]
    with small_project(tmp_path, SMALL + duplicates) as project:
        audit_only(project, "i")
    user.open(project.path).choose(user.screen.queue.filter, "inconsistent")
    assert user.screen.empty.title.text() == "Looking for duplicates…"
    user.wait(lambda: user.state.row is not None)
    assert listed(user) == "bgch"
    assert "its duplicate is Hate: “RT @ana: hoy llueve" in user.screen.tweet.why.text()
    user.press("1")
    assert (user.item, listed(user)) == ("c", "ch")
    user.press("Ctrl+Z")
    assert (user.item, listed(user)) == ("b", "bgch")


def test_marked_tweets_are_decided_and_undone_in_one_step(at_work):
    def decide(dialog):
        at_work.press("Return")
        assert dialog.isVisible()  # no label is preselected
        at_work.press("Down")
        assert "2 of 2 tweets will get “Hate”" in dialog.summary.text()
        at_work.press("Tab")
        at_work.type("Rule 3")
        at_work.press("Return")

    at_work.press("Space", "Down", "Space", "Space", "Down", "Space")
    at_work.expect_dialog(decide)
    at_work.press("D")
    made = [(entry.item, entry.body.mode, entry.body.note) for entry in decisions(at_work)]
    assert made == [("a", "bulk", "Rule 3"), ("e", "bulk", "Rule 3")]
    assert (at_work.item, listed(at_work)) == ("f", "df")
    at_work.expect_message()
    at_work.press("Ctrl+Z")
    assert (decisions(at_work), sorted(listed(at_work))) == ([], list("adef"))


def test_clicks_and_keys_mark_rows_but_not_while_blind(at_work):
    queue = at_work.screen.queue

    def click(place, key):
        centre = queue.list.visualRect(queue.list.lines.index(place, 0)).center()
        QTest.mouseClick(queue.list.viewport(), Qt.MouseButton.LeftButton, key, centre)

    click(2, Qt.KeyboardModifier.ShiftModifier)
    click(1, Qt.KeyboardModifier.ControlModifier)
    assert (at_work.state.marks.among(at_work.state.cursor.rows).tolist(), at_work.item) == ([0, 4], "a")
    at_work.press("Ctrl+A")
    assert queue.marked.text() == "4 marked"
    at_work.press("Esc", "N")
    at_work.type("a b")
    at_work.press("Ctrl+A", "Backspace", "Return", "B", "Space", "D")
    assert not queue.marked.isVisible()
    assert "Turn blind off" in at_work.status_line


def test_the_whole_list_replaces_decisions_only_when_asked(user, small):
    def decide(dialog):
        user.press("Down")
        assert "1 already decided" in dialog.summary.text()
        dialog.replaces.click()
        assert "replaces 1 decision, 1 of them by Eva" in dialog.summary.text()
        user.press("Return")

    small.decide("a", {"hate": "0"}, by="Eva")
    user.open(small.path).choose(user.screen.queue.filter, "all")
    user.expect_dialog(decide)
    user.press("D")
    assert {gold(user.project, item) for item in "abcdef"} == {("1", "expert")}
