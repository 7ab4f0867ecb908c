from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.text import tidy_name
from odio_desktop.sampling.word_lists import (
    AGGRESSIVE,
    DEPENDENT,
    HATEFUL,
    INSULT,
    KINDS,
    WordLists,
    built_in_lists,
    load_lists,
    save_lists,
)
from odio_desktop.ui.files import choose_file, choose_target
from odio_desktop.ui.messages import ask_text, confirm, showing_errors
from odio_desktop.ui.widgets import STRETCH, button, column, label, offer, row, selector

_FILES = tr("Word lists (*.toml)")
_BOXES = {
    HATEFUL: (tr_as("terms", "Hateful"), tr("One of these is enough.")),
    AGGRESSIVE: (tr_as("terms", "Aggressive"), tr("Needs a second term, of any list.")),
    DEPENDENT: (tr_as("terms", "Dependent"), tr("Needs an insult or aggressive term.")),
    INSULT: (tr("General insults"), tr("Shared by all the groups.")),
}


class ListsEditor(QWidget):
    """The word lists, a target group at a time."""

    def __init__(self) -> None:
        super().__init__()
        self.group = selector(tr("Target group"))
        self.boxes = {kind: QPlainTextEdit(tabChangesFocus=True) for kind in _BOXES}
        self.remove = button(tr("Remove"), self._remove_group, "quiet")
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        for place, (kind, (title, use)) in enumerate(_BOXES.items()):
            self.boxes[kind].setAccessibleName(title)
            self.boxes[kind].setPlaceholderText(tr("A term on each line"))
            for line, part in enumerate((label(title, "heading"), label(use, "small"), self.boxes[kind])):
                grid.addWidget(part, line, place)
            grid.setColumnStretch(place, 1)
        self.add = button(tr("Add a group…"), self._add_group, "quiet")
        self.load = button(tr("Load lists…"), self._load, "quiet")
        self.save = button(tr("Save lists…"), self._save, "quiet")
        top = row(label(tr("Target group")), self.group, self.add, self.remove, STRETCH, self.load, self.save)
        self.setLayout(column(top, grid, grow=grid))
        self._groups: dict[str, dict[str, list[str]]] = {}
        self._shown = ""
        self._saved = built_in_lists()
        self._show(self._saved, "")
        self.group.activated.connect(lambda: self._show(self.lists(), self.group.currentData()))

    def lists(self) -> WordLists:
        on_show = {kind: self._terms(kind) for kind in KINDS}
        return WordLists(self._terms(INSULT), self._groups | {self._shown: on_show})

    def may_discard(self) -> bool:
        question = tr("Your changes to the word lists are not saved. Discard them?")
        return self.lists() == self._saved or confirm(self, question, tr("Discard"))

    def _terms(self, kind: str) -> list[str]:
        return [
            " ".join(line.split()) for line in self.boxes[kind].toPlainText().splitlines() if line.strip()
        ]

    def _show(self, lists: WordLists, group: str) -> None:
        self._groups = {
            name: {kind: [*each.get(kind, ())] for kind in KINDS} for name, each in lists.groups.items()
        }
        self._shown = group if group in self._groups else next(iter(self._groups))
        offer(self.group, {name: name for name in self._groups}, self._shown)
        for kind, terms in {**self._groups[self._shown], INSULT: lists.insults}.items():
            self.boxes[kind].setPlainText("\n".join(terms))
        self.remove.setEnabled(len(self._groups) > 1)

    def _add_group(self) -> None:
        if name := tidy_name(ask_text(self, tr("A new target group"), tr("Its name:"), tr("Add")) or ""):
            lists = self.lists()
            self._show(WordLists(lists.insults, {**lists.groups, name: lists.groups.get(name, {})}), name)

    def _remove_group(self) -> None:
        if confirm(
            self, tr("Remove the group “{group}” and its three lists?", group=self._shown), tr("Remove")
        ):
            lists = self.lists()
            rest = {name: each for name, each in lists.groups.items() if name != self._shown}
            self._show(WordLists(lists.insults, rest), "")

    def _load(self) -> None:
        if self.may_discard() and (path := choose_file(self, tr("Load word lists"), _FILES)):
            with showing_errors(self):
                self._saved = load_lists(path)
                self._show(self._saved, "")

    def _save(self) -> None:
        if path := choose_target(self, tr("Save the word lists"), "word-lists.toml", _FILES):
            with showing_errors(self):
                save_lists(self.lists(), path)
                self._saved = self.lists()
