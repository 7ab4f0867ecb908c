import secrets
from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.agreement.audit_sample import NOT_ON_SPANS, NOTHING_TO_AUDIT, audit_frame, plan_audit
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import Entry
from odio_desktop.ui.forms import form, question_choice
from odio_desktop.ui.widgets import Dialog, dialog_buttons, label

_USUAL_SIZE = 100
_PURPOSE = tr(
    "An audit tells how often the gold that nobody has checked is wrong, and gives "
    "the model a fair score. Odio draws tweets at random, each vote split in "
    "proportion, and you decide them blind. Your answers count as decisions. The "
    "figures are under Results."
)


class AuditDialog(Dialog):
    """Drawing the sample of an audit."""

    def __init__(self, parent: QWidget, state: AdjudicationState, question: str) -> None:
        super().__init__(parent, tr("Start an audit"), 520)
        self._state, self._seen = state, state.visibility.seen_rows()
        scheme = state.corpus.scheme
        self.question = question_choice(scheme.declared, scheme.parts(question)[0].declared.key)
        self.sample_size = QSpinBox(minimum=1, maximum=1_000_000, value=_USUAL_SIZE)
        self.sample_size.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.hold_out = QCheckBox(tr("Keep these out of the model’s training"))
        self.hold_out.setChecked(True)
        self.unvoted = QCheckBox(tr("Also draw tweets without votes, for the labels’ shares"))
        self.unvoted.setChecked(True)
        self.summary = label(wrap=True)
        buttons, self._draw = dialog_buttons(self, tr("Draw the sample"))
        self.question.currentIndexChanged.connect(self._count)
        self.sample_size.valueChanged.connect(self._count)
        self.unvoted.toggled.connect(self._count)
        fields = form({tr("Question"): self.question, tr("Tweets"): self.sample_size})
        self.lay_out(_PURPOSE, fields, self.hold_out, self.unvoted, self.summary, buttons)
        self._count()
        self.sample_size.setFocus()
        self.sample_size.selectAll()

    def plan(self) -> Sequence[Entry[Any]]:
        state, key, size = self._state, self.question.currentData(), self.sample_size.value()
        hold_out, seed = self.hold_out.isChecked(), secrets.randbits(32)
        return plan_audit(
            state.corpus,
            key,
            size,
            state.author,
            hold_out=hold_out,
            seed=seed,
            avoid=self._seen,
            unvoted=self.unvoted.isChecked(),
            predictions=state.project.predictions.get,
        )

    def _count(self) -> None:
        corpus, key = self._state.corpus, self.question.currentData()
        if corpus.scheme.parts(key)[0].takes_spans:
            self.summary.setText(NOT_ON_SPANS)
            self._draw.setEnabled(False)
            self.unvoted.hide()
            return
        unvoted = self.unvoted.isChecked()
        self.unvoted.setVisible(len(audit_frame(corpus, key, unvoted=True)) > len(audit_frame(corpus, key)))
        frame = len(audit_frame(corpus, key, self._seen, unvoted=unvoted))
        drawn = min(self.sample_size.value(), frame)
        text = tr_n(
            frame,
            "Draws {drawn:,} of {n:,} undecided tweet.",
            "Draws {drawn:,} of {n:,} undecided tweets.",
            drawn=drawn,
        )
        if seen := len(audit_frame(corpus, key, unvoted=unvoted)) - frame:
            text += " " + tr("Left out, since the votes have been on screen: {seen:,} more.", seen=seen)
        self.summary.setText(text if frame else NOTHING_TO_AUDIT)
        self._draw.setEnabled(bool(frame))
