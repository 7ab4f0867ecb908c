from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from odio_desktop.corpus.text import shorten
from odio_desktop.ui.look import scaled
from odio_desktop.ui.painting import LEFT, RIGHT, TextDelegate
from odio_desktop.ui.widgets import named, tooltip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Cells = Callable[[T], Sequence[str]]
ROOT = QModelIndex()
LINE_HEIGHT = 25


class _Model(QAbstractTableModel, Generic[T]):
    def __init__(
        self, parent: QWidget, header: Sequence[str], cells: Cells[T], at_right: Sequence[int]
    ) -> None:
        super().__init__(parent)
        self.things: Sequence[T] = ()
        self.header, self._cells, self._at_right = header, cells, at_right

    def replace(self, things: Sequence[T]) -> None:
        self.beginResetModel()
        self.things = things
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.things)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.header)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            cell = shorten(self._cells(self.things[index.row()])[index.column()], 2000)
            return cell if role == Qt.ItemDataRole.DisplayRole else tooltip(cell if len(cell) > 30 else "")
        return self._alignment(index.column(), role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        return self.header[section] if role == Qt.ItemDataRole.DisplayRole else self._alignment(section, role)

    def _alignment(self, column: int, role: int) -> object:
        side = RIGHT if column in self._at_right else LEFT
        return side if role == Qt.ItemDataRole.TextAlignmentRole else None


class PlainTable(QTableWidget):
    """A short table for reading. A column beyond the `widths` takes the rest of the room."""

    def __init__(self, name: str, headers: Sequence[str], widths: Sequence[int]) -> None:
        super().__init__(0, len(headers))
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(headers)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(scaled(LINE_HEIGHT))
        self.setItemDelegate(TextDelegate(self))
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setStretchLastSection(True)
        for place, width in enumerate(widths):
            self.setColumnWidth(place, scaled(width))

    def fill(self, lines: Sequence[Sequence[str]]) -> None:
        self.setRowCount(len(lines))
        for number, line in enumerate(lines):
            for place, text in enumerate(line):
                self.setItem(number, place, QTableWidgetItem(text))


class Rows(QTableView, Generic[T]):
    """A table of any length, whose cells are worked out only when they are on show."""

    chosen = Signal()

    def __init__(
        self,
        name: str,
        widths: Mapping[str, int] | Sequence[str],
        cells: Cells[T],
        at_right: Sequence[int] = (),
    ) -> None:
        """`widths` has the headers, perhaps with widths; the columns of width 0 share the spare room."""
        super().__init__(showGrid=False, wordWrap=False)
        self._model = _Model(self, list(widths), cells, at_right)
        self.setModel(self._model)
        named(self, name, "figures")
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.setItemDelegate(TextDelegate(self))
        Rows.restyle(self)
        self.horizontalHeader().setHighlightSections(False)
        for column, width in enumerate(widths.values() if isinstance(widths, Mapping) else ()):
            if width:
                self.setColumnWidth(column, scaled(width))
            else:
                self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self.chosen)

    def restyle(self) -> None:
        self.verticalHeader().setDefaultSectionSize(scaled(LINE_HEIGHT + 2))

    @property
    def things(self) -> Sequence[T]:
        return self._model.things

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.things[index.row()] if index.isValid() else None

    def show_things(self, things: Sequence[T], keep: Callable[[T], bool] = lambda _: False) -> None:
        """Selects the first to `keep`, or else stays at the same place. `chosen` is not emitted."""
        place, scrolled = max(self.currentIndex().row(), 0), self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self._model.replace(things)
            self.verticalScrollBar().setValue(scrolled)
            self.go_to(next((at for at, thing in enumerate(things) if keep(thing)), place))

    def set_headers(self, headers: Sequence[str]) -> None:
        """For the same columns."""
        self._model.header = headers
        self._model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(headers) - 1)

    def go_to(self, place: int) -> None:
        self.setCurrentIndex(self._model.index(min(max(place, 0), len(self.things) - 1), 0))
