"""Which key runs which command: the defaults, with the user's changes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from odio_desktop.common.errors import user_error
from odio_desktop.ui.commands import COMMANDS, MENUS
from odio_desktop.ui.settings import Settings

_SETTING = "keys"
_TAKEN = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)
# One for the process, like the theme: widgets that name a key read it as they paint.
_changes: dict[str, str] = {}  # a key for a command, or none


def load_keys(settings: Settings) -> None:
    _changes.clear()
    _changes.update(
        (name, key)
        for name, key in settings.get(_SETTING, {}).items()
        if name in COMMANDS and isinstance(key, str)
    )


def keys_of(name: str) -> list[QKeySequence]:
    if name in _changes:
        return [QKeySequence(_changes[name])] if _changes[name] else []
    # A key that the user gave to one command may since have become a newer command's default.
    screens = COMMANDS[name].screens
    taken = [QKeySequence(key) for other, key in _changes.items() if COMMANDS[other].screens & screens]
    return [key for key in map(QKeySequence, COMMANDS[name].keys.split()) if key not in taken]


def key_text(name: str) -> str:
    """A command's main key as this system writes it, or nothing."""
    keys = keys_of(name)
    return keys[0].toString(QKeySequence.SequenceFormat.NativeText) if keys else ""


def with_key(text: str, name: str) -> str:
    return f"{text} ({key})" if (key := key_text(name)) else text


def holders(key: QKeySequence, name: str) -> list[str]:
    """The other commands that have this key on a screen that this command is on."""
    screens = COMMANDS[name].screens
    return [
        other
        for other, command in COMMANDS.items()
        if other != name and command.screens & screens and key in keys_of(other)
    ]


def assign(settings: Settings, name: str, key: QKeySequence) -> None:
    """Give a command a key, or for an empty one none. It is taken from the commands that have it."""
    losers = [] if key.isEmpty() else holders(key, name)
    opens_a_menu = key in map(QKeySequence.mnemonic, MENUS.values())
    taken = not key.isEmpty() and (key[0].key() in _TAKEN or opens_a_menu)  # type: ignore[index]
    if taken or any(COMMANDS[each].fixed for each in (name, *losers)):
        raise user_error("That key is needed for fields, buttons or menus. Choose another.")
    for loser in losers:
        _changes[loser] = next((each.toString() for each in keys_of(loser) if each != key), "")
    _changes[name] = key.toString()
    settings.set(_SETTING, _changes)


def reset_keys(settings: Settings) -> None:
    _changes.clear()
    settings.set(_SETTING, _changes)
