"""Colours, fonts and the style sheet."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from odio_desktop.project.folders import resource


@dataclass(frozen=True)
class Colours:
    page: str = "#f3f4f7"
    card: str = "#ffffff"
    well: str = "#f8f9fb"
    line: str = "#dde0e7"
    track: str = "#e7e9ee"
    ink: str = "#1b1e28"
    muted: str = "#5b6373"
    faint: str = "#7b8291"
    accent: str = "#4b4dd6"
    accent_soft: str = "#ededfd"
    on_accent: str = "#ffffff"
    good: str = "#17773d"
    bad: str = "#b3261e"
    caution: str = "#7a4f00"
    caution_soft: str = "#fff4dc"


COLOURS = Colours()
# Okabe and Ito's palette, which stays distinct under colour blindness.
_LABEL_COLOURS = ("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7f7f7f", "#8c6d1f")
BASE_PIXELS = 13


def label_colour(index: int) -> QColor:
    return QColor(_LABEL_COLOURS[index % len(_LABEL_COLOURS)])


def font(pixels: int = BASE_PIXELS, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    chosen = QFont(QApplication.font())
    chosen.setPixelSize(pixels)
    chosen.setWeight(weight)
    return chosen


def apply_theme(application: QApplication) -> None:
    application.setStyle("Fusion")
    base = font()
    base.setFamilies(["Inter", *application.font().families()])
    application.setFont(base)
    palette = QPalette(QColor(COLOURS.card), QColor(COLOURS.page))
    role = QPalette.ColorRole
    for colour, roles in {
        COLOURS.ink: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText),
        COLOURS.card: (role.Base, role.ToolTipBase),
        COLOURS.well: (role.AlternateBase,),
        COLOURS.faint: (role.PlaceholderText,),
        COLOURS.accent: (role.Link, role.Accent),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    palette.setColor(role.Highlight, QColor(COLOURS.accent))
    palette.setColor(role.HighlightedText, QColor(COLOURS.on_accent))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(COLOURS.faint))
    application.setPalette(palette)
    sheet = Template(resource("themes", "style.qss").read_text("utf-8"))
    application.setStyleSheet(sheet.substitute(asdict(COLOURS), themes=resource("themes").as_posix()))
