from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Run, VoteBatch
from odio_desktop.corpus.lexicon import Expression, Rewrite, Word
from odio_desktop.corpus.state import Corpus
from odio_desktop.ui.commands import SCREENS
from odio_desktop.ui.keymap import key_text
from odio_desktop.ui.widgets import named, row, tab_button


def _unused_screens(corpus: Corpus) -> set[str]:
    """Those for work that the project has none of. Texts without votes are there to be voted on."""
    log, votes = corpus.log, corpus.log.subjects(VoteBatch)
    # Only a vote that was cast in Odio names an item.
    is_for = {
        "vote": any(item for item, _ in votes) if votes else len(corpus.items),
        "models": log.subjects(Run),
        "lexicon": any(log.subjects(kind) for kind in (Word, Expression, Rewrite)),
    }
    return {name for name, used in is_for.items() if not used}


class ScreenTabs(QWidget):
    """A tab for each screen that the project needs and for the one on show. The rest are under More."""

    chosen = Signal(str)

    def __init__(self, offered: Sequence[str]) -> None:
        super().__init__()
        self._offered, self.shown = offered, list[str]()
        self.bar = named(QTabBar(expanding=False, usesScrollButtons=False), tr("Screens"), "screens")
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.currentChanged.connect(lambda place: self.chosen.emit(self.shown[place]))
        self.more = tab_button(tr("More ▾"), kind="tab")
        self.more.setMenu(QMenu(self))
        self.more.menu().aboutToShow.connect(self._list_others)
        self.setLayout(row(self.bar, self.more, spacing=0))

    def refresh(self, corpus: Corpus, current: str) -> None:
        unused = _unused_screens(corpus) - {current}
        shown = [name for name in self._offered if name not in unused]
        with QSignalBlocker(self.bar):
            if shown != self.shown:
                self.shown = shown
                while self.bar.count():
                    self.bar.removeTab(0)
                for name in shown:
                    self.bar.addTab(SCREENS[name])
            self.bar.setCurrentIndex(shown.index(current))
        self.more.setVisible(len(shown) < len(self._offered))

    def _list_others(self) -> None:
        self.more.menu().clear()
        for name in self._offered:
            if name not in self.shown:
                title = "\t".join([SCREENS[name], key_text(f"show_{name}")])
                self.more.menu().addAction(title, partial(self.chosen.emit, name))
