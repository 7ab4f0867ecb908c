"""Colours, fonts and the style sheet."""

import re
from dataclasses import dataclass
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from odio_desktop.common.folders import resource


@dataclass
class Colours:
    """A theme's colours, by what they are for."""

    name: str = "light"
    page: str = "#f3f4f7"
    card: str = "#ffffff"
    well: str = "#f8f9fb"
    line: str = "#dde0e7"
    track: str = "#e7e9ee"
    ink: str = "#1b1e28"
    muted: str = "#5b6373"
    faint: str = "#69707f"
    accent: str = "#4b4dd6"
    accent_soft: str = "#ededfd"
    on_accent: str = "#ffffff"
    good: str = "#17773d"
    bad: str = "#b3261e"
    caution: str = "#7a4f00"
    caution_soft: str = "#fff4dc"
    # Okabe and Ito's palette, which stays distinct under colour blindness.
    labels: tuple[str, ...] = (
        *("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7f7f7f", "#8c6d1f"),
    )


LIGHT = Colours()
DARK = Colours(
    name="dark",
    page="#14161c",
    card="#1e2129",
    well="#252934",
    line="#3a3f4d",
    track="#333846",
    ink="#e9ebf1",
    muted="#aeb5c4",
    faint="#949bac",
    accent="#a3a5ff",
    accent_soft="#2d2f55",
    on_accent="#14161c",
    good="#6fd495",
    bad="#ff9b93",
    caution="#f3cd7c",
    caution_soft="#3b3115",
    labels=("#f08032", "#3d9fe0", "#22b98e", "#dc8fb9", "#e6b422", "#9ad5f5", "#a5a5a5", "#b8983f"),
)
# Those in force. Widgets read them as they paint.
COLOURS = Colours()
BASE_PIXELS = 13


def label_colour(index: int) -> QColor:
    return QColor(COLOURS.labels[index % len(COLOURS.labels)])


def font(pixels: int = BASE_PIXELS, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """Whatever the zoom, as for a painter that is scaled."""
    chosen = QFont(QApplication.font())
    chosen.setPixelSize(pixels)
    chosen.setWeight(weight)
    return chosen


def apply_theme(application: QApplication, colours: Colours = LIGHT, scale: float = 1) -> None:
    vars(COLOURS).update(vars(colours))
    if not application.styleSheet():
        application.setStyle("Fusion")  # not translated: a style's name
        base = font()
        base.setFamilies(["Inter", *application.font().families()])  # not translated: a font's name
        application.setFont(base)
    application.setFont(font(round(BASE_PIXELS * scale)))
    palette = QPalette(QColor(COLOURS.card), QColor(COLOURS.page))
    role = QPalette.ColorRole
    for colour, roles in (
        (COLOURS.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (COLOURS.card, (role.Base, role.ToolTipBase)),
        (COLOURS.well, (role.AlternateBase,)),
        (COLOURS.faint, (role.PlaceholderText,)),
        (COLOURS.accent, (role.Link, role.Accent, role.Highlight)),
        (COLOURS.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(COLOURS.faint))
    application.setPalette(palette)
    sizes = resource("themes", "style.qss").read_text("utf-8")
    sheet = Template(re.sub(r"\d+(?=px)(?<!\b1)", lambda size: str(round(int(size[0]) * scale)), sizes))
    application.setStyleSheet(sheet.substitute(vars(COLOURS), themes=resource("themes").as_posix()))
