"""The Corpus screen's menus of columns and of saved views."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QMenu

from odio_desktop.adjudication.table.view import CorpusView
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import fold, shorten
from odio_desktop.ui.messages import ask_text
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import add_check, caption

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen


def remembered_view(session: Session) -> CorpusView:
    return CorpusView.from_data(session.settings.get(f"{session.project.uuid}/table", {}))


def remember_view(session: Session, view: CorpusView) -> None:
    """Not its search or filters: the next run must not open on a part of the corpus as if it were all."""
    session.settings.set(
        f"{session.project.uuid}/table", {"question": view.question, "columns": view.columns}
    )


class ColumnsMenu(QMenu):
    """Which columns the table has, and which one it is sorted by."""

    def __init__(self, screen: "CorpusScreen") -> None:
        super().__init__(screen)
        self._screen, self.orders = screen, QMenu(tr("Sort by"), self)
        self.aboutToShow.connect(self._list)

    def _list(self) -> None:
        screen, state = self._screen, self._screen.state
        self.clear()
        self.orders.clear()
        shown = set(state.shown_columns)
        for key, column in state.columns.items():
            title, view = (
                caption(shorten(column.title, 60)),
                replace(state.view, columns=tuple(sorted(shown ^ {key}))),
            )
            add_check(self, title, key in shown, partial(screen.look, view)).setEnabled(key != "text")
            add_check(self.orders, title, key == state.view.sort, partial(screen.sort_by, key))
        self.addSeparator()
        self.addMenu(self.orders)


class SavedViewsMenu(QMenu):
    """Views by name, kept for each project on this computer."""

    def __init__(self, screen: "CorpusScreen") -> None:
        super().__init__(screen)
        self._screen, self._key = screen, f"{screen.session.project.uuid}/views"
        self.forgetting = QMenu(tr("Forget"), self)
        self.aboutToShow.connect(self._list)

    @property
    def _saved(self) -> dict[str, Any]:
        return dict(self._screen.session.settings.get(self._key, {}))

    def save(self) -> None:
        prompt = tr("It keeps the question, search, filters, order and columns. Its name:")
        if name := ask_text(self._screen, tr("Save this view"), prompt, tr("Save"), [*self._saved]):
            self._store(self._saved | {name: self._screen.state.view.to_data()})
            self._screen.session.notify(tr("The view “{name}” is saved.", name=name))

    def _store(self, views: dict[str, Any]) -> None:
        self._screen.session.settings.set(self._key, views)
        self._screen.session.settings.flush()

    def _list(self) -> None:
        self.clear()
        self.forgetting.clear()
        saved = self._saved
        for name in sorted(saved, key=fold):
            title, view = caption(shorten(name, 60)), CorpusView.from_data(saved[name])
            add_check(self, title, view == self._screen.state.view, partial(self._screen.look, view))
            others = {other: each for other, each in saved.items() if other != name}
            self.forgetting.addAction(title, partial(self._store, others))
        self.addSeparator()
        self.addAction(tr("Save this view…"), self.save)
        self.addMenu(self.forgetting).setVisible(bool(saved))
