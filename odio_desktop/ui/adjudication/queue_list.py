"""The list of tweets in the queue."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QPointF,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QMouseEvent, QPainter, QTransform
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from odio_desktop.adjudication.standing import standing
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.gold import Status, is_open
from odio_desktop.corpus.scheme import BY_MEDIAN, PICK_ONE
from odio_desktop.corpus.text import shorten
from odio_desktop.corpus.titles import flag_title
from odio_desktop.queue.reasons import WHY_LISTED
from odio_desktop.queue.selection import FILTERS
from odio_desktop.queue.suspects import why_listed
from odio_desktop.ui.look import ZOOM, scaled, zoomed
from odio_desktop.ui.painting import BOLD, CENTRE, RIGHT, draw_box, draw_label_mark, draw_text, draw_tweet
from odio_desktop.ui.tables import ROOT, Index
from odio_desktop.ui.theme import BASE_PIXELS, COLOURS, font
from odio_desktop.ui.widgets import named

_TEXT_HEIGHT, _REST_OF_ROW, _MOST_MARKS = 22, 32, 8


@dataclass(frozen=True)
class Line:
    """What the queue shows of one item."""

    text: str
    marks: list[int]  # a label's index for each vote drawn
    summary: str


def queue_line(state: AdjudicationState, row: int) -> Line:
    corpus = state.corpus
    text = shorten((state.text(row).text or corpus.items.ids[row])[:300], 80)
    unsaved = tr("Not saved yet") * (corpus.items.ids[row] in state.answer_drafts.unsaved)
    flag = "  ".join(filter(None, [flag_title(corpus, row), unsaved]))
    working = [corpus.answers[key] for key in state.selection.questions]
    if corpus.audit_question(row):
        return Line(text, [], "  ".join(filter(None, [tr("audit"), flag])))
    if not working or state.visibility.hides(row, working[0].question.key):
        return Line(text, [], flag)
    predictions = state.project.predictions
    checks_settled = FILTERS[state.selection.filter].checks_settled and not state.visibility.switch
    if state.selection.filter == "inconsistent":
        unsettled = (
            each for each in working if len(state.listing.differing_duplicates(row, each.question.key))
        )
    elif state.selection.filter == "conflicts":
        unsettled = (each for each in working if each.status[row] == Status.CONFLICT)
    elif checks_settled:
        unsettled = (
            each for each in working if is_open(each.status[row]) or why_listed([each], predictions, row)
        )
    else:
        unsettled = (each for each in working if is_open(each.status[row : row + 1])[0])
    answers = working[0] if state.visibility.switch else next(unsettled, working[0])
    state.visibility.note_listed(row, answers.question.key)
    counts = answers.counts[row]
    marks = np.repeat(
        np.arange(len(counts)), np.ceil(counts * min(1, _MOST_MARKS / max(counts.sum(), 1))).astype(int)
    )
    question = answers.question.declared
    about = "" if question is working[0].question.declared else shorten(question.title, 18)
    parts, kind = corpus.answered_with(answers.question.key), ""
    if checks_settled and all(each.status[row] == Status.CROWD for each in parts):
        kind = WHY_LISTED.get(why_listed(parts, predictions, row), tr("settled")).lower()
    words = [about, kind, standing(corpus, answers.question.key, row), flag]
    has_marks = question.kind == PICK_ONE and question.rule != BY_MEDIAN
    return Line(text, marks.tolist() if has_marks else [], "  ".join(filter(None, words)))


class QueueModel(QAbstractTableModel):
    """The queue's rows, whose lines are worked out when they are on show."""

    def __init__(self, state: AdjudicationState, parent: QTableView) -> None:
        super().__init__(parent)
        self._state = state
        self.rows: Ints = state.cursor.rows
        self._lines: dict[int, Line] = {}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            line = self.line(index.row())
            return " ".join([line.text, line.summary, *[tr("marked")] * self.is_marked(index.row())])
        return None

    def line(self, place: int) -> Line:
        row = int(self.rows[place])
        if row not in self._lines:
            self._lines[row] = queue_line(self._state, row)
        return self._lines[row]

    def is_marked(self, place: int) -> bool:
        return int(self.rows[place]) in self._state.marks

    def sync(self, stale: list[int] | None) -> None:
        """Follow the state. `stale` names the rows whose lines have changed; None means all."""
        if stale is None:
            self._lines.clear()
        for row in stale or ():
            self._lines.pop(row, None)
        rows = self._state.cursor.rows
        # Only the length is announced: a reset takes time on a long queue, and loses the scroll.
        if len(rows) < len(self.rows):
            self.beginRemoveRows(ROOT, len(rows), len(self.rows) - 1)
            self.rows = rows
            self.endRemoveRows()
        elif len(rows) > len(self.rows):
            self.beginInsertRows(ROOT, len(self.rows), len(rows) - 1)
            self.rows = rows
            self.endInsertRows()
        self.rows = rows
        if len(rows):
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, 0))


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: QueueModel, parent: QTableView) -> None:
        super().__init__(parent)
        self._model = model
        self.pick_fonts()

    def pick_fonts(self) -> None:
        pixels = round(zoomed(BASE_PIXELS) / ZOOM.scale)
        self._plain, self._bold = font(pixels), font(pixels, BOLD)
        self._small, self._tick = font(12), font(weight=BOLD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = self._model.line(index.row())
        box = QTransform.fromScale(1 / ZOOM.scale, 1 / ZOOM.scale).mapRect(QRectF(option.rect))
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.scale(ZOOM.scale, ZOOM.scale)
        if selected:
            draw_box(painter, box.adjusted(0, 1, 0, -1), COLOURS.accent_soft, 7)
        left, width = box.x() + 10, box.width() - 20
        if self._model.is_marked(index.row()):
            tick = QRectF(left - 2, box.center().y() - 9, 18, 18)
            draw_box(painter, tick, COLOURS.accent, 4)
            draw_text(painter, tick, "✓", self._tick, COLOURS.card, CENTRE)
            left, width = left + 24, width - 24
        top = QRectF(left, box.y() + 7, width, box.height() - _REST_OF_ROW)
        draw_tweet(painter, top, line.text, self._bold if selected else self._plain)
        for number, label in enumerate(line.marks):
            draw_label_mark(painter, QPointF(left + 5 + 13 * number, top.bottom() + 9), label)
        used = 13 * len(line.marks)
        summary = QRectF(left + used, top.bottom(), width - used, 18)
        draw_text(painter, summary, line.summary, self._small, COLOURS.muted, RIGHT)
        painter.restore()


class QueueList(QTableView):
    """A table of one column, since a list view lays out every row whenever one leaves."""

    mark_wanted = Signal(int, bool)  # a place, and whether to mark all from the current row to it

    def __init__(self, state: AdjudicationState) -> None:
        super().__init__()
        self._state = state
        self.lines = QueueModel(state, self)
        self.setModel(self.lines)
        self._delegate = _Delegate(self.lines, self)
        self.setItemDelegate(self._delegate)
        named(self, tr("Queue"), "bare")
        self.setObjectName("queue")
        self.setShowGrid(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.restyle()

    def restyle(self) -> None:
        self._delegate.pick_fonts()
        self.verticalHeader().setDefaultSectionSize(zoomed(_TEXT_HEIGHT) + scaled(_REST_OF_ROW))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place, keys = self.indexAt(event.position().toPoint()).row(), event.modifiers()
        as_range = bool(keys & Qt.KeyboardModifier.ShiftModifier)
        if place >= 0 and (as_range or keys & Qt.KeyboardModifier.ControlModifier):
            self.mark_wanted.emit(place, as_range)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # A drag would move the highlight away from the tweet on screen.
        if not event.buttons():
            super().mouseMoveEvent(event)

    def refresh(self, stale: list[int] | None, scroll: bool) -> None:
        self.lines.sync(stale)
        place = self._state.cursor.place
        if place is None:
            self.selectionModel().clear()
        else:
            self.setAutoScroll(scroll)
            self.setCurrentIndex(self.lines.index(place, 0))
            if scroll:
                self.scrollTo(self.currentIndex())
