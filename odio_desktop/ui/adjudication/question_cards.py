"""The questions' cards, which Decide and Vote both show."""

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from odio_desktop.adjudication.card_views import QuestionView
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import DIGITS, PICK_ONE, SPANS, Question, Scheme
from odio_desktop.ui.adjudication.label_buttons import (
    EvidenceColumns,
    LabelButton,
    LabelChip,
    LabelRow,
    ScaleColumn,
)
from odio_desktop.ui.adjudication.label_finder import LabelFinder
from odio_desktop.ui.look import ZOOM, scaled
from odio_desktop.ui.painting import BOLD, LEFT, RIGHT, draw_box, draw_text, scaled_painter
from odio_desktop.ui.theme import COLOURS, font
from odio_desktop.ui.widgets import LineLabel, Scrolling, as_widget, column, tooltip

_HEADER_HEIGHT, _INSET, _GAP = 40, 15, 8
_LONGEST_SCALE, _SOURCE_NAMES = 11, 104
_ROLES = (tr("Votes"), tr("Model’s guess"), tr("Other guess"))
_FIGURES = tooltip(
    tr(
        "Each model guesses from the text alone. The suggestion weighs those guesses with the votes, and "
        "says how sure it is."
    )
)
_LEAST_IN_VIEW = 126  # a question and its first labels
_MOST_IN_VIEW = 18  # of more labels than this, those with votes come first


def _look_of(question: Question) -> tuple[type[LabelButton], int]:
    """How its labels are drawn, and how many stand side by side."""
    count = len(question.labels)
    if question.kind == PICK_ONE and question.level != "nominal" and count <= _LONGEST_SCALE:
        return ScaleColumn, count
    if question.kind == PICK_ONE and count <= len(DIGITS):
        return LabelRow, 1
    return LabelChip, 4 if count > _MOST_IN_VIEW else 2 if count in (2, 4) else 3


class QuestionCard(QWidget):
    """One question: in full while it is active, and otherwise in a line."""

    activated = Signal(str)
    answered = Signal(str)

    def __init__(self, question: Question) -> None:
        super().__init__()
        self._question = question
        self.view = QuestionView()
        self._look, self._across = _look_of(question)
        self.labels = [self._look(question, index) for index in range(len(question.labels))]
        for each, key in zip(self.labels, question.label_keys, strict=True):
            each.clicked.connect(lambda _=False, key=key: self._choose(key))
        self.finder = LabelFinder(question)
        self.finder.setParent(self)
        self.finder.narrowed.connect(self._place_labels)
        self.finder.chosen.connect(self.answered)
        self.draft, self.footer = LineLabel(), LineLabel(kind="small")
        spacing = 7 if len(self.labels) <= 3 else 4
        self._grid = QGridLayout()
        self._grid.setSpacing(spacing)
        for place in range(self._across):
            self._grid.setColumnStretch(place, 1)
        parts = (self.draft, self._grid, self.footer)
        self._body = as_widget(column(*parts, spacing=spacing, margins=(_INSET, 0, _INSET, 9)))
        self.draft.setHidden(question.kind != SPANS)  # only now, or it would be a window of its own
        self._place_labels()
        self.setLayout(column(self._body))
        self.restyle()
        self.setAccessibleName(question.title)

    def restyle(self) -> None:
        self.setContentsMargins(0, scaled(_HEADER_HEIGHT), 0, 0)
        self.setFixedHeight(scaled(_HEADER_HEIGHT))

    def show_view(self, view: QuestionView) -> None:
        self.view, before = view, self._in_play
        for each, label_view in zip(self.labels, view.labels, strict=False):
            each.show_view(label_view, view.columns)
        if self._in_play != before:
            self._place_labels()
        self.draft.setText(view.draft)
        self.footer.setText(view.footer)
        self.finder.setVisible(view.expanded and len(self.labels) > len(DIGITS) and self._look is LabelChip)
        self._grid.setContentsMargins(
            scaled(_SOURCE_NAMES) * bool(self._look is ScaleColumn and view.columns), 0, 0, 0
        )
        self._body.setVisible(view.expanded)
        if not self.finder.text():  # the card keeps its height while typing narrows it
            self.setFixedHeight(
                scaled(_HEADER_HEIGHT) + (self._body.sizeHint().height() if view.expanded else 0)
            )
        self.setAccessibleDescription(view.summary)
        self.setToolTip(_FIGURES if view.columns else "")
        self.update()

    def _choose(self, key: str) -> None:
        self.finder.clear()
        self.answered.emit(key)

    @property
    def _in_play(self) -> list[int]:
        views = (each.view for each in self.labels) if len(self.labels) > _MOST_IN_VIEW else ()
        return [at for at, view in enumerate(views) if view.suggested or (view.cells and view.cells[0].share)]

    def _place_labels(self) -> None:
        found = self.finder.found
        if not self.finder.text():
            found = list(dict.fromkeys([*self._in_play, *found]))
        for index, each in enumerate(self.labels):
            self._grid.removeWidget(each)
            each.is_current = index == self.finder.current
            if index in found:
                self._grid.addWidget(each, *divmod(found.index(index), self._across))
            each.setHidden(index not in found)
            each.update()
        self._grid.setRowStretch(len(self.labels), 1)
        self.update()

    def mousePressEvent(self, _: QMouseEvent) -> None:
        self.activated.emit(self._question.key)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.finder.move(self.width() - self.finder.width() - _INSET, scaled(6))

    def paintEvent(self, _: QPaintEvent) -> None:
        view, inset = self.view, _INSET / ZOOM.scale
        with scaled_painter(self) as (painter, box):
            draw_box(painter, box, COLOURS.card if view.askable else COLOURS.well, 9, COLOURS.line)
            if view.expanded:
                painter.setPen(QPen(QColor(COLOURS.accent), 1.6))
                painter.drawRoundedRect(box.adjusted(0.8, 0.8, -0.8, -0.8), 9, 9)
            headings = view.columns if self._look is LabelRow else ()
            columns = EvidenceColumns.within(box.width() - 2 * inset, len(headings))
            is_wide = view.expanded and self._look is not LabelChip
            title = QRectF(20, 1, columns.start - 14 if is_wide else box.width() / 2, _HEADER_HEIGHT)
            ink = COLOURS.ink if view.askable else COLOURS.faint
            used = draw_text(painter, title, self._question.title, font(15, BOLD), ink)
            for number, name in enumerate(headings):
                line = QRectF(inset + columns.start + number * columns.width, 7, columns.width - 4, 15)
                role = _ROLES[min(number, 2)]
                _draw_heading(painter, line, role, COLOURS.muted if number else COLOURS.ink)
                draw_text(painter, line.translated(0, 14), name, font(11), COLOURS.faint)
            end = self.finder.x() / ZOOM.scale - 10 if self.finder.isVisible() else box.width() - 20
            rest = QRectF(used + 36, 0, end - used - 36, _HEADER_HEIGHT)
            if view.unsaved or (self.labels and not self.finder.found):
                warning = (
                    tr("Not saved yet") if self.finder.found or not self.labels else tr("No label matches")
                )
                draw_text(painter, rest, warning, font(12, BOLD), COLOURS.caution, RIGHT)
            elif not view.expanded:
                draw_text(painter, rest, view.summary, font(), COLOURS.muted, RIGHT)
            elif self._look is LabelChip and view.columns:
                rest.setRight(end - _draw_heading(painter, rest, tr("Votes"), COLOURS.ink, right=True) - 9)
                _draw_heading(painter, rest, tr("Suggested"), COLOURS.accent, right=True)
            if view.expanded and view.columns and isinstance(first := self.labels[0], ScaleColumn):
                for number, name in enumerate(
                    [tr("Votes"), *map(_guess_of, view.columns[1:]), tr("Suggested")]
                ):
                    line = first.line(number).translated(
                        QPointF(20, (self._body.y() + first.y()) / ZOOM.scale)
                    )
                    line.setWidth(_SOURCE_NAMES - 6)
                    _draw_heading(painter, line, name)


def _guess_of(model: str) -> str:
    return tr("{model}’s guess", model=model)


def _draw_heading(painter: QPainter, box: QRectF, text: str, ink: str = "", *, right: bool = False) -> float:
    return draw_text(painter, box, text, font(11, BOLD), ink or COLOURS.muted, RIGHT if right else LEFT)


class QuestionArea(Scrolling):
    """The questions' cards, and as high as they are where there is room. Qt's own hint stops at 24 lines."""

    activated = Signal(str)
    answered = Signal(str)
    done_typing = Signal()

    def __init__(self) -> None:
        self._column = column(spacing=_GAP)
        super().__init__(self._column)
        self.cards: dict[str, QuestionCard] = {}
        self._wanted, self._top, self._active = 0, 0, ""
        # The range follows the cards only once they are laid out.
        self.verticalScrollBar().rangeChanged.connect(self._scroll)

    def rebuild(self, scheme: Scheme) -> None:
        for card in self.cards.values():
            self._column.removeWidget(card)
            card.hide()
            card.deleteLater()
        self.cards.clear()
        for question in scheme.declared.questions:
            card = self.cards[question.key] = QuestionCard(question)
            card.activated.connect(self.activated)
            card.answered.connect(self.answered)
            card.finder.finished.connect(self.done_typing)
            self._column.addWidget(card)

    def restyle(self) -> None:
        # Once the cards and their labels have their new sizes.
        QTimer.singleShot(0, self, self._refit)

    def _refit(self) -> None:
        for card in self.cards.values():
            card.show_view(card.view)
        if self._active in self.cards:
            self.fit(self._active)

    def fit(self, active: str) -> None:
        self._active = active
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

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self._wanted, scaled(_LEAST_IN_VIEW)))
