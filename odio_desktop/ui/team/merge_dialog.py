"""The preview of a merge."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from odio_desktop.project.team.merging import MergePlan
from odio_desktop.ui.forms import Outcome
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.session import SAVED, Session
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import column, dialog_buttons, label


class MergeDialog(QDialog):
    def __init__(self, parent: QWidget, plan: MergePlan) -> None:
        super().__init__(parent)
        self.setWindowTitle("Merge")
        self.resize(660, 440)
        self.outcome = Outcome()
        self.outcome.say(plan.summary.to_text(), plan.summary.warnings)
        about = "The other files stay as they are. A merge cannot be undone, so Odio first makes a backup."
        buttons, self.merge = dialog_buttons(self, "Merge")
        self.merge.setEnabled(bool(plan.entries))
        parts = (label("Merge", "title"), label(about, "muted", wrap=True), self.outcome)
        self.setLayout(column(*parts, buttons, spacing=12, margins=20, grow=self.outcome))


def merge_files(parent: QWidget, session: Session, files: Sequence[Path]) -> int:
    """Returns how many conflicts there are after a merge, or 0 if there was none."""
    plan = attempt(parent, "Reading the files…", partial(session.project.plan_merge, files))
    if not (plan and run_dialog(MergeDialog(parent, plan))):
        return 0
    if not session.perform(partial(session.project.commit_merge, plan), slow="Merging…"):
        return 0
    conflicts = sum(counts["conflicts"] for counts in plan.summary.questions.values())
    names = ", ".join(file.name for file in files)
    session.said.emit(SAVED, f"Merged {names}. Conflicts to settle: {conflicts:,}.")
    return conflicts
