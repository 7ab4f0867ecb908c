import json

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from odio_desktop.sampling.word_lists import load_lists
from tests.support import read_table, write_table


@pytest.fixture
def files(tmp_path, monkeypatch):
    """The names to choose in the coming file dialogs."""
    names = []
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_, **__: (str(tmp_path / names.pop(0)), ""))
    rows = [(n, f"{'Trolucho' if n % 2 else 'Hola'} {n}", f"2019-01-{n:02}") for n in range(1, 21)]
    write_table(tmp_path / "dump.csv", ("id", "text", "date"), rows)
    return names


def test_sample_with_edited_lists_into_a_new_project(user, files, tmp_path):
    def choose(dialog):
        assert not dialog.pick.isEnabled() and dialog.focusWidget() is dialog.choose
        editor = dialog.editor
        editor.boxes["hateful"].appendPlainText("trolúcho")
        user.choose(editor.group, "racism")
        assert "trolúcho" not in editor.boxes["hateful"].toPlainText()
        dialog.most.setValue(10)
        for button in (editor.save, dialog.choose, dialog.pick):
            user.click(button)

    def take(result):
        assert result.headline.text().startswith("Picked 10 of 20")
        user.click(result.take)

    def accept_import(dialog):
        user.wait(lambda: dialog.plan)
        dialog.accept()

    files += ["lists.toml", "dump.csv", "sample.csv", "new.odio"]
    for plan in (choose, take, accept_import):
        user.expect_dialog(plan)
    user.click(user.window.start.buttons["sample"])
    rows = read_table(tmp_path / "sample.csv")
    assert sum(row["terms"] == "trolúcho" for row in rows) == 8
    assert list(user.project.corpus.items.ids) == [row["id"] for row in rows]
    assert load_lists(tmp_path / "lists.toml").groups["homophobia"]["hateful"][-1] == "trolúcho"


def test_a_failed_sample_keeps_the_dialog_and_edits_are_not_dropped_unasked(user, files, tmp_path):
    def choose(dialog):
        dialog.editor.boxes["insult"].appendPlainText("bobo")
        user.click(dialog.choose)
        user.click(dialog.pick)
        assert dialog.isVisible() and "bobo" in dialog.editor.lists().insults
        dialog.reject()

    files += ["dump.csv", "sample.csv"]
    user.expect_dialog(choose)
    user.expect_message()
    user.expect_message()
    user.window.run_command("sample")
    assert "meets a rule" in user.messages[0] and "not saved" in user.messages[1]
    assert not (tmp_path / "sample.csv").exists()


def test_queries_for_the_lists_on_show_are_copied_and_saved(user, files, tmp_path):
    def choose(dialog):
        dialog.editor.boxes["hateful"].appendPlainText("trolucho")
        user.click(dialog.queries)
        dialog.reject()

    def write(dialog):
        dialog.language.setText("español")
        assert "not a language" in dialog.warning.text() and not dialog.save.isEnabled()
        dialog.language.setText("es")
        user.choose(dialog.limit, 4096)
        user.click(dialog.copy)
        user.click(dialog.save)
        dialog.reject()

    files.append("queries.txt")
    user.expect_dialog(choose)
    user.expect_dialog(write)
    user.expect_message()
    user.window.run_command("sample")
    [query] = (tmp_path / "queries.txt").read_text("utf-8").splitlines()
    assert " OR trolucho OR " in query and query.endswith(" lang:es -is:retweet")
    assert QApplication.clipboard().text() == query


def test_a_sample_asks_before_replacing_an_imported_file(user, small, files, tmp_path):
    def choose(dialog):
        dialog.random.setValue(100)
        user.click(dialog.choose)
        user.click(dialog.pick)
        dialog.reject()

    imported = write_table(tmp_path / "texts.csv", ("id", "text"), [("z", "Un texto")])
    small.import_files([imported])
    files += ["dump.csv", "texts.csv"]
    user.open(small.path).expect_dialog(choose)
    user.expect_message(1)
    user.window.run_command("sample")
    assert "was imported" in user.messages[0] and len(read_table(imported)) == 1


def test_tasks_for_label_studio(user, small, files, tmp_path):
    def choose(dialog):
        assert dialog.outcome.counts.text().startswith("4 tasks")
        user.choose(dialog.tweets, "conflicts")
        assert not dialog.write.isEnabled()
        user.choose(dialog.tweets, "ties")
        dialog.round.setText("Ties")
        user.click(dialog.write)

    files.append("tasks.json")
    user.open(small.path).expect_dialog(choose)
    user.window.run_command("tasks")
    [task] = json.loads((tmp_path / "tasks.json").read_bytes())
    assert (task["data"]["odio_id"], task["data"]["odio_round"]) == ("d", "Ties")
    assert "tasks.xml" in user.status_line and (tmp_path / "tasks.xml").exists()
