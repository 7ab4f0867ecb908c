import time

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from odio_desktop.corpus.entries import Release
from odio_desktop.ui.exporting import dialog as export_dialog
from odio_desktop.ui.tasks import _ProgressDialog
from tests.kinds import study
from tests.support import read_table


@pytest.fixture
def in_dialog(user, small, tmp_path, monkeypatch):
    """Runs a plan in the export dialog. A file dialog gets the name `out`, without an ending."""
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "out"), ""))
    user.open(small.path)

    def run(plan):
        user.expect_dialog(plan)
        user.press("Ctrl+E")
        user.check_dialogs()

    return run


def enabled(choices):
    return {name for name, switch in choices.switches.items() if switch.isEnabled()}


def test_what_does_not_apply_is_disabled_and_comes_back(user, in_dialog, tmp_path):
    def plan(dialog):
        choices = dialog.choices
        assert dialog.outcome.counts.text().startswith("2 rows")
        choices.switches["fill_weak"].click()
        user.choose(choices.format, "fasttext")
        assert (enabled(choices), dialog.options.question) == ({"fill_weak", "splits", "anonymise"}, "hate")
        user.choose(choices.what, "votes")
        assert (dialog.options.format, dialog.options.fill_weak) == ("csv", False)
        assert enabled(choices) == {"for_excel", "anonymise", "no_text"}
        assert dialog.outcome.counts.text().startswith("15 rows")
        user.choose(choices.what, "gold")
        assert "3 filled with a narrow lead" in dialog.outcome.counts.text()
        user.press("Return")

    in_dialog(plan)
    assert len(read_table(tmp_path / "out.csv")) == 5
    assert user.status_line.startswith("Exported 5 rows")


def test_split_files_are_replaced_only_on_request(user, in_dialog, tmp_path):
    (tmp_path / "out.test.txt").write_text("old")

    def plan(dialog):
        user.choose(dialog.choices.format, "fasttext")
        dialog.choices.switches["splits"].click()
        for typed in ("50/", "50/40"):
            dialog.choices.shares.setText(typed)
            assert "add up to 100" in dialog.outcome.warning.text()
            assert not dialog.export.isEnabled()
        dialog.choices.shares.setText("50/50")
        user.expect_message(1)
        user.click(dialog.export)
        assert (tmp_path / "out.test.txt").read_text() == "old"
        user.expect_message(0)
        user.click(dialog.export)

    in_dialog(plan)
    assert (
        user.messages
        == ["“out.test.txt” exists, and is not a file as Odio wrote it.\nReplace “out.test.txt”?"] * 2
    )
    assert [
        (tmp_path / f"out.{split}.txt").read_text("utf-8").count("__label__") for split in ("train", "test")
    ] == [1, 1]


def test_a_large_project_is_counted_in_the_background(user, in_dialog, monkeypatch):
    monkeypatch.setattr(export_dialog, "COUNTED_AT_ONCE", 0)

    def plan(dialog):
        user.choose(dialog.choices.what, "log")
        user.choose(dialog.choices.what, "soft")
        assert dialog.outcome.counts.text() == "Counting…"
        user.wait(lambda: dialog.outcome.counts.text() != "Counting…")
        assert dialog.outcome.counts.text().startswith("6 rows")
        user.press("Escape")

    in_dialog(plan)


def test_cancelling_leaves_the_dialog_open(user, in_dialog, monkeypatch):
    def endless(path, options, progress, overwrite):
        while True:
            progress(1, 2)
            time.sleep(0.01)

    def cancel():
        if isinstance(waiting := QApplication.activeModalWidget(), _ProgressDialog):
            waiting.reject()

    def plan(dialog):
        monkeypatch.setattr(user.project, "export", endless)
        timer = QTimer(dialog, interval=10)
        timer.timeout.connect(cancel)
        timer.start()
        user.click(dialog.export)
        assert dialog.isVisible()
        dialog.reject()

    in_dialog(plan)
    assert "Exported" not in user.status_line


def test_an_imported_file_is_replaced_only_after_a_question_that_says_so(
    user, in_dialog, tmp_path, monkeypatch
):
    votes = tmp_path / "votes.csv"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(votes), ""))

    def plan(dialog):
        user.expect_message(1)
        user.click(dialog.export)
        assert len(read_table(votes)) == 15
        user.expect_message(0)
        user.click(dialog.export)

    in_dialog(plan)
    in_dialog(lambda dialog: user.click(dialog.export))
    assert user.messages == ["“votes.csv” was imported into this project.\nReplace “votes.csv”?"] * 2
    assert len(read_table(votes)) == 2


def test_dealing_afresh_is_offered_once_there_is_a_release(user, in_dialog, tmp_path, monkeypatch):
    def before(dialog):
        assert not dialog.choices.switches["fresh_splits"].isVisible()
        dialog.reject()

    def after(dialog):
        switches = dialog.choices.switches
        assert switches["fresh_splits"].isVisible() and "fresh_splits" not in enabled(dialog.choices)
        switches["splits"].click()
        assert "2 tweets keep the split" in dialog.outcome.counts.text()
        switches["fresh_splits"].click()
        assert "do not keep those released as “1”" in dialog.outcome.warning.text()
        switches["splits"].click()
        assert not dialog.options.fresh_splits
        dialog.reject()

    def release_afresh(dialog):
        user.type("2")
        dialog.fresh_splits.click()
        user.expect_message(0)
        user.click(dialog.freeze)

    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    in_dialog(before)
    user.window.run_command("show_agreement")
    user.expect_to_type("1")
    user.window.run_command("release")
    in_dialog(after)
    user.expect_dialog(release_afresh)
    user.window.run_command("release")
    assert "do not keep those released as “1”" in user.messages[0]
    assert [entry.body.name for entry in user.project.corpus.log.standing(Release)] == ["2"]


def offered(combo):
    return [combo.itemData(at) for at in range(combo.count()) if combo.model().item(at).isEnabled()]


def test_spans_and_context_are_offered_only_where_there_are_any(user, in_dialog, tmp_path):
    def plain(dialog):
        assert "conll" not in offered(dialog.choices.format) and "spans" not in offered(dialog.choices.format)
        assert dialog.choices.switches["context"].isHidden()
        user.press("Escape")

    def plan(dialog):
        choices = dialog.choices
        user.choose(choices.format, "conll")
        assert offered(choices.question) == ["words"]
        user.choose(choices.format, "fasttext")
        assert (dialog.options.question, "words" in offered(choices.question)) == ("tone", False)
        user.choose(choices.format, "spans")
        choices.switches["context"].click()
        choices.switches["no_text"].click()
        assert not dialog.options.context and dialog.export.isEnabled()
        choices.switches["no_text"].click()
        user.click(dialog.export)

    in_dialog(plain)
    study(tmp_path / "study.odio", posts={"b": "buenos días"}).close()
    user.open(tmp_path / "study.odio")
    in_dialog(plan)
    assert [(row["id"], row["start"], row["post"]) for row in read_table(tmp_path / "out.csv")] == [
        ("b", "", "buenos días")
    ]
