from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QTabWidget

from odio_desktop.adjudication.history import item_history
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.common.wording import local_time
from odio_desktop.corpus.entries import Decision, Entry
from odio_desktop.corpus.snapshot import Explanation
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.text import shorten
from odio_desktop.corpus.titles import MODE_TITLES, answer_title, remarks_on, spans_title
from odio_desktop.ui.documents import DocumentView, DocumentWriter
from odio_desktop.ui.look import scaled
from odio_desktop.ui.widgets import Card, column, tab_button


class SideTabs(Card):
    """Precedents, and the item's history."""

    row_chosen = Signal(int, str)  # with the question

    def __init__(self, state: AdjudicationState) -> None:
        super().__init__()
        self._state = state
        self.precedents = DocumentView(tr("Precedents"))
        self.history = DocumentView(tr("History"))
        self.precedents.anchorClicked.connect(lambda link: self._visit(int(link.path())))
        self.back = tab_button(tr("← Back to your tweet"), self._go_back, "primary")
        self.back.hide()
        self._trail: list[tuple[str, str]] = []  # items and questions: one's own, then each precedent
        self.tabs = QTabWidget()
        self.tabs.addTab(self.precedents, tr("Precedents"))
        self.tabs.addTab(self.history, tr("History"))
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for reader in (self.precedents, self.history):
            reader.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            reader.document().setDocumentMargin(0)
            reader.setViewportMargins(0, 8, 4, 0)
            reader.setMinimumHeight(30)
        self.tabs.currentChanged.connect(self.refresh_history)
        self.setLayout(column(self.back, self.tabs, margins=(15, 5, 8, 8)))

    def sizeHint(self) -> QSize:
        return QSize(0, scaled(130))  # it takes what the cards above leave

    def toggle_history(self) -> None:
        self.tabs.setCurrentIndex(1 - self.tabs.currentIndex())

    def _visit(self, row: int) -> None:
        state = self._state
        if state.row is not None:
            here, there = ((state.corpus.items.ids[each], state.question) for each in (state.row, row))
            self._trail = [*(self._trail or [here]), there]
            self.row_chosen.emit(row, state.question)

    def _go_back(self) -> None:
        item, question = self._trail[0]
        self.row_chosen.emit(self._state.corpus.items.rows[item], question)

    def _follow_trail(self) -> None:
        """The way back lasts for as long as a precedent is on screen."""
        items, row = self._state.corpus.items, self._state.row
        home, *visited = [items.rows.get(item) for item, _ in self._trail] or [None]
        if None in (home, row) or row == home or row not in visited:
            self._trail = []
        self.back.setVisible(bool(self._trail))

    def refresh_precedents(self, explanation: Explanation | None) -> None:
        state = self._state
        self._follow_trail()
        similar = explanation.similar if explanation and state.row is not None else ()
        # The worker's answer may be older than the last undo, or than the blind switch.
        shown = {row: state.visibility.precedent(state.answers, row, state.row) for row, _ in similar}
        rows = [row for row in shown if shown[row]]
        with DocumentWriter(self.precedents) as writer:
            for each in rows:
                writer.paragraph(12).tweet(shorten(state.text(each).text, 140), link=f"row:{each}")
                for entry in shown[each]:
                    writer.paragraph().label_mark(int(state.answers.gold[each]))
                    writer.write(f"{self._answer(entry, each)}  ·  {entry.author}  ·  ", "small")
                    writer.write(tr("Look at it"), "link", f"row:{each}")
                    if remarks := remarks_on(entry.body):
                        writer.paragraph().write(shorten(remarks, 300), "small")
            if not rows and state.row is not None:
                none = (
                    tr("No tweet that you decided is like this one.")
                    if state.visibility.is_blind(state.row)
                    else tr("No tweet decided so far is like this one.")
                )
                writer.write(none if explanation else tr("Looking…"), "small")

    def _answer(self, entry: Entry[Decision], row: int) -> str:
        state = self._state
        if spans := unpack_spans(entry.body.spans):
            return state.quoting(
                spans_title(state.answers.question, spans, state.corpus.items.texts[row] or "")
            )
        return answer_title(state.corpus.scheme, entry)

    def refresh_history(self) -> None:
        state = self._state
        if self.tabs.currentWidget() is not self.history:
            return
        with DocumentWriter(self.history) as writer:
            if state.row is None:
                return
            events = [
                event
                for event in item_history(state.corpus, state.row)
                if state.visibility.shows_entry(event.entry, state.row, state.question)
            ]
            for event in events:
                entry = event.entry
                writer.paragraph(12).write(event.what, "struck" if event.fate else "plain")
                mode = MODE_TITLES.get(entry.body.mode, "") if isinstance(entry.body, Decision) else ""
                facts = (event.fate, entry.author, mode, local_time(entry.time))
                writer.paragraph().write("  ·  ".join(filter(None, facts)), "small")
                if event.remarks:
                    writer.paragraph().write(event.remarks, "small")
            if not events:
                none = (
                    tr("You have not worked on this tweet yet.")
                    if state.visibility.is_blind(state.row)
                    else tr("Nobody has worked on this tweet yet.")
                )
                writer.write(none, "small")
