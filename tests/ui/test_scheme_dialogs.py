from dataclasses import replace

import pytest
from PySide6.QtGui import QAction

from odio_desktop.corpus.scheme import Label, Question, Scheme
from odio_desktop.scheme.files import load_scheme, write_scheme
from odio_desktop.ui.scheme import dialog as scheme_dialog
from odio_desktop.ui.scheme.label_rows import join_aliases, split_aliases
from tests.free_texts import topic_project
from tests.support import gold


def in_dialog(user, plan, command="scheme"):
    user.expect_dialog(plan)
    user.window.findChild(QAction, command).trigger()
    user.check_dialogs()


def retype(user, field, text):
    field.setFocus()
    field.selectAll()
    user.type(text)


def effect(user, dialog):
    user.wait(lambda: not dialog.effect.busy)
    table = dialog.effect.table
    return [[table.item(line, place).text() for place in range(4)] for line in range(table.rowCount())]


def save(user, dialog):
    effect(user, dialog)
    user.click(dialog.save)


def test_a_built_in_caption_is_shown_in_spanish_and_stored_in_english(user, small, monkeypatch):
    def edit(dialog):
        line = dialog.form.labels.rows[0]
        assert line.caption.text() == "Odio"
        retype(user, line.caption, "Odio")
        assert dialog.draft.build() == user.project.corpus.scheme
        dialog.reject()

    user.open(small.path)
    monkeypatch.setenv("ODIO_LANGUAGE", "es")
    in_dialog(user, edit)


def test_a_new_margin_shows_its_effect_and_is_one_undo_step(user, small):
    def edit(dialog):
        assert effect(user, dialog) == [["hate", "2", "4", ""]]
        assert not dialog.save.isEnabled()
        dialog.form.margin.setValue(1)
        assert not dialog.save.isEnabled()
        assert effect(user, dialog) == [["hate", "2 → 5", "4 → 1", ""]]
        retype(user, dialog.form.labels.rows[0].caption, "<b>Odio")
        user.click(dialog.form.labels.rows[0].down)
        save(user, dialog)

    in_dialog(user.open(small.path), edit)
    assert [label.title for label in user.project.corpus.scheme.require().labels] == ["Not hate", "<b>Odio"]
    assert gold(user.project, "a") == ("1", "crowd")
    user.expect_message()
    user.press("Ctrl+Z")
    assert user.project.corpus.scheme == small.corpus.scheme


def test_refusals_and_faults_are_explained_and_closing_asks(user, small):
    def edit(dialog):
        labels = dialog.form.labels
        assert not dialog.form.key.isEnabled()
        assert not labels.rows[0].key.isEnabled()
        user.click(labels.rows[0].remove)
        assert "used by 8 votes" in dialog.notice.text()
        user.click(dialog.questions.remove)
        assert "used by 15 votes" in dialog.notice.text()
        user.click(labels.add)
        retype(user, labels.rows[2].key, "1")
        assert "two labels with the same key" in dialog.effect.state.text()
        assert not dialog.save.isEnabled()
        user.expect_message(answer=1)
        dialog.reject()
        assert dialog.isVisible()
        user.expect_message()
        dialog.reject()

    in_dialog(user.open(small.path), edit)
    assert user.project.corpus.scheme == small.corpus.scheme


def test_an_empty_project_gets_questions_and_loses_them_again(user, empty):
    def add(dialog):
        dialog.questions.menu.actions()[-1].trigger()
        user.click(dialog.questions.add)
        retype(user, dialog.form.key, "irony")
        user.click(dialog.questions.up)
        save(user, dialog)

    def remove(dialog):
        dialog.questions.list.setCurrentRow(2)
        user.click(dialog.questions.remove)
        save(user, dialog)

    in_dialog(user.open(empty.path), lambda dialog: dialog.reject(), "promote")
    in_dialog(user, add)
    assert user.project.corpus.scheme.keys == ("hate", "irony", "hate_type")
    in_dialog(user, remove)
    assert user.project.corpus.scheme.keys == ("hate", "irony")


def test_a_loaded_file_keeps_what_is_in_use_and_can_be_written_back(user, small, tmp_path, monkeypatch):
    path = tmp_path / "s.toml"
    write_scheme(Scheme((Question("irony", (Label("yes"), Label("no"))),)), path)
    monkeypatch.setattr(scheme_dialog, "choose_file", lambda *_: path)
    monkeypatch.setattr(scheme_dialog, "choose_target", lambda *_, **__: path)

    def load(dialog):
        user.click(dialog.load_button)
        assert "the question “hate”" in dialog.notice.text()
        user.click(dialog.write_button)
        save(user, dialog)

    in_dialog(user.open(small.path), load)
    assert user.project.corpus.scheme == load_scheme(path)
    assert load_scheme(path).keys == ("irony", "hate")


@pytest.mark.parametrize(("version", "margin"), [(0, 2), (1, 3)])
def test_either_of_two_standing_versions_can_be_kept(user, small, version, margin):
    rival = Scheme((replace(small.corpus.scheme.require(), margin=3),))
    small.commit([small.corpus.begin("Another copy").add(rival)])

    def settle(dialog):
        assert dialog.rivals.isVisible()
        dialog.versions.setCurrentIndex(version)
        user.click(dialog.load_version)
        save(user, dialog)

    in_dialog(user.open(small.path), settle)
    assert [e.body.require().margin for e in user.project.corpus.log.standing(Scheme)] == [margin]


def test_promoting_two_free_texts(user, tmp_path):
    def promote(dialog):
        assert not dialog.promote.isEnabled()
        dialog.texts.selectRow(0)
        dialog.texts.selectRow(1)
        retype(user, dialog.caption, "Leisure")
        assert dialog.summary.text() == "6 votes and 1 decision will move to the new label “musica”."
        assert effect(user, dialog) == [["topic", "4", "0", "another gold label on 3 tweets"]]
        user.click(dialog.promote)

    with topic_project(tmp_path) as project:
        in_dialog(user.open(project.path), promote, "promote")
    assert user.project.corpus.scheme.require().labels[-1] == Label(
        "musica", "Leisure", "", ("Música", "comida")
    )
    assert "promotion of free text" in user.status_line


def test_aliases_with_commas_and_quotes_survive_editing():
    aliases = ("sí", "yes, clearly", 'a "b"')
    assert split_aliases(join_aliases(aliases)) == aliases
    assert split_aliases("") == ()
