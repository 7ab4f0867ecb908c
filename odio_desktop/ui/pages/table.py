from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHeaderView

from odio_desktop.pages.blocks import TableBlock
from odio_desktop.pages.html import html_table
from odio_desktop.pages.text import for_spreadsheet, is_numeric, leading_number, tab_separated
from odio_desktop.ui.look import scaled
from odio_desktop.ui.tables import Rows

_MOST_ROWS, _WIDEST = 12, 420


def copy_table(table: TableBlock) -> None:
    """As text for a spreadsheet, and as a table for a word processor."""
    rows, data = for_spreadsheet(table), QMimeData()
    data.setText(tab_separated(rows))
    # not translated: markup
    data.setHtml(f'<meta charset="utf-8">{html_table(rows[0], rows[1:])}')
    QApplication.clipboard().setMimeData(data)


class TableView(Rows[int]):
    """A table that sorts, copies, and opens the items behind a row."""

    picked = Signal(object)

    def __init__(self, table: TableBlock) -> None:
        numeric = [column for column in range(len(table.header)) if is_numeric(table.rows, column)]
        super().__init__(table.title, table.header, table.rows.__getitem__, numeric)
        self.table = table
        self._sort(-1, Qt.SortOrder.AscendingOrder)
        header, lines = self.horizontalHeader(), self.verticalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setResizeContentsPrecision(50)
        self._fit()
        header.setStretchLastSection(len(table.header) - 1 not in numeric)
        header.sortIndicatorChanged.connect(self._sort)
        self.setSortingEnabled(len(table.rows) > 5)
        lines.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.doubleClicked.connect(self._open)

    def restyle(self) -> None:
        super().restyle()
        self._fit()

    def _fit(self) -> None:
        self.ensurePolished()
        header = self.horizontalHeader()
        header.setMaximumSectionSize(scaled(_WIDEST))
        self.resizeColumnsToContents()
        for column in range(len(self.table.header)):
            self.setColumnWidth(column, self.columnWidth(column) + 8)
        header.setMaximumSectionSize(-1)
        rows = min(len(self.table.rows), _MOST_ROWS) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(header.sizeHint().height() + rows + scaled(12))

    @property
    def selected(self) -> int | None:
        """The selected row's place in the table as it was given."""
        selected = self.selectionModel().selectedRows()
        return self.things[selected[0].row()] if selected else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            copy_table(self.table)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open()
        else:
            super().keyPressEvent(event)

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        def key(row: int) -> tuple[bool, float, str]:
            number = leading_number(cell := self.table.rows[row][column])
            return number is None, number or 0, cell.casefold()

        rows = self.things or range(len(self.table.rows))
        self._model.replace(
            sorted(rows, key=key if column >= 0 else None, reverse=column >= 0 and order.value == 1)
        )

    def _open(self) -> None:
        if self.selected is not None and self.table.picks and (pick := self.table.picks[self.selected]):
            self.picked.emit(pick)
