from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem

from odio_desktop.adjudication.table.state import CorpusState
from odio_desktop.common.language import number, tr
from odio_desktop.corpus.text import shorten
from odio_desktop.ui.painting import BOLD, RIGHT
from odio_desktop.ui.widgets import named, tooltip

_KEY = Qt.ItemDataRole.UserRole
_OPEN_AT_FIRST = ("gold", "by", "when", "source")


class Facets(QTreeWidget):
    """Each column's filter, with a count beside each choice. Only the groups that are open are counted."""

    toggled = Signal(str, str)  # a column, and one of its choices

    def __init__(self, state: CorpusState) -> None:
        super().__init__(columnCount=2)
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.setItemsExpandable(False)
        self._state, self._open = state, set(_OPEN_AT_FIRST)
        self.groups: dict[str, QTreeWidgetItem] = {}
        named(self, tr("Filters"), "bare")
        self.setObjectName("facets")
        self.setRootIsDecorated(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.itemClicked.connect(self.press)

    def press(self, item: QTreeWidgetItem | None) -> None:
        if item and (group := item.parent()):
            self.toggled.emit(group.data(0, _KEY), item.data(0, _KEY))
        elif item:
            self._open ^= {item.data(0, _KEY)}
            self.refresh()

    def clear(self) -> None:
        self.groups = {}
        super().clear()

    def refresh(self) -> None:
        """In place, so that the list keeps its scroll and its current line."""
        state = self._state
        own = [key for key in state.columns if state.columns[key].choices]
        usual = [key for key in (*_OPEN_AT_FIRST, "tags", "note", "votes", "suggestion") if key in own]
        if [*self.groups] != (keys := [*dict.fromkeys([*usual, *own])]):
            self.clear()
            self.groups = {key: self._group(key) for key in keys}
        for key, group in self.groups.items():
            is_open = key in self._open or key in state.view.filters
            group.setText(0, f"{'▾' if is_open else '▸'} {shorten(state.columns[key].title, 60)}")
            counts = state.counts(key) if is_open else []
            while group.childCount() > len(counts):
                group.takeChild(len(counts))
            for place, (choice, title, count, chosen) in enumerate(counts):
                item = group.child(place) or QTreeWidgetItem(group)
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)  # a click anywhere on it ticks it
                item.setData(0, _KEY, choice)
                item.setText(0, shorten(title, 100))
                item.setToolTip(0, tooltip(shorten(title, 300)))
                item.setCheckState(0, Qt.CheckState.Checked if chosen else Qt.CheckState.Unchecked)
                item.setText(1, number(count))
                item.setTextAlignment(1, RIGHT)
            group.setExpanded(True)

    def _group(self, key: str) -> QTreeWidgetItem:
        group, bold = QTreeWidgetItem(self), QFont()
        bold.setWeight(BOLD)
        group.setData(0, _KEY, key)
        group.setFont(0, bold)
        return group
