from PySide6.QtWidgets import QFileDialog, QPushButton

from odio_desktop.learning.evaluation.runs import kept_runs
from odio_desktop.ui.learning.topics import TOPICS
from tests.kinds import study
from tests.support import read_table, write_table


def open_models(user, project):
    user.open(project.path).press("Ctrl+5")
    return user.window.workspace.current


def settle(user, screen):
    user.wait(lambda: not screen.tasks.busy and not screen.background.busy)


def press(user, screen, title):
    user.click(next(b for b in screen.findChildren(QPushButton) if b.text() == title))


def test_adjudication_goes_on_during_a_run_whose_errors_open_in_the_queue(user, demo):
    screen = open_models(user, demo)
    press(user, screen, "Evaluate")
    user.press("Ctrl+1")
    decided = user.item
    user.press("1")
    shown = user.item
    assert screen.tasks.busy
    settle(user, screen)
    assert user.item == shown
    user.press("Ctrl+Z")
    assert user.item == decided
    user.press("Ctrl+5")
    screen.show_topic("errors")
    settle(user, screen)
    view = screen.page.cards[0].view
    view.setFocus()
    view.selectRow(1)
    user.press("Return")
    assert user.item == next(kept_runs(user.project.corpus, "hate")).facts["errors"][1][0]
    user.press("B", "Ctrl+5")
    settle(user, screen)
    assert not screen.page.cards and "Blind is on" in screen.page.blocks[0].text


def test_a_cancelled_or_failed_run_keeps_nothing(user, small):
    screen = open_models(user, small)
    press(user, screen, "Evaluate")
    press(user, screen, "Evaluate")
    user.click(screen.tasks.stop)
    assert screen.tasks.busy
    user.click(screen.tasks.stop)
    assert not screen.tasks.isVisible()
    press(user, screen, "Evaluate")
    settle(user, screen)
    assert screen.tasks.failure.text().startswith("Evaluating SVM: ")
    assert not list(kept_runs(user.project.corpus, "hate"))


def test_every_topic_says_something_before_any_run(user, empty, small):
    for project in (empty, small):
        screen = open_models(user, project)
        for topic in TOPICS:
            screen.show_topic(topic)
            settle(user, screen)
            assert screen.page.blocks


def test_a_span_question_says_why_it_has_no_other_models(user, tmp_path):
    with study(tmp_path / "study.odio") as project:
        screen = open_models(user, project)
    user.choose(screen.question, "words")
    user.wait(lambda: screen.page.blocks and "needs at least 10 texts" in screen.page.blocks[-1].text)
    for key, has_models in (("words", False), ("tone.anger", True)):
        user.choose(screen.question, key)
        settle(user, screen)
        assert ("span question" in screen.page.blocks[0].text) != has_models
        assert screen.curve.isVisible() == screen.chooser.isEnabled() == has_models


def test_a_second_file_is_mapped_tested_and_labelled(user, demo, tmp_path, monkeypatch):
    def explain(dialog):
        assert not dialog.start.isEnabled()
        user.choose(dialog.values["H"], "1")
        user.click(dialog.start)

    def as_csv(dialog):
        user.choose(dialog.ending, ".csv")
        user.click(dialog.start)

    file = write_table(tmp_path / "f.csv", ("text", "label"), [("uno", "H"), ("dos", "0")])
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "out"), ""))
    screen = open_models(user, demo)
    user.choose(screen.chooser.model, "baseline")
    for topic, title, plan in (("use", "Label a file…", as_csv), ("file", "Test on a file…", explain)):
        screen.show_topic(topic)
        user.expect_dialog(plan)
        press(user, screen, title)
    settle(user, screen)
    assert screen.page.blocks[0].rows[0][4] == "0.500"
    assert [row["predicted_label"] for row in read_table(tmp_path / "out.csv")] == ["1", "1"]


def test_a_model_is_put_beside_the_svm(user, demo):
    screen = open_models(user, demo)
    user.choose(screen.chooser.model, "baseline")
    screen.chooser.shown.click()
    assert list(user.window.workspace.session.second_opinions.choices) == ["baseline"]
