import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from odio_desktop import Project
from odio_desktop.agreement.audit_sample import plan_audit
from tests.kinds import study
from tests.support import gold, import_text, read_workbook, small_project

ME = "Adjudicator 1"
ITEMS = [(f"t{n}", f"{'una rata' if n % 2 else 'un gato'} <b>{n}</b>", 2, 1) for n in range(60)]


def open_corpus(user, path):
    user.open(path).window.run_command("show_corpus")
    user.wait(user.window.workspace.current.isVisible)
    return user.window.workspace.current


@pytest.fixture
def screen(user, tmp_path):
    with small_project(tmp_path, ITEMS) as made:
        for number in range(8):
            made.decide(f"t{number}", {"hate": "1"}, by=ME if number else "Luis")
    return open_corpus(user, made.path)


def listed(screen):
    return [screen.state.corpus.items.ids[row] for row in screen.view.table.cells.rows]


def tick(screen, column, title):
    group = screen.facets.groups[column]
    item = next(each for at in range(group.childCount()) if (each := group.child(at)).text(0) == title)
    count, place = item.text(1), screen.facets.visualItemRect(item).center()
    QTest.mouseClick(screen.facets.viewport(), Qt.MouseButton.LeftButton, pos=place)
    return count


def choose(menu, title):
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text() == title).trigger()


def test_find_my_decisions_change_three_and_export_them(user, screen, tmp_path, monkeypatch, qtmodeltester):
    assert [tick(screen, *each) for each in (("gold", "Hate"), ("by", "Me"), ("when", "Today"))] == [*"877"]
    user.press("Ctrl+F")
    user.type('"una rata"')
    user.press("Return")
    assert (listed(screen), screen.count.text()) == (["t1", "t3", "t5", "t7"], "4 of 60 tweets")
    user.press("2", "Down", "2", "2")
    assert [gold(user.project, item)[0] for item in listed(screen)] == [*"0100"]
    assert (screen.count.text(), screen.update_list.text()) == (
        "4 of 60 tweets",
        "Update the list (3 changes)",
    )
    qtmodeltester.check(screen.view.table.cells)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "out"), ""))
    user.click(screen.export)
    _, *rows = read_workbook(tmp_path / "out.xlsx")
    assert [row[0] for row in rows] == listed(screen)
    assert rows[0][1:7] == ["una rata <b>1</b>", "Not hate", "Expert", 2, 1, ME]
    user.press("Up", "Ctrl+Z")
    assert user.window.workspace.current is screen and screen.state.row == 7
    user.click(screen.update_list)
    assert listed(screen) == ["t3", "t7"]
    user.click(screen.show_all)
    assert len(listed(screen)) == 60 and not screen.search.edit.text()


def test_only_rows_that_were_on_screen_count_as_seen(user, screen):
    screen.grab()
    user.press("Z", "B", "Ctrl+End", "1")
    screen.view.table.setCurrentIndex(screen.view.table.cells.index(8, 0))
    user.press("1")
    decisions = user.project.corpus.answers["hate"].decisions
    assert [decisions[row][0].body.mode for row in (59, 8)] == ["blind", "assisted"]


def test_a_view_is_saved_by_name_and_its_columns_are_remembered(user, screen):
    choose(screen.columns, "Note")
    tick(screen, "by", "Me")
    screen.view.table.horizontalHeader().sectionClicked.emit(0)
    screen.search_for("gato")
    view, path = screen.state.view, user.project.path
    user.expect_to_type("Cats & me")
    choose(screen.saved, "Save this view…")
    screen = open_corpus(user, path)
    assert "note" in screen.view.table.cells.keys and len(listed(screen)) == 60
    choose(screen.saved, "Cats && me")
    assert (screen.state.view, screen.search.edit.text(), listed(screen)) == (
        view,
        "gato",
        ["t2", "t4", "t6"],
    )


def test_the_list_goes_to_bulk_to_packets_and_to_the_queue(user, screen, tmp_path, monkeypatch):
    def decide(dialog):
        dialog.answer.setCurrentIndex(1)
        dialog.accept()

    def share(dialog):
        dialog.people.setText("Eva")
        dialog.accept()

    screen.search_for("rata")
    user.press("Ctrl+End", "Space", "Up", "Space")
    user.expect_dialog(decide)
    user.press("D")
    assert [gold(user.project, f"t{n}")[0] for n in (55, 57, 59)] == [None, "0", "0"]
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    user.expect_dialog(share)
    user.window.run_command("share_list")
    with Project.open(next(tmp_path.glob("*-packets/*.odio"))) as packet:
        assert packet.corpus.packet.rows.nonzero()[0].tolist() == [*range(1, 60, 2)]
    user.window.run_command("queue_list")
    assert user.screen.isVisible() and sorted(user.state.cursor.rows) == [*range(1, 60, 2)]


def test_it_follows_work_done_elsewhere(user, screen):
    tick(screen, "by", "Me")
    user.press("Down", "Return", "2", "Ctrl+2")
    assert (screen.state.row, screen.state.cell("gold", 2)) == (2, "Not hate")
    with Project.open(user.project.path) as other:
        import_text(other, "id,text\nnew,Otra\n")
    user.window.workspace.session.refresh()
    assert (screen.count.text(), screen.state.row) == ("7 of 61 tweets", 2)


def test_ticks_open_on_decide_and_an_audit_refuses_another_question(user, tmp_path, qtmodeltester):
    with study(tmp_path / "kinds.odio") as made:
        made.commit(plan_audit(made.corpus, "tone", 3, "Eva", hold_out=True, seed=0))
    screen = open_corpus(user, made.path)
    for key in ("tone", "words", "strength"):
        user.choose(screen.question, key)
        qtmodeltester.check(screen.view.table.cells)
    user.press("3")
    assert user.status_line == "Not asked in this audit."
    user.press("Q", "Down", "1")
    assert user.screen.isVisible() and (user.item, user.state.question) == ("b", "tone.irony")


@pytest.mark.parametrize("items", [[], ITEMS])
def test_every_key_with_nothing_listed_in_the_smallest_window(user, tmp_path, qtmodeltester, items):
    with small_project(tmp_path, items) if items else Project.create(tmp_path / "empty.odio") as made:
        pass
    screen = open_corpus(user, made.path)
    user.window.resize(user.window.minimumSize())
    screen.search_for("nada")
    qtmodeltester.check(screen.view.table.cells)
    user.press("1", "U", "S", "N", "X", "Space", "Ctrl+A", "D", "Return", "Q", "B", "Ctrl+Shift+E", "Esc")
    assert user.status_line.startswith("The list is empty") and screen.view.empty.isVisible()
    assert screen.minimumSizeHint().width() <= user.window.width()
    user.window.resize(1366, 768)


def test_a_malformed_query_lists_nothing_and_a_small_or_gets_a_hint(user, screen):
    screen.search_for('"una')
    assert (listed(screen), screen.count.text()) == ([], "") and "quotation" in screen.view.empty.text()
    screen.search_for("rata or gato")
    assert "OR in capitals" in screen.search.message.text()
    screen.search_for("rata OR gato")
    assert len(listed(screen)) == 60 and not screen.search.message.text()
    user.click(screen.blind)
    assert user.status_line == "Blind is on."


def test_a_decision_says_which_follow_up_it_opens(user, tmp_path):
    parent = {"key": "hate", "labels": [{"key": "yes"}, {"key": "no"}]}
    child = {**parent, "key": "aimed", "when": {"question": "hate", "label": "yes"}}
    with study(tmp_path / "p.odio", [parent, child], {"a": "una", "b": "otra"}, {}) as made:
        pass
    open_corpus(user, made.path).setFocus()
    user.press("1")
    assert user.status_line.endswith("also asked: aimed")
    user.press("2")
    assert "also asked" not in user.status_line
