from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from odio_desktop.adjudication.empty_queue import EmptyQueue
from odio_desktop.ui.keymap import key_text
from odio_desktop.ui.painting import BOLD, draw_key, draw_text
from odio_desktop.ui.theme import COLOURS, font
from odio_desktop.ui.widgets import STRETCH, Card, button, column, label, row


class KeyHint(QAbstractButton):
    """The main keys, under the questions. Each can be clicked too."""

    def __init__(self, command: str, title: str, run: Callable[[str], object]) -> None:
        super().__init__()
        self._command = command
        self.clicked.connect(lambda: run(command))
        self.restyle()
        self.setText(title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def restyle(self) -> None:
        self.key = key_text(self._command) or "–"
        self._key_width = QFontMetrics(font(12, BOLD)).horizontalAdvance(self.key) + 14
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self._key_width + 8 + QFontMetrics(font(12)).horizontalAdvance(self.text()), 26)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._key_width, 26)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            draw_key(painter, QRectF(0, 2, self._key_width, 22), self.key)
            rest = QRectF(self.rect()).adjusted(self._key_width + 5, 0, 0, 0)
            draw_text(painter, rest, self.text(), font(12), COLOURS.muted)


class DraftHints(QWidget):
    """The keys that change ticks or spans, on show while such a question is active."""

    def __init__(self, titles: Mapping[str, str], run: Callable[[str], object]) -> None:
        super().__init__()
        hints = (KeyHint(name, title, run) for name, title in titles.items())
        self.setLayout(row(*hints, STRETCH, spacing=13, margins=(3, 0, 0, 0)))
        self.hide()


class EmptyCard(Card):
    """A title, a sentence, and perhaps a button to the next thing to do."""

    def __init__(self) -> None:
        self.title, self.text = label(kind="title"), label(kind="muted", wrap=True)
        self.button, self.shown = button("", kind="primary"), EmptyQueue("", "")
        for each in (self.title, self.text):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        call = row(STRETCH, self.button, STRETCH)
        super().__init__(column(STRETCH, self.title, self.text, call, STRETCH, spacing=14, margins=60))

    def explain(self, empty: EmptyQueue) -> None:
        self.shown = empty
        self.title.setText(empty.title)
        self.text.setText(empty.text)
        self.button.setText(empty.button)
        self.button.setVisible(bool(empty.button))
