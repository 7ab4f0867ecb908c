import pytest
from PySide6.QtWidgets import QFileDialog, QMenu

from odio_desktop.corpus.voter_attributes import voter_attributes
from tests.support import SMALL, gold, write_table, write_votes


def importing(user, files, plan):
    """Open the dialog on these files, and run `plan(dialog)` once it has tried them out."""
    user.expect_dialog(lambda dialog: (settled(user, dialog), plan(dialog)))
    user.window.workspace.import_files(files)


def settled(user, dialog):
    user.wait(lambda: not dialog._background.busy)
    return dialog.outcome.toPlainText()


def pick_role(user, dialog, column, *titles):
    dialog.preview.offer_roles(column)
    menu = dialog.preview.roles_menu
    for title in titles:
        action = next(action for action in menu.actions() if action.text().startswith(title))
        # In PySide 6.9, `action.menu()` makes the submenu unusable once Python lets go of the action.
        menu = next((each for each in menu.findChildren(QMenu) if each.menuAction() is action), None)
    dialog.preview.roles_menu.close()
    action.trigger()
    return settled(user, dialog)


def pick_meaning(user, dialog, question, typed, title):
    chooser = dialog.values.choosers[question, typed]
    chooser.activated.emit(chooser.findText(title))
    return settled(user, dialog)


def test_columns_and_labels_can_be_corrected(user, small, tmp_path):
    rows = [("x", "<b>Uno</b>", "p", "mal"), ("x", "<b>Uno</b>", "q", "mal"), ("x", "<b>Uno</b>", "r", "?")]
    file = write_table(tmp_path / "odd.csv", ("código", "dicho", "quién", "juicio"), rows)

    def correct(dialog):
        assert "Choose each column" in settled(user, dialog)
        assert dialog.preview.isVisible() and dialog.preview.item(1, 1).text() == "<b>Uno</b>"
        for column, titles in enumerate([["Id"], ["Text"], ["Voter"], ["Label", "hate:"]]):
            outcome = pick_role(user, dialog, column, *titles)
        assert "“mal” (2 rows) is not a label of hate" in outcome
        pick_meaning(user, dialog, "hate", "mal", "Hate")
        assert "more of the same, or a new round" in pick_meaning(user, dialog, "hate", "?", "No label")
        assert not dialog.accept_button.isEnabled()
        user.choose(dialog.origin.round, "1")
        assert "3 rows read = 2 taken + 1 left out (no label: 1)" in settled(user, dialog)
        user.click(dialog.accept_button)

    importing(user.open(small.path), [file], correct)
    assert gold(user.project, "x") == ("1", "crowd")


def test_a_new_round_is_kept_beside_the_first(user, small, tmp_path):
    def new_round(dialog):
        user.expect_to_type("ties")
        user.choose(dialog.origin.round, None)
        settled(user, dialog)
        user.click(dialog.accept_button)

    importing(user.open(small.path), [write_votes(tmp_path / "more.csv", [(*SMALL[3][:2], 4, 0)])], new_round)
    assert user.project.corpus.rounds == ["1", "ties"]


def test_decisions_are_credited_to_the_name_typed_and_undone_by_the_importer(user, small, tmp_path):
    def as_decisions(dialog):
        user.choose(dialog.choices.role, "decisions")
        assert "need an adjudicator" in settled(user, dialog)
        dialog.origin.by.setFocus()
        user.type("Adjudicator 2")
        assert dialog.plan is None
        user.wait(lambda: dialog.plan)
        user.press("Return")

    importing(
        user.open(small.path), [write_table(tmp_path / "d.csv", ("id", "hate"), [("a", "no")])], as_decisions
    )
    assert user.project.corpus.answers["hate"].decisions[0][0].author == "Adjudicator 2"
    user.expect_message()
    user.press("Ctrl+Z")
    assert gold(user.project, "a") == (None, "ambiguous")


def test_a_broken_file_is_explained_and_can_be_removed(user, small, tmp_path, monkeypatch):
    broken, texts = tmp_path / "broken.csv", write_table(tmp_path / "t.csv", ("text",), [("Hola",)])
    broken.write_text('id,text\n1,"never closed\n')
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(broken), str(texts)], ""))

    def remove(dialog):
        assert "“broken.csv”, line 2" in settled(user, dialog)
        user.press("Return")
        assert dialog.isVisible()
        user.click(dialog.remove)
        assert "Adds 1 item" in settled(user, dialog)
        user.press("Esc")

    importing(user.open(small.path), [], remove)
    assert len(user.project.corpus.items) == len(SMALL)


def test_a_file_can_replace_an_earlier_ones_counts(user, empty, tmp_path):
    header = ("id", "text", "hate", "not hate")
    empty.import_files([write_table(tmp_path / "counts.csv", header, [("1", "a", 2, 1)])])

    def replace(dialog):
        assert "Replaces counts.csv" in settled(user, dialog)
        assert dialog.origin.replaces.isVisible()
        user.choose(dialog.origin.replaces, "counts.csv")
        assert "Replaced: 3 earlier votes" in settled(user, dialog)
        user.click(dialog.accept_button)

    importing(user.open(empty.path), [write_table(tmp_path / "new.csv", header, [("1", "a", 3, 1)])], replace)
    assert user.project.corpus.answers["hate"].counts.tolist() == [[3, 1]]


def test_kinds_empty_cells_and_context_are_chosen(user, empty, tmp_path):
    header = ("id", "parent", "text", "voter", "tone", "size")
    answers = [("p", "irony;anger", 4), ("q", "irony", 5), ("r", "", 3)]
    file = write_table(
        tmp_path / "v.csv", header, [("1", "Llueve otra vez", "Qué bien", *a) for a in answers]
    )

    def choose(dialog):
        for column, key in ((4, "tone"), (5, "size")):
            user.expect_to_type(key)
            outcome = pick_role(user, dialog, column, "Label", "A new question")
        assert "an empty cell may mean" in outcome
        user.choose(dialog.choices.empty, True)
        assert "choose “Scale”" in settled(user, dialog)
        user.choose(dialog.kinds.question, "size")
        user.choose(dialog.kinds.kind, "ordinal")
        settled(user, dialog)
        dialog.choices.turns.click()
        assert "New scale size" in settled(user, dialog)
        user.click(dialog.accept_button)

    importing(user.open(empty.path), [file], choose)
    corpus = user.project.corpus
    assert (corpus.scheme.context, gold(user.project, "1", "size")) == (("parent",), ("4", "crowd"))
    assert corpus.answers["tone.irony"].counts.tolist() == [[2, 1]]


def test_a_row_per_tick_needs_a_kind_and_voters_need_their_role(user, empty, tmp_path):
    rows = [(n, f"t{n}", "p", label) for n in range(3) for label in ("irony", "anger")]

    def as_ticks(dialog):
        assert (dialog.kinds.kind.currentIndex(), dialog.plan) == (-1, None)
        user.choose(dialog.kinds.kind, "multiple")
        assert "New tick-all question tone" in settled(user, dialog)
        user.click(dialog.accept_button)

    def as_voters(dialog):
        user.choose(dialog.choices.role, "voters")
        assert "Voters matched: 1. Unmatched: 1." in settled(user, dialog)
        assert not dialog.kinds.isVisible()
        user.click(dialog.accept_button)

    user.open(empty.path)
    importing(user, [write_table(tmp_path / "v.csv", ("id", "text", "voter", "tone"), rows)], as_ticks)
    importing(user, [write_table(tmp_path / "w.csv", ("voter", "age"), [("p", 30), ("z", 41)])], as_voters)
    assert voter_attributes(user.project.corpus.log) == {"age": {"p": "30", "z": "41"}}


def test_a_clean_file_takes_one_sentence_and_one_key(user, empty, tmp_path):
    def read_and_accept(dialog):
        assert dialog.overview.sentence.text() == "6 tweets, 1 to 3 voters each, 1 question"
        shown = dialog.overview.samples.toPlainText()
        assert SMALL[0][1] in shown and "Hate ×2 (v0, v1)   Not hate ×1 (v2)" in shown
        assert not any(each.isVisible() for each in (dialog.preview, dialog.origin, dialog.overview.readings))
        user.press("Return")

    importing(user.open(empty.path), [write_votes(tmp_path / "v.csv")], read_and_accept)
    assert len(user.project.corpus.items) == len(SMALL)


def test_a_source_is_removed_after_its_effect_is_shown(user, small):
    small.decide("b", {"hate": "1"}, by="Eva")

    def agree(dialog):
        assert "Tweets: 6 → 1. Votes: 15 → 0.\nDecisions kept: 1." in dialog.outcome.counts.text()
        user.click(dialog.remove)

    def remove(dialog):
        assert dialog.table.model().index(0, 2).data() == "6 tweets and 15 votes"
        user.expect_dialog(agree)
        user.click(dialog.remove)
        assert not dialog.table.things and not dialog.remove.isEnabled()
        user.press("Esc")

    user.open(small.path).expect_dialog(remove)
    user.window.workspace.commands()["sources"]()
    assert user.project.corpus.items.ids == ["b"] and "the removal of “votes.csv”" in user.status_line
    user.expect_message()
    user.press("Ctrl+Z")
    assert len(user.project.corpus.items) == len(SMALL)


@pytest.mark.parametrize("moved", [False, True])
def test_a_source_is_found_or_asked_for_and_read_again(user, empty, tmp_path, monkeypatch, moved):
    (tmp_path / "elsewhere").mkdir()
    file = write_votes(tmp_path / "elsewhere" / "v.csv")
    importing(user.open(empty.path), [file], lambda _: user.press("Return"))
    user.press("1")
    if moved:
        file = file.rename(tmp_path / "elsewhere" / "moved.csv")
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))

    def as_texts(dialog):
        settled(user, dialog)
        user.choose(dialog.choices.role, "items")
        settled(user, dialog)
        assert "Votes: 15 → 0.\nDecisions kept: 1." in dialog.overview.samples.toPlainText()
        user.click(dialog.accept_button)

    def read_again(dialog):
        user.expect_dialog(as_texts)
        user.click(dialog.again)
        assert [(facts["number"], facts["kind"]) for _, facts in dialog.table.things] == [(2, "items")]
        user.press("Esc")

    user.expect_dialog(read_again)
    user.window.workspace.commands()["sources"]()
    assert user.project.corpus.items.ids == [item for item, *_ in SMALL]
    assert "the new reading of “v.csv”" in user.status_line
