"""What a newcomer meets: few tabs, named figures, and a window that fits in Spanish and zoomed."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QPushButton, QStyleOptionViewItem

from odio_desktop.agreement.figures.question import TOPICS
from odio_desktop.agreement.figures.report import report_html
from odio_desktop.corpus.gold import Status
from odio_desktop.pages.blocks import TableBlock
from odio_desktop.ui.tables import PlainTable, Rows
from odio_desktop.ui.widgets import Dialog, button, row
from tests.support import gold, small_project
from tests.ui.spanish_fit import cut_buttons, cut_in_spanish
from tests.ui.test_agreement import at_topic

MAIN = ["adjudicate", "corpus", "agreement"]


def test_more_holds_the_screens_that_the_project_does_not_use(user, small):
    workspace = user.open(small.path).window.workspace
    tabs, menu = workspace.tabs, workspace.tabs.more.menu()
    assert [tabs.bar.tabText(place) for place in range(tabs.bar.count())] == ["Decide", "Corpus", "Results"]
    menu.aboutToShow.emit()
    assert [action.text().split("\t")[0] for action in menu.actions()] == ["Vote", "Models", "Lexicon"]
    menu.actions()[1].trigger()
    assert (workspace.screen_name, tabs.shown) == ("models", [*MAIN, "models"])
    tabs.bar.setCurrentIndex(0)
    assert (workspace.screen_name, tabs.shown) == ("adjudicate", MAIN)
    user.press("Ctrl+4", "Return", *"222", "Ctrl+1")
    assert tabs.shown == [*MAIN, "vote"]


def test_texts_without_votes_get_the_vote_tab(user, empty, tmp_path):
    (tmp_path / "texts.csv").write_text("id,text\na,uno\nb,dos\n", "utf-8")
    empty.import_files([tmp_path / "texts.csv"])
    assert user.open(empty.path).window.workspace.tabs.shown == [*MAIN, "vote"]
    assert user.screen.progress.done.text() == "0 of 2 dealt with"


def test_the_total_stays_whatever_is_decided(user, demo):
    progress = user.open(demo.path).screen.progress
    done, _, total = progress.done.text().removesuffix(" dealt with").partition(" of ")
    assert int(total) - int(done) == user.state.count("open")
    for key in "1112U21122":
        user.press(key)
        assert progress.done.text() == f"{int(total) - user.state.count('open')} of {total} dealt with"
    before = progress.done.text()
    answers = user.project.corpus.answers.values()
    settled = next(n for n in range(300) if not any(each.ambiguous[n] for each in answers))
    user.screen.go_to(settled)
    user.press("2")
    assert (progress.done.text(), progress.others.text()) == (before, "1 other decided")
    assert progress.checks.isVisible()
    user.choose(user.screen.queue.filter, "open")
    assert not progress.checks.isVisible()


def test_the_enter_hint_says_what_enter_does(user, demo):
    user.open(demo.path).wait_for_model()
    hint = user.screen.enter_hint
    user.wait(lambda: hint.text().startswith("Take"))
    item, place, promised = user.item, user.state.row, hint.text()
    user.press("N")
    assert hint.text() == "End the note"
    user.press("Return", "Return")
    label = user.project.corpus.scheme.require("hate").label(gold(user.project, item)[0])
    assert promised == f"Take “{label.title}”"
    user.screen.go_to(place, "hate")
    entries = len(user.project.corpus.log)
    assert hint.text() == "Keep yours, go on"
    user.press("Return")
    assert len(user.project.corpus.log) == entries


def test_the_guide_is_read_at_full_height_while_deciding(user, small):
    screen, item = user.open(small.path).screen, user.item
    user.press("G", "1")
    user.wait(lambda: screen.guide.text.height() > 0.7 * screen.height())
    assert gold(user.project, item)[1] == "expert" and screen.agreement.isVisible()
    user.press("Ctrl+F")
    assert screen.queue.search.hasFocus() and not screen.guide.isVisible()


def texts_on(widget):
    return [
        each.text()
        for kind in (QLabel, QAbstractButton)
        for each in widget.findChildren(kind)
        if each.isVisible()
    ]


def test_results_asks_for_an_audit_when_nothing_is_open(user, small):
    user.open(small.path).press("Ctrl+3")
    screen = user.window.workspace.current
    user.wait(lambda: "Go to the open tweets" in texts_on(screen.page))
    assert screen.topic == "overview"
    user.click(screen.page.findChild(QPushButton))
    while user.state.row is not None:
        user.press("1")
    user.press("Ctrl+3")
    user.wait(lambda: "4 of 4" in texts_on(screen.page))
    said = " ".join(texts_on(screen.page))
    assert "Unknown" in said and "done" not in said
    user.expect_dialog(lambda dialog: dialog.accept())
    user.click(
        next(each for each in screen.page.findChildren(QPushButton) if each.text() == "Draw an audit…")
    )
    while user.state.row is not None:
        user.press("1")
    errors = at_topic(user, "overview").page.blocks[2]
    assert errors.figure == "0.0%" and "interval" in errors.text


def test_rows_open_on_a_double_click_and_no_key_is_shown(user, demo):
    user.open(demo.path)
    said = texts_on(user.window)
    for topic in ("overview", *TOPICS, "corpus"):
        page = at_topic(user, topic).page
        tables = [block for block in page.blocks if isinstance(block, TableBlock)]
        assert [table.title for table in tables if len(table.picks) != len(table.rows)] == []
        said += [table.title for table in tables]
    said.append(report_html(demo.corpus, "Demo", lambda _: None))
    assert not [text for text in said if "hate_type" in text or "by offensive" in text]
    view = at_topic(user, "derivation").page.cards[0].view
    user.wait(view.isVisible)
    for click in (QTest.mouseClick, QTest.mouseDClick):
        click(
            view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(view.model().index(1, 0)).center()
        )
    decided = (user.project.corpus.answers["hate"].status == Status.EXPERT).nonzero()[0]
    assert user.screen.isVisible() and sorted(user.state.cursor.rows) == decided.tolist()


def test_zoom_scales_controls_and_painted_parts_and_goes_back(user, small):
    screen = user.open(small.path).screen

    def heights():
        parts = (
            screen.queue.filter,
            screen.tweet.blind_switch,
            screen.key_hints["keys"],
            screen.agreement.trend,
        )
        return [*(each.height() for each in parts), screen.questions["hate"].height()]

    user.press("Down")
    QApplication.processEvents()
    before = heights()
    user.press("Ctrl++", "Ctrl++")
    user.wait(lambda: all(now > 1.1 * then for now, then in zip(heights(), before, strict=True)))
    user.press("Ctrl+0")
    user.wait(lambda: heights() == before)


@pytest.mark.parametrize(
    ("text", "reversed_"),
    [("@alguien مرحبا بالعالم!", True), ("RT @alguien: שלום עולם", True), ("dijo سلام y se fue", False)],
)
def test_a_cell_runs_as_its_text_does(qtbot, text, reversed_):
    plain, rows = PlainTable("Table", ["Text"], []), Rows("Table", ["Text"], lambda each: [each])
    plain.fill([[text]])
    rows.show_things([text])
    for table in (plain, rows):
        qtbot.addWidget(table)
        table.itemDelegate().initStyleOption(option := QStyleOptionViewItem(), table.model().index(0, 0))
        assert (option.direction == Qt.LayoutDirection.RightToLeft) == reversed_


def test_a_quoted_right_to_left_tweet_keeps_to_itself(user, tmp_path):
    with small_project(tmp_path, [("a", "مرحبا بالعالم!", 1, 1)]) as project:
        user.open(project.path).press("1")
    assert "“\u2067مرحبا بالعالم!\u2069”" in user.status_line


def test_a_button_that_only_its_english_fits_is_found(user):
    dialog = Dialog(user.window, "Test", 300)
    dialog.setLayout(row(button("Set aside"), undo := button("Undo")))
    dialog.show()
    undo.setFixedWidth(undo.sizeHint().width())
    assert (cut_buttons(dialog), cut_in_spanish(dialog)) == ([], ["cut: “Deshacer” in Dialog"])
    dialog.close()


EVERY_SCREEN = """
from PySide6.QtWidgets import QApplication
from odio_desktop.project.demo import demo_project
from odio_desktop.ui.commands import SCREENS
from odio_desktop.ui.learning.second_opinions import SETTING
from odio_desktop.ui.look import ZOOMS, choose_look
from odio_desktop.ui.window import MainWindow
from tests.ui.spanish_fit import cut_buttons
application, window = QApplication([]), MainWindow()
window.settings.set("name", "Ana")
window.settings.set(SETTING, [])
window.open_project(demo_project())
window.show()
for zoom in (100, ZOOMS[-1]):
    choose_look(window.settings, "zoom", zoom)
    for name in SCREENS:
        window.workspace.show_screen(name)
        topics = getattr(window.workspace.current, "topics", None)
        for place in range(topics.count() if topics else 1):
            if topics:
                topics.setCurrentRow(place)
            application.processEvents()
            for fault in cut_buttons(window):
                print(zoom, name, place, fault)
window.close()
"""


def test_every_screen_fits_in_spanish_at_the_largest_zoom():
    spanish = os.environ | {"ODIO_LANGUAGE": "es", "PYTHONIOENCODING": "utf-8"}
    run = subprocess.run(
        [sys.executable, "-c", EVERY_SCREEN], env=spanish, capture_output=True, encoding="utf-8"
    )
    assert (run.returncode, run.stdout) == (0, ""), run.stderr
