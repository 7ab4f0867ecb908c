"""What the concordance paints: a line aligned on its hit, and how the tweets split between the labels."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.titles import percent
from odio_desktop.queue.typical import Group
from odio_desktop.ui.look import scaled
from odio_desktop.ui.painting import (
    BOLD,
    RIGHT,
    direction_of,
    draw_bar,
    draw_label_mark,
    draw_text,
    scaled_painter,
)
from odio_desktop.ui.tables import Index
from odio_desktop.ui.theme import COLOURS, font

_SPACES = re.compile(r"\s+")
_REACH = 200  # characters on either side: more than fit
_MOST_LABELS, _ACROSS, _LABEL_HEIGHT = 9, 3, 34


class Pieces(NamedTuple):
    """A line's text, cut at its hit."""

    before: str
    hit: str
    after: str
    direction: Qt.LayoutDirection

    @classmethod
    def of(cls, text: str, start: int, end: int) -> "Pieces":
        cut = (text[max(start - _REACH, 0) : start], text[start:end][:_REACH], text[end : end + _REACH])
        before, hit, after = (_SPACES.sub(" ", piece) for piece in cut)
        return cls(before, hit, after, direction_of(text))


class LineDelegate(QStyledItemDelegate):
    """Every hit begins at the middle, and its line runs from there as its own script does."""

    def __init__(self, parent: QWidget, pieces: Callable[[int], Pieces]) -> None:
        super().__init__(parent)
        self._pieces = pieces

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        pieces, box = self._pieces(index.row()), QRectF(option.rect).adjusted(6, 0, -6, 0)
        is_leftward = pieces.direction == Qt.LayoutDirection.RightToLeft
        mark, sign = ("\u200f", -1) if is_leftward else ("\u200e", 1)
        half = box.width() / 2

        def draw(text: str, offset: float, *, is_before: bool = False, is_hit: bool = False) -> float:
            painter.setFont(font(scaled(13), BOLD) if is_hit else font(scaled(13)))
            painter.setPen(QColor(COLOURS.accent if is_hit else COLOURS.ink))
            metrics = QFontMetricsF(painter.font())
            cut = Qt.TextElideMode.ElideLeft if is_before else Qt.TextElideMode.ElideRight
            shown = mark + metrics.elidedText(text, cut, half - offset) + mark
            width = metrics.horizontalAdvance(shown)
            left = box.center().x() + sign * offset - (width if is_before != is_leftward else 0)
            painter.drawText(QPointF(left, box.center().y() + metrics.capHeight() / 2), shown)
            return width

        painter.save()
        painter.setClipRect(option.rect)
        painter.setLayoutDirection(pieces.direction)
        draw(pieces.before, 0, is_before=True)
        draw(pieces.after, draw(pieces.hit, 0, is_hit=True))
        painter.restore()


class LabelShare(NamedTuple):
    """How many of a word's labelled tweets have a label, beside the share without the search."""

    title: str
    label: int
    tweets: int
    of: int
    usual: float

    @classmethod
    def between(cls, own: Group, every: Group) -> "LabelShare":
        (tweets, others), (usual, rest) = own.sizes, every.sizes
        return cls(own.title, own.label or 0, tweets, tweets + others, usual / max(usual + rest, 1))

    @property
    def figures(self) -> str:
        return tr(
            "{n:,} of {total:,} ({share}; overall {usual})",
            n=self.tweets,
            total=self.of,
            share=_share(self.tweets / self.of),
            usual=_share(self.usual),
        )


def _share(share: float) -> str:
    return f"{share:.0%}" if share in (0, 1) else percent(share)


class LabelSplit(QWidget):
    """A bar for each label, or for the commonest of many."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Gold labels"))
        self.show_shares([])

    def show_shares(self, shares: Sequence[LabelShare]) -> None:
        commonest = sorted((each for each in shares if each.of), key=lambda each: -each.tweets)
        self.shares = sorted(commonest[:_MOST_LABELS], key=lambda each: each.label)
        self.setAccessibleDescription("; ".join(f"{each.title} {each.figures}" for each in self.shares))
        self.restyle()

    def restyle(self) -> None:
        self.setFixedHeight(scaled(_LABEL_HEIGHT) * -(-len(self.shares) // _ACROSS))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with scaled_painter(self) as (painter, whole):
            width = whole.width() / _ACROSS
            for at, each in enumerate(self.shares):
                box = QRectF(at % _ACROSS * width, at // _ACROSS * _LABEL_HEIGHT, width - 20, 20)
                draw_label_mark(painter, QPointF(box.left() + 5, box.center().y()), each.label)
                taken = draw_text(painter, box, each.figures, font(12), COLOURS.muted, RIGHT)
                draw_text(
                    painter, box.adjusted(16, 0, -taken - 6, 0), each.title, font(13, BOLD), COLOURS.ink
                )
                draw_bar(painter, box.adjusted(0, 21, 0, 7), each.tweets / each.of, each.label)
