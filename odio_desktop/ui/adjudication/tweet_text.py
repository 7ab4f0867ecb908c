import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy, QTextEdit

from odio_desktop.adjudication.span_view import SpanView
from odio_desktop.common.bidi import ADDRESSES
from odio_desktop.common.language import tr
from odio_desktop.corpus.snapshot import Evidence
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.documents import wrap_to_suit
from odio_desktop.ui.look import zoomed
from odio_desktop.ui.painting import direction_of, draw_box, draw_label_mark
from odio_desktop.ui.theme import COLOURS, font, label_colour
from odio_desktop.ui.widgets import named

_SHADE = 4  # the palette's yellow
# A longer text is set smaller, so that it still shows whole.
_SIZES = (23, 20, 17, 15)
_LINE_HEIGHT = 122
_TWO_UNITS, _CRLF = re.compile("[\U00010000-\U0010ffff]"), re.compile("\r\n")


class TweetText(QTextEdit):
    """A tweet in large plain text, with the words that moved the model marked, or else the spans."""

    picked = Signal(int, int)  # a stretch that was clicked or dragged over, on a span question

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        named(self, tr("Tweet"), "bare")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumHeight(64)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._text: str | None = None
        self._two_units, self._crlf = list[int](), list[int]()
        self.evidence: Sequence[Evidence] = ()
        self.spans: SpanView | None = None

    def show_text(self, text: str) -> None:
        if text == self._text:
            return
        self._text, self.evidence = text, ()
        self._two_units = [match.start() for match in _TWO_UNITS.finditer(text)]
        self._crlf = [match.start() + 1 for match in _CRLF.finditer(text)]
        plain, faint, block = QTextCharFormat(), QTextCharFormat(), QTextBlockFormat()
        for style, colour in ((plain, COLOURS.ink), (faint, COLOURS.muted)):
            style.setForeground(QColor(colour))
        block.setLineHeight(_LINE_HEIGHT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        block.setLayoutDirection(direction_of(text))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        cursor.setBlockFormat(block)
        # Settled while the document is empty, so that a long text is laid out only once.
        wrap_to_suit(self, text)
        self._fit()
        for number, piece in enumerate(ADDRESSES.split(text)):
            cursor.insertText(piece, faint if number % 2 else plain)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def restyle(self) -> None:
        text, evidence, cursor = self._text, self.evidence, self.textCursor()
        ends = (cursor.anchor(), cursor.position())
        if text is not None:
            self._text = None
            self.show_text(text)
            self.mark(evidence)
            cursor.setPosition(ends[0])
            cursor.setPosition(ends[1], QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)

    def scrolling(self) -> Handlers:
        bar, step = self.verticalScrollBar(), QAbstractSlider.SliderAction
        return {
            "scroll_up": lambda: bar.triggerAction(step.SliderSingleStepSub),
            "scroll_down": lambda: bar.triggerAction(step.SliderSingleStepAdd),
        }

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        # Measured as if a scroll bar were there, so that its coming and going cannot change the size.
        trial = QTextDocument((self._text or "")[:2000])
        trial.setDefaultTextOption(self.document().defaultTextOption())
        trial.setTextWidth(max(self.width() - 20, 0))
        cursor = QTextCursor(trial)
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.setBlockFormat(self.document().firstBlock().blockFormat())
        for size in sorted(
            {*map(zoomed, _SIZES), *(s for s in _SIZES[:2] if s < zoomed(_SIZES[-1]))}, reverse=True
        ):
            trial.setDefaultFont(font(size))
            if trial.size().height() <= self.contentsRect().height():
                break
        if self.document().defaultFont().pixelSize() != size:
            self.document().setDefaultFont(font(size))

    def mark(self, evidence: Sequence[Evidence]) -> None:
        if evidence != self.evidence:
            self.evidence = evidence
            self.viewport().update()

    def show_spans(self, spans: SpanView | None) -> None:
        if spans != self.spans:
            self.spans = spans
            if spans and spans.selection:
                cursor = self.textCursor()
                cursor.setPosition(self.position_of(spans.selection[1]))
                self.setTextCursor(cursor)  # which scrolls to it
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self.spans is None or event.button() != Qt.MouseButton.LeftButton:
            return
        cursor, offsets = self.textCursor(), range(len(self._text or "") + 1)
        start, end = (
            bisect_left(offsets, at, key=self.position_of)
            for at in (cursor.selectionStart(), cursor.selectionEnd())
        )
        cursor.clearSelection()
        self.setTextCursor(cursor)
        if start < end:
            self.picked.emit(start, end)
        for at in (start - 1, start) if start == end else ():
            if at >= 0 and any(box.contains(event.position()) for box in self._boxes(at, at + 1)):
                self.picked.emit(at, at + 1)
                break

    def position_of(self, offset: int) -> int:
        """Qt counts UTF-16 units, and a CRLF as one."""
        offset = min(offset, len(self._text or ""))
        return offset + bisect_left(self._two_units, offset) - bisect_left(self._crlf, offset)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            for each in self.evidence:
                tint = label_colour(each.label)
                tint.setAlphaF(0.10 + 0.16 * each.strength)
                for box in self._boxes(each.start, each.end):
                    draw_box(painter, box.adjusted(-2, 0, 2, 0), tint, 4)
                    draw_label_mark(painter, box.topRight(), each.label, 2.5)
            if self.spans:
                self._draw_spans(painter, self.spans)
        super().paintEvent(event)

    def _draw_spans(self, painter: QPainter, spans: SpanView) -> None:
        for start, end, share in spans.shading:
            tint = label_colour(_SHADE)
            tint.setAlphaF(0.08 + 0.5 * share)
            for box in self._boxes(start, end):
                draw_box(painter, box.adjusted(-2, 0, 2, 0), tint, 3)
        for start, end, label in spans.spans:
            boxes, ink = self._boxes(start, end), COLOURS.accent if label is None else label_colour(label)
            for box in boxes:
                draw_box(painter, QRectF(box.left() - 1, box.bottom() - 2, box.width() + 2, 3.5), ink, 1.5)
            if boxes and label is not None:
                draw_label_mark(painter, boxes[-1].bottomRight() + QPointF(2, 0), label, 4)
        for box in self._boxes(*spans.selection) if spans.selection else ():
            for grown in (2, 3):
                draw_box(
                    painter, box.adjusted(-grown, 1 - grown, grown, grown), "transparent", 4, COLOURS.ink
                )

    def _boxes(self, start: int, end: int) -> list[QRectF]:
        """One for each line that the stretch is on."""
        start, end = self.position_of(start), self.position_of(end)
        block, boxes = self.document().findBlock(start), []
        while block.isValid() and block.position() < end:
            boxes += self._boxes_in(block, start, end)
            block = block.next()
        return boxes

    def _boxes_in(self, block: QTextBlock, start: int, end: int) -> list[QRectF]:
        layout, start, end = block.layout(), start - block.position(), end - block.position()
        lines = [layout.lineAt(number) for number in range(layout.lineCount())]
        edges = [*(line.textStart() for line in lines), block.length() - 1]
        boxes = []
        for line, (first, last) in zip(lines, pairwise(edges), strict=True):
            if max(start, first) < min(end, last):
                left, right = sorted(line.cursorToX(at)[0] for at in (max(start, first), min(end, last)))  # type: ignore[index]
                box = QRectF(left, line.y(), right - left, line.height()).translated(layout.position())
                boxes.append(box.translated(0, -self.verticalScrollBar().value()))
        return boxes
