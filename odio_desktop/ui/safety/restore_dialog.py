from pathlib import Path

from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from odio_desktop.common.language import number, tr
from odio_desktop.common.wording import local_time
from odio_desktop.store.backups import (
    AUTOMATIC,
    MERGE,
    RESCUE,
    UPGRADE,
    Backup,
    all_backups,
    rescue_all_recent_work,
    restore,
)
from odio_desktop.ui.files import PROJECT_FILES, choose_target
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import Dialog, dialog_buttons, record_list, tooltip

_OCCASIONS = {
    AUTOMATIC: tr("Automatic"),
    MERGE: tr("Before a merge"),
    UPGRADE: tr("Before an upgrade"),
    RESCUE: tr("Work that the file lost"),
}


class RestoreDialog(Dialog):
    """Choosing a backup, and turning it into a project again."""

    def __init__(self, parent: QWidget, current: Path | None) -> None:
        super().__init__(parent, tr("Restore a backup"), 860, 480)
        source = str(current.resolve()) if current else None
        self.backups = sorted(all_backups(), key=lambda backup: backup.source != source)
        self.list = record_list(
            tr("Backups"), [tr("Project"), tr("Made"), tr("Decided answers"), tr("Occasion"), tr("Folder")]
        )
        for backup in self.backups:
            cells = (
                backup.name,
                local_time(backup.time.isoformat()),
                "" if backup.decisions is None else number(backup.decisions),
                _OCCASIONS.get(backup.occasion, ""),
                backup.source and str(Path(backup.source).parent),
            )
            QTreeWidgetItem(self.list, list(cells)).setToolTip(0, tooltip(str(backup.path)))
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.itemDoubleClicked.connect(self.accept)
        about = (
            tr(
                "A backup is restored as a new file, so nothing is overwritten. "
                "Team ▸ Merge can join the two."
            )
            if self.backups
            else tr("There are no backups yet. Odio makes one every ten minutes of work, and on closing.")
        )
        buttons, self.restore = dialog_buttons(self, tr("Restore…"))
        self.restore.setEnabled(bool(self.backups))
        self.lay_out(about, self.list, buttons, grow=self.list)

    @property
    def chosen(self) -> Backup:
        return self.backups[self.list.currentIndex().row()]


def restore_backup(parent: QWidget, current: Path | None) -> Path | None:
    """Returns the new file."""
    attempt(parent, tr("Looking for backups…"), lambda _: rescue_all_recent_work())
    if not run_dialog(dialog := RestoreDialog(parent, current)):
        return None
    backup = dialog.chosen
    name = f"{Path(backup.name).stem}-{backup.time.astimezone():%Y%m%d-%H%M}.odio"
    target = choose_target(
        parent, tr("Where to keep the restored project"), name, PROJECT_FILES, may_replace=False
    )
    if target is None:
        return None
    return attempt(parent, tr("Restoring…"), lambda progress: restore(backup, target, progress))
