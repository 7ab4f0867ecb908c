"""Language, theme and zoom."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import LANGUAGES, language, tr
from odio_desktop.ui.forms import form
from odio_desktop.ui.language import preferred_language
from odio_desktop.ui.look import DARK_THEME, LIGHT_THEME, SYSTEM, ZOOM, ZOOMS, choose_look
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.widgets import STRETCH, Dialog, button, column, label, row, selector


class PreferencesDialog(Dialog):
    """Each choice holds at once. It is accepted only to start Odio again in another language."""

    def __init__(self, parent: QWidget, settings: Settings, show_keys: Callable[[], None]) -> None:
        super().__init__(parent, tr("Preferences"), 460)
        self._settings = settings
        as_system = {SYSTEM: tr("As the system")}
        self.language = selector(tr("Language"), as_system | LANGUAGES, settings.get("language", SYSTEM))
        themes = as_system | {LIGHT_THEME: tr("Light"), DARK_THEME: tr("Dark")}
        self.theme = selector(tr("Theme"), themes, settings.get("theme", SYSTEM))
        sizes = {str(percent): f"{percent}%" for percent in ZOOMS}
        self.zoom = selector(tr("Zoom"), sizes, str(ZOOM.percent))
        self.language.activated.connect(self._choose_language)
        self.theme.activated.connect(lambda: choose_look(settings, "theme", self.theme.currentData()))
        self.zoom.activated.connect(lambda: choose_look(settings, "zoom", int(self.zoom.currentData())))
        fields = form({each.accessibleName(): each for each in (self.language, self.theme, self.zoom)})
        self._later = label(tr("The language changes when Odio starts again."), "warning", wrap=True)
        self.restart = button(tr("Start again now"), self.accept)
        close = button(tr("Close"), self.reject, "primary")
        buttons = row(button(tr("Change keys…"), show_keys), STRETCH, self.restart, close)
        self.setLayout(
            column(label(tr("Preferences"), "title"), fields, self._later, buttons, spacing=14, margins=20)
        )
        self._offer_restart(False)

    def _choose_language(self) -> None:
        self._settings.set("language", self.language.currentData())
        self._offer_restart(preferred_language() != language())

    def _offer_restart(self, offered: bool) -> None:
        for each in (self._later, self.restart):
            each.setVisible(offered)
