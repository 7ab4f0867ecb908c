"""The user's theme and zoom, and bringing every widget in line when they or the keys change."""

from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QWidget

from odio_desktop.ui.settings import Settings
from odio_desktop.ui.theme import BASE_PIXELS, COLOURS, DARK, LIGHT, apply_theme, font

SYSTEM, LIGHT_THEME, DARK_THEME = "", "light", "dark"
ZOOMS = (80, 90, 100, 115, 130, 150, 175, 200)
NORMAL_ZOOM = 100
# Every screen fits on a display of this size with its controls scaled by this much.
_SMALL_DISPLAY, _SCALE_THAT_FITS = (1366, 768), 1.3
W = TypeVar("W", bound=QWidget)


@dataclass
class _Zoom:
    percent: int = NORMAL_ZOOM
    scale: float = 1  # of the controls: the same, as far as the display has room


ZOOM = _Zoom()


def zoomed(pixels: int) -> int:
    return round(pixels * ZOOM.percent / NORMAL_ZOOM)


def scaled(pixels: int) -> int:
    """A size among the controls. `zoomed` is for text that is read."""
    return round(pixels * ZOOM.scale)


def sized(widget: W, **sizes: int) -> W:
    """Sizes that follow the zoom, by the names of Qt's properties, or `width` and `height` to fix them."""
    widget.setProperty("sizes", sizes)
    for name, pixels in sizes.items():
        bounds = [name] if name.startswith("m") else [f"minimum{name.title()}", f"maximum{name.title()}"]
        for bound in bounds:
            widget.setProperty(bound, scaled(pixels))
    return widget


def reading_font(pixels: int = BASE_PIXELS, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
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
    zoom = settings.get("zoom", NORMAL_ZOOM)
    ZOOM.percent = zoom if zoom in ZOOMS else NORMAL_ZOOM
    display = application.primaryScreen().size()
    room = max(min(display.width() / _SMALL_DISPLAY[0], display.height() / _SMALL_DISPLAY[1]), 1)
    scale = min(ZOOM.percent / NORMAL_ZOOM, _SCALE_THAT_FITS * room)
    if colours != COLOURS or scale != ZOOM.scale or not application.styleSheet():
        ZOOM.scale = scale
        apply_theme(application, colours, scale)
    restyle_all()


def choose_look(settings: Settings, key: str, value: object) -> None:
    settings.set(key, value)
    apply_look(settings)


def restyle_all() -> None:
    """A widget that keeps a colour, a size or a key's name has a method `restyle`."""
    for widget in QApplication.allWidgets():
        if sizes := widget.property("sizes"):
            sized(widget, **sizes)
        if restyle := getattr(widget, "restyle", None):
            restyle()


def next_zoom(steps: int) -> int:
    return ZOOMS[min(max(ZOOMS.index(ZOOM.percent) + steps, 0), len(ZOOMS) - 1)]
