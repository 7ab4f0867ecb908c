"""Commands as data, from which menus, shortcuts and the list of keys are built."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from odio_desktop.ui.widgets import STRETCH, button, caption, column, label, row


@dataclass(frozen=True)
class Command:
    id: str
    menu: str  # empty: in no menu
    title: str
    keys: Sequence[str]
    run: Callable[[], object]
    repeats: bool = False  # a key that is held down must not decide tweet after tweet
    starts_group: bool = False

    @property
    def keys_text(self) -> str:
        """Its main key, as this system writes it."""
        text = (
            QKeySequence(self.keys[0]).toString(QKeySequence.SequenceFormat.NativeText) if self.keys else ""
        )
        return text.replace("Return", "Enter")


def make_action(command: Command, owner: QWidget) -> QAction:
    action = QAction(caption(command.title), owner)
    action.setObjectName(command.id)
    action.setShortcuts([QKeySequence(key) for key in command.keys])
    action.setAutoRepeat(command.repeats)
    action.triggered.connect(lambda: command.run())
    owner.addAction(action)
    return action


class KeysDialog(QDialog):
    def __init__(self, parent: QWidget, commands: Iterable[Command]) -> None:
        super().__init__(parent)
        self.setWindowTitle("All keys")
        lines = [("1, 2, 3…", "Answer the active question, save, and move on")]
        lines += [(each.keys_text, each.title.rstrip("…")) for each in commands if each.keys and each.menu]
        grid, height = QGridLayout(), (len(lines) + 1) // 2
        grid.setHorizontalSpacing(18)
        for number, (keys, title) in enumerate(lines):
            side, line = divmod(number, height)
            grid.addWidget(label(keys, "accent"), line, 2 * side)
            grid.addWidget(label(title), line, 2 * side + 1)
        close = row(STRETCH, button("Close", self.accept, "primary"))
        self.setLayout(column(label("All keys", "title"), grid, close, spacing=16, margins=22))
