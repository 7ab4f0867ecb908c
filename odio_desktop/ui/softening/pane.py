from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.state import Change, Corpus
from odio_desktop.exporting.plain import ENDINGS
from odio_desktop.ui.files import choose_target
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import button


class Pane(QWidget):
    """What the topics of the Lexicon screen share."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.swearing = session, session.swearing
        session.changed.connect(self._changed)

    @property
    def corpus(self) -> Corpus:
        return self.session.project.corpus

    def refresh(self, change: Change | None = None) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def save(self, plan: Callable[[Corpus, str], Sequence[Entry[Any]]], slow: str = "") -> bool:
        return self.session.commit(partial(plan, self.corpus, self.session.author), origin=self, slow=slow)

    def export_button(self, title: str, name: str, write: Callable[[Path], dict[str, Any]]) -> QPushButton:
        def export(ending: str) -> None:
            proposed = f"{self.session.project.path.stem}-{name}{ending}"
            out = choose_target(self, title, proposed, f"{ENDINGS[ending]} (*{ending})", corpus=self.corpus)
            if out and (facts := attempt(self, tr("Writing…"), lambda _: write(out))):
                self.session.notify(facts["summary"])

        made, menu = button(f"{title} ▾"), QMenu(self)
        for ending, kind in ENDINGS.items():
            menu.addAction(f"{kind}…", partial(export, ending))
        made.setMenu(menu)
        return made

    def _changed(self, change: Change) -> None:
        if change.alters_lexicon and self.isVisible():
            self.refresh(change)

    def _found(self) -> None:
        if self.isVisible():
            self.refresh()
