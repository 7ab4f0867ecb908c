"""Files that are easily misread, each through the real dialog. They are invented and model-labelled."""

from pathlib import Path

import pytest

from odio_desktop.corpus.entries import Decision
from tests.support import gold, write_table
from tests.ui.test_import_dialog import importing, settled

CASES = Path(__file__).parents[1] / "fixtures" / "cases"
# The items, and the votes on each question or option. The rest have 6, and 18 on one question.
EXPECTED = {
    "yes-counts.csv": (6, [18] * 4),
    "voter-and-question-in-header.csv": (6, [18, 18]),
    "parallel-lists.json": (6, [18, 9]),
    "several-labels-in-a-cell.csv": (6, [18] * 3),
    "a-row-per-ticked-label.csv": (6, [18] * 3),
    "nothing-ticked.csv": (6, [18] * 2),
    "newer-answer-first.csv": (2, [4]),
    "placeholder-for-no-vote.csv": (6, [15]),
    "toloka-control-tasks.tsv": (5, [15]),
    "appen-test-questions.csv": (5, [15]),
    "doccano-with-own-ids.zip": (6, [18] * 3),
    "short-windows-1252.csv": (2, [4]),
}
ANSWERS = {
    "yes-counts.csv": "said yes",
    "a-row-per-ticked-label.csv": "ticked all that apply",
    "nothing-ticked.csv": "ticked none",
}
ON_THE_FIRST_PAGE = {
    "sheet-per-voter.xlsx": "left out: “Read me”",
    "toloka-control-tasks.tsv": "control",
    "appen-test-questions.csv": "control",
    "short-windows-1252.csv": "Mañana",
    "prodigy-review.jsonl": "decided",
}
LABELS = {"decimal-comma.csv": {"0", "0.25", "0.5", "1"}, "one-hot.csv": {"plain", "ironic"}}


def pick_reading(user, dialog, words):
    question = dialog.overview.readings.questions[-1]
    next(button for button in question.buttons if words in button.text()).click()
    settled(user, dialog)
    return question


def answer(user, dialog, words):
    buttons = dialog.overview.readings.questions[0].buttons
    assert not (dialog.accept_button.isEnabled() or any(button.isChecked() for button in buttons))
    if pick_reading(user, dialog, words).numbers:
        assert not dialog.accept_button.isEnabled()
        user.press("3", "Tab")
        settled(user, dialog)


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.iterdir() if path.suffix != ".md"))
def test_each_case_gives_its_result(user, empty, name):
    def accept(dialog):
        if name in ANSWERS:
            answer(user, dialog, ANSWERS[name])
        assert dialog.overview.isVisible() and dialog.plan, dialog.trial.problem
        assert ON_THE_FIRST_PAGE.get(name, "") in dialog.overview.samples.toPlainText()
        user.click(dialog.accept_button)

    importing(user.open(empty.path), [CASES / name], accept)
    corpus = user.project.corpus
    every = [*corpus.answers.values()]
    assert (len(corpus.items), [each.counts.sum() for each in every]) == EXPECTED.get(name, (6, [18]))
    assert all(corpus.items.texts)
    assert every[0].votes.voter_count == (0 if name == "yes-counts.csv" else every[0].counts[0].sum())
    assert len(corpus.log.live(Decision)) == (6 if name == "prodigy-review.jsonl" else 0)
    if name in LABELS:
        assert {*every[0].question.label_keys} == LABELS[name]
    if name == "newer-answer-first.csv":
        assert gold(user.project, "t0", "label") == ("0", "crowd")


def test_numbers_are_offered_as_a_scale_and_the_choice_can_be_changed(user, empty):
    def as_scale(dialog):
        for chosen, level in ((1, "ordinal"), (0, "nominal"), (1, "ordinal")):
            dialog.overview.readings.questions[0].buttons[chosen].click()
            settled(user, dialog)
            assert [*dialog.plan.summary.new_levels.values()] == [level]
        user.click(dialog.accept_button)

    importing(user.open(empty.path), [CASES / "ratings.csv"], as_scale)
    assert user.project.corpus.scheme.questions[0].level == "ordinal"


def test_a_final_label_is_left_out_and_offered_as_decisions(user, empty):
    def decisions(dialog):
        settled(user, dialog)
        dialog.origin.me.click()
        dialog.origin.blind.click()
        user.wait(lambda: dialog.plan)
        user.click(dialog.accept_button)

    def votes(dialog):
        assert "label_final" in dialog.overview.readings.final_labels.text()
        dialog.overview.readings.final_labels.click()
        user.expect_dialog(decisions)
        user.click(dialog.accept_button)

    importing(user.open(empty.path), [CASES / "final-label-beside-voters.csv"], votes)
    corpus, author = user.project.corpus, user.window.workspace.session.author
    assert [(e.author, e.body.mode) for e in corpus.log.live(Decision)] == [(author, "blind")] * 6
    assert corpus.answers_to().counts.sum() == 18 and not corpus.items.has_context


def test_sheets_and_the_header_can_be_chosen(user, empty, tmp_path):
    def without_a_sheet(dialog):
        sheets = {action.text(): action for action in dialog.choices.sheets_menu.actions()}
        assert [name for name, action in sheets.items() if not action.isChecked()] == ["Read me"]
        sheets["east"].trigger()
        settled(user, dialog)
        assert dialog.overview.sentence.text() == "6 tweets, 2 voters each, 1 question"
        user.press("Esc")

    def without_a_header(dialog):
        user.choose(dialog.choices.header, False)
        settled(user, dialog)
        assert dialog.preview.item(1, 0).text() == "text"
        user.press("Esc")

    importing(user.open(empty.path), [CASES / "sheet-per-voter.xlsx"], without_a_sheet)
    importing(user, [write_table(tmp_path / "t.csv", ["text"], [["Hoy llueve"]])], without_a_header)


def test_convabuse_needs_no_scheme_file(user, empty, real_data):
    def accept(dialog):
        pick_reading(user, dialog, "on a scale")
        user.click(dialog.accept_button)

    importing(user.open(empty.path), [real_data / "convabuse/ConvAbuseEMNLPfull.csv"], accept)
    corpus = user.project.corpus
    assert (len(corpus.items), corpus.answers["is_abuse"].counts.sum()) == (4185, 12411)
    assert corpus.scheme.context == ("prev_agent", "prev_user", "agent")
    alphas = [user.project.alphas(key).current["crowd"].value for key in ("is_abuse", "type.sexist")]
    assert alphas == pytest.approx([0.65916, 0.65133], abs=5e-6)
