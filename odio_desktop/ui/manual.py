import re
from importlib import resources
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextBlock, QTextCursor
from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import ENGLISH, language, tr
from odio_desktop.ui.documents import DocumentView
from odio_desktop.ui.widgets import STRETCH, Card, Dialog, button, column, label, row, topic_list

FOLDER = Path(str(resources.files("odio_desktop.docs")))
# In the order of the work. The other pages follow.
_FIRST = (
    *("first-adjudication", "adjudicating", "importing", "tool-exports", "gold-and-alpha", "agreement"),
    *("exporting", "teamwork", "safety", "preferences", "schemes", "sampling", "voting", "learning"),
    *("models", "model-scores", "softening", "finding-vulgar-words", "softening-methods", "installing"),
)
_PICTURE_WIDTH = 720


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
        names = dict.fromkeys([*_FIRST, *sorted(path.stem for path in FOLDER.glob("*.md"))])
        self._pages = {f"{name}.md": (FOLDER / f"{name}.md").read_text("utf-8") for name in names}
        self.topics = topic_list(page.partition("\n")[0].lstrip("# ") for page in self._pages.values())
        self.topics.setFixedWidth(250)
        self.page = _PageView(tr("Manual"))
        self.page.anchorClicked.connect(self.follow)
        self.topics.currentRowChanged.connect(self._show)
        note = label("" if language() == ENGLISH else tr("The manual is in English only."), "muted")
        reading = Card(column(self.page, margins=(18, 8, 6, 8)))
        body = row(Card(column(self.topics, margins=6)), reading, spacing=10, grow=reading)
        self.setLayout(
            column(body, row(note, STRETCH, button(tr("Close"), self.accept)), margins=14, grow=body)
        )
        self._show(0)

    def follow(self, link: QUrl) -> None:
        if link.path() in self._pages:
            self.topics.setCurrentRow(list(self._pages).index(link.path()))
        self.page.scroll_to(link.fragment())

    def _show(self, place: int) -> None:
        self.page.show_markdown(list(self._pages.values())[place], pictures=True)


def show_manual(window: QWidget) -> None:
    """Beside the window, so that the user can do what it says."""
    manual = window.findChild(Manual) or Manual(window)
    manual.show()
    manual.activateWindow()
