"""Buttons whose Spanish would be cut. Tests speak English, so the Spanish is put in for a moment."""

import re
from contextlib import contextmanager
from functools import cache

from babel.messages.pofile import read_po
from PySide6.QtCore import QEvent, QPoint, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QLabel, QPushButton, QRadioButton

from odio_desktop.common.folders import resource
from odio_desktop.ui.adjudication.remarks_card import RemarksCard
from odio_desktop.ui.widgets import LineLabel

DISPLAY_WIDTH = 1366
BUTTONS = (QPushButton, QCheckBox, QRadioButton)
FIELD = re.compile(r"\{(\w+)[^}]*\}")


@cache
def _catalogue():
    """Of a word with several senses, the longest translation."""
    with resource("translations", "es.po").open("rb") as file:
        messages = [(each.id, each.string) for each in read_po(file) if each.id]
    pairs = [
        pair
        for en, es in messages
        for pair in ([(en, es)] if isinstance(en, str) else zip(en, es, strict=True))
    ]
    return dict(sorted((pair for pair in pairs if pair[1]), key=lambda pair: len(pair[1])))


@cache
def in_spanish(text):
    if text in _catalogue():
        return _catalogue()[text]
    for english, spanish in _catalogue().items():
        words, names = FIELD.split(english)[::2], FIELD.findall(english)
        is_likely = names and len("".join(words)) > 6 and all(each in text for each in words)
        if is_likely and (found := re.fullmatch("(.*)".join(map(re.escape, words)), text)):
            values = dict(zip(names, found.groups(), strict=True))
            return FIELD.sub(lambda field, values=values: values[field[1]], spanish)
    return text


def _lay_out(top):
    for card in top.findChildren(RemarksCard):  # it hides the chips that have no room
        QApplication.sendEvent(card, QResizeEvent(card.size(), QSize()))
    for _ in range(8):  # a request climbs one widget at a time
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


@contextmanager
def spanish_on(top):
    labels = [
        each for each in top.findChildren(QLabel) if not (each.wordWrap() or isinstance(each, LineLabel))
    ]
    buttons = [each for each in top.findChildren(QAbstractButton) if isinstance(each, BUTTONS)]
    english, size = {each: each.text() for each in (*labels, *buttons) if each.isVisibleTo(top)}, top.size()
    for widget, text in english.items():
        widget.setText(in_spanish(text))
    try:
        yield
    finally:
        for widget, text in english.items():
            widget.setText(text)
        _lay_out(top)
        top.resize(size)


def _is_cut(button, top):
    if button.width() < button.sizeHint().width():
        return True
    around = button
    while around is not top:
        around = around.parentWidget()
        if button.mapTo(around, QPoint(button.width(), 0)).x() > min(
            around.width(), max(top.width(), DISPLAY_WIDTH)
        ):
            return True
    return False


def cut_buttons(top):
    """As they read now."""
    _lay_out(top)
    buttons = (each for each in top.findChildren(QAbstractButton) if isinstance(each, BUTTONS))
    cut = [each for each in buttons if each.window() is top and each.isVisible() and _is_cut(each, top)]
    faults = [f"cut: “{each.text()}” in {type(each.parentWidget()).__name__}" for each in cut]
    return faults + [f"too wide: {top.windowTitle()}"] * (top.minimumWidth() > DISPLAY_WIDTH)


def cut_in_spanish(top):
    with spanish_on(top):
        return cut_buttons(top)
