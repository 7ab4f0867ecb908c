from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QWidget

from odio_desktop.common.language import number, tr
from odio_desktop.corpus.scheme import PICK_ONE, spelling
from odio_desktop.corpus.text import shorten
from odio_desktop.scheme.editing import UseCount
from odio_desktop.scheme.promoting import FreeText, Promotion, free_texts, plan_promotion
from odio_desktop.ui.scheme.effect_view import EffectView
from odio_desktop.ui.scheme.question_form import headed
from odio_desktop.ui.session import Session
from odio_desktop.ui.tables import PlainTable
from odio_desktop.ui.tasks import run_task
from odio_desktop.ui.widgets import Dialog, LineLabel, column, dialog_buttons, label, offer, row, selector

_NOTHING = tr(
    "No vote or decision on this question has free text. It counts only on labels that have "
    "“Free text” ticked under Questions and labels."
)


class PromoteDialog(Dialog):
    """Picking free texts, and the label that their votes and decisions move to."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Promote free text to a label"), 860, 620)
        self._session, self._corpus = session, session.project.corpus
        answers = {
            key: each for key, each in self._corpus.answers.items() if each.question.declared.kind == PICK_ONE
        }
        self._found = run_task(
            parent,
            tr("Listing the free texts…"),
            lambda _: {key: free_texts(each) for key, each in answers.items()},
            can_cancel=False,
        )
        keys = sorted(answers, key=lambda key: not self._found[key])
        titles = {key: shorten(answers[key].question.title, 60) for key in keys}
        self.question = selector(tr("Question"), titles, letters=26)
        self.target = selector(tr("Move to"), letters=20)
        headers = [tr("Free text"), tr("Votes"), tr("Decisions"), tr("Also spelt")]
        self.texts = PlainTable(tr("Free texts"), headers, [300, 80, 80])
        self.texts.setSelectionMode(QAbstractItemView.SelectionMode.MultiSelection)
        self.texts.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.key, self.caption = QLineEdit(), QLineEdit()
        self.summary, self.effect = LineLabel(), EffectView(self._corpus)
        buttons, self.promote = dialog_buttons(self, tr("Promote"))
        hint = label(
            tr("Click each free text that means the label. Undo takes it all back."), "muted", wrap=True
        )
        top = row(self.question, hint, spacing=12, grow=hint)
        target = row(
            headed(tr("Move to"), self.target),
            headed(tr("Its key"), self.key),
            headed(tr("Its caption"), self.caption),
        )
        parts = (top, self.texts, target, self.summary, self.effect, buttons)
        self.setLayout(column(*parts, spacing=10, margins=16, grow=self.texts))
        self.effect.ready.connect(self.promote.setEnabled)
        self.finished.connect(self.effect.stop)
        self.question.activated.connect(self._show_question)
        for signal in (self.texts.itemSelectionChanged, self.target.activated, self.key.textEdited):
            signal.connect(self._edited)
        self._show_question()

    def accept(self) -> None:
        plan = self._planner()
        if self._session.commit(lambda: plan().entries, slow=tr("Promoting…")):
            super().accept()

    @property
    def _listed(self) -> list[FreeText]:
        return self._found.get(self.question.currentData(), [])

    @property
    def _chosen(self) -> list[FreeText]:
        rows = sorted(index.row() for index in self.texts.selectionModel().selectedRows())
        return [self._listed[place] for place in rows]

    @property
    def _to(self) -> str:
        return self.target.currentData() or self.key.text().strip() or self.key.placeholderText()

    def _planner(self) -> Callable[[], Promotion]:
        """Reads the fields now, so that the plan can be made in another thread."""
        texts, title = [each.text for each in self._chosen], self.caption.text()
        key, author = self.question.currentData(), self._session.author
        return partial(plan_promotion, self._corpus, key, texts, self._to, author, title)

    def _show_question(self) -> None:
        self.texts.clearSelection()
        lines = [
            (
                shorten(each.text, 200),
                number(each.votes),
                number(each.decisions),
                shorten(", ".join(text for text in each.spellings if text != each.text), 200),
            )
            for each in self._listed
        ]
        self.texts.fill(lines)
        question = self._corpus.scheme.find(self.question.currentData())
        labels = [each for each in question.labels if not each.free_text] if question else []
        offer(self.target, {"": tr("A new label")} | {each.key: shorten(each.title, 60) for each in labels})
        self._edited()

    def _edited(self) -> None:
        chosen = self._chosen
        proposed = chosen and not self.target.currentData()
        self.key.setPlaceholderText(
            spelling(chosen[0].text)[:40].strip().replace(" ", "_") if proposed else ""
        )
        self.key.setEnabled(not self.target.currentData())
        if not chosen:
            self.summary.setText("")
            self.effect.say(tr("Choose one or more free texts.") if self._listed else _NOTHING, "muted")
            return
        question = self._corpus.scheme.require(self.question.currentData())
        known = question.find_label(self._to)
        self.caption.setEnabled(known is None)
        moved = UseCount(sum(each.votes for each in chosen), sum(each.decisions for each in chosen))
        self.summary.setText(
            tr(
                "{moved} will move to the existing label “{label}”.",
                moved=moved,
                label=question.label(known).title,
            )
            if known
            else tr("{moved} will move to the new label “{label}”.", moved=moved, label=self._to)
        )
        plan = self._planner()
        self.effect.work_out(lambda: plan().entries)
