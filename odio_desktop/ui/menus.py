from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar, QWidget

from odio_desktop.ui.commands import COMMANDS, MENUS, Handlers
from odio_desktop.ui.keymap import keys_of
from odio_desktop.ui.widgets import caption

# macOS moves these to the application's menu. It would otherwise guess them from their words.
_ROLES = {
    "about": QAction.MenuRole.AboutRole,
    "preferences": QAction.MenuRole.PreferencesRole,
    "quit": QAction.MenuRole.QuitRole,
}


class Menus:
    """The menu bar and the shortcuts, for the commands that can run now."""

    def __init__(self, bar: QMenuBar) -> None:
        self._menus = {name: bar.addMenu(title) for name, title in MENUS.items()}
        self._actions: list[QAction] = []
        self.handlers: Handlers = {}

    def show(self, groups: Sequence[tuple[Handlers, QWidget]]) -> None:
        """Each group comes with the widget that must be on show for its keys to work."""
        for action in self._actions:
            action.setShortcuts([])
            action.deleteLater()
        for menu in self._menus.values():
            menu.clear()
        self.handlers = {name: run for handlers, _ in groups for name, run in handlers.items()}
        owners = {name: owner for handlers, owner in groups for name in handlers}
        self._actions = [self._add(name, owners[name]) for name in sorted(owners, key=list(COMMANDS).index)]
        for menu in self._menus.values():
            menu.menuAction().setVisible(not menu.isEmpty())

    def _add(self, name: str, owner: QWidget) -> QAction:
        command, run = COMMANDS[name], self.handlers[name]
        action = QAction(caption(command.title), owner)
        action.setObjectName(name)
        action.setShortcuts(keys_of(name))
        action.setAutoRepeat(command.repeats)
        action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
        action.triggered.connect(lambda: run())
        owner.addAction(action)
        if command.menu:
            if command.starts_group:
                self._menus[command.menu].addSeparator()
            self._menus[command.menu].addAction(action)
        return action
