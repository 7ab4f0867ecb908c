from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.text import fold
from odio_desktop.ui.keymap import with_key

_KEY = Qt.Key
_STEPS = {_KEY.Key_Up: -1, _KEY.Key_Down: 1}
_OWN_KEYS = (*_STEPS, _KEY.Key_Return, _KEY.Key_Enter, _KEY.Key_Escape)


def _plain(name: str) -> str:
    return " ".join(fold(name).replace("_", " ").split())


class LabelFinder(QLineEdit):
    """Typing narrows a long list of labels. Up and Down go through what is left, and Enter chooses."""

    narrowed = Signal()
    chosen = Signal(str)
    finished = Signal()

    def __init__(self, question: Question) -> None:
        super().__init__()
        self._keys = question.label_keys
        self._names = [[*map(_plain, (each.title, each.key, *each.aliases))] for each in question.labels]
        self.found, self._place = list(range(len(self._keys))), 0
        self.setAccessibleName(tr("Find a label"))
        self.setFixedSize(170, 28)
        self.textChanged.connect(self._narrow)
        self.restyle()

    def restyle(self) -> None:
        self.setPlaceholderText(with_key(tr("Find a label"), "find_label"))

    @property
    def current(self) -> int | None:
        return self.found[self._place] if self.found and self.text().strip() else None

    def event(self, event: QEvent) -> bool:
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if is_shortcut and isinstance(event, QKeyEvent) and event.key() in _OWN_KEYS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = _KEY(event.key()), self.current
        if key not in _OWN_KEYS:
            super().keyPressEvent(event)
        elif key in _STEPS:
            self._place = (self._place + _STEPS[key]) % max(len(self.found), 1)
            self.narrowed.emit()
        elif key == _KEY.Key_Escape or self.found:
            self.clear()
            self.finished.emit()
            if key != _KEY.Key_Escape and current is not None:
                self.chosen.emit(self._keys[current])

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:  # or the label would move from under a click
            self.clear()

    def _narrow(self) -> None:
        typed = _plain(self.text())

        def rank(index: int) -> tuple[bool, bool]:
            names = self._names[index]
            return typed not in names, not any(name.startswith(typed) for name in names)

        matching = [at for at, names in enumerate(self._names) if any(typed in name for name in names)]
        self.found, self._place = sorted(matching, key=rank) if typed else matching, 0
        self.narrowed.emit()
