"""The Corpus screen's table, whose cells are worked out only when they are on show."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractTableModel, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from odio_desktop.adjudication.table.state import CorpusState
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import PICK_ONE
from odio_desktop.corpus.text import shorten
from odio_desktop.exporting.in_words import HIDDEN
from odio_desktop.ui.corpus.item_card import ItemCard
from odio_desktop.ui.look import reading_font, zoomed
from odio_desktop.ui.painting import BOLD, CENTRE, direction_of, draw_box, draw_label_mark, draw_text
from odio_desktop.ui.tables import ROOT, Index
from odio_desktop.ui.theme import COLOURS, font
from odio_desktop.ui.widgets import Card, column, label, named, tooltip

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen

_LINES, _PADDING, _LEAST_TEXT, _MOST_LETTERS = 2, 6, 260, 600
_ROLE = Qt.ItemDataRole


class CorpusModel(QAbstractTableModel):
    """The state's rows and columns as of the last `reset`."""

    def __init__(self, state: CorpusState, parent: QWidget) -> None:
        super().__init__(parent)
        self._state, self.rows = state, state.rows[:0]
        self.keys: list[str] = []

    def reset(self, *, empty: bool = False) -> None:
        self.beginResetModel()
        self.rows = self._state.rows[: 0 if empty else None]
        self.keys = [] if empty else self._state.shown_columns
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def cell(self, index: Index) -> str:
        cell = self._state.cell(self.keys[index.column()], int(self.rows[index.row()]))
        return shorten(cell[: 2 * _MOST_LETTERS], _MOST_LETTERS)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> str | None:
        if not index.isValid() or role not in (_ROLE.DisplayRole, _ROLE.ToolTipRole):
            return None
        cell = self.cell(index)
        return cell if role == _ROLE.DisplayRole else tooltip(cell if len(cell) > 30 else "")

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        if role != _ROLE.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        view, key = self._state.view, self.keys[section]
        arrow = (" ▼" if view.descending else " ▲") * (key == view.sort)
        return shorten(self._state.columns[key].title, 60) + arrow


class _Delegate(QStyledItemDelegate):
    def __init__(self, state: CorpusState, table: "CorpusTable") -> None:
        super().__init__(table)
        self._state, self._model = state, table.cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        state, box, text = self._state, QRectF(option.rect), self._model.cell(index)
        row, key = int(self._model.rows[index.row()]), self._model.keys[index.column()]
        painter.save()
        if row == state.row:
            painter.fillRect(box, QColor(COLOURS.accent_soft))
        painter.fillRect(QRectF(box.x(), box.bottom() - 1, box.width(), 1), QColor(COLOURS.track))
        box.adjust(_PADDING + 2, _PADDING, -_PADDING, 0)
        middle = box.top() + option.fontMetrics.height() / 2
        if index.column() == 0 and row in state.marks:
            tick = QRectF(box.left(), middle - 8, 16, 16)
            draw_box(painter, tick, COLOURS.accent, 4)
            draw_text(painter, tick, "✓", font(weight=BOLD), COLOURS.card, CENTRE)
            box.setLeft(box.left() + 22)
        is_label = key == "gold" and state.question and state.question.kind == PICK_ONE
        if is_label and text and not state.hidden[row]:
            draw_label_mark(
                painter, QPointF(box.left() + 5, middle), state.corpus.answers[state.key].gold[row]
            )
            box.setLeft(box.left() + 16)
        painter.setFont(option.font)
        painter.setPen(QColor(COLOURS.ink if key in ("text", "gold") and text != HIDDEN else COLOURS.muted))
        _draw_wrapped(painter, box, text)
        painter.restore()


def _draw_wrapped(painter: QPainter, box: QRectF, text: str) -> None:
    """The last line ends in an ellipsis if there is more."""
    options, metrics = QTextOption(), painter.fontMetrics()
    options.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    options.setTextDirection(direction_of(text))
    layout, units = QTextLayout(text, painter.font()), text.encode("utf-16-le", "replace")
    layout.setTextOption(options)
    layout.beginLayout()
    options.setWrapMode(QTextOption.WrapMode.NoWrap)
    for number in range(_LINES):
        if not (line := layout.createLine()).isValid():
            break
        line.setLineWidth(box.width())
        start = 2 * line.textStart()
        shown = units[start : start + 2 * line.textLength()].decode("utf-16-le", "replace")
        if number == _LINES - 1:
            rest = units[start:].decode("utf-16-le", "replace")
            shown = metrics.elidedText(rest, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box.translated(0, number * metrics.lineSpacing()), shown, options)
    layout.endLayout()


class CorpusTable(QTableView):
    """Several rows are marked as in the queue: Qt's own selection asks about each of them as it paints."""

    marked = Signal()

    def __init__(self, state: CorpusState) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self._state, self.cells = state, CorpusModel(state, self)
        self._dragged: dict[str, int] = {}  # widths, by column
        self._is_fitting = False
        self.setModel(self.cells)
        self.setItemDelegate(_Delegate(state, self))
        named(self, tr("Tweets"), "bare")
        self.setObjectName("corpus")
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.sectionResized.connect(self._keep_width)
        self.restyle()

    def restyle(self) -> None:
        self.setFont(reading_font())
        self.verticalHeader().setDefaultSectionSize(
            _LINES * self.fontMetrics().lineSpacing() + 2 * _PADDING + 1
        )
        self.fit_columns()

    def fit_columns(self) -> None:
        """The text takes whatever room the others leave."""
        widths = [self._dragged.get(key, zoomed(self._state.columns[key].width)) for key in self.cells.keys]
        self._is_fitting = True
        for place, width in enumerate(widths):
            self.setColumnWidth(place, width or max(self.viewport().width() - sum(widths), _LEAST_TEXT))
        self._is_fitting = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()

    def keyboardSearch(self, _: str) -> None:
        """Qt would read every row for a letter that is no command, and all would count as seen."""

    def sizeHintForColumn(self, column: int) -> int:
        """For the same reason, a double click between two headers measures no rows."""
        return self.columnWidth(column)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place, keys = self.indexAt(event.position().toPoint()).row(), event.modifiers()
        if place >= 0 and keys & Qt.KeyboardModifier.ShiftModifier:
            first, last = sorted((place, max(self.currentIndex().row(), 0)))
            self._state.marks.add(self.cells.rows[first : last + 1])
        elif place >= 0 and keys & Qt.KeyboardModifier.ControlModifier:
            self._state.marks.toggle(int(self.cells.rows[place]))
        else:
            super().mousePressEvent(event)
            return
        self.marked.emit()

    def _keep_width(self, place: int, _: int, width: int) -> None:
        if not self._is_fitting and QApplication.mouseButtons():
            self._dragged[self.cells.keys[place]] = width


class TablePane(QWidget):
    """The view “Table”: the rows, and below them the whole of the selected one."""

    def __init__(self, screen: "CorpusScreen") -> None:
        super().__init__()
        self._screen, self._state = screen, screen.state
        self.table, self.card = CorpusTable(screen.state), ItemCard(screen)
        self.empty = label(kind="muted", wrap=True)
        self.empty.setAlignment(CENTRE)
        self.table.viewport().setLayout(column(self.empty))
        self._scrolled = 0
        self.setFocusProxy(self.table)
        rows = Card(column(self.table, margins=4))
        self.setLayout(column(rows, self.card, grow=rows))
        self.table.selectionModel().currentRowChanged.connect(self._moved)
        self.table.doubleClicked.connect(lambda: screen.open_on_decide())
        self.table.marked.connect(screen.refresh)
        self.table.horizontalHeader().sectionClicked.connect(
            lambda at: screen.sort_by(self.table.cells.keys[at])
        )

    def refresh(self, relisted: bool) -> None:
        table, state = self.table, self._state
        if relisted:
            table.cells.reset()
            table.fit_columns()
            self.empty.setVisible(not len(state.rows))
            self.empty.setText(
                tr("No tweet passes the search and the filters.")
                if len(state.corpus.items)
                else tr("The project has no tweets yet.")
            )
            table.updateGeometries()
            table.verticalScrollBar().setValue(self._scrolled or table.verticalScrollBar().value())
            self._scrolled = 0
        if (place := state.place) is not None and place != table.currentIndex().row():
            self._go_to(place)
        table.viewport().update()
        self.card.refresh()

    def clear(self) -> None:
        """Behind another screen it is not kept up to date, so it must hold nothing."""
        self._scrolled = self.table.verticalScrollBar().value()
        self.table.cells.reset(empty=True)
        self.card.clear()

    def step(self) -> None:
        self._go_to(min(self.table.currentIndex().row() + 1, len(self._state.rows) - 1))

    def _go_to(self, place: int) -> None:
        across = self.table.horizontalScrollBar().value()
        self.table.setCurrentIndex(self.table.cells.index(place, 0))
        self.table.horizontalScrollBar().setValue(across)

    def _moved(self, index: Index) -> None:
        if index.isValid():
            self._state.select(int(self.table.cells.rows[index.row()]))
            self.table.viewport().update()
            self.card.refresh()
