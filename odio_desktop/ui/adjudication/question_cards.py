"""What Adjudicate and Vote both show: the questions, the hints of keys, and the card for an empty queue."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from odio_desktop.adjudication.card_views import LabelView, QuestionView
from odio_desktop.corpus.scheme import Question, Scheme
from odio_desktop.ui.keymap import key_text
from odio_desktop.ui.painting import BOLD, CENTRE, MEDIUM, RIGHT, draw_bar, draw_box, draw_key, draw_text
from odio_desktop.ui.theme import COLOURS, font
from odio_desktop.ui.widgets import LineLabel, Scrolling, as_widget, column

_HEADER_HEIGHT, _INSET, _LEAST_TITLE = 40, 15, 70
_GAP = 8


@dataclass(frozen=True)
class _Columns:
    """Where the evidence goes in a label's row."""

    start: float
    width: float

    @classmethod
    def within(cls, row_width: float, count: int) -> "_Columns":
        width = min(160, row_width * 0.58 / max(count, 1))
        return cls(row_width - width * count, width)


def _that_fit(badges: Sequence[str], metrics: QFontMetrics, room: float) -> list[tuple[str, int]]:
    """With their widths. A figure cut short would misread, so the first go; the footer repeats them."""
    sized = [(badge, metrics.horizontalAdvance(badge) + 16) for badge in badges]
    while sized and sum(width + 6 for _, width in sized) > room:
        del sized[0]
    return sized


class LabelButton(QAbstractButton):
    """One label's row, with its evidence."""

    def __init__(self, question: Question, index: int) -> None:
        super().__init__()
        self._index, self._title, self._digit = index, question.labels[index].title, question.shortcuts[index]
        self.restyle()
        self.view = LabelView()
        self.setFixedHeight(42 if len(question.labels) <= 3 else 30)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(self._title)

    def restyle(self) -> None:
        self.key = self._digit and key_text(f"answer_{self._digit}")

    def show_view(self, view: LabelView) -> None:
        self.view = view
        self.setAccessibleDescription(", ".join([*view.badges, *(cell.text for cell in view.cells)]))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        box, view = QRectF(self.rect()), self.view
        columns = _Columns.within(box.width(), len(view.cells))
        middle = box.height() / 2
        with QPainter(self) as painter:
            outline = COLOURS.accent if view.chosen or self.hasFocus() else COLOURS.line
            fill = COLOURS.accent_soft if view.chosen else COLOURS.page if self.underMouse() else COLOURS.well
            draw_box(painter, box, fill, 7, outline)
            badge_font = font(12, BOLD)
            start = 22.0 + max(23, QFontMetrics(badge_font).horizontalAdvance(self.key) + 10)
            if self.key:
                draw_key(painter, QRectF(11, middle - 11, start - 22, 22), self.key)
            title_font = font(15, MEDIUM)
            least = min(QFontMetrics(title_font).horizontalAdvance(self._title) + 2, _LEAST_TITLE)
            badges = _that_fit(view.badges, QFontMetrics(badge_font), columns.start - start - least - 8)
            room = columns.start - start - 8 - sum(width + 6 for _, width in badges)
            title = QRectF(start, 0, room, box.height())
            x = start + 8 + draw_text(painter, title, self._title, title_font, COLOURS.ink)
            for badge, width in badges:
                pill = QRectF(x, middle - 10, width, 20)
                draw_box(painter, pill, COLOURS.card if view.chosen else COLOURS.accent_soft, 10)
                draw_text(painter, pill, badge, badge_font, COLOURS.accent, CENTRE)
                x += width + 6
            for number, cell in enumerate(view.cells):
                left, bar = columns.start + number * columns.width, columns.width - 58
                if cell.share is not None:
                    draw_bar(painter, QRectF(left, middle - 4, bar, 8), cell.share, self._index)
                start = left if cell.share is None else left + bar + 6
                figure = QRectF(start, 0, left + columns.width - start, box.height())
                draw_text(painter, figure, cell.text, font(), COLOURS.muted)


class QuestionCard(QWidget):
    """One question: in full while it is active, and otherwise in a line."""

    activated = Signal(str)
    answered = Signal(str)

    def __init__(self, question: Question) -> None:
        super().__init__()
        self._question = question
        self.view = QuestionView()
        self.labels = [LabelButton(question, index) for index in range(len(question.labels))]
        for each, key in zip(self.labels, question.label_keys, strict=True):
            each.clicked.connect(lambda _=False, key=key: self.answered.emit(key))
        self.footer = LineLabel(kind="small")
        self.footer.setContentsMargins(4, 2, 0, 0)
        spacing = 7 if len(self.labels) <= 3 else 4
        self._body = as_widget(
            column(*self.labels, self.footer, spacing=spacing, margins=(_INSET, 0, _INSET, 9))
        )
        self.setLayout(column(self._body, margins=(0, _HEADER_HEIGHT, 0, 0)))
        self.setMinimumHeight(_HEADER_HEIGHT)
        self.setAccessibleName(question.title)

    def show_view(self, view: QuestionView) -> None:
        self.view = view
        for each, label_view in zip(self.labels, view.labels, strict=False):
            each.show_view(label_view)
        self.footer.setText(view.footer)
        self._body.setVisible(view.expanded)
        self.setFixedHeight(_HEADER_HEIGHT + (self._body.sizeHint().height() if view.expanded else 0))
        self.setAccessibleDescription(view.summary)
        self.update()

    def mousePressEvent(self, _: QMouseEvent) -> None:
        self.activated.emit(self._question.key)

    def paintEvent(self, _: QPaintEvent) -> None:
        view, box = self.view, QRectF(self.rect())
        with QPainter(self) as painter:
            draw_box(painter, box, COLOURS.card if view.askable else COLOURS.well, 9, COLOURS.line)
            if view.expanded:
                painter.setPen(QPen(QColor(COLOURS.accent), 1.6))
                painter.drawRoundedRect(box.adjusted(0.8, 0.8, -0.8, -0.8), 9, 9)
            columns = _Columns.within(box.width() - 2 * _INSET, len(view.columns))
            title = QRectF(20, 1, columns.start - 14 if view.expanded else box.width() / 2, _HEADER_HEIGHT)
            ink = COLOURS.ink if view.askable else COLOURS.faint
            used = draw_text(painter, title, self._question.title, font(15, BOLD), ink)
            for number, name in enumerate(view.columns):
                heading = QRectF(
                    _INSET + columns.start + number * columns.width, 3, columns.width - 8, _HEADER_HEIGHT
                )
                draw_text(painter, heading, name.upper(), font(11, BOLD), COLOURS.muted)
            if not view.expanded:
                rest = QRectF(used + 36, 0, box.width() - used - 56, _HEADER_HEIGHT)
                draw_text(painter, rest, view.summary, font(), COLOURS.muted, RIGHT)


class QuestionArea(Scrolling):
    """The questions' cards, and as high as they are where there is room. Qt's own hint stops at 24 lines."""

    activated = Signal(str)
    answered = Signal(str)

    def __init__(self) -> None:
        self._column = column(spacing=_GAP)
        super().__init__(self._column)
        self.cards: dict[str, QuestionCard] = {}
        self._wanted = self._top = 0
        # The range follows the cards only once they are laid out.
        self.verticalScrollBar().rangeChanged.connect(self._scroll)

    def rebuild(self, scheme: Scheme) -> None:
        for card in self.cards.values():
            self._column.removeWidget(card)
            card.hide()
            card.deleteLater()
        self.cards.clear()
        for question in scheme.questions:
            card = self.cards[question.key] = QuestionCard(question)
            card.activated.connect(self.activated)
            card.answered.connect(self.answered)
            self._column.addWidget(card)

    def fit(self, active: str) -> None:
        heights = [card.minimumHeight() + _GAP for card in self.cards.values()]
        self._top = sum(heights[: list(self.cards).index(active)])
        self._scroll()
        if (wanted := sum(heights) - _GAP) != self._wanted:
            self._wanted = wanted
            self.updateGeometry()

    def _scroll(self) -> None:
        self.verticalScrollBar().setValue(self._top)

    def sizeHint(self) -> QSize:
        return QSize(0, self._wanted)
