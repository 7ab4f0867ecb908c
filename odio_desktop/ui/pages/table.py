"""A table that sorts, copies, and opens the items behind a row."""

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QTableView, QWidget

from odio_desktop.pages.blocks import TableBlock
from odio_desktop.pages.html import html_table
from odio_desktop.pages.text import for_spreadsheet, is_numeric, leading_number, tab_separated
from odio_desktop.ui.painting import LEFT, RIGHT
from odio_desktop.ui.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_MOST_ROWS, _WIDEST = 12, 420


def copy_table(table: TableBlock) -> None:
    """As text for a spreadsheet, and as a table for a word processor."""
    rows, data = for_spreadsheet(table), QMimeData()
    data.setText(tab_separated(rows))
    # not translated: markup
    data.setHtml(f'<meta charset="utf-8">{html_table(rows[0], rows[1:])}')
    QApplication.clipboard().setMimeData(data)


class _Model(QAbstractTableModel):
    def __init__(self, table: TableBlock, parent: QWidget) -> None:
        super().__init__(parent)
        self._table = table
        self.order = list(range(len(table.rows)))
        self._numeric = [is_numeric(table.rows, column) for column in range(len(table.header))]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._numeric)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        cell = self._table.rows[self.order[index.row()]][index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(cell) if len(cell) > 30 else None
        return self._cell(" ".join(cell.split()), index.column(), role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        across = orientation == Qt.Orientation.Horizontal
        return self._cell(self._table.header[section], section, role) if across else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        def key(row: int) -> tuple[bool, float, str]:
            cell = self._table.rows[row][column]
            number = leading_number(cell)
            return number is None, number or 0, cell.casefold()

        self.beginResetModel()
        self.order.sort(key=key if column >= 0 else None, reverse=column >= 0 and order.value == 1)
        self.endResetModel()

    def _cell(self, text: str, column: int, role: int) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return RIGHT if self._numeric[column] else LEFT
        return text if role == Qt.ItemDataRole.DisplayRole else None


class TableView(QTableView):
    picked = Signal(object)

    def __init__(self, table: TableBlock) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.table, self._model = table, _Model(table, self)
        self.setModel(self._model)
        self.setProperty("kind", "figures")
        self.ensurePolished()
        self.setAccessibleName(table.title)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        header, lines = self.horizontalHeader(), self.verticalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(50)
        header.setMaximumSectionSize(_WIDEST)
        self.resizeColumnsToContents()
        for column in range(len(table.header)):
            self.setColumnWidth(column, self.columnWidth(column) + 8)
        header.setMaximumSectionSize(-1)
        header.setStretchLastSection(not is_numeric(table.rows, len(table.header) - 1))
        self.setSortingEnabled(len(table.rows) > 5)
        lines.hide()
        lines.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        lines.setDefaultSectionSize(self.fontMetrics().height() + 11)
        rows = min(len(table.rows), _MOST_ROWS) * lines.defaultSectionSize()
        self.setFixedHeight(header.sizeHint().height() + rows + 12)
        self.doubleClicked.connect(self._open)

    @property
    def chosen(self) -> int | None:
        """The selected row's place in the table as it was given."""
        selected = self.selectionModel().selectedRows()
        return self._model.order[selected[0].row()] if selected else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            copy_table(self.table)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open()
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        if self.chosen is not None and self.table.picks and (pick := self.table.picks[self.chosen]):
            self.picked.emit(pick)
