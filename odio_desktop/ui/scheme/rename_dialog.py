from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import TICK_ALL, Question
from odio_desktop.corpus.text import shorten
from odio_desktop.scheme.renaming import (
    MERGING_WARNING,
    OPTIONS_STAY_APART,
    plan_merging,
    plan_renaming,
    plan_splitting,
)
from odio_desktop.ui.scheme.effect_view import EffectView
from odio_desktop.ui.scheme.label_rows import split_aliases
from odio_desktop.ui.scheme.question_form import headed
from odio_desktop.ui.session import Plan, Session
from odio_desktop.ui.widgets import Dialog, column, dialog_buttons, label, named, row, selector

_QUESTION, _LABEL, _MERGE, _SPLIT = "question", "label", "merge", "split"
_TASKS = {
    _LABEL: tr("Rename a label’s key"),
    _MERGE: tr("Merge labels"),
    _SPLIT: tr("Split a label"),
    _QUESTION: tr("Rename the question’s key"),
}
_RENAMING = (
    tr("New key"),
    tr("Rename"),
    tr("Votes and decisions follow, and exports use the new key. Files with the old one still import."),
)
# The field's heading, the button, and what it does.
_WORDS = {
    _QUESTION: _RENAMING,
    _LABEL: _RENAMING,
    _MERGE: (tr("Into: a label, or a new key"), tr("Merge"), MERGING_WARNING),
    _SPLIT: (
        tr("New labels, with commas between"),
        tr("Split"),
        tr(
            "The label stays, with its votes. Its tweets reopen for review, where you keep it or choose a "
            "new one. A question that is asked on this label is not asked on the new ones."
        ),
    ),
}


class RenameDialog(Dialog):
    """Renaming, merging or splitting what is in use, with the effect shown first."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Rename, merge or split"), 860, 620)
        self._session, self._corpus = session, session.project.corpus
        titles = {
            each.key: shorten(_named(each.key, each.title), 60)
            for each in self._corpus.scheme.declared.questions
        }
        self.question, self.task = (
            selector(tr("Question"), titles, letters=26),
            selector(tr("Change"), _TASKS),
        )
        self.labels = named(QListWidget(), tr("Labels"))
        self.labels.setSpacing(2)
        self.keys, self._heading = QLineEdit(), label(kind="small")
        self._about, self.effect = label(kind="muted", wrap=True), EffectView(self._corpus)
        buttons, self.save = dialog_buttons(self, tr("Rename"))
        top = row(headed(tr("Question"), self.question), headed(tr("Change"), self.task), spacing=12)
        typed = column(self._heading, self.keys, spacing=2)
        parts = (top, self.labels, typed, self._about, self.effect, buttons)
        self.setLayout(column(*parts, spacing=10, margins=16, grow=self.labels))
        self.effect.ready.connect(self.save.setEnabled)
        self.finished.connect(self.effect.stop)
        for choice in (self.question, self.task):
            choice.activated.connect(self._show_task)
        for signal in (self.labels.currentRowChanged, self.labels.itemChanged, self.keys.textEdited):
            signal.connect(self._edited)
        self._show_task()

    def accept(self) -> None:
        plan = self._plan()
        if plan and self._session.commit(plan, slow=tr("Saving the questions and labels…")):
            super().accept()

    @property
    def _asked(self) -> Question | None:
        return self._corpus.scheme.declared.find(self.question.currentData())

    @property
    def _chosen(self) -> list[str]:
        keys = self._asked.label_keys if self._asked else ()
        if self.task.currentData() != _MERGE:
            return [key for at, key in enumerate(keys) if at == self.labels.currentRow()]
        lines = map(self.labels.item, range(self.labels.count()))
        return [
            key for key, line in zip(keys, lines, strict=False) if line.checkState() == Qt.CheckState.Checked
        ]

    def _plan(self) -> Plan | None:
        """Reads the fields now, so that the plan can be made in another thread. None while one is empty."""
        task, chosen, by = self.task.currentData(), self._chosen, self._session.author
        about, typed = (self._corpus, self.question.currentData()), self.keys.text().strip()
        if task == _MERGE:
            return partial(plan_merging, *about, chosen, typed or chosen[0], by) if len(chosen) > 1 else None
        if not typed or not (chosen or task == _QUESTION):
            return None
        if task == _SPLIT:
            return partial(plan_splitting, *about, chosen[0], split_aliases(typed), by)
        return partial(plan_renaming, *about, chosen[0] if task == _LABEL else None, typed, by)

    def _show_task(self) -> None:
        task = self.task.currentData()
        heading, verb, about = _WORDS[task]
        self._heading.setText(heading)
        self.keys.setAccessibleName(heading)
        self.keys.clear()
        self.save.setText(verb)
        self._about.setText(about)
        self.labels.clear()
        self.labels.setEnabled(task != _QUESTION)
        for each in self._asked.labels if self._asked else ():
            line = QListWidgetItem(shorten(_named(each.key, each.title), 120), self.labels)
            if task == _MERGE:
                line.setCheckState(Qt.CheckState.Unchecked)
        self.labels.setCurrentRow(-1 if task == _QUESTION else 0)
        self._edited()

    def _edited(self) -> None:
        merges, question = self.task.currentData() == _MERGE, self._asked
        self.keys.setPlaceholderText(next(iter(self._chosen), "") if merges else "")
        if question is None:
            self.effect.say(tr("There are no questions yet."), "muted")
        elif merges and question.kind == TICK_ALL:
            self.effect.say(OPTIONS_STAY_APART)
        elif plan := self._plan():
            self.effect.work_out(plan)
        elif not question.labels and self.task.currentData() != _QUESTION:
            self.effect.say(tr("This question has no labels."), "muted")
        else:
            self.effect.say(tr("Tick two labels or more.") if merges else tr("Type the new key."), "muted")


def _named(key: str, title: str) -> str:
    return key if title == key else f"{key} ({title})"
