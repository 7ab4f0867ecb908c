from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.titles import question_title
from odio_desktop.store.backups import backup_folder
from odio_desktop.teamwork.merging import MergePlan
from odio_desktop.ui.forms import OutcomePanel
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.session import SAVED, Session
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import Dialog, dialog_buttons, label


class MergeDialog(Dialog):
    """The preview of a merge."""

    def __init__(self, parent: QWidget, plan: MergePlan, backups: Path, scheme: Scheme) -> None:
        super().__init__(parent, tr("Merge"), 660, 440)
        self.outcome = OutcomePanel()
        self.outcome.say(plan.summary.to_text(partial(question_title, scheme)), plan.summary.warnings)
        about = tr(
            "The other files stay as they are. A merge cannot be undone, so Odio first makes a backup, in"
        )
        self.about = label(f"{about}\n{backups}", "muted", wrap=True)
        self.about.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons, self.merge = dialog_buttons(self, tr("Merge"))
        self.merge.setEnabled(bool(plan.entries))
        self.lay_out("", self.about, self.outcome, buttons, grow=self.outcome)


def merge_files(parent: QWidget, session: Session, files: Sequence[Path]) -> int:
    """Returns how many tweets are in conflict after a merge, or 0 if there was none."""
    plan = attempt(parent, tr("Reading the files…"), partial(session.project.plan_merge, files))
    if not (
        plan
        and run_dialog(
            MergeDialog(parent, plan, backup_folder(session.project.uuid), session.project.corpus.scheme)
        )
    ):
        return 0
    if not session.perform(partial(session.project.commit_merge, plan), slow=tr("Merging…")):
        return 0
    every = session.project.corpus.answers.values()
    conflicts = int(np.any([answers.status == Status.CONFLICT for answers in every], axis=0).sum())
    news = tr_n(
        len(files),
        "Merged {n:,} file. Tweets in conflict: {conflicts:,}. Backup: {backup}",
        "Merged {n:,} files. Tweets in conflict: {conflicts:,}. Backup: {backup}",
        conflicts=conflicts,
        backup=plan.summary.backup,
    )
    session.said.emit(SAVED, news)
    return conflicts
