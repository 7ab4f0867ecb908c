from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.sampling.options import RANDOM, SEEN_AS_CONTEXT
from odio_desktop.sampling.summary import SampleSummary
from odio_desktop.sampling.word_lists import AGGRESSIVE, DEPENDENT, HATEFUL, INSULT
from odio_desktop.ui.widgets import (
    STRETCH,
    Card,
    Dialog,
    LineLabel,
    Part,
    Scrolling,
    button,
    column,
    label,
    row,
)

_RULE_PARTS = {
    HATEFUL: tr_as("rule", "hateful"),
    AGGRESSIVE: tr_as("rule", "aggressive"),
    DEPENDENT: tr_as("rule", "dependent"),
    INSULT: tr_as("rule", "insult"),
    RANDOM: tr_as("rule", "random"),
}


class ResultDialog(Dialog):
    """Accepted unless the user goes back to try again."""

    def __init__(self, parent: QWidget, summary: SampleSummary, path: Path) -> None:
        super().__init__(parent, tr("The sample"), 780, 640)
        self.import_wanted = False
        self.headline = label(summary.headline(), wrap=True)
        titled = replace(summary, by_rule={_rule_title(rule): n for rule, n in summary.by_rule.items()})
        tables = row(*(_table(title, counts) for title, counts in titled.tables().items()), spacing=10)
        warnings = [label(warning, "warning", wrap=True) for warning in summary.warnings]
        self.back, self.finish = button(tr("Back"), self.reject), button(tr("Close"), self.accept)
        self.take = button(tr("Import the picks…"), self._take, "primary")
        title = LineLabel(tr("Wrote {name}", name=path.name), "title")
        context = label(SEEN_AS_CONTEXT, "muted", wrap=True)
        parts: tuple[Part, ...] = (title, self.headline, tables, *warnings, context)
        buttons = row(self.back, STRETCH, self.finish, self.take)
        self.setLayout(column(*parts, buttons, spacing=12, margins=20, grow=tables))
        self.take.setDefault(True)
        self.take.setFocus()

    def _take(self) -> None:
        self.import_wanted = True
        self.accept()


def _rule_title(rule: str) -> str:
    return "+".join(_RULE_PARTS[part] for part in rule.split("+"))


def _table(title: str, counts: dict[str, int]) -> QWidget:
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    for line, (name, count) in enumerate(counts.items()):
        grid.addWidget(LineLabel(name), line, 0)
        grid.addWidget(label(number(count)), line, 1, Qt.AlignmentFlag.AlignRight)
    return Card(column(Scrolling(column(label(title, "heading"), grid, STRETCH, margins=10)), margins=4))
