"""The one field in which tweets are searched, with its switch for accents and its syntax at hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QMenu, QWidget, QWidgetAction

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.queue.query import has_accents, may_mean_or, with_accents
from odio_desktop.queue.search import Search
from odio_desktop.ui.tasks import Poller, run_task
from odio_desktop.ui.widgets import as_widget, column, label, named, row, set_kind, tab_button, tooltip

_TYPING_PAUSE_MS = 150
# not translated: the examples
_SYNTAX = {
    "rata": tr("The whole word, whatever its case or accents"),
    "rata plaga": tr("Both words"),
    "rata OR plaga": tr("Either word"),
    "rata -gato": tr("One word without the other"),
    '"una rata"': tr("A phrase"),
    "rat*": tr("Any letters in place of *"),
    "#rata  @rata": tr("Only the hashtag, or the mention"),
    "lemma:ser": tr("Any form of a Spanish or Polish word that is in the dictionary"),
    "tuiter*": tr("For a word that is not, since lemma: misses even its plural"),
    "/rat[ao]s?/": tr("A regular expression"),
    "text:rata": tr("In the tweet itself: not its context, notes or tags"),
}


class SearchField(QWidget):
    """It gives as `searched` only a query that runs, and says below it what is wrong with any other."""

    searched = Signal(str)
    malformed = Signal(str)
    done_typing = Signal()

    def __init__(self, search: Callable[[], Search], applied: Callable[[], str]) -> None:
        """`applied` gives the query in force."""
        super().__init__()
        self._search, self._applied = search, applied
        self.edit = QLineEdit(placeholderText=tr("Search tweets, context and notes"), clearButtonEnabled=True)
        named(self.edit, tr("Search"), "search")
        self.setFocusProxy(self.edit)
        self.help = named(tab_button("?", self._explain, "quiet"), tr("How to search"))
        self.help.setToolTip(tooltip(tr("How to search")))
        self.message = label(wrap=True)
        self.message.hide()
        self.accents = QCheckBox(tr("Tell accents apart (ñ is always a letter of its own)"))
        self.accents.clicked.connect(self._switch_accents)
        self.syntax = self._syntax_menu()
        self.setLayout(column(row(self.edit, self.help, spacing=2, grow=self.edit), self.message, spacing=4))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.submit)
        self.edit.textChanged.connect(lambda: self._pause.start())
        self.edit.returnPressed.connect(self._enter)
        self.edit.editingFinished.connect(lambda: self._pause.isActive() and self.submit())
        self._indexer = Poller(self, self._index_further)
        self._indexer.start()

    def submit(self, *, waits: bool = False) -> bool:
        """Whether what is typed is now in force. A slow search runs only if the user `waits` for it."""
        self._pause.stop()
        query, search = self.edit.text(), self._search()
        try:
            is_quick = search.is_quick(query)
        except OdioError as error:
            self.malformed.emit(query)
            return self._refuse(error)
        try:
            if not is_quick:
                if not waits:
                    self._say(tr("Press Enter to search."), "small")
                    return False
                run_task(self, tr("Searching…"), partial(search.prepare, query))
        except OdioError as error:
            return self._refuse(error)
        hint = tr("This looks for all of these words. For either, write OR in capitals.")
        self._say(hint if may_mean_or(query) else "", "small")
        if query != self._applied():
            self.searched.emit(query)
        return True

    def search_for(self, query: str) -> None:
        self.edit.setText(query)
        self.submit(waits=True)

    def _enter(self) -> None:
        if self.submit(waits=True):
            self.done_typing.emit()

    def _refuse(self, error: OdioError) -> bool:
        is_stale = self._applied() != self.edit.text()
        self._say(f"{error} {tr('The list has not changed.')}" if is_stale else str(error), "warning")
        return False

    def _say(self, text: str, kind: str = "") -> None:
        set_kind(self.message, kind)
        self.message.setText(text)
        self.message.setVisible(bool(text))

    def _index_further(self) -> None:
        if not (search := self._search()).is_indexed:
            search.index_further()
            if search.is_indexed and self.edit.hasFocus():
                self.submit()

    def _syntax_menu(self) -> QMenu:
        menu, grid = QMenu(self), QGridLayout()
        grid.setHorizontalSpacing(18)
        for line, (example, meaning) in enumerate(_SYNTAX.items()):
            grid.addWidget(label(example, "accent"), line, 0)
            grid.addWidget(label(meaning), line, 1, Qt.AlignmentFlag.AlignLeft)
        content = QWidgetAction(menu)
        content.setDefaultWidget(as_widget(column(grid, self.accents, spacing=12, margins=12)))
        menu.addAction(content)
        return menu

    def _explain(self) -> None:
        self.accents.setChecked(has_accents(self.edit.text()))
        self.syntax.popup(self.mapToGlobal(QPoint(0, self.edit.height())))

    def _switch_accents(self, on: bool) -> None:
        self.syntax.close()
        self.edit.setFocus()
        self.search_for(with_accents(self.edit.text(), on))
