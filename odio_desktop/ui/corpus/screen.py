from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QTabBar,
    QWidget,
)

from odio_desktop.adjudication.table.state import CorpusState
from odio_desktop.adjudication.table.view import CorpusView
from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.state import Change
from odio_desktop.corpus.text import shorten, tweets
from odio_desktop.learning.trainer import TrainerUpdate
from odio_desktop.ui.adjudication.mend_dialog import mend_text
from odio_desktop.ui.adjudication.screen import AdjudicationScreen
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.corpus.deciding import DecidingInPlace
from odio_desktop.ui.corpus.facets import Facets
from odio_desktop.ui.corpus.sending import Sending
from odio_desktop.ui.corpus.table import TablePane
from odio_desktop.ui.corpus.view_menus import ColumnsMenu, SavedViewsMenu, remember_view, remembered_view
from odio_desktop.ui.look import sized
from odio_desktop.ui.search_field import SearchField
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import (
    STRETCH,
    Card,
    LineLabel,
    column,
    label,
    named,
    offer,
    row,
    selector,
    stack,
    tab_button,
)

# A view is a widget, made from the screen on first use. Its `refresh(relisted)` is called while it is on
# show. It may have `step()`, to move on after a decision; `shown_rows()`, if those are not the table's;
# `export_columns()`, if it lists something other than tweets; and `clear()`, for when it goes out of sight.
VIEWS = {
    "table": tr("Table"),
    "concordance": tr("Concordance"),
    "typical": tr("Typical words"),
    "consistency": tr("Consistency"),
}


class CorpusScreen(QWidget):
    """One search, question and set of filters, above several views of the tweets that pass them."""

    command_wanted = Signal(str)

    def __init__(self, session: Session, adjudicate: AdjudicationScreen) -> None:
        super().__init__()
        self.session, self.adjudicate = session, adjudicate
        state = self.state = CorpusState(adjudicate.state, remembered_view(session))
        self.views: dict[str, Any] = {}
        self.deciding, self.sending = DecidingInPlace(self), Sending(self)
        self.search = SearchField(lambda: state.deciding.search, lambda: state.view.query)
        self.question, self.facets = selector(tr("Question"), letters=22), Facets(state)
        self.blind = tab_button(tr("Blind"), self._toggle_blind, "chip")
        self.blind.setCheckable(True)
        self.tabs, self.count = named(QTabBar(expanding=False), tr("Views")), LineLabel(kind="muted")
        for title in VIEWS.values():
            self.tabs.addTab(title)
        self.show_all = tab_button(tr("Clear"), self._show_all, "quiet")
        self.update_list = tab_button("", self.relist, "quiet")
        self.columns, self.saved = ColumnsMenu(self), SavedViewsMenu(self)
        self.export = tab_button(tr("This list to Excel…"), self.sending.commands()["export_list"])
        self._columns, self._pages = _menu_button(tr("Columns"), self.columns), stack()
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        for each in (self.question, self.tabs):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        heading = row(label(tr("Filters"), "heading"), STRETCH, self.show_all, margins=(4, 0, 0, 0))
        saved = row(_menu_button(tr("Saved views"), self.saved), STRETCH)
        side = Card(
            column(self.question, heading, self.facets, saved, spacing=6, margins=8, grow=self.facets)
        )
        top = row(self.search, column(row(self.blind, self.export), STRETCH, spacing=0), grow=self.search)
        menus = (self.update_list, self._columns, _menu_button(tr("With this list"), self.sending))
        middle = row(self.tabs, self.count, *menus, spacing=4, margins=(4, 0, 0, 0), grow=self.count)
        self.count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.count.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        main = column(top, middle, self._pages, spacing=4, grow=self._pages)
        self.setLayout(row(sized(side, width=230), main, spacing=11, margins=(12, 10, 12, 0), grow=main))

    def _connect(self) -> None:
        state = self.state
        for typed in (self.search.searched, self.search.malformed):
            typed.connect(lambda query: self.look(replace(state.view, query=query)))
        self.search.done_typing.connect(self.setFocus)
        self.question.activated.connect(lambda: self.look(state.on_question(self.question.currentData())))
        self.facets.toggled.connect(lambda column, choice: self._filter(state.toggled(column, choice)))
        self.tabs.currentChanged.connect(lambda: self.refresh(relisted=True))
        self.session.changed.connect(self._project_changed)
        self.session.news.connect(self._trainer_reported)
        self.session.renamed.connect(self.relist)

    def commands(self) -> Handlers:
        return {
            **self.deciding.commands(),
            **self.sending.commands(),
            "open_row": partial(self._press, lambda: getattr(self.view, "open", self.open_on_decide)()),
            "mark": partial(self._press, self._mark),
            "mark_all": self._mark_all,
            "mend": self.mend,
            "leave_field": self._press_escape,
            "search": self._start_search,
            "filter": self.facets.setFocus,
            "next_question": self._next_question,
            "blind": self._toggle_blind,
        }

    @property
    def view(self) -> Any:
        name = [*VIEWS][self.tabs.currentIndex()]
        if name not in self.views:
            self.views[name] = self._build(name)
            self._pages.addWidget(self.views[name])
        return self.views[name]

    def _build(self, name: str) -> QWidget:
        # Loaded on first use, to keep the table's opening quick.
        if name == "table":
            return TablePane(self)
        from odio_desktop.ui.corpus import concordance, consistency, typical

        return {
            "concordance": concordance.ConcordanceView,
            "typical": typical.TypicalWordsView,
            "consistency": consistency.ConsistencyView,
        }[name](self)

    def show_view(self, name: str) -> None:
        self.tabs.setCurrentIndex([*VIEWS].index(name))

    def shown_rows(self) -> Ints:
        return np.asarray(self.view.shown_rows()) if hasattr(self.view, "shown_rows") else self.state.rows

    def select(self, row: int | None) -> None:
        """The item that a digit decides."""
        self.state.select(row)

    def search_for(self, query: str) -> None:
        self.search.search_for(query)

    def show_concordance(self, query: str) -> None:
        self.search_for(query)
        self.show_view("concordance")
        self.setFocus()

    def look(self, view: CorpusView) -> None:
        if view.query != self.search.edit.text() and view.query != self.state.view.query:
            self.search.edit.setText(view.query)
        self._prepare(view.query)
        self.state.look(view)
        remember_view(self.session, self.state.view)
        self.refresh(relisted=True)

    def sort_by(self, column: str) -> None:
        """Again, it goes the other way. Times start with the latest."""
        view = self.state.view
        descending = not view.descending if view.sort == column else column == "when"
        self.look(replace(view, sort=column, descending=descending))

    def relist(self) -> None:
        if self.isVisible():
            self._prepare(self.state.view.query)
            self.state.relist()
            self.refresh(relisted=True)

    def refresh(self, relisted: bool = False) -> None:
        if not self.isVisible():  # a search can land after the user has left
            return
        state, view = self.state, self.view
        if relisted:
            questions = {each.key: shorten(each.title, 60) for each in state.corpus.scheme.declared.questions}
            offer(self.question, questions, state.view.question)
            self.question.setVisible(len(questions) > 1)
            self.blind.setChecked(state.visibility.switch)
            self.show_all.setEnabled(bool(state.view.filters or state.view.query))
            self._columns.setVisible(isinstance(view, TablePane))
            self._put_away(but=view)
            self._pages.setCurrentWidget(view)
        self.facets.refresh()
        view.refresh(relisted)
        self.show_count()

    def open_on_decide(self, row: int | None = None) -> bool:
        """By default, the selected item."""
        row, key = self.state.row if row is None else row, self.state.key
        if row is None or not key:
            return False
        self.command_wanted.emit("show_adjudicate")
        self.adjudicate.go_to(row, key if self.state.deciding.can_ask(row, key) else "")
        return True

    def mend(self) -> None:
        mend_text(self, self.session, self.state.row)

    def show_rows(self, rows: Ints, title: str) -> None:
        """Make them the queue on Decide."""
        if not self.state.visibility.switch:
            self.command_wanted.emit("show_adjudicate")
        self.adjudicate.batches.show_rows(rows.tolist(), title, self.state.key)

    def setFocus(self, *_: object) -> None:
        self.view.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.relist()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.facets.clear()
            self._put_away()

    def _put_away(self, but: object = None) -> None:
        if (view := self._pages.currentWidget()) and view is not but and hasattr(view, "clear"):
            view.clear()

    def _prepare(self, query: str) -> None:
        """A slow search runs behind a progress dialog. If it fails, the list says why."""
        search = self.state.deciding.search
        with suppress(OdioError):
            if not search.is_quick(query):
                self.session.behind_dialog(tr("Searching…"), partial(search.prepare, query))

    def show_count(self) -> None:
        state = self.state
        listed, size = state.listed, len(state.corpus.items)
        count, stayed = len(state.rows), int(np.count_nonzero(listed[state.rows]))
        rows = self.shown_rows() if hasattr(self.view, "export_columns") else state.rows
        some = len(rows)
        told = tweets(size) if some == size else tr("{some:,} of {tweets}", some=some, tweets=tweets(size))
        if marked := len(state.marks.among(rows)):
            told += "  ·  " + tr("{n:,} marked", n=marked)
        self.count.setText("" if state.problem else told)
        changed = count + int(np.count_nonzero(listed)) - 2 * stayed
        self.update_list.setText(
            tr_n(changed, "Update the list ({n:,} change)", "Update the list ({n:,} changes)")
        )
        self.update_list.setVisible(bool(changed))

    def _filter(self, view: CorpusView) -> None:
        self.look(view)
        if not self.facets.hasFocus():
            self.setFocus()

    def _show_all(self) -> None:
        self._filter(replace(self.state.view, query="", filters={}))

    def _press(self, otherwise: Callable[[], object]) -> None:
        """Enter and Space are commands, so they have to work the control that has the focus."""
        focus = QApplication.focusWidget()
        if isinstance(focus, QAbstractButton):
            focus.click()
        elif isinstance(focus, QComboBox):
            focus.showPopup()
        elif focus is self.facets:
            self.facets.press(self.facets.currentItem())
        elif isinstance(focus, QLineEdit):
            focus.returnPressed.emit()
        else:
            otherwise()

    def _press_escape(self) -> None:
        if self.view.isAncestorOf(QApplication.focusWidget()):
            self.state.marks.clear()
            self.refresh()
        self.setFocus()

    def _mark(self) -> None:
        if self.state.row is not None:
            self.state.marks.toggle(self.state.row)
            self.refresh()

    def _mark_all(self) -> None:
        self.state.marks.add(self.shown_rows())
        self.refresh()

    def _start_search(self) -> None:
        self.search.edit.setFocus()
        self.search.edit.selectAll()

    def _next_question(self) -> None:
        if keys := self.state.corpus.scheme.declared.keys:
            self.look(self.state.on_question(keys[(keys.index(self.state.view.question) + 1) % len(keys)]))

    def _toggle_blind(self) -> None:
        self.adjudicate.commands()["blind"]()
        self.relist()

    def _project_changed(self, change: Change, origin: object) -> None:
        self.state.notice(change)
        if not self.isVisible():
            return
        if change.everything or change.alters_checks:
            self.relist()
            return
        self.state.read()
        if origin is None and len(change.rows) == 1 and change.rows[0] in self.state.rows:
            self.state.select(change.rows[0])  # an undo shows what it took back
        self.refresh()

    def _trainer_reported(self, news: TrainerUpdate) -> None:
        if news.predictions and self.isVisible():
            self.state.read()
            self.refresh()


def _menu_button(title: str, menu: QMenu) -> QPushButton:
    made = tab_button(f"{title} ▾", kind="quiet")
    made.setMenu(menu)
    return made
