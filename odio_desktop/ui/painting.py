"""Marks that several widgets draw."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from odio_desktop.common.bidi import is_right_to_left
from odio_desktop.ui.look import ZOOM
from odio_desktop.ui.theme import COLOURS, font, label_colour

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
MEDIUM, BOLD = QFont.Weight.Medium, QFont.Weight.DemiBold
# A label has a shape as well as a colour.
LABEL_GLYPHS = "●■▲◆"
_POLYGONS = {2: ((0, -1), (1, 0.85), (-1, 0.85)), 3: ((0, -1.1), (1.1, 0), (0, 1.1), (-1.1, 0))}


@contextmanager
def scaled_painter(widget: QWidget) -> Iterator[tuple[QPainter, QRectF]]:
    """And the widget's box, both in the sizes of the normal zoom."""
    with QPainter(widget) as painter:
        painter.scale(ZOOM.scale, ZOOM.scale)
        yield painter, QRectF(0, 0, widget.width() / ZOOM.scale, widget.height() / ZOOM.scale)


def direction_of(text: str) -> Qt.LayoutDirection:
    return Qt.LayoutDirection.RightToLeft if is_right_to_left(text) else Qt.LayoutDirection.LeftToRight


class TextDelegate(QStyledItemDelegate):
    """Each cell of a table runs as its own text does."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.direction = direction_of(option.text)


def draw_tweet(painter: QPainter, box: QRectF, text: str, typeface: QFont) -> None:
    """Its start, on the side where its script begins."""
    direction = direction_of(text)
    painter.setLayoutDirection(direction)
    mark = "\u200f" if direction == Qt.LayoutDirection.RightToLeft else ""
    draw_text(painter, box, mark + text, typeface, COLOURS.ink)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)


def draw_text(
    painter: QPainter, box: QRectF, text: str, typeface: QFont, colour: str, align: Qt.AlignmentFlag = LEFT
) -> float:
    """One line, cut short to fit. Returns its width."""
    painter.setFont(typeface)
    painter.setPen(QColor(colour))
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(" ".join(text.splitlines()), Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align | Qt.TextFlag.TextSingleLine, shown)
    return metrics.horizontalAdvance(shown)


def draw_box(painter: QPainter, box: QRectF, fill: QColor | str, radius: float, outline: str = "") -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if outline:
        painter.setPen(QColor(outline))
        box = box.adjusted(0.5, 0.5, -0.5, -0.5)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def draw_key(painter: QPainter, box: QRectF, key: str) -> None:
    draw_box(painter, box, COLOURS.well, 5, COLOURS.line)
    draw_text(painter, box, key, font(12, BOLD), COLOURS.muted, CENTRE)


def draw_bar(painter: QPainter, box: QRectF, share: float, label: int) -> None:
    radius = box.height() / 2
    draw_box(painter, box, COLOURS.track, radius)
    if share > 0:
        filled = QRectF(box.x(), box.y(), max(box.width() * share, box.height()), box.height())
        draw_box(painter, filled, label_colour(label), radius)


def draw_label_mark(painter: QPainter, centre: QPointF, label: int, radius: float = 5) -> None:
    shape = label % len(LABEL_GLYPHS)
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    if shape in _POLYGONS:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(label_colour(label))
        painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in _POLYGONS[shape]])
    else:
        draw_box(painter, box, label_colour(label), 2 if shape else radius)
