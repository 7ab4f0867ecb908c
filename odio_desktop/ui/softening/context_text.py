from bisect import bisect_left
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from odio_desktop.corpus.lexicon import Find
from odio_desktop.ui.adjudication.tweet_text import TweetText
from odio_desktop.ui.theme import COLOURS


class ContextText(TweetText):
    """A text in which the user selects an expression, with the mouse or with Shift and the arrows."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setTabChangesFocus(True)
        self._underlined: tuple[Sequence[Find], Sequence[Find]] = ((), ())

    def restyle(self) -> None:
        super().restyle()
        self.underline(*self._underlined)

    @property
    def span(self) -> tuple[int, int] | None:
        """The selection in the text's own offsets, without the spaces around it."""
        text, cursor = self._text or "", self.textCursor()
        start, end = (
            bisect_left(range(len(text)), position, key=self.position_of)
            for position in (cursor.selectionStart(), cursor.selectionEnd())
        )
        words = text[start:end]
        start += len(words) - len(words.lstrip())
        return (start, start + len(words.strip())) if words.strip() else None

    def select(self, start: int, end: int) -> None:
        self.setTextCursor(self._cursor(start, end))

    def underline(self, annotated: Sequence[Find], waiting: Sequence[Find]) -> None:
        self._underlined = (annotated, waiting)
        styles, marks = QTextCharFormat.UnderlineStyle, []
        for spans, line, tint in (
            (annotated, styles.SingleUnderline, COLOURS.accent_soft),
            (waiting, styles.DotLine, COLOURS.caution_soft),
        ):
            for span in spans:
                mark, look = QTextEdit.ExtraSelection(), QTextCharFormat()
                look.setUnderlineStyle(line)
                look.setBackground(QColor(tint))
                mark.cursor, mark.format = self._cursor(span.start, span.end), look
                marks.append(mark)
        self.setExtraSelections(marks)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        else:
            self.entered.emit()

    def _cursor(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self.position_of(start))
        cursor.setPosition(self.position_of(end), QTextCursor.MoveMode.KeepAnchor)
        return cursor
