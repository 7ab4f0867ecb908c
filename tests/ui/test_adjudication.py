import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from odio_desktop import StorageError
from odio_desktop.common.folders import resource
from odio_desktop.corpus.entries import Decision
from odio_desktop.corpus.snapshot import Evidence
from tests.support import gold, import_text, read_table, small_project


@pytest.fixture
def at_work(user, small):
    user.open(small.path)
    user.choose(user.screen.queue.order, "file")
    return user


def decisions(user):
    return user.project.corpus.log.live(Decision)


def test_the_whole_job_by_keyboard(stranger, tmp_path, monkeypatch):
    user, targets = stranger, iter([tmp_path / "corpus", tmp_path / "gold.csv"])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(next(targets)), ""))
    monkeypatch.setattr(
        QFileDialog, "getOpenFileNames", lambda *_: ([str(resource("demo", "votes.csv"))], "")
    )
    user.expect_to_type("Adjudicator 1")
    user.press("Ctrl+N")
    user.expect_dialog(lambda dialog: (user.wait(lambda: dialog.plan), user.press("Return")))
    user.press("Ctrl+I")
    user.wait_for_model()
    assert "Held-out F1" in user.screen.model.score.toolTip() and float(user.screen.model.figure.text()) > 0
    figures = user.screen.agreement.figures
    before = {name: figure.value.text() for name, figure in figures.items()}
    answered = {}
    while user.state.row is not None:
        question = user.state.answers.question
        choice = len(answered) % 2
        answered[user.item, question.key] = question.label_keys[choice]
        user.press(question.shortcuts[choice])
        assert user.status_line.startswith("Saved")
    assert user.screen.empty.title.text() == "The queue is empty"
    assert figures["crowd"].value.text() == before["crowd"]
    assert float(figures["adjudicated"].value.text()) > float(before["adjudicated"])
    user.press("R")
    user.wait_for_model()
    assert user.screen.model.status.text() == "up to date"
    user.expect_dialog(
        lambda dialog: (user.messages.append(dialog.outcome.counts.text()), user.press("Return"))
    )
    user.press("Ctrl+E")
    exported = {row["id"]: row for row in read_table(tmp_path / "gold.csv")}
    assert "300 rows" in user.messages[0]
    assert len(answered) > 100
    assert {(item, key): exported[item][key] for item, key in answered} == answered


def test_undo_and_redo_survive_a_restart(at_work, small):
    at_work.press("1", "2", "Ctrl+Z", "Ctrl+W")
    at_work.open(small.path).press("Ctrl+Y")
    assert (at_work.item, gold(at_work.project, "d")) == ("d", ("0", "expert"))
    at_work.press("Ctrl+Z", "Ctrl+Z")
    assert (at_work.item, decisions(at_work)) == ("a", [])


def test_keys_typed_into_a_note_decide_nothing_and_the_note_goes_with_the_decision(at_work):
    at_work.press("N")
    at_work.type("1 or 2, unsure")
    at_work.press("Return")
    assert decisions(at_work) == []
    at_work.press("Down", "Up")
    at_work.click(at_work.screen.remarks.chips["irony"])
    at_work.press("2")
    assert [(e.item, e.body.note, e.body.tags) for e in decisions(at_work)] == [
        ("a", "1 or 2, unsure", ("irony",))
    ]
    assert at_work.screen.remarks.note.text() == ""


def test_a_note_can_follow_the_decision_just_made(at_work):
    at_work.press("1", "Shift+N")
    at_work.type("afterthought")
    at_work.press("Return")
    assert at_work.item == "d"
    assert at_work.project.corpus.answers["hate"].decisions[0][0].body.note == "afterthought"


def test_closing_asks_before_dropping_a_note(at_work):
    at_work.press("N")
    at_work.type("draft")
    at_work.expect_message(answer=-1)
    assert not at_work.window.close()
    assert "1 tweet" in at_work.messages[0]


def test_undecidable_set_aside_and_exclude(at_work):
    at_work.press("U", "S")
    at_work.expect_to_type("Not Spanish")
    at_work.press("X")
    corpus = at_work.project.corpus
    assert (gold(at_work.project, "a"), corpus.set_aside[3]) == ((None, "undecidable"), True)
    assert corpus.exclusion(4).body.reason == "Not Spanish"
    at_work.choose(at_work.screen.queue.filter, "excluded")
    at_work.press("1")
    assert gold(at_work.project, "e") == (None, "excluded")
    at_work.press("X")
    assert gold(at_work.project, "e") == (None, "ambiguous")


def test_a_held_key_decides_once(at_work):
    at_work.press("1")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_1, Qt.KeyboardModifier.NoModifier, "1", True)
    QApplication.sendEvent(at_work.screen, held)
    assert len(decisions(at_work)) == 1
    assert not [a for a in at_work.screen.actions() if a.objectName().startswith("answer") and a.autoRepeat()]


def test_a_decision_that_cannot_be_written_is_not_shown_as_saved(at_work, monkeypatch):
    def fail(_):
        raise StorageError("The disk is full.")

    monkeypatch.setattr(at_work.project._saved_log.file, "append", fail)
    at_work.expect_message()
    at_work.press("1")
    assert (at_work.status_line, at_work.item) == ("Not saved The disk is full.", "a")


def test_search_and_the_queues_model(at_work, qtmodeltester):
    qtmodeltester.check(at_work.screen.queue.list.lines)
    at_work.press("Ctrl+F")
    at_work.type("vez ARBITRO")
    at_work.press("Return")
    assert (at_work.item, at_work.screen.queue.filter.currentText()) == ("e", "To check  1")
    at_work.press("1")
    assert at_work.screen.empty.title.text() == "Nothing found"


def test_too_few_labels_is_said(user, small):
    user.open(small.path).wait_for_model()
    assert "disagreement" in user.screen.model.score.text()
    user.press("Return")
    assert (user.item, decisions(user)) == ("d", [])


def test_enter_takes_the_suggestion_on_screen_and_retraining_leaves_the_tweet_alone(user, demo):
    user.open(demo.path).wait_for_model()
    user.wait(lambda: user.screen.tweet.text.evidence)
    user.press("Return")
    shown = (user.item, user.screen.questions[user.state.question].view)
    user.wait_for_model()
    assert (user.item, user.screen.questions[user.state.question].view) == shown
    assert decisions(user)[-1].body.label == decisions(user)[-1].body.suggestion


def test_blind_looks_the_same_whatever_the_votes_and_colleagues_say(user, tmp_path):
    pictures = []
    for name, (yes, no), ruling in (("one", (2, 1), "1"), ("two", (0, 4), "0")):
        (tmp_path / name).mkdir()
        with small_project(
            tmp_path / name, [("a", "Qué pesado", yes, no), ("b", "Qué pesado él", no, yes)]
        ) as made:
            for item in "ab":
                made.decide(item, {"hate": ruling}, by=f"Colleague {name}", note=name)
        user.open(made.path).press("B", "H")
        user.choose(user.screen.queue.filter, "all")
        user.wait_for_model()
        user.qtbot.wait(100)
        parts = (user.screen.queue, user.screen.tweet, user.screen.questions["hate"], user.screen.side)
        pictures.append([part.grab().toImage() for part in parts])
        assert "Colleague" not in user.screen.side.precedents.toPlainText()
    assert pictures[0] == pictures[1]
    user.press("1")
    assert decisions(user)[-1].body.mode == "blind"
    assert "Crowd:" in user.status_line
    assert "Colleague two: Not hate" in user.status_line


def test_text_stays_text_and_marks_do_not_drift_after_emoji(user, tmp_path):
    text = "😀😀 <b>a&b</b>\r\nmalo"
    small_project(tmp_path, [("<i>x", text, 2, 1)]).close()
    view = user.open(tmp_path / "small.odio").screen.tweet.text
    assert view.toPlainText() == text.replace("\r\n", "\n")
    cursor = view.textCursor()
    cursor.setPosition(view.position_of(text.index("malo")))
    cursor.setPosition(view.position_of(len(text)), cursor.MoveMode.KeepAnchor)
    assert cursor.selectedText() == "malo"
    view.mark((Evidence(text.index("malo"), len(text), 0, 1.0),))
    view.grab()
    assert {label.textFormat() for label in user.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_the_guide_is_versioned(at_work):
    def rewrite(dialog):
        dialog.editor.setPlainText("# Ours\n\n<b>kept</b>")
        dialog.accept()

    at_work.expect_dialog(rewrite)
    at_work.press("Shift+G")
    assert at_work.screen.guide.text.toPlainText() == "Ours\n<b>kept</b>"
    at_work.expect_dialog(lambda dialog: (at_work.messages.append(dialog.versions.count()), dialog.reject()))
    at_work.press("Shift+G")
    assert at_work.messages == [2]


def test_a_file_that_is_no_project_gets_one_message(user, tmp_path):
    (tmp_path / "notes.odio").write_text("hello")
    user.expect_message()
    user.open(tmp_path / "notes.odio")
    assert (user.messages, user.window.workspace) == (["“notes.odio” is not an Odio project."], None)


def test_the_screen_fits_a_small_laptop_and_every_key_is_harmless_without_tweets(user, demo, tmp_path):
    user.open(demo.path)
    assert user.window.minimumSizeHint().width() <= 1280
    assert user.window.minimumSizeHint().height() <= 660
    type(demo).create(tmp_path / "empty.odio").close()
    user.open(tmp_path / "empty.odio").press(*"1USXNTQBECGHR", "Return", "Left", "Right", "Down", "Ctrl+Z")
    assert len(user.project.corpus.log) == 0


def test_enter_never_overrules_ones_own_decision(user, demo):
    user.open(demo.path).wait_for_model()
    item, question = user.item, user.state.answers.question
    other = 1 - int(user.state.shown[question.key].suggestion[user.state.row].argmax())
    user.press(question.shortcuts[other])
    user.screen.go_to(demo.corpus.items.rows[item], question.key)
    user.press("Return")
    assert gold(user.project, item, question.key) == (question.label_keys[other], "expert")
    assert user.item != item


def test_votes_seen_in_the_list_make_an_answer_assisted(at_work):
    at_work.screen.queue.grab()
    at_work.press("B", "Down", "1")
    assert decisions(at_work)[-1].body.mode == "assisted"


def test_an_outside_model_is_one_more_column(user, small):
    import_text(small, "id,hate,confidence\na,0,0.8\n", "beto.csv", role="predictions")
    user.open(small.path).choose(user.screen.queue.order, "file")
    view = user.screen.questions["hate"].view
    assert (view.columns[2], [label.cells[2].text for label in view.labels]) == ("beto", ["20%", "80%"])
    user.screen.model.others_menu.aboutToShow.emit()
    user.screen.model.others_menu.actions()[0].trigger()
    assert user.screen.questions["hate"].view.columns == ("Crowd", "SVM")
