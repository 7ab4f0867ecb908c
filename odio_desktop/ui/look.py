"""The user's theme and text size, and bringing every widget in line when they or the keys change."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from odio_desktop.ui.settings import Settings
from odio_desktop.ui.theme import BASE_PIXELS, COLOURS, DARK, LIGHT, apply_theme, font

SYSTEM, LIGHT_THEME, DARK_THEME = "", "light", "dark"
ZOOMS = (80, 90, 100, 115, 130, 150, 175, 200)
NORMAL_ZOOM = 100


@dataclass
class _Zoom:
    percent: int = NORMAL_ZOOM


ZOOM = _Zoom()


def zoomed(pixels: int) -> int:
    return round(pixels * ZOOM.percent / NORMAL_ZOOM)


def reading_font(pixels: int = BASE_PIXELS, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """For what is read at length. The controls keep their size, so that the screen still fits."""
    return font(zoomed(pixels), weight)


def is_dark() -> bool:
    return COLOURS == DARK


def apply_look(settings: Settings) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    theme, hints = settings.get("theme", SYSTEM), application.styleHints()
    # The title bar and the system's dialogs follow this.
    schemes = {LIGHT_THEME: Qt.ColorScheme.Light, DARK_THEME: Qt.ColorScheme.Dark}
    hints.setColorScheme(schemes.get(theme, Qt.ColorScheme.Unknown))
    colours = DARK if schemes.get(theme, hints.colorScheme()) == Qt.ColorScheme.Dark else LIGHT
    if colours != COLOURS or not application.styleSheet():
        apply_theme(application, colours)
    zoom = settings.get("zoom", NORMAL_ZOOM)
    ZOOM.percent = zoom if zoom in ZOOMS else NORMAL_ZOOM
    restyle_all()


def choose_look(settings: Settings, key: str, value: object) -> None:
    settings.set(key, value)
    apply_look(settings)


def restyle_all() -> None:
    """A widget that keeps a colour, a size or a key's name has a method `restyle`."""
    for widget in QApplication.allWidgets():
        if restyle := getattr(widget, "restyle", None):
            restyle()


def next_zoom(steps: int) -> int:
    return ZOOMS[min(max(ZOOMS.index(ZOOM.percent) + steps, 0), len(ZOOMS) - 1)]
