from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QMenu, QTableWidgetItem

from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.importing import ColumnRole
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.headers import new_question_key
from odio_desktop.importing.options import SPAN_KINDS, USABLE_KINDS, Kind
from odio_desktop.importing.role_names import PER_QUESTION, role_title
from odio_desktop.importing.trial import ImportTrial
from odio_desktop.ui.messages import ask_text
from odio_desktop.ui.painting import BOLD
from odio_desktop.ui.tables import PlainTable
from odio_desktop.ui.theme import COLOURS, font
from odio_desktop.ui.widgets import add_check, caption

_ROWS, _WIDEST = 30, 360


class Preview(PlainTable):
    """The first rows of a file, under a row in which the user gives each column its role."""

    roles_chosen = Signal(list, object)  # the columns' names, and their ColumnRole

    def __init__(self) -> None:
        super().__init__(tr("Preview. Press Space on a column to choose its role"), (), ())
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectColumns)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setStretchLastSection(False)
        self.verticalHeader().show()
        self.roles_menu = QMenu(self)
        self._trial = ImportTrial()
        self._columns: Columns | None = None
        self.cellClicked.connect(self._clicked)

    def show_file(self, trial: ImportTrial, columns: Columns | None) -> None:
        self._trial, self._columns = trial, columns
        if columns is None:
            self.setRowCount(0)
            self.setColumnCount(0)
            return
        table = columns.table
        shown = min(len(table), _ROWS)
        self.setColumnCount(len(table.columns))
        self.setRowCount(shown + 1)
        self.setHorizontalHeaderLabels([shorten(name, 40) for name in table.columns])
        self.setVerticalHeaderLabels([tr("Role"), *map(str, table.lines[:shown])])
        for at, (name, cells) in enumerate(table.columns.items()):
            role = columns.roles[name]
            ignored = role.kind is Kind.IGNORED
            title, turns = role_title(role, columns.role), trial.scheme.context
            if role.kind is Kind.TURN and name in turns and len(turns) > 1:
                title = f"{title} ({turns.index(name) + 1})"
            chooser = self._put(0, at, f"{title}  ▾", COLOURS.accent)
            chooser.setFont(font(weight=BOLD))
            chooser.setBackground(QColor(COLOURS.accent_soft))
            for line, cell in enumerate(cells[:shown], 1):
                text = shorten(cell[:400].replace("\n", " ↵ "), 200)
                self._put(line, at, text, COLOURS.faint if ignored else COLOURS.ink)
            self.resizeColumnToContents(at)
            self.setColumnWidth(at, min(self.columnWidth(at) + 8, _WIDEST))
        self.setRowHeight(0, 32)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.offer_roles(max(self.currentColumn(), 0))
        else:
            super().keyPressEvent(event)

    def offer_roles(self, at: int) -> None:
        """For this column or, if it is one of several selected, for them all."""
        if self._columns is None:
            return
        every = list(self._columns.table.columns)
        selected = sorted(index.column() for index in self.selectionModel().selectedColumns())
        names = [every[each] for each in (selected if at in selected else [at])]
        self.roles_menu.clear()
        of_spans = None
        for kind in USABLE_KINDS[self._columns.role]:
            title, menu = role_title(ColumnRole(kind), self._columns.role), self.roles_menu
            if kind in SPAN_KINDS and kind is not Kind.QUESTION:
                menu = of_spans = of_spans or menu.addMenu(tr("Spans"))
            if kind in PER_QUESTION:
                self._offer_questions(menu.addMenu(title), names, kind)
            else:
                self._offer(menu, title, names, ColumnRole(kind))
        corner = self.visualRect(self.model().index(0, at)).bottomLeft()
        self.roles_menu.popup(self.viewport().mapToGlobal(corner))

    def _offer_questions(self, menu: QMenu, names: list[str], kind: Kind) -> None:
        for question in self._trial.questions:
            title = question.key if question.title == question.key else f"{question.key}: {question.title}"
            self._offer(menu, shorten(title, 60), names, ColumnRole(kind, question.key))
        menu.addSeparator()
        menu.addAction(tr("A new question…"), lambda: self._ask_question(names, kind))

    def _offer(self, menu: QMenu, title: str, names: list[str], role: ColumnRole) -> None:
        is_held = self._columns is not None and self._columns.roles[names[0]] == role
        add_check(menu, caption(title), is_held, lambda: self.roles_chosen.emit(names, role))

    def _ask_question(self, names: list[str], kind: Kind) -> None:
        prompt = tr("A short name, which heads its column in the export. Its labels come from the file.")
        if typed := ask_text(self, tr("A new question"), prompt, tr("Add"), [new_question_key(names[0])]):
            self.roles_chosen.emit(names, ColumnRole(kind, new_question_key(typed)))

    def _put(self, line: int, at: int, text: str, colour: str) -> QTableWidgetItem:
        item = QTableWidgetItem(text)
        item.setForeground(QColor(colour))
        self.setItem(line, at, item)
        return item

    def _clicked(self, line: int, at: int) -> None:
        if line == 0:
            self.offer_roles(at)
