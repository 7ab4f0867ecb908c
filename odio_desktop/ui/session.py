from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from odio_desktop.adjudication.history import describe_action
from odio_desktop.common.array_cache import digest
from odio_desktop.common.errors import Cancelled, OdioError, Replaced, StorageError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import T
from odio_desktop.corpus.entries import Entry, is_asked_for
from odio_desktop.corpus.progress import progress
from odio_desktop.corpus.state import Change
from odio_desktop.learning.trainer import Trainer
from odio_desktop.project.project import Project
from odio_desktop.queue.rankings import model_rankings
from odio_desktop.ui.learning.second_opinions import SecondOpinions
from odio_desktop.ui.messages import confirm, errors_to, show_error, show_notice
from odio_desktop.ui.safety.file_watcher import FileWatcher
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.softening.scan import SwearingScan
from odio_desktop.ui.tasks import Poller, run_task, runner

SAVED, FAILED, NOTICE = tr("Saved"), tr("Not saved"), ""
_LAST = tr("Last:")
Plan = Callable[[], Sequence[Entry[Any]]]


class Session(QObject):
    """An open project as the screens share it: they change it through here, and hear of changes here."""

    changed = Signal(object, object)  # the Change, and whoever made it
    news = Signal(object)  # from the trainer
    said = Signal(str, str)  # SAVED, FAILED or NOTICE, and a sentence
    renamed = Signal()
    closing = Signal()

    def __init__(self, window: QWidget, project: Project, author: str, settings: Settings) -> None:
        super().__init__(window)
        self.project, self.author, self.settings = project, author, settings
        # The file was read before the last project closed, which may have been this very file.
        with suppress(OdioError):  # the watcher reports a file that has gone
            project.refresh()
        self.watcher = FileWatcher(self, project)
        self.trainer = Trainer(project, model_rankings)
        self.second_opinions = SecondOpinions(self, project, self.trainer, settings)
        self.swearing = SwearingScan(self)
        self._window = window
        self._poller = Poller(self, self._poll)
        self._poller.start()
        self.watcher.changed.connect(self.refresh)

    def file_key(self, name: str) -> str:
        """For a setting of this file alone. Its copies and packets share its UUID."""
        return f"{digest([str(self.project.path.resolve())])[:16]}/{name}"

    def back_up(self) -> bool:
        """Before closing. False if the work is then nowhere but in memory, and the user wants to stay."""
        auto_backup, name = self.watcher.auto_backup, self.project.path.name
        self.behind_dialog(tr("Backing up…"), self.watcher.last_backup)
        if auto_backup.file_is_gone and not auto_backup.is_backed_up:
            question = tr(
                "“{name}” is no longer where it was, and no backup could be made. {cause} "
                "File ▸ Save a copy can keep this work elsewhere. Close without that?",
                name=name,
                cause=auto_backup.failure,
            )
            return confirm(self._window, question, tr("Close"))
        if auto_backup.file_is_gone:
            notice = tr(
                "“{name}” was moved, replaced or disconnected while open, and may lack some of your work. "
                "All that you saved is under File ▸ Restore a backup.",
                name=name,
            )
            show_notice(self._window, notice)
        return True

    def may_write(self) -> bool:
        """Says why not, before the user fills in a dialog for nothing."""
        if self.watcher.refusal:
            show_error(self._window, self.watcher.refusal)
        return not self.watcher.refusal

    def close(self) -> None:
        self._poller.stop()
        self.closing.emit()
        self.second_opinions.close()
        self.trainer.close()
        self.project.close()
        self.watcher.close()

    def perform(
        self,
        operation: Callable[[], Change],
        *,
        verb: str = _LAST,
        origin: object = None,
        slow: str = "",
    ) -> Change | None:
        """Run an operation, and say "Saved" only once it is on disk. A `slow` one runs under that title."""
        try:
            change = self.behind_dialog(slow, operation) if slow else operation()
        except Cancelled:
            return None
        except OdioError as error:
            self.said.emit(FAILED, str(error))
            self._explain(error)
            return None
        if change.entries:
            last = [entry for entry in change.entries if entry.action == change.entries[-1].action]
            self.said.emit(SAVED, f"{verb} {describe_action(self.project.corpus, last)}")
        self._publish(change, origin)
        return change

    def commit(self, plan: Plan, *, origin: object = None, slow: str = "") -> bool:
        """`perform`, for the entries that a plan makes. True if they are saved."""
        return self.perform(lambda: self.project.commit(plan()), origin=origin, slow=slow) is not None

    def take_in_background(self, change: Change) -> None:
        """A model's answers only retrain the suggestion. Others' work may have come in with them."""
        if all(map(is_asked_for, change.entries)):
            self.trainer.notice(change)
        else:
            self._publish(change, self)

    def notify(self, text: str) -> None:
        """A sentence for the status line, which is not about saving."""
        self.said.emit(NOTICE, text)

    def rejoin(self) -> None:
        """Unite this window's work with that of the copy which has taken its file's place."""
        try:
            change = self.behind_dialog(tr("Joining the two…"), self._rejoin)
        except OdioError as error:
            advice = tr("Until then, File ▸ Save a copy keeps this window’s work in a file of its own.")
            show_error(self._window, f"{error}\n\n{advice}")
            return
        self._publish(change, self)
        self.watcher.poll()
        said = [tr("The file now has the work of both.")]
        if conflicts := sum(
            progress(answers)["conflicts"] for answers in self.project.corpus.answers.values()
        ):
            said.append(tr("Answers in conflict: {conflicts:,}.", conflicts=conflicts))
        self.said.emit(SAVED, " ".join(said))

    def _rejoin(self) -> Change:
        change = self.project.rejoin()
        self.watcher.auto_backup.finish()
        return change

    def _explain(self, error: OdioError) -> None:
        if isinstance(error, Replaced):
            question = tr(
                "Your last step was not saved. Odio can join this window's work with that of the new file, "
                "so that neither is lost. Then repeat the step."
            )
            if confirm(self._window, f"{error}\n\n{question}", tr("Join the two")):
                # The screen that asked for the step must first finish with the items as they were.
                QTimer.singleShot(0, self, self.rejoin)
            return
        advice = tr(
            "Your last step was not saved. Mend the cause and repeat the step, "
            "or use File ▸ Save a copy to go on elsewhere."
        )
        show_error(self._window, f"{error}\n\n{advice}" if isinstance(error, StorageError) else error)

    def refresh(self) -> None:
        """Take in what a command or another window has written to the file."""
        with errors_to(self.notify):
            if not runner().is_held and (change := self.project.refresh()):
                self.take_in_background(change)

    def behind_dialog(self, title: str, operation: Callable[[], T]) -> T:
        self._window.setUpdatesEnabled(False)
        try:
            with runner().holding():
                return run_task(self._window, title, lambda _: operation(), can_cancel=False)
        finally:
            self._window.setUpdatesEnabled(True)

    def _publish(self, change: Change, origin: object) -> None:
        self.trainer.notice(change)
        self.second_opinions.opinions.notice(change)
        self.swearing.notice(change)
        self.changed.emit(change, origin)

    def _poll(self) -> None:
        news = self.trainer.poll()
        if news.state or news.predictions or news.explanations or news.pairs is not None:
            self.news.emit(news)
        self.second_opinions.poll()
