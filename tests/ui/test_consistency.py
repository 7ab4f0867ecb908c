import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from odio_desktop import Project
from odio_desktop.corpus.retests import paused_retest
from tests.adjudication.test_consistency import HATE, TEXTS, decide
from tests.kinds import TONE, WORDS, study
from tests.support import gold, read_workbook

ME = "Adjudicator 1"


def opened(user, tmp_path, question, texts=TEXTS, **answers):
    with study(tmp_path / "p.odio", [question], texts, {}) as project:
        decide(project, question["key"], by=ME, **answers)
    user.open(tmp_path / "p.odio")


def consistency(user):
    user.window.workspace.show_screen("corpus")
    screen = user.window.workspace.current
    screen.show_view("consistency")
    user.wait(lambda: "Looking" not in screen.view.summary.text())
    screen.setFocus()
    return screen, screen.view


def pairs(user, view):
    return ["".join(user.project.corpus.items.ids[row] for row in each.rows) for each in view.pairs.things]


def bold(card):
    block = card.text.document().lastBlock()
    return [
        block.text()[each.start :][: each.length] for each in block.textFormats() if each.format.font().bold()
    ]


def test_a_pair_is_changed_or_kept_and_both_can_be_undone(user, tmp_path):
    opened(user, tmp_path, HATE, a="yes", b="no", e="yes", f="no")
    screen, view = consistency(user)
    first = pairs(user, view)
    assert sorted(first) == ["ab", "ef"]
    assert len(screen.shown_rows()) == 4
    view.pairs.go_to(first.index("ab"))
    assert [*map(bold, view.sides)] == [["inmunda"], ["asquerosa"]]
    user.click(view.keep)
    assert pairs(user, view) == ["ef"]
    user.press("Ctrl+Z")
    view.pairs.go_to(first.index("ab"))
    user.click(view.sides[1].take)
    assert (gold(user.project, "b")[0], pairs(user, view)) == ("yes", ["ef"])
    user.click(view.sides[1])
    user.press("1")
    assert (gold(user.project, "f")[0], pairs(user, view)) == ("yes", [])
    size = len(user.project.corpus.log)
    user.press("2")
    assert len(user.project.corpus.log) == size
    user.press("Ctrl+Z")
    assert pairs(user, view) == ["ef"]


def test_the_list_follows_the_search_blind_mode_and_new_decisions(user, tmp_path):
    opened(user, tmp_path, HATE, a="yes", b="no", e="yes")
    user.project.decide("f", {"hate": "no"}, by="Bea")
    screen, view = consistency(user)
    user.choose(view.scope, "everyone")
    user.wait(lambda: len(view.pairs.things) == 2)
    screen.search_for("llueve")
    assert pairs(user, view) == ["ef"]
    screen.search_for("")
    user.click(screen.blind)
    user.wait(lambda: pairs(user, view) == ["ab"])
    user.window.workspace.session.perform(lambda: user.project.decide("c", {"hate": "no"}, by=ME))
    user.wait(lambda: pairs(user, view) == ["ab", "ac"])


@pytest.mark.parametrize(
    ("question", "given", "same", "other"),
    [
        (HATE, "yes", ["1"], ["2"]),
        (TONE, ["irony"], ["1", "Return"], ["2", "Return"]),
        (WORDS, [(0, 4)], ["Right", "Space", "Return"], ["Return"]),
    ],
)
def test_a_retest_is_blind_and_can_be_paused_and_undone(user, tmp_path, question, given, same, other):
    opened(user, tmp_path, question, a=given, b=given)
    key = question["key"]
    user.project.annotate("a", key, by=ME, note="mi nota")
    _, view = consistency(user)
    before = user.project.corpus.answers_to(user.project.corpus.scheme.keys[0]).gold.tolist()

    def begin(dialog):
        card = dialog.question_area.cards[key].view
        assert not any(each.chosen or each.cells or each.badges for each in card.labels)
        user.press(*other, "Ctrl+Z", *same)
        assert dialog.progress.text() == "1 of 2 answered."
        user.press("Esc")

    def finish(dialog):
        user.press(*other)
        user.click(dialog.end)

    user.expect_dialog(lambda _: user.press("Return"))
    user.expect_dialog(begin)
    user.click(view.retest)
    with Project.open(user.project.path) as again:
        assert len(paused_retest(again.corpus, again.corpus.scheme.declared_question(), ME).waiting) == 1
    user.expect_dialog(finish)
    user.click(view.retest)
    assert "the same answer on 1 (50" in view.summary.text()
    assert "could be seen on other screens if it was paused" in view.summary.text()
    assert view.pairs.model().headerData(4, Qt.Orientation.Horizontal, 0) == "In the re-test"
    assert user.project.corpus.answers_to(user.project.corpus.scheme.keys[0]).gold.tolist() == before
    assert len(view.pairs.things) == 1
    user.click(view.sides[0].take)
    assert not view.pairs.things


def test_a_precedent_can_be_visited_and_left(user, tmp_path):
    opened(user, tmp_path, HATE, b="no", c="no")
    user.screen.go_to(0)
    side = user.screen.side
    user.wait(lambda: "asquerosa" in side.precedents.toPlainText())
    for row in (1, 2):
        side.precedents.anchorClicked.emit(QUrl(f"row:{row}"))
    assert (user.item, side.back.isVisible()) == ("c", True)
    user.click(side.back)
    assert (user.item, side.back.isVisible()) == ("a", False)


def test_a_text_is_mended_on_decide_and_brought_back_on_corpus(user, tmp_path):
    broken = "el niÃ±o\xa0dijo\r\nadiÃ³s 😡"
    opened(user, tmp_path, HATE, {"a": "otro", "b": broken})
    user.screen.batches.show_rows([0, 1], "Two", "hate")
    user.screen.go_to(1)

    def repair(dialog):
        assert (dialog.text, dialog.save.isEnabled()) == (broken, False)
        user.click(dialog.offers["Proposed repair"])
        dialog.editor.moveCursor(QTextCursor.MoveOperation.End)
        dialog.editor.insertPlainText("!")
        user.click(dialog.save)

    user.expect_dialog(repair)
    user.press("F2")
    assert (user.item, user.screen.shown_text.text) == ("b", "el niño\xa0dijo\r\nadiós 😡!")
    assert user.state.selection.filter == "picked"
    user.press("H")
    assert "niÃ±o" in user.screen.side.history.toPlainText()
    user.window.workspace.show_screen("corpus")
    user.window.workspace.current.select(1)
    user.expect_dialog(lambda dialog: (user.click(dialog.offers["Original"]), user.click(dialog.save)))
    user.click(user.window.workspace.current.view.card.mend)
    assert user.project.corpus.items.texts[1] == broken


def test_a_double_click_acts_on_one_pair(user, tmp_path):
    opened(user, tmp_path, HATE, a="yes", b="no", e="yes", f="no")
    _, view = consistency(user)
    for button in (view.keep, view.sides[0].take):
        view.grab()  # lays it out
        place = button.mapTo(user.window, button.rect().center())
        QTest.mouseDClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        assert len(view.pairs.things) == 1
        user.press("Ctrl+Z")


def test_the_counts_and_the_export_are_of_pairs(user, tmp_path, monkeypatch):
    opened(user, tmp_path, HATE, a="yes", b="no", e="yes", f="no")
    screen, view = consistency(user)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "out"), ""))
    user.click(screen.export)
    header, *rows = read_workbook(tmp_path / "out.xlsx")
    assert [row[header.index("Pair")] for row in rows] == [*"1122"]
    assert "".join(row[0] for row in rows) == "".join(pairs(user, view))
    assert screen.count.text().startswith("4 of ")
    screen.search_for("llueve")
    assert "leave 1 of 2" in view.summary.text()
    user.expect_dialog(lambda _: user.press("Return"))
    user.expect_dialog(lambda _: user.press("Esc"))
    user.click(view.retest)
    assert "re-test ends: 2" in view.summary.text()
