from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.titles import question_title
from odio_desktop.exporting import ExportOptions, ExportSummary, summarise_export, target_files
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.ui.exporting.choices import ExportChoices
from odio_desktop.ui.files import choose_target
from odio_desktop.ui.forms import OutcomePanel
from odio_desktop.ui.messages import showing_errors
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import Background, run_task
from odio_desktop.ui.widgets import Dialog, dialog_buttons

# Items, votes and entries up to which counting takes less time than a flicker of "Counting…" would.
COUNTED_AT_ONCE = 5_000


class ExportDialog(Dialog):
    """The export dialog: the options, and the counts beforehand."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Export"), 800, 620)
        self._session, corpus = session, session.project.corpus
        self.choices = ExportChoices(corpus)
        outcome = self.outcome = OutcomePanel()
        self._background = Background(self)
        buttons, self.export = dialog_buttons(self, tr("Export…"))
        self.lay_out("", self.choices, outcome, buttons, grow=outcome)
        self.export.setDefault(True)
        self.choices.changed.connect(self._count)
        self._background.finished.connect(lambda job: self._show(job.result))
        self.finished.connect(self._background.cancel)
        self._count()

    @property
    def options(self) -> ExportOptions:
        return self.choices.options

    def accept(self) -> None:
        project = self._session.project
        with showing_errors(self):
            options = self.options
            if path := self._choose_path(options):
                summary = run_task(
                    self, tr("Exporting…"), partial(project.export, path, options, overwrite=True)
                )
                files = ", ".join(summary.files)
                news = tr_n(
                    summary.rows,
                    "Exported {n:,} row to {files}",
                    "Exported {n:,} rows to {files}",
                    files=files,
                )
                self._session.notify(news)
                super().accept()

    def _choose_path(self, options: ExportOptions) -> Path | None:
        form = FORMATS[options.format]
        name = f"{self._session.project.path.stem}-{options.what}{form.ending}"
        return choose_target(
            self,
            tr("Export"),
            name,
            f"{form.title} (*{form.ending})",
            corpus=self._session.project.corpus,
            files=lambda path: target_files(path, options).values(),
        )

    def _count(self) -> None:
        self._background.cancel()
        corpus = self._session.project.corpus
        votes = sum(len(answers.votes.standing) for answers in corpus.answers.values())
        try:
            count = partial(summarise_export, corpus, self.options)
        except OdioError as error:
            self._refuse(error)
            return
        if len(corpus.items) + votes + len(corpus.log) <= COUNTED_AT_ONCE:
            self._show(count)
        else:
            self._say(tr("Counting…"))
            self._background.start(count)

    def _show(self, count: Callable[[], ExportSummary]) -> None:
        try:
            summary = count()
        except OdioError as error:
            self._refuse(error)
        else:
            self._say(
                summary.to_text(partial(question_title, self._session.project.corpus.scheme)),
                summary.warnings,
            )

    def _say(self, counts: str, warnings: Sequence[str] = ()) -> None:
        self.outcome.say(counts, [warning.replace(" (--for-excel)", "") for warning in warnings])
        self.export.setEnabled(True)

    def _refuse(self, error: OdioError) -> None:
        self.outcome.refuse(error)
        self.export.setEnabled(False)
