from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from odio_desktop.corpus.scheme import Condition, Label, Question, Scheme
from odio_desktop.scheme.files import load_scheme, write_scheme
from odio_desktop.ui.scheme import dialog as scheme_dialog
from odio_desktop.ui.scheme.label_rows import join_aliases, split_aliases
from tests.free_texts import topic_project
from tests.kinds import study
from tests.support import gold, import_text


def in_dialog(user, plan, command="scheme"):
    user.expect_dialog(plan)
    user.window.findChild(QAction, command).trigger()
    user.check_dialogs()


def retype(user, field, text):
    field.setFocus()
    field.selectAll()
    user.type(text)


def effect(user, dialog, places=(0, 1, 2, 4)):
    user.wait(lambda: not dialog.effect.busy)
    table = dialog.effect.table
    return [[table.item(line, place).text() for place in places] for line in range(table.rowCount())]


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


def test_each_kind_is_made_with_just_its_own_fields(user, empty):
    def paste(listing):
        listing.keys.setPlainText("\n".join(f"option {number}" for number in range(40)))
        user.click(listing.add)

    def build(dialog):
        assert not dialog.context_button.isVisible()
        for kind in ("multiple", "scale", "spans"):
            user.click(dialog.questions.add)
            form = dialog.form
            user.choose(form.kind, kind)
            assert form.scale.isVisibleTo(form) == (kind == "scale")
            assert not any(line.free_text.isVisibleTo(form) for line in form.labels.rows)
            if kind == "multiple":
                user.expect_dialog(paste)
                user.click(form.labels.add_several)
            elif kind == "scale":
                form.top.setValue(7)
                user.click(form.number)
                form.when.setCurrentIndex(form.when.findText("When option 39 is ticked in question_1"))
        save(user, dialog)

    in_dialog(user.open(empty.path), build)
    ticks, scale, spans = user.project.corpus.scheme.declared.questions
    assert (ticks.kind, len(ticks.labels), spans.kind, spans.labels) == ("multiple", 40, "spans", ())
    assert (scale.level, scale.rule, scale.label_keys) == ("ordinal", "median", tuple("1234567"))
    assert scale.when == Condition("question_1", "option 39")


def test_a_question_in_use_can_become_a_scale_and_the_median_shows_its_effect(user, empty):
    def edit(dialog):
        kinds = dialog.form.kind.model()
        assert [kinds.item(at).isEnabled() for at in range(4)] == [True, False, True, False]
        user.choose(dialog.form.kind, "scale")
        assert effect(user, dialog) == [["score", "0", "2", ""]]
        user.choose(dialog.form.rule, True)
        assert effect(user, dialog) == [["score", "0 → 1", "2 → 1", ""]]
        save(user, dialog)

    import_text(empty, "id,text,score,count\na,uno,low,1\na,uno,mid,2\nb,dos,low,1\nb,dos,top,2\n")
    in_dialog(user.open(empty.path), edit)
    assert gold(user.project, "a", "score") == ("mid", "crowd")


def test_context_columns_are_chosen_and_ordered(user, empty):
    def choose(context):
        for place in (0, 1):
            context.list.item(place).setCheckState(Qt.CheckState.Checked)
        user.click(context.down)
        context.model_reads.setChecked(True)
        user.click(context.use)

    def edit(dialog):
        user.expect_dialog(choose)
        user.click(dialog.context_button)
        save(user, dialog)

    import_text(empty, "id,text,north,south,west\na,uno,n,s,w\n", role="items")
    in_dialog(user.open(empty.path), edit)
    scheme = user.project.corpus.scheme
    assert (scheme.context, scheme.model_reads_context) == (("south", "north"), True)


def test_deciding_goes_on_after_renaming_the_question_on_screen(user, small):
    def rename(dialog):
        user.choose(dialog.task, "question")
        retype(user, dialog.keys, "odio")
        assert effect(user, dialog) == [["odio", "2", "4", "was “hate”"]]
        save(user, dialog)

    in_dialog(user.open(small.path), rename, "rename")
    assert "the renaming of “hate” to “odio”" in user.status_line
    item = user.item
    user.press("1")
    assert gold(user.project, item, "odio") == ("1", "expert")


def test_merging_and_splitting_show_their_effect_first(user, tmp_path):
    def merge(dialog):
        user.choose(dialog.task, "merge")
        assert "Options cannot be merged" in dialog.effect.state.text()
        user.choose(dialog.question, "strength")
        for place in (1, 2):
            dialog.labels.item(place).setCheckState(Qt.CheckState.Checked)
        assert effect(user, dialog, range(4))[0] == ["strength", "1 → 2", "2 → 1", "0.000"]
        save(user, dialog)

    def split(dialog):
        user.choose(dialog.question, "strength")
        user.choose(dialog.task, "split")
        retype(user, dialog.keys, "1a, 1b")
        assert effect(user, dialog)[0][3].startswith("1 tweet to review")
        assert "distances in steps change" in dialog.effect.remarks.text()
        save(user, dialog)

    study(tmp_path / "kinds.odio").close()
    in_dialog(user.open(tmp_path / "kinds.odio"), merge, "rename")
    in_dialog(user, split, "rename")
    assert user.project.corpus.scheme.require("strength").label_keys == ("1", "1a", "1b", "2", "4", "5")
