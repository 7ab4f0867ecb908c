from collections.abc import Callable, Mapping

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from odio_desktop.adjudication.empty_queue import EmptyQueue
from odio_desktop.ui.keymap import key_text
from odio_desktop.ui.look import scaled
from odio_desktop.ui.painting import BOLD, draw_key, draw_text, scaled_painter
from odio_desktop.ui.theme import COLOURS, font
from odio_desktop.ui.widgets import STRETCH, Card, button, column, label, row

_GAP, _ROOM_FOR_ENTER = 12, 190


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
        text = QFontMetrics(font(12)).horizontalAdvance(self.text())
        return QSize(scaled(self._key_width + 8 + text), scaled(26))

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(self._key_width), scaled(26))

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point) and point.x() < self.sizeHint().width()

    def paintEvent(self, _: QPaintEvent) -> None:
        with scaled_painter(self) as (painter, box):
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            draw_key(painter, QRectF(0, 2, self._key_width, 22), self.key)
            draw_text(
                painter, box.adjusted(self._key_width + 5, 0, 0, 0), self.text(), font(12), COLOURS.muted
            )


class KeyHints(QWidget):
    """A row of hints. Where they would be cut, those before the last give way."""

    def __init__(self, titles: Mapping[str, str], run: Callable[[str], object], enter: str = "") -> None:
        """The hint for the command `enter` has room to change, so that no other moves under the mouse."""
        super().__init__()
        self.hints = {name: KeyHint(name, title, run) for name, title in titles.items()}
        self.enter = KeyHint(enter, "", run) if enter else None
        if self.enter:
            policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            policy.setRetainSizeWhenHidden(True)
            self.enter.setSizePolicy(policy)
        parts = (self.enter, *self.hints.values()) if enter else (*self.hints.values(), STRETCH)
        self.setLayout(row(*parts, spacing=_GAP, margins=(3, 0, 0, 0), grow=self.enter))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def restyle(self) -> None:
        for hint in self.hints.values():
            hint.restyle()
        room = self.width() - (scaled(_ROOM_FOR_ENTER) if self.enter else 3 - _GAP)
        *others, last = self.hints.values()
        for hint in (last, *others):
            room -= hint.sizeHint().width() + _GAP
            hint.setVisible(room >= 0)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.restyle()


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
