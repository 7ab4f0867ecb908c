"""Deciding and voting on tick-all questions, scales, spans and long lists of labels, by key and by mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from odio_desktop.corpus.spans import Span
from odio_desktop.ui.adjudication.queue_list import queue_line
from tests.kinds import STRENGTH, TEXTS, TONE, VOTES, WORDS, study
from tests.support import gold
from tests.ui.test_leaks import everything_said

TOPICS = [f"topic {letter}{other}" for letter in "abcde" for other in "abcdefgh"]


def begin(user, tmp_path, *questions, blind=False, **rest):
    with study(tmp_path / "kinds.odio", questions, **rest) as made:
        user.window.settings.set(f"{made.uuid}/blind", blind)
    user.open(made.path)
    user.screen.go_to(0)
    return user.project.corpus


def tone(user, item):
    return [gold(user.project, item, f"tone.{option}") for option in TONE["labels"]]


def spans(user, row):
    return user.project.corpus.answers["words"].gold_spans(row)


def test_only_disputed_options_are_saved_and_in_one_undo_step(user, tmp_path):
    begin(user, tmp_path, TONE)
    view = user.screen.questions["tone"].view
    assert [(each.chosen, each.open, each.cells[0].text) for each in view.labels] == [
        (False, True, "1/3"),
        (True, False, "3/3"),
        (False, False, "0/3"),
    ]
    user.press("1", "3")
    assert user.screen.questions["tone"].view.unsaved and tone(user, "a")[0] == (None, "ambiguous")
    user.press("Return")
    assert tone(user, "a") == [("1", "expert"), ("1", "crowd"), ("1", "expert")]
    assert user.item == "c"
    user.press("Ctrl+Z")
    assert user.item == "a" and [status for _, status in tone(user, "a")] == ["ambiguous", "crowd", "crowd"]


def test_unsaved_ticks_wait_while_one_looks_elsewhere(user, tmp_path):
    begin(user, tmp_path, TONE)
    user.press("1")
    user.screen.go_to(2)
    assert user.state.draft.ticked == set()
    assert "Not saved yet" in queue_line(user.state, 0).summary
    user.screen.go_to(0)
    assert user.state.draft.ticked == {"irony", "anger"}
    user.expect_message(1)
    user.press("Ctrl+W")
    assert user.window.workspace and "not saved" in user.messages[0]


def test_an_enter_too_many_changes_nothing(user, tmp_path):
    corpus = begin(user, tmp_path, TONE)
    user.press("1", "Return")
    user.screen.go_to(0)
    saved = len(corpus.log)
    user.press("Return")
    assert len(corpus.log) == saved


def test_a_blind_set_starts_empty_and_answers_every_option(user, tmp_path):
    corpus = begin(user, tmp_path, TONE, blind=True)
    user.press("M", "A", "Return")
    assert tone(user, "a") == [("0", "expert")] * 3
    assert {each.decisions[0][0].body.mode for each in corpus.answers.values()} == {"blind"}
    assert "Nothing ticked" in user.status_line and "Crowd: anger" in user.status_line


def test_a_note_goes_with_every_option_and_history_tells_the_set_once(user, tmp_path):
    corpus = begin(user, tmp_path, TONE, blind=True)
    user.press("1", "2", "Return", "Shift+N")
    user.type("sure")
    user.press("Return", "H")
    assert {each.decisions[0][0].body.note for each in corpus.answers.values()} == {"sure"}
    user.screen.go_to(0)
    assert user.screen.side.history.toPlainText().count("irony, anger") == 2


def test_a_question_that_depends_on_an_option_is_asked_next(user, tmp_path):
    begin(user, tmp_path, TONE, STRENGTH | {"when": {"question": "tone", "label": "irony"}})
    user.press("1", "Return")
    assert (user.item, user.state.question) == ("a", "strength")


def test_the_digits_of_a_scale_from_zero_are_its_values(user, tmp_path):
    begin(user, tmp_path, STRENGTH | {"labels": [0, 1, 2, 3, 4, 5]})
    assert [each.cells[0].text for each in user.screen.questions["strength"].view.labels] == [*"010101"]
    user.press("0")
    assert gold(user.project, "a", "strength") == ("0", "expert")


def test_enter_takes_the_majoritys_spans(user, tmp_path):
    begin(user, tmp_path, WORDS)
    assert user.screen.tweet.text.spans.shading == ((11, 15, 1.0), (16, 23, 2 / 3))
    user.press("Return")
    assert spans(user, 0) == [Span(11, 23, "insult")] and user.item == "c"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("W Space", [Span(11, 15, "insult")]),
        ("W 2", [Span(11, 23, "threat")]),
        ("W 1", [Span(11, 23)]),
        ("Backspace", []),
        ("W Space Backspace Ctrl+Z", [Span(11, 15, "insult")]),
        ("Backspace M", [Span(11, 23, "insult")]),
        ("Right Space", [Span(0, 1), Span(11, 23, "insult")]),
        ("Right Right Shift+Right 2", [Span(2, 9, "threat"), Span(11, 23, "insult")]),
        ("Right Right Right Space", [Span(7, 23, "insult")]),
        ("Backspace Shift+Left Shift+Left Shift+Left Space Right Left Space", [Span(7, 9), Span(16, 23)]),
    ],
)
def test_spans_are_adjusted_by_keyboard(user, tmp_path, keys, expected):
    begin(user, tmp_path, WORDS)
    user.press(*keys.split(), "Return")
    assert spans(user, 0) == expected


def test_spans_are_adjusted_by_mouse_after_an_emoji(user, tmp_path):
    begin(user, tmp_path, WORDS)
    text = user.screen.tweet.text
    user.wait(text.isVisible)

    def point(offset):
        return text._boxes(offset, offset + 1)[0].center().toPoint()

    QTest.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=point(22))
    assert user.state.draft.spans == [Span(11, 15, "insult")]
    QTest.mousePress(text.viewport(), Qt.MouseButton.LeftButton, pos=point(3))
    QTest.mouseMove(text.viewport(), point(8))
    QTest.mouseRelease(text.viewport(), Qt.MouseButton.LeftButton, pos=point(8))
    user.press("Return")
    assert spans(user, 0) == [Span(2, 15, "insult")]


def test_experts_different_spans_show_side_by_side(user, tmp_path):
    begin(user, tmp_path, WORDS)
    for name, given in (("Ana", "11-15"), ("Bea", "11-23:threat")):
        user.window.workspace.session.perform(
            lambda name=name, given=given: user.project.decide("a", {"words": given}, by=name, mode="blind")
        )
    shown = {pane.toPlainText().splitlines()[0] for pane in user.screen.conflicts.panes[:2]}
    assert shown == {"“rata”  key K", "“rata inmunda” (threat)  key K"}
    user.press("K", "K", "Return")
    assert spans(user, 0) == [Span(11, 23, "threat")]


@pytest.mark.parametrize("question", [TONE, STRENGTH, WORDS], ids=lambda question: question["key"])
def test_a_blind_screen_reads_the_same_whatever_the_votes(user, tmp_path, question):
    readings = []
    for name, votes in (("one", VOTES), ("two", VOTES | {"a": VOTES["c"], "c": VOTES["a"]})):
        (tmp_path / name).mkdir()
        begin(
            user, tmp_path / name, question, blind=True, texts=dict.fromkeys(TEXTS, TEXTS["c"]), votes=votes
        )
        user.press("W", "M", "A")
        user.wait_for_model()
        user.wait(lambda: "plainText: Looking…" not in everything_said(user.screen.side))
        readings.append((set(everything_said(user.window.workspace)), user.screen.tweet.text.spans))
    assert readings[0] == readings[1]


@pytest.mark.parametrize("kind", ["one", "multiple"])
def test_one_of_forty_labels_is_found_by_typing(user, tmp_path, kind):
    votes = {item: {"v1": {"topic": TOPICS[0]}} for item in TEXTS}
    begin(user, tmp_path, {"key": "topic", "kind": kind, "labels": TOPICS}, votes=votes)
    card = user.screen.questions["topic"]
    user.wait(card.finder.isVisible)
    user.press("L")
    user.type("C E")
    assert sum(not each.isHidden() for each in card.labels) == 8
    user.press("Down", "Return", *["Return"] * (kind == "multiple"))
    expected = ("topic.topic eb", "1") if kind == "multiple" else ("topic", "topic eb")
    assert gold(user.project, "a", expected[0]) == (expected[1], "expert")
    assert user.item != "a" and not any(each.isHidden() for each in card.labels)


def test_a_voter_answers_each_kind_under_the_post_and_can_undo_a_set(user, tmp_path):
    corpus = begin(
        user, tmp_path, TONE, STRENGTH, WORDS, texts={"a": TEXTS["a"]}, votes={}, posts={"a": "¿Y?"}
    )
    user.press("Ctrl+4", "Return")
    screen = user.window.workspace.current
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [user.window]
    assert screen.ballot.turns.toPlainText().split() == ["post", "¿Y?"]
    user.press("3", "Return", "Ctrl+Z")
    assert not any(each.counts.any() for each in corpus.answers.values())
    user.press("1", "2", "Return", "4", "Left", "Shift+Left", "1", "Return")
    counts = [each.counts[0].tolist() for each in user.project.corpus.answers.values()]
    assert counts == [[1, 0], [1, 0], [0, 1], [0, 0, 0, 1, 0], [1, 0]]
    assert user.project.corpus.answers["words"].spans[0].majority == [Span(11, 23, "insult")]
    assert screen.voting.row is None


def test_the_turns_stand_above_the_text_and_not_among_the_other_columns(user, tmp_path):
    begin(user, tmp_path, TONE, posts={"a": "<b>¿Y tú?</b>"})
    tweet = user.screen.tweet
    user.wait(tweet.turns.isVisible)
    assert tweet.turns.toPlainText().endswith("<b>¿Y tú?</b>") and tweet.context.isHidden()
    user.screen.go_to(2)
    assert tweet.turns.isHidden()
