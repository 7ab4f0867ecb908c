from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QMenu, QTextEdit

from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.queue.query import query_at
from odio_desktop.ui.widgets import button, caption


def _title(query: str) -> str:
    return caption(tr("Concordance of “{words}”", words=shorten(query.strip('"'), 30)))


class ConcordanceOffer(QObject):
    """A button beside the words selected in a tweet. Where selecting marks a span, a right click serves."""

    def __init__(
        self, text: QTextEdit, on_query: Callable[[str], object], marks_spans: Callable[[], bool] = bool
    ) -> None:
        super().__init__(text)
        self._text, self._on_query, self._marks_spans, self._query = text, on_query, marks_spans, ""
        self.button = button("", self._open, "primary")
        self.button.setParent(text)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.hide()
        text.selectionChanged.connect(self._offer)
        text.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        text.customContextMenuRequested.connect(lambda at: self.menu_at(at).popup(text.mapToGlobal(at)))

    def menu_at(self, point: QPoint) -> QMenu:
        menu = QMenu(self._text)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        query = self._query or self._query_of(self._text.cursorForPosition(point))
        if query:
            menu.addAction(_title(query), lambda: self._on_query(query))
        menu.addAction(tr("Copy"), self._text.copy).setEnabled(self._text.textCursor().hasSelection())
        menu.addAction(tr("Select all"), self._text.selectAll)
        return menu

    def _query_of(self, cursor: QTextCursor) -> str:
        text = self._text.toPlainText()
        units = text.encode("utf-16-le", "surrogatepass")  # which Qt counts
        start, end = (
            len(units[: 2 * at].decode("utf-16-le", "surrogatepass"))
            for at in (cursor.selectionStart(), cursor.selectionEnd())
        )
        return query_at(text, start, end)

    def _offer(self) -> None:
        text, cursor = self._text, self._text.textCursor()
        self._query = self._query_of(cursor) if cursor.hasSelection() and not self._marks_spans() else ""
        if self._query:
            self.button.setText(_title(self._query))
            self.button.adjustSize()
            end, room = text.cursorRect(), text.size() - self.button.size()
            top = end.bottom() + 3 if end.bottom() + 3 <= room.height() else end.top() - self.button.height()
            self.button.move(max(min(end.x() - self.button.width() // 2, room.width()), 0), max(top, 0))
        self.button.setVisible(bool(self._query))

    def _open(self) -> None:
        query = self._query
        self._text.moveCursor(QTextCursor.MoveOperation.Start)
        self._on_query(query)
