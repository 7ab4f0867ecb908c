"""The commands that need no project: looks, keys and help."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import requires, version

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from odio_desktop.common.folders import resource
from odio_desktop.common.language import tr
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
from odio_desktop.ui.messages import run_dialog, show_notice
from odio_desktop.ui.preferences.dialog import PreferencesDialog
from odio_desktop.ui.preferences.keys_dialog import KeysDialog
from odio_desktop.ui.safety.faults import show_log
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.widgets import STRETCH, Dialog, button, label, named, row

_NAME = "odio-desktop"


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


def show_about(parent: QWidget) -> None:
    show_notice(
        parent,
        tr(
            "Odio {version}\n\nFree software under the GNU GPL, version 3 or later.\n"
            "It follows the method of Kunc and Saravia (2020).",
            version=version(_NAME),
        ),
    )


def _licences() -> str:
    """An installer carries other people's programs, and so their licences. Under pip each has its own."""
    bundled = [resource(name) for name in ("LICENSE.txt", "THIRD-PARTY-LICENCES.txt")]
    if all(path.exists() for path in bundled):
        return "\n\n".join(path.read_text("utf-8") for path in bundled)
    needed = [line.partition(";")[0] for line in requires(_NAME) or () if "extra ==" not in line]
    intro = tr("Odio uses these packages. Each was installed with its own licence:")
    return "\n".join([intro, "", *needed])


class LicencesDialog(Dialog):
    """What Odio is, and under which licences."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Licences"), 760, 560)
        own = label(
            tr("Odio is free software under the GNU GPL, version 3 or later, and has no warranty."), wrap=True
        )
        self.text = named(QPlainTextEdit(_licences(), readOnly=True, tabChangesFocus=True), tr("Licences"))
        self.lay_out("", own, self.text, row(STRETCH, button(tr("Close"), self.accept, "primary")))
