"""The cards of a page that sums up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QProgressBar

from odio_desktop.pages.blocks import Headline, NextSteps, Step
from odio_desktop.ui.widgets import STRETCH, Card, button, column, label, named

_MARGINS, _BAR_STEPS = (16, 12, 16, 14), 1000


def headline_card(block: Headline) -> Card:
    top = (label(block.title, "heading", wrap=True), label(block.figure, "lead", wrap=True))
    layout = column(
        *top,
        label(block.name, wrap=True),
        label(block.text, "small", wrap=True),
        STRETCH,
        spacing=6,
        margins=_MARGINS,
    )
    if block.share is not None:
        bar = QProgressBar(maximum=_BAR_STEPS, value=int(block.share * _BAR_STEPS))
        layout.addWidget(named(bar, block.title))
    return Card(layout)


def steps_card(block: NextSteps, take: Callable[[Step], object]) -> Card:
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    for place, step in enumerate(block.steps):
        grid.addWidget(label(step.text, wrap=True), place, 0)
        grid.addWidget(button(step.button, partial(take, step), "" if place else "primary"), place, 1)
    return Card(column(label(block.title, "heading"), grid, margins=_MARGINS))
