"""All examples are invented and model-labelled."""

from itertools import count

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from tests.support import small_project

TIMES = count(1000, 40)


def send(user, kind, key, time, marked=False):
    keys, text = QKeySequence(key)[0], key.lower() if len(key) == 1 else ""
    event = QKeyEvent(kind, keys.key(), keys.keyboardModifiers(), text, marked)
    event.setTimestamp(time)
    QApplication.sendEvent(user._focus(), event)


@pytest.fixture(params=["marked as repeats", "unmarked, as from X11"])
def repeat(user, request):
    def repeat(key, times=4):
        marked = request.param == "marked as repeats"
        for _ in range(times):
            time = next(TIMES)
            send(user, QEvent.Type.KeyRelease, key, time, marked)
            send(user, QEvent.Type.KeyPress, key, time, marked)

    return repeat


@pytest.fixture
def hold(user, repeat):
    """Returns the number of actions that were saved."""

    def hold(key):
        before = actions(user)
        send(user, QEvent.Type.KeyPress, key, next(TIMES))
        repeat(key)
        send(user, QEvent.Type.KeyRelease, key, next(TIMES))
        return actions(user) - before

    return hold


def actions(user):
    return len({entry.action for entry in user.project.corpus.log})


@pytest.fixture
def at_work(user, tmp_path):
    with small_project(tmp_path, [(f"t{n}", f"Vaya mierda {n}", 1, 1) for n in range(12)]) as project:
        return user.open(project.path)


def test_a_held_key_writes_once_and_a_second_press_writes_again(at_work, hold):
    keys = ("1", "1", "U", "S", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert [hold(key) for key in keys] == [1] * len(keys)
    at_work.press("Ctrl+4", "Return")
    assert [hold(key) for key in "1S"] == [1, 1]


def test_moving_and_typing_repeat_but_a_command_is_not_typed(at_work, hold):
    assert (hold("Down"), at_work.state.cursor.place) == (0, 5)
    hold("N")
    assert at_work.screen.remarks.note.hasFocus() and at_work.screen.remarks.note.text() == ""
    hold("A")
    assert at_work.screen.remarks.note.text() == "aaaaa"


def test_a_held_key_does_not_answer_the_dialog_that_it_opened(at_work, repeat):
    def exclude(dialog):
        repeat("X")
        repeat("Return")
        assert dialog.isVisible() and dialog.field.currentText() == "Unintelligible"
        at_work.press("Return")

    at_work.expect_dialog(exclude)
    at_work.press("X")
    repeat("Return")
    assert at_work.project.corpus.excluded.sum() == 1 and not at_work.state.answers.decisions


def test_a_held_enter_saves_one_expression(at_work, hold):
    at_work.press("Ctrl+6")
    pane = at_work.window.workspace.current.annotate
    at_work.wait(lambda: pane.texts.things)
    pane.lemma.setFocus()
    assert [hold("Return"), hold("Return")] == [1, 1]
