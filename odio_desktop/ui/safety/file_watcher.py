import os

from PySide6.QtCore import QLockFile, QObject, QSysInfo, Signal

from odio_desktop.common.errors import Replaced
from odio_desktop.common.folders import can_save
from odio_desktop.common.language import tr
from odio_desktop.project.project import Project
from odio_desktop.ui.tasks import Poller


def _is_this_computer(host: str) -> bool:
    # On Windows Qt's lock holds COMPUTERNAME, which is in capitals and cut to 15 letters.
    names = (QSysInfo.machineHostName(), os.environ.get("COMPUTERNAME", ""))
    return host.casefold() in {name.casefold() for name in names if name}


class FileWatcher(QObject):
    """Lets one window at a time change a file, and backs the file up while it is open."""

    changed = Signal()  # `refusal`
    warned = Signal()  # `warning`

    def __init__(self, parent: QObject, project: Project) -> None:
        super().__init__(parent)
        self._project, self.auto_backup, self._path = project, project.keeper(), project.path.resolve()
        self._lock = QLockFile(str(self._path.with_name(f".{self._path.name}.lock")))
        # By default Qt would take a lock of half a minute for abandoned.
        self._lock.setStaleLockTime(0)
        self.refusal = self.warning = ""
        self.may_be_abandoned = False  # a crash on another computer cannot be seen from here
        self._poller = Poller(self, self.poll, seconds=1)
        self._poller.start()
        self._claim()

    def poll(self) -> None:
        if self.refusal:
            self._claim()
            return
        self.auto_backup.poll()
        if (warning := self._warning()) != self.warning:
            self.warning = warning
            self.warned.emit()

    def take_over(self) -> None:
        self._lock.removeStaleLockFile()
        self._claim()

    def last_backup(self) -> None:
        """May be slow, and may run on another thread."""
        if not self.refusal:
            self.auto_backup.finish()

    def close(self) -> None:
        self._poller.stop()
        self._lock.unlock()

    def _warning(self) -> str:
        auto_backup = self.auto_backup
        parts = [tr("The backup failed. {cause}", cause=auto_backup.failure)] if auto_backup.failure else []
        if loss := auto_backup.loss:
            advice = (
                tr("Join the two to go on with the work of both.")
                if isinstance(loss, Replaced)
                else tr("Bring it back, or use File ▸ Save a copy.")
            )
            gone = tr("Nothing can be saved: {cause} {advice}", cause=loss, advice=advice)
            parts = [gone, *parts, *[tr("Your work so far is in a backup.")] * auto_backup.is_backed_up]
        return " ".join(parts)

    def _claim(self) -> None:
        name, refusal, self.may_be_abandoned = self._path.name, "", False
        if not can_save(self._path):
            refusal = tr(
                "Read-only: “{name}” or its folder cannot be written. To work on it, use File ▸ Save a copy.",
                name=name,
            )
        elif not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            host = self._lock.getLockInfo()[1]
            self.may_be_abandoned = not _is_this_computer(host)
            refusal = (
                tr("Read-only: “{name}” is open on another computer, {host}.", name=name, host=host or "?")
                if self.may_be_abandoned
                else tr(
                    "Read-only: “{name}” is open in another window. Close that one to work here.", name=name
                )
            )
        if refusal != self.refusal:
            self.refusal = refusal
            self._project.refuse_changes(refusal)
            self.changed.emit()
