from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from odio_desktop.project.demo import demo_project
from odio_desktop.ui.pages.chart import save_chart


def at_topic(user, topic):
    user.press("Ctrl+3")
    screen = user.window.workspace.current
    screen.show_topic(topic)
    user.wait(lambda: screen.page.blocks and not screen.background.busy)
    return screen


def test_every_topic_shows_and_digits_decide_nothing(user, empty):
    user.open(empty.path)
    assert "Import" in at_topic(user, "voters").page.blocks[0].text
    user.open(demo_project())
    entries = len(user.project.corpus.log)
    for topic in ("coefficients", "pictures", "voters", "audit", "outlook", "derivation", "corpus"):
        assert at_topic(user, topic).page.blocks
        user.press("1", "U")
    assert len(user.project.corpus.log) == entries
    user.press("Ctrl+1", "1")
    assert len(user.project.corpus.log) == entries + 1


def test_a_click_on_a_chart_opens_its_tweets(user, tmp_path):
    card = at_topic(user.open(demo_project()), "pictures").page.cards[1]
    for name in ("chart.png", "chart.svg"):
        save_chart(card.block, tmp_path / name)
    assert QImage(str(tmp_path / "chart.png")).width() == 2000
    assert (tmp_path / "chart.svg").read_text("utf-8").startswith("<svg")
    user.wait(card.view.isVisible)
    QTest.mouseClick(card.view, Qt.MouseButton.LeftButton, pos=QPoint(100, 12))
    assert user.window.workspace.current is user.screen
    assert sorted(user.state.cursor.rows) == card.block.bars[0][2].rows().tolist()


def test_a_voter_is_set_aside_and_brought_back(user):
    screen = at_topic(user.open(demo_project()), "voters")
    votes, table = user.project.corpus.answers_to().counts.sum(), screen.page.table("voters")
    QAbstractItemModelTester(table.model(), QAbstractItemModelTester.FailureReportingMode.Warning, table)
    table.sortByColumn(1, Qt.SortOrder.DescendingOrder)
    table.selectRow(0)
    name, cast = table.table.rows[table.selected][:2]
    assert int(cast) == max(int(row[1]) for row in table.table.rows)
    table.setFocus()
    user.press("Ctrl+C")
    assert f"\n{name}\t{cast}\t" in QApplication.clipboard().text()
    QApplication.clipboard().clear()
    user.expect_to_type("A test")
    user.click(screen.aside)
    assert user.project.corpus.answers_to().counts.sum() == votes - int(cast)
    table = at_topic(user, "voters").page.table("voters")
    table.selectRow([row[0] for row in table.table.rows].index(name))
    user.click(screen.aside)
    assert user.project.corpus.answers_to().counts.sum() == votes


def test_the_report_and_a_release(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "r.html"), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    at_topic(user.open(demo_project()), "coefficients")
    user.press("Ctrl+P")
    assert "Methods" in (tmp_path / "r.html").read_text("utf-8")
    user.expect_to_type("v 1")
    user.window.run_command("release")
    user.expect_dialog(lambda dialog: user.click(dialog.again))
    user.window.run_command("release")
    sums = [(tmp_path / name / "SHA256SUMS").read_text() for name in ("demo-v-1", "demo-v-1-2")]
    assert sums[0] == sums[1] and "gold.csv" in sums[0]
