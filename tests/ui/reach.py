"""What a screen reader or a keyboard could not use, or a Spanish reader not read.

Every dialog and screen that a test opens is checked.
"""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenuBar,
    QPlainTextEdit,
    QProgressBar,
    QTabBar,
    QTextEdit,
    QWidget,
)

from odio_desktop.ui.adjudication.hints import KeyHint
from odio_desktop.ui.adjudication.queue_list import QueueList
from tests.ui.spanish_fit import cut_in_spanish

FIELDS = (QLineEdit, QComboBox, QAbstractSpinBox, QAbstractItemView, QTextEdit, QPlainTextEdit)
CONTROLS = (*FIELDS, QAbstractButton, QProgressBar)
# They stand for keys, or have keys of their own.
WORKED_BY_COMMANDS = (KeyHint, QueueList)


def _is_part_of_a_control(widget):
    parent = widget.parentWidget()
    return isinstance(widget, QHeaderView) or isinstance(parent, (*FIELDS, QTabBar, QMenuBar))


def _name(widget):
    if isinstance(widget, QComboBox):  # on Linux, Qt gives its current text in place of its name
        return widget.accessibleName()
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def _only_shows(widget):
    return isinstance(widget, QProgressBar) or (isinstance(widget, QTextEdit) and widget.isReadOnly())


def out_of_reach(top):
    faults = []
    for widget in () if isinstance(top, QFileDialog) else top.findChildren(QWidget):
        if not isinstance(widget, CONTROLS) or not widget.isVisibleTo(top) or _is_part_of_a_control(widget):
            continue
        where = f"{type(widget).__name__} “{_name(widget)}” in {type(widget.parentWidget()).__name__}"
        if not any(sign.isalnum() for sign in _name(widget)):
            faults.append(f"no name: {where}")
        tabbed = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        in_group = isinstance(widget, QAbstractButton) and widget.autoExclusive()
        if not (tabbed or in_group or _only_shows(widget) or isinstance(widget, WORKED_BY_COMMANDS)):
            faults.append(f"no key reaches it: {where}")
    return faults if isinstance(top, QFileDialog) else faults + cut_in_spanish(top)
