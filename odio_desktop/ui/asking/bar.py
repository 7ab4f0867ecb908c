from PySide6.QtWidgets import QApplication, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.entries import Guide
from odio_desktop.corpus.state import Change
from odio_desktop.learning.asking.run import SECONDS_BETWEEN_SAVES, AskingRun
from odio_desktop.ui.asking.dialog import AskDialog
from odio_desktop.ui.messages import errors_to, run_dialog, showing_errors
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import Background, Poller
from odio_desktop.ui.widgets import label, row, set_kind, tab_button


class AskingBar(QWidget):
    """Runs the asking behind the user's work, and shows its counts. Nothing here takes the focus or a key."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.run: AskingRun | None = None  # until it has ended and is saved
        self._job = Background(self, waits_for_dialogs=True)
        self._saver = Poller(self, self._save_if_free, SECONDS_BETWEEN_SAVES)
        self._problem = ""
        self.counts, self.button = label(kind="small", wrap=True), tab_button("", self._press, "quiet")
        self.setLayout(row(self.counts, self.button, margins=(16, 2, 13, 0), grow=self.counts))
        self.hide()
        self._job.finished.connect(self._finished)
        session.changed.connect(self._follow)
        session.closing.connect(self._closing)

    def ask(self, question: str) -> None:
        if self._job.busy:
            self._session.notify(tr("A model is being asked already. Stop that first."))
        elif self._session.may_write() and self._save():
            with showing_errors(self):
                self._session.project.corpus.scheme.require()
                if run_dialog(dialog := AskDialog(self.window(), self._session, question)) and dialog.run:
                    self.run, self._problem = dialog.run, ""
                    self._job.start(dialog.run.work)
                    self._saver.start()
                    self._show(dialog.run)

    def _press(self) -> None:
        if self._job.busy:
            self._stop()
            self._save()
        else:
            self.hide()

    def _finished(self, job: Job[None]) -> None:
        try:
            job.result()
        except OdioError as error:
            self._problem = str(error)
        finally:
            self._save()

    def _follow(self, change: Change) -> None:
        matters = change.everything or any(isinstance(entry.body, Guide) for entry in change.entries)
        if matters and self.run and self._job.busy:
            with errors_to(self._stop):
                self.run.follow()

    def _stop(self, problem: str = "") -> None:
        """What has arrived is saved at the next tick, and not within a key press."""
        self._problem = problem
        self._job.cancel()
        if self.run:
            self._show(self.run)

    def _closing(self) -> None:
        self._job.cancel()
        self._save()
        self._saver.stop()

    def _save_if_free(self) -> None:
        # A dialog may be planning on the project, or exporting it.
        if not QApplication.activeModalWidget():
            self._save()

    def _save(self) -> bool:
        """False if answers are still waiting to be saved."""
        session, run = self._session, self.run
        if run is None:
            return True
        try:
            change = run.save(session.project.commit, session.author)
        except OdioError as error:
            self._stop(str(error))
            return False
        session.take_in_background(change)
        self._show(run)
        if not self._job.busy:
            self.run = None
            self._saver.stop()
        return True

    def _show(self, run: AskingRun) -> None:
        state = tr("Asking…") if self._job.busy else self._problem
        self.counts.setText(f"{state} {run.summary}".strip())
        set_kind(self.counts, "warning" if self._problem else "small")
        self.button.setText(tr("Stop asking") if self._job.busy else tr("Hide"))
        self.show()
