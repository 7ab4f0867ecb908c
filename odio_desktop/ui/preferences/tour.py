"""A few hints, each beside the part of the Decide screen that it explains."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from odio_desktop.common.language import tr
from odio_desktop.ui.adjudication.layout import AdjudicationLayout
from odio_desktop.ui.keymap import key_text
from odio_desktop.ui.look import scaled
from odio_desktop.ui.theme import COLOURS
from odio_desktop.ui.widgets import STRETCH, Card, button, column, label, row

_WIDTH, _GAP = 400, 12
_UNSETTLING = (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.FocusIn)


@dataclass(frozen=True)
class Hint:
    """One step of the tour, and the widget that it is about."""

    about: QWidget
    title: str
    text: str


def _hints(screen: AdjudicationLayout) -> list[Hint]:
    return [
        Hint(
            screen.left,
            tr("The queue"),
            tr(
                "These tweets are open: their votes are too close to give a label. Each mark is a vote. "
                "Those where the crowd is most likely wrong come first."
            ),
        ),
        Hint(
            screen.tweet,
            tr("The tweet"),
            tr(
                "The marked words moved the model. To judge without seeing votes or predictions, "
                "turn Blind on."
            ),
        ),
        Hint(
            screen.question_area,
            tr("Your decision"),
            tr(
                "Press the key beside a label. The decision is saved at once, and the next question or tweet "
                "comes up. {undo} takes it back.",
                undo=key_text("undo") or tr("Undo"),
            ),
        ),
        Hint(
            screen.agreement,
            tr("Agreement"),
            tr(
                "Report the large figure: it measures the crowd’s reliability, and your decisions never move "
                "it. The small ones follow your work."
            ),
        ),
        Hint(
            screen.model,
            tr("The model"),
            tr(
                "It learns from each decision and reorders what lies ahead. Its label never becomes gold "
                "unless you take it. When you are done, Export writes the gold corpus."
            ),
        ),
    ]


class Tour(QWidget):
    """It lies over the screen and takes the keys, so that none decides a tweet behind it."""

    finished = Signal()

    def __init__(self, cover: QWidget, screen: AdjudicationLayout) -> None:
        super().__init__(cover)
        self._screen, self._hints, self.step = screen, _hints(screen), 0
        self.title, self.text, self._count = label(kind="title"), label(wrap=True), label(kind="small")
        self.skip = button(tr("Skip the hints"), self.finish, "quiet")
        self.back = button(tr("Back"), lambda: self._go(-1))
        self.next = button("", lambda: self._go(1), "primary")
        buttons = row(self._count, self.skip, STRETCH, self.back, self.next)
        self._card = Card(column(self.title, self.text, buttons, spacing=10, margins=18), "callout")
        self._card.setParent(self)
        self._card.setFixedWidth(scaled(_WIDTH))
        for each in (cover, screen, self.skip, self.back, self.next):
            each.installEventFilter(self)
        self.show()
        self._go(0)

    def finish(self) -> None:
        self.hide()
        self._screen.setFocus()
        self.finished.emit()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QPushButton) and isinstance(event, QKeyEvent):
            if event.type() == QEvent.Type.ShortcutOverride:
                event.accept()
                return True
            return event.type() == QEvent.Type.KeyPress and self._press(watched, event)
        if event.type() in _UNSETTLING and not isinstance(watched, QPushButton):
            QTimer.singleShot(0, self, self._place)
        elif event.type() == QEvent.Type.Hide and watched is self._screen and not event.spontaneous():
            self.finish()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        stops = [each for each in (self.skip, self.back, self.next) if each.isEnabled()]
        at = next((place for place, each in enumerate(stops) if each.hasFocus()), 0)
        stops[(at + (1 if forward else -1)) % len(stops)].setFocus()
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, _: QPaintEvent) -> None:
        shade, hole = QPainterPath(), QPainterPath()
        shade.addRect(QRectF(self.rect()))
        hole.addRoundedRect(QRectF(self._spot), 11, 11)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shade.subtracted(hole), QColor(8, 9, 14, 140))
            painter.strokePath(hole, QPen(QColor(COLOURS.accent), 2))

    @property
    def _spot(self) -> QRect:
        about = self._hints[self.step].about
        return QRect(self.mapFromGlobal(about.mapToGlobal(QPoint())), about.size()).adjusted(-3, -3, 3, 3)

    def _press(self, focus: QPushButton, event: QKeyEvent) -> bool:
        key = event.key()
        if key == Qt.Key.Key_Escape:
            self.finish()
        elif event.isAutoRepeat():
            pass  # a held Enter would go on to take the first suggestion
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._go(1 if key == Qt.Key.Key_Right else -1)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focus.click()
        else:
            return False
        return True

    def _go(self, steps: int) -> None:
        if self.step + steps == len(self._hints):
            self.finish()
            return
        self.step = max(self.step + steps, 0)
        hint = self._hints[self.step]
        self.title.setText(hint.title)
        self.text.setText(hint.text)
        self._count.setText(f"{self.step + 1}/{len(self._hints)}")
        self.next.setText(tr("Start") if hint is self._hints[-1] else tr("Next"))
        self.next.setAccessibleDescription(f"{hint.title}. {hint.text}")
        self.next.setFocus()
        self.back.setEnabled(self.step > 0)
        self._place()

    def _place(self) -> None:
        cover = self.parentWidget()
        if not cover or self.isHidden():
            return
        self.setGeometry(cover.rect())
        if self.window().focusWidget() not in (self.skip, self.back, self.next):
            self.next.setFocus()
        spot, width = self._spot, self._card.width()
        height = self._card.heightForWidth(width)
        corners = (
            QPoint(spot.right() + _GAP, spot.top()),
            QPoint(spot.left() - _GAP - width, spot.top()),
            QPoint(spot.left(), spot.bottom() + _GAP),
            QPoint(spot.left(), spot.top() - _GAP - height),
        )
        boxes = [QRect(corner.x(), corner.y(), width, height) for corner in corners]
        self._card.setGeometry(next((box for box in boxes if self.rect().contains(box)), boxes[-1]))
        self.update()
