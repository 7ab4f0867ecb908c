"""The commands that need no project: looks, keys and help."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from odio_desktop.ui.about import LicencesDialog, show_about
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.look import (
    DARK_THEME,
    LIGHT_THEME,
    NORMAL_ZOOM,
    choose_look,
    is_dark,
    next_zoom,
)
from odio_desktop.ui.manual import show_manual
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.preferences.dialog import PreferencesDialog
from odio_desktop.ui.preferences.keys_dialog import KeysDialog
from odio_desktop.ui.safety.faults import show_log
from odio_desktop.ui.settings import Settings


def preference_commands(
    window: QWidget,
    settings: Settings,
    screen: str,
    keys_changed: Callable[[], None],
    restart: Callable[[], None],
) -> Handlers:
    choose = partial(choose_look, settings)

    def show_keys() -> None:
        run_dialog(KeysDialog(QApplication.activeModalWidget() or window, settings, screen))
        keys_changed()

    def show_preferences() -> None:
        if run_dialog(PreferencesDialog(window, settings, show_keys)):
            restart()

    return {
        "preferences": show_preferences,
        "zoom_in": lambda: choose("zoom", next_zoom(1)),
        "zoom_out": lambda: choose("zoom", next_zoom(-1)),
        "zoom_reset": lambda: choose("zoom", NORMAL_ZOOM),
        "theme": lambda: choose("theme", LIGHT_THEME if is_dark() else DARK_THEME),
        "manual": lambda: show_manual(window),
        "keys": show_keys,
        "log": lambda: show_log(window),
        "licences": lambda: run_dialog(LicencesDialog(window)),
        "about": lambda: show_about(window),
    }
