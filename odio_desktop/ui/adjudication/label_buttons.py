"""A label with its evidence: as a row, as a chip among many, or as a column of a scale's histogram."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from odio_desktop.adjudication.card_views import LabelView
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import SPANS, TICK_ALL, Question
from odio_desktop.ui.keymap import key_text
from odio_desktop.ui.look import ZOOM, scaled, sized
from odio_desktop.ui.painting import (
    BOLD,
    CENTRE,
    MEDIUM,
    RIGHT,
    draw_bar,
    draw_box,
    draw_key,
    draw_label_mark,
    draw_text,
    scaled_painter,
)
from odio_desktop.ui.theme import COLOURS, font, label_colour
from odio_desktop.ui.widgets import tooltip

_LEAST_TITLE, _LEAST_BAR = 90, 24
FIGURE_LINE, _SCALE_TITLE, _SCALE_BAR = 18, 30, 46


@dataclass(frozen=True)
class EvidenceColumns:
    """Where the evidence goes in a label's row."""

    start: float
    width: float

    @classmethod
    def within(cls, row_width: float, count: int) -> "EvidenceColumns":
        width = min(130, row_width * min(0.22 * count, 0.55) / max(count, 1))
        return cls(row_width - width * count, width)


def _that_fit(view: LabelView, metrics: QFontMetrics, room: float) -> list[tuple[str, int]]:
    """The badges with their widths. One cut short would misread, so they give way whole."""
    short = [tr("Suggested {percent}", percent=view.suggested), tr("Suggested"), view.suggested]
    choices = (view.badges, view.badges[-1:], *([each] for each in short if view.suggested))
    measured = ([(badge, metrics.horizontalAdvance(badge) + 16) for badge in badges] for badges in choices)
    return next((each for each in measured if sum(width + 6 for _, width in each) <= room), [])


class LabelButton(QAbstractButton):
    """What the three looks share."""

    def __init__(self, question: Question, index: int) -> None:
        super().__init__()
        self._question, self._index = question, index
        self._title, self._digit = question.labels[index].title, question.shortcuts[index]
        self.restyle()
        self.view = LabelView()
        self.is_current = False  # of the labels that the typed letters find
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(self._title)

    def restyle(self) -> None:
        self.key = self._digit and key_text(f"answer_{self._digit}")
        self._key_width = max(23, QFontMetrics(font(12, BOLD)).horizontalAdvance(self.key) + 10)
        self.updateGeometry()

    def show_view(self, view: LabelView, columns: Sequence[str]) -> None:
        self.view = view
        self.setAccessibleDescription(", ".join([*view.badges, *(cell.text for cell in view.cells)]))
        self.update()

    def _draw_frame(self, painter: QPainter, box: QRectF) -> None:
        view = self.view
        outline = COLOURS.caution if view.open else COLOURS.accent if view.chosen else COLOURS.line
        fill = COLOURS.caution_soft if view.open else COLOURS.page if self.underMouse() else COLOURS.well
        has_focus = self.hasFocus() or self.is_current
        draw_box(
            painter,
            box,
            COLOURS.accent_soft if view.chosen else fill,
            7,
            COLOURS.accent if has_focus else outline,
        )
        if self.is_current:
            draw_box(painter, box.adjusted(1, 1, -1, -1), "transparent", 6, COLOURS.accent)


class LabelRow(LabelButton):
    """One of a few labels, with a bar for each source."""

    def restyle(self) -> None:
        super().restyle()
        self.setFixedHeight(max(42, scaled(33)) if len(self._question.labels) <= 3 else scaled(30))

    def paintEvent(self, _: QPaintEvent) -> None:
        with scaled_painter(self) as (painter, box):
            view, middle = self.view, box.height() / 2
            columns = EvidenceColumns.within(box.width(), len(view.cells))
            self._draw_frame(painter, box)
            badge_font = font(13, BOLD)
            start = 22.0 + self._key_width
            if self.key:
                draw_key(painter, QRectF(11, middle - 11, start - 22, 22), self.key)
            title_font = font(15, MEDIUM)
            least = min(QFontMetrics(title_font).horizontalAdvance(self._title) + 2, _LEAST_TITLE)
            badges = _that_fit(view, QFontMetrics(badge_font), columns.start - start - least - 8)
            room = columns.start - start - 8 - sum(width + 6 for _, width in badges)
            title = QRectF(start, 0, room, box.height())
            x = start + 8 + draw_text(painter, title, self._title, title_font, COLOURS.ink)
            for badge, width in badges:
                pill = QRectF(x, middle - 11, width, 22)
                draw_box(painter, pill, COLOURS.card if view.chosen else COLOURS.accent_soft, 10)
                draw_text(painter, pill, badge, badge_font, COLOURS.accent, CENTRE)
                x += width + 6
            for number, cell in enumerate(view.cells):
                # The votes come first. The models' figures only feed the suggestion, so they stand back.
                is_model, left = number > 0, columns.start + number * columns.width
                bar, thick = columns.width - 52, 3 if is_model else 8
                figure = QRectF(left, 0, columns.width, box.height())
                if cell.share is not None and bar >= _LEAST_BAR:
                    draw_bar(painter, QRectF(left, middle - thick / 2, bar, thick), cell.share, self._index)
                    figure.setLeft(left + bar + 6)
                ink = COLOURS.faint if is_model else COLOURS.ink
                draw_text(painter, figure, cell.text, font(11 if is_model else 13), ink)


class LabelChip(LabelButton):
    """An option, a span's label, or one of many labels. It shows the votes and the suggestion."""

    def __init__(self, question: Question, index: int) -> None:
        super().__init__(question, index)
        sized(self, height=30)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_view(self, view: LabelView, columns: Sequence[str]) -> None:
        super().show_view(view, columns)
        figures = (f"{name}: {cell.text}" for name, cell in zip(columns, view.cells, strict=False))
        self.setToolTip(tooltip("\n".join([self._title, *figures, *view.badges])))

    def paintEvent(self, _: QPaintEvent) -> None:
        with scaled_painter(self) as (painter, box):
            view, left, right, middle = self.view, 7.0, box.width() - 8, box.height() / 2
            self._draw_frame(painter, box)
            if self.key:
                draw_key(painter, QRectF(4, middle - 11, self._key_width, 22), self.key)
                left += self._key_width + 3
            if self._question.kind == TICK_ALL:
                tick = QRectF(left, middle - 8, 16, 16)
                draw_box(painter, tick, COLOURS.accent if view.chosen else COLOURS.card, 4, COLOURS.faint)
                sign, ink = ("✓", COLOURS.on_accent) if view.chosen else ("?" * view.open, COLOURS.caution)
                draw_text(painter, tick, sign, font(12, BOLD), ink, CENTRE)
                left += 22
            elif self._question.kind == SPANS:
                draw_label_mark(painter, QRectF(left, middle - 8, 12, 16).center(), self._index)
                left += 17
            has_votes = view.cells and (view.cells[0].share or view.open)
            figures = [
                (view.cells[0].text if has_votes else "", COLOURS.ink),
                (view.suggested, COLOURS.accent),
            ]
            for text, ink in figures:
                if text:
                    right -= (
                        draw_text(
                            painter, QRectF(0, 0, right, box.height()), text, font(12, BOLD), ink, RIGHT
                        )
                        + 7
                    )
            title = QRectF(left, 0, right - left, box.height())
            draw_text(painter, title, self._title, font(14, MEDIUM), COLOURS.ink)


class ScaleColumn(LabelButton):
    """A step of a scale: its votes as a bar, and under it each model's figure and the suggestion."""

    def __init__(self, question: Question, index: int) -> None:
        super().__init__(question, index)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(tooltip(self._title))

    def sizeHint(self) -> QSize:
        cells = len(self.view.cells)
        return QSize(0, scaled(_SCALE_TITLE + 6 + (_SCALE_BAR + FIGURE_LINE * cells if cells else 6)))

    def show_view(self, view: LabelView, columns: Sequence[str]) -> None:
        resized = len(view.cells) != len(self.view.cells)
        super().show_view(view, columns)
        if resized:
            self.updateGeometry()

    def line(self, number: int) -> QRectF:
        """Where a source's figure stands: the votes, each model's, and last the suggestion."""
        if number == 0:
            return QRectF(0, 0, self.width() / ZOOM.scale, _SCALE_BAR)
        top = _SCALE_BAR + _SCALE_TITLE + FIGURE_LINE * (number - 1)
        return QRectF(0, top, self.width() / ZOOM.scale, FIGURE_LINE)

    def paintEvent(self, _: QPaintEvent) -> None:
        with scaled_painter(self) as (painter, box):
            view, width = self.view, box.width()
            self._draw_frame(painter, box)
            top = _SCALE_BAR if view.cells else 6
            if view.cells and (share := view.cells[0].share):
                height = max(share * (_SCALE_BAR - 19), 3)
                draw_box(painter, QRectF(7, top - height, width - 14, height), label_colour(1), 2)
                count = QRectF(0, top - height - 16, width, 16)
                draw_text(painter, count, view.cells[0].text, font(12, BOLD), COLOURS.ink, CENTRE)
            title = "" if self._title == self.key else self._title
            key = self._key_width + 5 * bool(title) if self.key else 0
            room = min(QFontMetrics(font(14, MEDIUM)).horizontalAdvance(title) + 2, width - key - 6)
            left = (width - key - room) / 2
            if self.key:
                draw_key(painter, QRectF(left, top + 4, self._key_width, 22), self.key)
            draw_text(
                painter, QRectF(left + key, top, room, _SCALE_TITLE), title, font(14, MEDIUM), COLOURS.ink
            )
            for number, cell in enumerate(view.cells[1:], 1):
                draw_text(painter, self.line(number), cell.text, font(12), COLOURS.muted, CENTRE)
            if view.suggested:
                pill = self.line(len(view.cells))
                draw_text(painter, pill, view.suggested, font(12, BOLD), COLOURS.accent, CENTRE)
