"""A key that is held down acts once, unless it moves or goes on typing."""

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from odio_desktop.ui.commands import COMMANDS
from odio_desktop.ui.keymap import keys_of

_KEY = Qt.Key
_ENTER = (_KEY.Key_Return, _KEY.Key_Enter)
_MOVING = (
    *(_KEY.Key_Up, _KEY.Key_Down, _KEY.Key_Left, _KEY.Key_Right),
    *(_KEY.Key_PageUp, _KEY.Key_PageDown, _KEY.Key_Tab, _KEY.Key_Backtab),
)


class HeldKeys(QObject):
    """Watches whichever widget has the focus, in the window or in a dialog."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._released = (0, 0)  # a key and a time
        self._pressed_in: QWidget | None = None
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch)
        self._watch(None, application.focusWidget())

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released = (event.key(), event.timestamp())
            return False
        may_be_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if not self._is_repeat(event):
            if may_be_shortcut:
                self._pressed_in = QApplication.focusWidget()
            return False
        if _runs_a_move(event) if may_be_shortcut else self._moves_or_types(event):
            return False
        event.accept()
        return True

    def _watch(self, _: QWidget | None, focus: QWidget | None) -> None:
        if focus:
            focus.window().installEventFilter(self)
            focus.installEventFilter(self)

    def _is_repeat(self, event: QKeyEvent) -> bool:
        # X11 sends a repeat as a release and a press of one time. Qt marks it only if it reads both at once.
        paired = event.timestamp() != 0 and (event.key(), event.timestamp()) == self._released
        return event.isAutoRepeat() or paired

    def _moves_or_types(self, event: QKeyEvent) -> bool:
        focus = QApplication.focusWidget()
        if (
            focus
            and focus is self._pressed_in
            and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        ):
            return event.key() not in _ENTER
        # In a closed drop-down, an arrow makes a choice.
        return event.key() in _MOVING and not isinstance(focus, QComboBox)


def _runs_a_move(event: QKeyEvent) -> bool:
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    pressed = QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key())))
    return any(pressed in keys_of(name) for name, command in COMMANDS.items() if command.repeats)
