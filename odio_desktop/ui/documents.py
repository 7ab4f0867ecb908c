"""Styled text built piece by piece, so that none of it is ever parsed as HTML."""

from typing import Any, Self

from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from odio_desktop.ui.painting import BOLD, LABEL_GLYPHS
from odio_desktop.ui.theme import COLOURS, font, label_colour

_STYLES = {
    "plain": (13, "ink"),
    "small": (12, "muted"),
    "faint": (12, "faint"),
    "struck": (13, "faint"),
    "strong": (14, "ink"),
    "problem": (13, "bad"),
    "caution": (13, "caution"),
}


class Writer:
    """Replaces a view's content, within a `with` block."""

    def __init__(self, view: QTextEdit) -> None:
        self._document = view.document()
        self._document.setUndoRedoEnabled(False)
        self._cursor = QTextCursor(self._document)

    def __enter__(self) -> Self:
        self._cursor.beginEditBlock()
        self._cursor.select(QTextCursor.SelectionType.Document)
        self._cursor.removeSelectedText()
        return self

    def __exit__(self, *_: object) -> None:
        self._cursor.endEditBlock()

    def paragraph(self, gap: int = 2) -> Self:
        if self._cursor.position():
            block = QTextBlockFormat()
            block.setTopMargin(gap)
            self._cursor.insertBlock(block)
        return self

    def write(self, text: str, style: str = "plain", link: str = "") -> Self:
        pixels, colour = _STYLES[style]
        look = self._look(pixels, QColor(getattr(COLOURS, colour)))
        look.setFontStrikeOut(style == "struck")
        if style in ("strong", "problem"):
            look.setFontWeight(BOLD)
        if link:
            look.setAnchor(True)
            look.setAnchorHref(link)
        self._cursor.insertText(text, look)
        return self

    def label_mark(self, label: int) -> Self:
        self._cursor.insertText(
            f"{LABEL_GLYPHS[label % len(LABEL_GLYPHS)]} ", self._look(12, label_colour(label))
        )
        return self

    def _look(self, pixels: int, colour: QColor) -> QTextCharFormat:
        look = QTextCharFormat()
        look.setFont(font(pixels))
        look.setForeground(colour)
        return look


class Reader(QTextBrowser):
    """Follows no link and loads no picture: a project from somebody else is only ever data."""

    def __init__(self, name: str) -> None:
        super().__init__(openLinks=False)
        self.setProperty("kind", "bare")
        self.setAccessibleName(name)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        return ""

    def show_markdown(self, markdown: str) -> None:
        features = QTextDocument.MarkdownFeature
        document = self.document()
        document.setIndentWidth(16)
        # Without its "!", a picture is a link, which is never followed.
        document.setMarkdown(
            markdown.replace("![", "!\u200b["), features.MarkdownDialectGitHub | features.MarkdownNoHTML
        )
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
