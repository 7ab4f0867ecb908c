import posixpath
import re
from importlib import resources
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextBlock, QTextCursor
from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import ENGLISH, language, tr
from odio_desktop.ui.documents import DocumentView
from odio_desktop.ui.look import sized
from odio_desktop.ui.widgets import STRETCH, Card, Dialog, button, column, label, row, topic_list

FOLDER = Path(str(resources.files("odio_desktop.docs")))
_FIRST, _PICTURE_WIDTH = "guide/first-adjudication.md", 720
# not translated: the index's own headings
_PARTS = {
    "Guide for linguists": tr("Guide for linguists"),
    "Methods for those who cite Odio": tr("Methods for those who cite Odio"),
    "Notes for developers": tr("Notes for developers"),
}


def page_file(path: str) -> Path:
    """In the user's language if it has been translated, and otherwise in English."""
    own = FOLDER / language() / path
    return own if own.is_file() else FOLDER / path


def _title(path: str, english: str) -> str:
    heading = page_file(path) != FOLDER / path and re.search(
        r"^# (.+)", page_file(path).read_text("utf-8"), re.M
    )
    return heading[1] if heading else english


def anchor_of(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class _PageView(DocumentView):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        ratio = self.devicePixelRatio()
        picture = QImage(str(FOLDER / "images" / QUrl(name).fileName()))
        if picture.width() > _PICTURE_WIDTH * ratio:
            picture = picture.scaledToWidth(
                round(_PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
            )
        picture.setDevicePixelRatio(ratio)
        return picture

    def scroll_to(self, anchor: str) -> None:
        block: QTextBlock = self.document().begin()
        while block.isValid() and not (
            block.blockFormat().headingLevel() and anchor_of(block.text()) == anchor
        ):
            block = block.next()
        if block.isValid():
            self.setTextCursor(QTextCursor(block))
            self.verticalScrollBar().setValue(
                int(self.document().documentLayout().blockBoundingRect(block).top())
            )


class Manual(Dialog):
    """The manual in the window, for those who have neither its source nor the network."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"), 1100, 660)
        # The index gives the parts' headings and, under each, the pages in the order of the work.
        lines = re.findall(
            r"^(?:## (.+)|- \[(.+?)\]\((.+?)\))", (FOLDER / "README.md").read_text("utf-8"), re.M
        )
        self._paths = [path for _, _, path in lines]
        self.topics = topic_list(_PARTS.get(part, part) or _title(path, title) for part, title, path in lines)
        for place, path in enumerate(self._paths):
            if not path:
                self.topics.item(place).setFlags(Qt.ItemFlag.NoItemFlags)
        sized(self.topics, width=290)
        self.page = _PageView(tr("Manual"))
        self.page.anchorClicked.connect(self.follow)
        self.topics.currentRowChanged.connect(self._show)
        self.note = label(kind="muted")
        reading = Card(column(self.page, margins=(18, 8, 6, 8)))
        body = row(Card(column(self.topics, margins=6)), reading, spacing=10, grow=reading)
        self.setLayout(
            column(body, row(self.note, STRETCH, button(tr("Close"), self.accept)), margins=14, grow=body)
        )
        self.topics.setCurrentRow(self._paths.index(_FIRST))

    def follow(self, link: QUrl) -> None:
        here = page_file(self._paths[self.topics.currentRow()]).relative_to(FOLDER).parent.as_posix()
        path = posixpath.normpath(posixpath.join(here, link.path())).removeprefix(f"{language()}/")
        if path in self._paths:
            self.topics.setCurrentRow(self._paths.index(path))
        self.page.scroll_to(link.fragment())

    def _show(self, place: int) -> None:
        file = page_file(self._paths[place])
        self.page.show_markdown(file.read_text("utf-8"), pictures=True)
        is_english = file == FOLDER / self._paths[place]
        note = tr("This page is in English only.") if is_english else tr("A model translated this page.")
        self.note.setText("" if language() == ENGLISH else note)


def show_manual(window: QWidget) -> None:
    """Beside the window, so that the user can do what it says."""
    manual = window.findChild(Manual) or Manual(window)
    manual.show()
    manual.activateWindow()
