"""Styled text built piece by piece, so that none of it is ever parsed as HTML."""

import re
from typing import Any, Self

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextOption,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextBrowser, QTextEdit

from odio_desktop.ui.look import reading_font, scaled, zoomed
from odio_desktop.ui.painting import BOLD, LABEL_GLYPHS, direction_of
from odio_desktop.ui.theme import COLOURS, label_colour
from odio_desktop.ui.widgets import named

_STYLES = {
    "plain": (13, "ink"),
    "small": (12, "muted"),
    "faint": (12, "faint"),
    "struck": (13, "faint"),
    "strong": (14, "ink"),
    "turn": (16, "ink"),
    "shared": (16, "muted"),
    "differing": (16, "ink"),
    "link": (12, "accent"),
    "problem": (13, "bad"),
    "caution": (13, "caution"),
}
_LONG_WORD = re.compile(r"(?<!\S)\S{1000}")
_PIXELS, _COLOUR, _ZOOMS = (QTextCharFormat.Property.UserProperty + n for n in (1, 2, 3))
_SCROLLING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Space)


def wrap_to_suit(view: QTextEdit | QPlainTextEdit, text: str) -> None:
    """Qt's search for a word's end takes seconds on a very long one, so such a text wraps anywhere."""
    modes = QTextOption.WrapMode
    view.setWordWrapMode(
        modes.WrapAnywhere if _LONG_WORD.search(text) else modes.WrapAtWordBoundaryOrAnywhere
    )


def _look(pixels: int, colour: str | int, zooms: bool = True) -> QTextCharFormat:
    """The colour is one of the theme's, or a label's. Both are kept by name, for `restyle`."""
    look = QTextCharFormat()
    look.setProperty(QTextCharFormat.Property.FontPixelSize, zoomed(pixels) if zooms else scaled(pixels))
    look.setForeground(QColor(getattr(COLOURS, colour)) if isinstance(colour, str) else label_colour(colour))
    look.setProperty(_PIXELS, pixels)
    look.setProperty(_COLOUR, colour)
    look.setProperty(_ZOOMS, zooms)
    return look


def restyle(document: QTextDocument) -> None:
    """Give what a Writer wrote the theme and the text size that are now in force."""
    cursor, block, pieces = QTextCursor(document), document.begin(), []
    while block.isValid():
        pieces += [
            (block.position() + each.start, each.length, QTextCharFormat(each.format))
            for each in block.textFormats()
        ]
        block = block.next()
    cursor.beginEditBlock()
    for start, length, old in pieces:
        if old.hasProperty(_PIXELS):
            cursor.setPosition(start)
            cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(_look(*map(old.property, (_PIXELS, _COLOUR, _ZOOMS))))
    cursor.endEditBlock()


class DocumentWriter:
    """Replaces a view's content, within a `with` block."""

    def __init__(self, view: QTextEdit, *, zooms: bool = True) -> None:
        self._zooms = zooms
        self._view, self._document = view, view.document()
        self._document.setUndoRedoEnabled(False)
        self._cursor = QTextCursor(self._document)

    def __enter__(self) -> Self:
        self._cursor.beginEditBlock()
        self._cursor.select(QTextCursor.SelectionType.Document)
        self._cursor.removeSelectedText()
        self._cursor.setBlockFormat(QTextBlockFormat())
        return self

    def __exit__(self, *_: object) -> None:
        wrap_to_suit(self._view, self._document.toPlainText())
        self._cursor.endEditBlock()
        # The view's own cursor was pushed to the end, and would scroll there when the view is shown.
        if not self._view.hasFocus():
            self._view.setTextCursor(QTextCursor(self._document))

    def paragraph(self, gap: int = 2) -> Self:
        if self._cursor.position():
            block = QTextBlockFormat()
            block.setTopMargin(gap)
            self._cursor.insertBlock(block)
        return self

    def write(self, text: str, style: str = "plain", link: str = "") -> Self:
        look = _look(*_STYLES[style], self._zooms)
        look.setFontStrikeOut(style == "struck")
        if style in ("strong", "differing", "problem"):
            look.setFontWeight(BOLD)
        if link:
            look.setAnchor(True)
            look.setAnchorHref(link)
        self._cursor.insertText(text, look)
        return self

    def tweet(self, text: str, link: str = "") -> Self:
        """A paragraph's whole text, which may run from right to left."""
        return self.direct(text).write(text, link=link)

    def direct(self, text: str) -> Self:
        """Make the paragraph run as this text does."""
        block = QTextBlockFormat()
        block.setLayoutDirection(direction_of(text))
        self._cursor.mergeBlockFormat(block)
        return self

    def label_mark(self, label: int) -> Self:
        self._cursor.insertText(f"{LABEL_GLYPHS[label % len(LABEL_GLYPHS)]} ", _look(12, label))
        return self


class DocumentView(QTextBrowser):
    """Follows no link and loads no picture: a project from somebody else is only ever data."""

    def __init__(self, name: str) -> None:
        super().__init__(openLinks=False)
        named(self, name, "bare")
        self._markdown = ""
        self.setFont(reading_font())

    def restyle(self) -> None:
        self.setFont(reading_font())
        if self._markdown:
            place = self.verticalScrollBar().value()
            self._set_markdown()
            self.verticalScrollBar().setValue(place)
        else:
            restyle(self.document())

    def event(self, event: QEvent) -> bool:
        # Once it is reached with Tab, the keys that move along the queue scroll it instead.
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and self._wants(event.key())
        ):
            event.accept()
            return True
        return super().event(event)

    def _wants(self, key: int) -> bool:
        on_link = self.textCursor().hasSelection() and self.textCursor().charFormat().isAnchor()
        return key in _SCROLLING or (on_link and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        return ""

    def show_markdown(self, markdown: str, *, pictures: bool = False) -> None:
        # Without its "!", a picture is a link, which is never followed.
        self._markdown = markdown if pictures else markdown.replace("![", "!\u200b[")
        self._set_markdown()

    def _set_markdown(self) -> None:
        features, document = QTextDocument.MarkdownFeature, self.document()
        document.setIndentWidth(zoomed(20))
        document.setMarkdown(self._markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        self._space_out()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _space_out(self) -> None:
        """Qt's headings are too large for a side panel, and its paragraphs too close."""
        block = self.document().begin()
        while block.isValid():
            cursor, layout = QTextCursor(block), block.blockFormat()
            level = layout.headingLevel()
            layout.setTopMargin(12 if level else 4)
            cursor.setBlockFormat(layout)
            if level:
                smaller = QTextCharFormat()
                smaller.setProperty(QTextCharFormat.Property.FontSizeAdjustment, int(level == 1))
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(smaller)
            block = block.next()
