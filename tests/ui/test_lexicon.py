"""All examples are invented and model-labelled."""

import pytest

from odio_desktop.softening.lexicon.pairs import training_pairs
from odio_desktop.ui.softening.screen import TOPICS
from tests.support import small_project

TEXTS = ["😀😀 Qué\r\nmierda de <b>día</b>", "Otra mierda", "Vaya zoquete"]


@pytest.fixture
def screen(user, tmp_path):
    with small_project(tmp_path, [(f"t{n}", text, 1, 1) for n, text in enumerate(TEXTS)]) as project:
        user.open(project.path).press("Ctrl+6")
    shown = user.window.workspace.current
    user.wait(lambda: shown.annotate.texts.things)
    return shown


def test_annotate_by_keyboard_undo_and_edit_the_sentence(user, screen):
    pane = screen.annotate
    assert pane.expression.text() == pane.fields["Lemma"].text() == "mierda"
    pane.fields["Euphemistic"].setFocus()
    user.press("Ctrl+A")
    user.type("basura")
    user.press("Alt+Down", "Alt+Up")
    assert pane.fields["Euphemistic"].text() == "basura"
    user.press("Return")
    assert (pane.source.text(), pane.fields["Euphemistic"].text()) == ("t1", "basura")
    user.press("Return", "Ctrl+Z")
    assert pane.source.text() == "t1"
    assert training_pairs(user.project.corpus) == [(TEXTS[0], TEXTS[0].replace("mierda", "basura"))]
    screen.show_topic("pairs")
    user.wait(lambda: not screen.pairs.busy)
    screen.pairs.editor.setFocus()
    user.press("Ctrl+A")
    user.type("Mal asunto")
    user.press("Ctrl+1")
    assert training_pairs(user.project.corpus) == [(TEXTS[0], "Mal asunto")]


def test_undo_reaches_a_saved_sentence_from_its_editor(user, screen):
    user.press("Return")
    screen.show_topic("pairs")
    user.wait(lambda: not screen.pairs.busy)
    drafts = training_pairs(user.project.corpus)
    screen.pairs.editor.setFocus()
    user.type("Mal ")
    user.press("Return")
    assert training_pairs(user.project.corpus) != drafts
    user.press("Ctrl+Z")
    assert training_pairs(user.project.corpus) == drafts


def test_closing_asks_about_an_annotation_that_was_only_typed(user, screen, monkeypatch):
    asked = []
    screen.annotate.fields["Common"].setFocus()
    user.type("caca")
    with monkeypatch.context() as patch:
        patch.setattr("odio_desktop.ui.softening.screen.confirm", lambda _, text, __: asked.append(text))
        assert not user.window.close()
    assert "1 expression" in asked[0]
    user.press("Return")
    assert user.window.workspace.may_close()


def test_an_expression_that_the_finder_missed_is_selected_and_joins_the_lemmas(user, screen):
    pane = screen.annotate
    user.choose(pane.which, "all")
    pane.texts.go_to(2)
    pane.text.setFocus()
    user.press("End", *["Shift+Left"] * 8)
    assert pane.expression.text() == "zoquete"
    user.press("Return")
    screen.show_topic("lemmas")
    assert [(name, len(uses)) for name, uses in screen.lemmas.lemmas.things] == [
        ("mierda", 2),
        ("zoquete", 1),
    ]


def test_every_topic_opens_on_an_empty_project(user, empty):
    user.open(empty.path).press("Ctrl+6")
    screen = user.window.workspace.current
    for topic in TOPICS:
        screen.show_topic(topic)
    assert screen.words.rows.things and not screen.annotate.keep.isEnabled()
