"""Parts that dialogs share."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.common.wording import quote
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.text import shorten
from odio_desktop.ui.widgets import STRETCH, Card, Scrolling, column, label, named, selector, set_kind


def question_choice(scheme: Scheme, current: str) -> QComboBox:
    titles = {question.key: shorten(question.title, 60) for question in scheme.questions}
    return selector(tr("Question"), titles, current, letters=0)


def list_name(state: AdjudicationState) -> str:
    query = shorten(state.view.query, 40)
    title = state.listing.title(state.selection.filter)
    return tr("“{list}” with “{query}”", list=title, query=query) if query else quote(title)


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setHorizontalSpacing(14)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields.items():
        layout.addRow(label(name), named(field, name))
    return layout


class OutcomePanel(Card):
    """What the choices in a dialog would lead to."""

    def __init__(self) -> None:
        self.counts, self.warning = label(wrap=True), label(kind="warning", wrap=True)
        self.counts.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        super().__init__(column(Scrolling(column(self.counts, self.warning, STRETCH, margins=10)), margins=4))

    def say(self, counts: str, warnings: Sequence[str] = ()) -> None:
        for shown, text in ((self.counts, counts), (self.warning, "\n".join(warnings))):
            shown.setText(text)
            shown.setVisible(bool(text))
        set_kind(self.warning, "warning")

    def refuse(self, error: Exception) -> None:
        self.say("", [str(error)])
        set_kind(self.warning, "error")
