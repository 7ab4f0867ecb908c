from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QMenu,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from odio_desktop.adjudication.empty_queue import pending_in_words
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import number, tr
from odio_desktop.corpus.text import shorten
from odio_desktop.queue.orders import ORDERS
from odio_desktop.queue.selection import FILTERS
from odio_desktop.ui.adjudication.queue_list import QueueList
from odio_desktop.ui.search_field import SearchField
from odio_desktop.ui.widgets import (
    STRETCH,
    Card,
    add_check,
    allow,
    as_widget,
    caption,
    column,
    label,
    row,
    tab_button,
    tooltip,
)


class _Choice(QComboBox):
    about_to_open = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)

    def showPopup(self) -> None:
        self.about_to_open.emit()
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 30)
        super().showPopup()

    @property
    def frame_width(self) -> int:
        """What its border, padding and arrow take from the text."""
        self.ensurePolished()
        parts = (QStyle.ComplexControl.CC_ComboBox, self._option(), QStyle.SubControl.SC_ComboBoxEditField)
        return self.width() - self.style().subControlRect(*parts, self).width() + 2

    @property
    def shown_text(self) -> str:
        """Cut in the middle if need be, which spares the count at its end."""
        room = self.width() - self.frame_width
        return self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideMiddle, room)

    def paintEvent(self, _: QPaintEvent) -> None:
        option = self._option()
        option.currentText = self.shown_text
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def _option(self) -> QStyleOptionComboBox:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        return option


class QueuePanel(QWidget):
    """The left column: search, filter, order, the questions worked on, and the list."""

    view_chosen = Signal(object)
    row_chosen = Signal(int)
    done_typing = Signal()
    has_marks = Signal()  # more or fewer than before

    def __init__(self, state: AdjudicationState) -> None:
        super().__init__()
        self._state = state
        self.search_field = SearchField(lambda: state.search, lambda: state.view.query)
        self.search_field.searched.connect(self._search)
        self.search_field.done_typing.connect(self.done_typing)
        self.search = self.search_field.edit
        self.filter, self.order = _Choice(tr("Filter")), _Choice(tr("Order"))
        for key, each in FILTERS.items():
            if key != "picked" and (key != "packet" or state.corpus.packet):
                self.filter.addItem(each.title, key)
        for place, key in enumerate(ORDERS):
            self.order.addItem(ORDERS[key].title, key)
            self.order.setItemData(place, ORDERS[key].hint, Qt.ItemDataRole.ToolTipRole)
        self.filter.about_to_open.connect(self._count_filters)
        self.filter.activated.connect(lambda: self._choose(filter=self.filter.currentData()))
        self.order.activated.connect(lambda: self._choose(order=self.order.currentData()))
        self.questions = tab_button("", kind="quiet")
        self.questions_menu = QMenu(self)
        self.questions_menu.aboutToShow.connect(self._list_questions)
        self.questions.setMenu(self.questions_menu)
        self.list = QueueList(state)
        self.list.pressed.connect(lambda index: self.row_chosen.emit(int(self.list.lines.rows[index.row()])))
        self.marked = label(kind="accent")
        self.unmark = tab_button(tr("Clear"), kind="quiet")
        self.decide_marked = tab_button(tr("Decide…"), kind="quiet")
        self._marks_bar = Card(
            row(self.marked, STRETCH, self.unmark, self.decide_marked, spacing=0, margins=(10, 4, 4, 4)),
            "hint",
        )
        self._order_line = as_widget(
            row(label(tr("Order"), "muted"), self.order, margins=(9, 0, 0, 0), grow=self.order)
        )
        self.pending = label(kind="warning", wrap=True)
        parts = (self.search_field, self.filter, self._order_line, row(STRETCH, self.questions), self.pending)
        top = column(*parts, spacing=5, margins=(5, 8, 5, 0))
        self.setLayout(column(top, self.list, self._marks_bar, spacing=2, grow=self.list))

    def refresh(self, stale: list[int] | None, scroll: bool = True) -> None:
        state, selection = self._state, self._state.selection
        self._offer_picked()
        self.filter.setCurrentIndex(self.filter.findData(selection.filter))
        self._show_count(selection.filter, len(state.cursor.rows))
        if stale is None:
            self.order.setCurrentIndex(self.order.findData(selection.order))
            own_order = FILTERS[selection.filter].own_order
            self._order_line.setVisible(not own_order)
            self.order.setToolTip(tooltip(ORDERS[selection.order].hint))
            self.filter.setToolTip(tooltip(own_order or state.listing.title(selection.filter)))
            allow(self.filter, state.visibility.allows_filter)
            allow(self.order, state.visibility.allows_order)
            self.questions.setEnabled(not state.listing.own_questions(selection.filter))
            self.questions.setVisible(len(state.corpus.scheme.declared.questions) > 1)
            titles = {
                (each := state.corpus.answers[key].question.declared).key: each.title
                for key in selection.questions
            }
            every = len(state.corpus.scheme.declared.questions)
            self.questions.setText(tr("{some} of {every} questions  ▾", some=len(titles), every=every))
            self.questions.setToolTip(tooltip("\n".join([tr("You work on:"), *titles.values()])))
        self.pending.setText(pending_in_words(state))
        self.pending.setVisible(bool(self.pending.text()))
        marked = len(state.marks.among(state.cursor.rows))
        if (text := tr("{n:,} marked", n=marked)) != self.marked.text() and marked:
            self.has_marks.emit()
        self.marked.setText(text)
        self._marks_bar.setVisible(bool(marked))
        self.list.refresh(stale, scroll)

    def _offer_picked(self) -> None:
        place = self.filter.findData("picked")
        if self._state.listing.picked and place < 0:
            self.filter.addItem("", "picked")
        elif not self._state.listing.picked:
            self.filter.removeItem(place)

    def _show_count(self, key: str, count: int | None) -> None:
        listing = self._state.listing
        unknown = key == "inconsistent" and listing.duplicates is None
        title = shorten(listing.title(key), 70)
        self.filter.setItemText(
            self.filter.findData(key), title if unknown or count is None else f"{title}  {number(count)}"
        )

    def _count_filters(self) -> None:
        for key in map(self.filter.itemData, range(self.filter.count())):
            hidden = not self._state.visibility.allows_filter(key)
            self._show_count(key, None if hidden else self._state.count(key))

    def _list_questions(self) -> None:
        self.questions_menu.clear()
        working, offered = set(self._state.selection.questions), self._state.corpus.scheme.keys
        for question in self._state.corpus.scheme.declared.questions:
            own = {part.key for part in question.parts}
            toggled = tuple(sorted(working - own if working & own else working | own))
            toggle = partial(self._choose, questions=toggled, chosen_from=offered)
            action = add_check(self.questions_menu, caption(question.title), bool(working & own), toggle)
            action.setEnabled(bool(toggled))

    def _search(self, query: str) -> None:
        self.view_chosen.emit(replace(self._state.view, query=query))

    def _choose(self, **choice: object) -> None:
        self.view_chosen.emit(replace(self._state.view, **choice))  # type: ignore[arg-type]
        self.done_typing.emit()
