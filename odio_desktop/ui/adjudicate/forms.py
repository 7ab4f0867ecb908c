"""Parts that the audit, review and bulk dialogs share."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.text import shorten
from odio_desktop.project.desk import Desk
from odio_desktop.ui.widgets import label


def question_choice(scheme: Scheme, current: str) -> QComboBox:
    choice = QComboBox()
    for question in scheme.questions:
        choice.addItem(shorten(question.title, 60), question.key)
    choice.setCurrentIndex(max(choice.findData(current), 0))
    return choice


def list_name(desk: Desk) -> str:
    query = shorten(desk.view.query, 40)
    return f"“{desk.listing.title(desk.selection.filter)}”" + (f" with “{query}”" if query else "")


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setHorizontalSpacing(14)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields.items():
        field.setAccessibleName(name)
        layout.addRow(label(name), field)
    return layout
