from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from odio_desktop.adjudication.reviewing import plan_review, reviewable
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.text import tweets
from odio_desktop.ui.forms import form, list_name, question_choice
from odio_desktop.ui.widgets import Dialog, dialog_buttons, label

_PURPOSE = tr(
    "Each label stays gold until you confirm or change it under “To review”. "
    "Exports warn of those that are still waiting."
)


class ReviewDialog(Dialog):
    """Reopening the listed tweets for review."""

    def __init__(self, parent: QWidget, state: AdjudicationState, reason: str) -> None:
        super().__init__(parent, tr("Reopen for review"), 520)
        self._state, self._rows = state, state.cursor.rows
        self.question = question_choice(state.corpus.scheme.declared, state.declared_key)
        self.reason = QLineEdit(reason, placeholderText=tr("What has changed, or what to look for"))
        self.summary = label(wrap=True)
        buttons, self._reopen = dialog_buttons(self, tr("Reopen"))
        self.question.currentIndexChanged.connect(self._count)
        self.reason.textChanged.connect(self._count)
        self._count()
        fields = form({tr("Question"): self.question, tr("Reason"): self.reason})
        self.lay_out(_PURPOSE, fields, self.summary, buttons)
        self.reason.setFocus()
        self.reason.selectAll()

    def plan(self) -> Sequence[Entry[Any]]:
        state = self._state
        return plan_review(
            state.corpus, self.question.currentData(), self._rows, self.reason.text(), state.author
        )

    def _count(self) -> None:
        count = len(reviewable(self._state.corpus, self.question.currentData(), self._rows))
        self.summary.setText(
            tr(
                "Reopens {count:,} of the {tweets} under {list}: those with a gold label or a decision.",
                count=count,
                tweets=tweets(len(self._rows)),
                list=list_name(self._state),
            )
            if count
            else tr(
                "No tweet under {list} has a gold label or a decision. Choose another filter "
                "first, such as Decided or All, and narrow it with a search.",
                list=list_name(self._state),
            )
        )
        self._reopen.setEnabled(bool(count and self.reason.text().strip()))
