"""The list of keys, where they can be changed too."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QTreeWidgetItem, QWidget

from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.wording import all_of, quote
from odio_desktop.corpus.text import fold
from odio_desktop.ui.commands import COMMANDS, SCREENS, TWEET
from odio_desktop.ui.keymap import assign, holders, key_text, reset_keys
from odio_desktop.ui.messages import confirm, errors_to, run_dialog
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.widgets import STRETCH, Dialog, button, column, field, label, record_list, row, set_kind

_NAME = Qt.ItemDataRole.UserRole
_MODIFIERS = (
    *(Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta),
    *(Qt.Key.Key_CapsLock, Qt.Key.Key_NumLock, Qt.Key.Key_unknown),
)


class KeyCatcher(QDialog):
    """Waits for the key that a command is to get."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.key = QKeySequence()
        prompt = label(tr("Press the new key, or Esc to leave it as it is."), "muted")
        self.setLayout(column(label(title, "title"), prompt, spacing=12, margins=24))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.reject()
        elif event.key() and event.key() not in _MODIFIERS and not _is_dead(event.key()):
            held = event.modifiers() & ~Qt.KeyboardModifier.GroupSwitchModifier
            sign = event.text()
            # Shift is part of typing a sign or, on some keyboards, a digit.
            if sign.strip() and sign.isprintable() and not sign.isalpha():
                held &= ~Qt.KeyboardModifier.ShiftModifier
            self.key = QKeySequence(held.value | event.key())
            self.accept()


def _is_dead(key: int) -> bool:
    """An accent waits for a letter, and never arrives alone."""
    return Qt.Key.Key_Dead_Grave <= key <= Qt.Key.Key_Dead_Longsolidusoverlay


class KeysDialog(Dialog):
    """Lists every command with its key."""

    def __init__(self, parent: QWidget, settings: Settings, screen: str) -> None:
        super().__init__(parent, tr("All keys"), 760, 620)
        self._settings = settings
        self.search = field(tr("Find a command"), tr("Find a command"))
        self.search.textChanged.connect(self._show)
        self.search.returnPressed.connect(self._change)
        self.list = record_list(tr("All keys"), [tr_as("keyboard", "Key"), tr("Command"), tr("Screen")])
        self.list.itemActivated.connect(self._change)
        self.list.currentItemChanged.connect(self._enable)
        for name in sorted(COMMANDS, key=lambda name: _place(name, screen)):
            command = COMMANDS[name]
            where = ", ".join(SCREENS[each] for each in command.on.split())
            item = QTreeWidgetItem(self.list, ["", command.title.rstrip("…"), where])
            item.setData(0, _NAME, name)
        self.change = button(tr("Change the key…"), self._change)
        self.remove = button(tr("No key"), lambda: self._assign(self._chosen, QKeySequence()))
        self.reset = button(tr("Reset all"), self._reset)
        self.news = label(tr("A digit answers the active question, saves, and moves on."), "muted", wrap=True)
        buttons = row(
            self.change, self.remove, self.reset, STRETCH, button(tr("Close"), self.accept, "primary")
        )
        parts = (label(tr("All keys"), "title"), self.search, self.list, self.news, buttons)
        self.setLayout(column(*parts, spacing=10, margins=20, grow=self.list))
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.list.setFocus()
        else:
            super().keyPressEvent(event)

    @property
    def _chosen(self) -> str:
        item = self.list.currentItem()
        name = item.data(0, _NAME) if item and not item.isHidden() else ""
        return "" if not name or COMMANDS[name].fixed else str(name)

    def _show(self) -> None:
        items = [item for at in range(self.list.topLevelItemCount()) if (item := self.list.topLevelItem(at))]
        for item in items:
            item.setText(0, key_text(item.data(0, _NAME)))
            item.setHidden(fold(self.search.text().strip()) not in fold(f"{item.text(0)} {item.text(1)}"))
        current, shown = self.list.currentItem(), [item for item in items if not item.isHidden()]
        if shown and (current is None or current.isHidden()):
            self.list.setCurrentItem(shown[0])
        self._enable()

    def _enable(self) -> None:
        for each in (self.change, self.remove):
            each.setEnabled(bool(self._chosen))

    def _change(self) -> None:
        name = self._chosen
        if name and run_dialog(catcher := KeyCatcher(self, _title(name))):
            self._assign(name, catcher.key)

    def _assign(self, name: str, key: QKeySequence) -> None:
        rivals = [quote(_title(each)) for each in holders(key, name) if not COMMANDS[each].fixed]
        if rivals and not confirm(
            self,
            tr("That key now runs {commands}. Take it from there?", commands=all_of(rivals)),
            tr("Take it"),
        ):
            return
        with errors_to(partial(self._tell, kind="error")):
            assign(self._settings, name, key)
            self._tell(f"{_title(name)}: {key_text(name) or tr('No key')}")

    def _reset(self) -> None:
        if confirm(self, tr("Put every key back as it came?"), tr("Reset all")):
            reset_keys(self._settings)
            self._tell(tr("Every key is back as it came."))

    def _tell(self, news: str, kind: str = "muted") -> None:
        self.news.setText(news)
        set_kind(self.news, kind)
        self._show()


def _title(name: str) -> str:
    return COMMANDS[name].title.rstrip("…")


def _place(name: str, screen: str) -> tuple[bool, ...]:
    """What is used most on the user's screen comes first."""
    command = COMMANDS[name]
    is_digit = name.startswith("answer_")
    is_rare = not command.keys or (is_digit and command.keys not in "123")
    is_elsewhere = screen not in command.screens and bool(command.on)
    return is_elsewhere, is_rare, not is_digit, command.menu != TWEET, not command.on
