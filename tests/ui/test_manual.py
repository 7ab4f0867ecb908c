import re
import shutil

import pytest
from PySide6.QtCore import QUrl

from odio_desktop.ui.manual import FOLDER, Manual, anchor_of
from tests.ui.reach import out_of_reach


@pytest.mark.parametrize("page", sorted(FOLDER.rglob("*.md")), ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (name or page.name)
        assert target.is_file()
        if anchor:
            assert anchor in map(anchor_of, re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M))


def test_the_index_lists_every_page_once():
    listed = re.findall(r"\]\((.+?)\)", (FOLDER / "README.md").read_text("utf-8"))
    assert sorted(listed) == sorted(page.relative_to(FOLDER).as_posix() for page in FOLDER.glob("*/*.md"))


def test_the_manual_shows_its_pictures_follows_links_and_decides_nothing(user, small):
    item = user.open(small.path).item
    user.press("Shift+F1")
    manual = user.window.findChild(Manual)
    user.wait(manual.isActiveWindow)
    assert out_of_reach(manual) == [] and manual.page.loadResource(0, "images/adjudicate.png").width() == 720
    user.qtbot.keyClick(manual.topics, "1")
    assert user.item == item
    manual.follow(QUrl("safety.md#checking-a-file"))
    assert manual.page.textCursor().block().text() == "Checking a file"
    assert manual.page.verticalScrollBar().value() > 0
    manual.follow(QUrl("../methods/learning.md"))
    assert manual.topics.currentItem().text() == "Learning"
    manual.accept()


def test_a_page_shows_in_spanish_where_there_is_one(user, tmp_path, monkeypatch):
    shutil.copytree(FOLDER, docs := tmp_path / "docs", ignore=shutil.ignore_patterns("es", "images"))
    (docs / "es" / "guide").mkdir(parents=True)
    (docs / "es" / "guide" / "safety.md").write_text("# A salvo\n\nTexto", "utf-8")
    monkeypatch.setattr("odio_desktop.ui.manual.FOLDER", docs)
    monkeypatch.setenv("ODIO_LANGUAGE", "es")
    manual = Manual(user.window)
    manual.follow(QUrl("safety.md"))
    assert (manual.topics.currentItem().text(), manual.page.toPlainText()) == ("A salvo", "A salvo\nTexto")
    assert "modelo" in manual.note.text()
    manual.follow(QUrl("../../methods/learning.md"))
    assert manual.page.toPlainText().startswith("Learning") and "inglés" in manual.note.text()
