"""The search field, the concordance and the typical words in the window. The texts are invented."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from odio_desktop.ui.corpus.concordance_offer import ConcordanceOffer
from tests.kinds import WORDS, study
from tests.support import gold, small_project

ITEMS = [
    ("a", "😡😡 una rata zafia", 2, 1),
    ("b", "la rata come y la rata duerme", 0, 3),
    *((f"h{n}", f"esa rata miente {n}", 3, 0) for n in range(20)),
    *((f"n{n}", f"se trata de un año {n}", 0, 3) for n in range(20)),
]


@pytest.fixture
def reader(user, tmp_path):
    with small_project(tmp_path, ITEMS) as made:
        return user.open(made.path)


def settled(user):
    view = user.window.workspace.current.view
    user.wait(lambda: not view.background.busy)
    return view


def point_at(text, offset):
    cursor = text.textCursor()
    cursor.setPosition(text.position_of(offset))
    return text.cursorRect(cursor).center()


def test_a_faulty_query_is_explained_and_a_slow_one_waits_for_enter(reader):
    field = reader.screen.queue.search_field
    reader.press("Ctrl+F")
    reader.type("/ra(ta/")
    reader.press("Return")
    assert "not a regular expression" in field.message.text() and field.edit.hasFocus()
    field.edit.setText("/gat[ao]/")
    reader.wait(lambda: "Press Enter" in field.message.text())
    assert (reader.state.view.query, reader.item) == ("", "a")
    reader.press("Return")
    assert reader.state.row is None and field.message.isHidden() and not field.edit.hasFocus()


def test_the_switch_for_accents_is_beside_the_syntax(reader):
    field = reader.screen.queue.search_field
    field.search_for("záfia")
    for query, rows in (("accents:on záfia", 0), ("záfia", 1)):
        reader.click(field.help)
        field.accents.click()
        assert (reader.state.view.query, len(reader.state.cursor.rows)) == (query, rows)


def test_a_selected_word_opens_its_concordance_where_a_digit_decides(reader):
    text = reader.screen.tweet.text
    QTest.mouseDClick(text.viewport(), Qt.MouseButton.LeftButton, pos=point_at(text, 9))
    offer = text.findChild(ConcordanceOffer).button
    assert offer.isVisible() and not offer.hasFocus() and "“rata”" in offer.text()
    reader.click(offer)
    view = settled(reader)
    assert view.summary.text() == "23 hits in 22 tweets. With no gold label: 1."
    assert [each[:4] for each in view.split.shares] == [("Hate", 0, 20, 21), ("Not hate", 1, 1, 21)]
    assert view.pieces(22)[:3] == ("😡😡 una ", "rata", " zafia")
    assert not view.grab().isNull()
    reader.press("1")
    assert gold(reader.project, "b") == ("1", "expert")
    assert (view.lines.current, view.split.shares[0].tweets) == (2, 21)
    reader.press("Ctrl+Z")
    assert (view.lines.current, view.split.shares[0].tweets) == (0, 20)
    reader.choose(view.sort, "before")
    assert settled(reader).pieces(0).before == "esa "


def test_a_digit_still_decides_while_a_word_is_selected(reader):
    text = reader.screen.tweet.text
    QTest.mouseDClick(text.viewport(), Qt.MouseButton.LeftButton, pos=point_at(text, 9))
    reader.press("2")
    assert gold(reader.project, "a") == ("0", "expert")
    assert not text.findChild(ConcordanceOffer).button.isVisible()


def test_on_a_span_question_selecting_marks_and_a_right_click_offers(user, tmp_path):
    with study(tmp_path / "k.odio", [WORDS]) as made:
        user.open(made.path).screen.go_to(0)
    text, before = user.screen.tweet.text, user.state.draft.spans
    QTest.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=point_at(text, 4))
    offer, marked = text.findChild(ConcordanceOffer), user.state.draft.spans
    assert marked != before and not offer.button.isVisible()
    offer.menu_at(point_at(text, 13)).actions()[0].trigger()
    assert settled(user).pieces(0).hit == "rata"
    user.window.workspace.show_screen("adjudicate")
    assert user.state.draft.spans == marked


def test_blind_neither_view_tells_a_label(reader):
    reader.press("B")
    reader.window.workspace.show_concordance("rata")
    view = settled(reader)
    assert not view.split.shares and "blind: 22" in view.summary.text()
    assert len({view.lines.model().index(at, 1).data() for at in range(23)}) == 1
    reader.window.workspace.current.show_view("typical")
    assert not settled(reader).words.things


def test_a_typical_word_opens_its_concordance_and_the_list_comes_back(reader):
    reader.window.workspace.show_screen("corpus")
    screen, entries = reader.window.workspace.current, len(reader.project.corpus.log)
    screen.show_view("typical")
    view = settled(reader)
    words = [each.word for each in view.words.things]
    assert words == ["esa", "miente", "rata"] and "at least 10.83" in view.summary.text()
    screen.setFocus()
    reader.press("1", "Down", "Return")
    assert len(reader.project.corpus.log) == entries
    assert settled(reader).pieces(0).hit == "miente"
    screen.show_view("typical")
    assert [each.word for each in settled(reader).words.things] == words
