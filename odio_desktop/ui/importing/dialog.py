from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QComboBox, QProgressBar, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Job, Progress
from odio_desktop.corpus.text import shorten
from odio_desktop.importing import ColumnRole, ImportPlan, ValueMap
from odio_desktop.importing.options import SINGLE_KINDS
from odio_desktop.importing.trial import ImportTrial, Table, in_window, read_files, try_import
from odio_desktop.project.project import Project
from odio_desktop.ui.documents import DocumentView, DocumentWriter
from odio_desktop.ui.files import DATA_FILES, choose_files, dropped_files
from odio_desktop.ui.importing.choices import ImportChoices
from odio_desktop.ui.importing.kinds import KindChoice
from odio_desktop.ui.importing.preview import Preview
from odio_desktop.ui.importing.value_table import ValueTable
from odio_desktop.ui.tasks import Background, show_progress
from odio_desktop.ui.widgets import (
    STRETCH,
    Card,
    Dialog,
    LineLabel,
    button,
    column,
    dialog_buttons,
    label,
    named,
    row,
    selector,
)

# not translated: names of encodings
_ENCODINGS = ("UTF-8", "Windows-1252", "Windows-1250", "ISO-8859-2", "Mac-Roman", "UTF-16")
_LISTED_ROWS = 1000
_ALL_ROWS = tr("Mend these to see the next, or list them all with the command odio import --json.")
_WHICH_ROUND = tr(
    "The project has votes already. Say above whether these are more of the same, or a new round."
)


class ImportDialog(Dialog):
    """The import dialog: each choice is tried out in the background, and nothing changes before Import."""

    def __init__(self, project: Project, files: Sequence[Path], author: str, parent: QWidget) -> None:
        super().__init__(parent, tr("Import"), 1140, 660)
        self.setAcceptDrops(True)
        self._corpus, self._files = project.corpus, list(files)
        self._tables: Sequence[Table] = ()
        self._roles: dict[str, ColumnRole] = {}
        self._maps: dict[tuple[str, str], ValueMap] = {}
        self.trial = ImportTrial()
        self.plan: ImportPlan | None = None
        self.file, self.form = named(QComboBox(), tr("File on show")), LineLabel(kind="muted")
        self.file.setMinimumWidth(220)
        encodings = {name: name or tr("Encoding: automatic") for name in ("", *_ENCODINGS)}
        self.encoding = selector(tr("Encoding"), encodings, letters=0)
        self.encoding.setToolTip(tr("If accents look wrong in the preview, choose how the file was saved."))
        self.choices, self.preview, self.values = ImportChoices(self._corpus, author), Preview(), ValueTable()
        self.kinds = KindChoice()
        self.outcome, self._bar = DocumentView(tr("What the import will do")), QProgressBar()
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setMinimumWidth(260)
        self._background = Background(self)
        self._lay_out()
        self._connect()
        self._read_again()

    def _lay_out(self) -> None:
        more = button(
            tr("Add files…"), lambda: self.add_files(choose_files(self, tr("Import"), DATA_FILES)), "quiet"
        )
        self.remove = button(tr("Remove"), self._remove_file, "quiet")
        title = label(tr("Import"), "title")
        top = row(title, self.file, self.form, self.encoding, self.remove, more, spacing=12, grow=self.form)
        self.values.setFixedWidth(470)
        outcome = Card(column(self.outcome, margins=(10, 6, 4, 6)))
        titles = label(tr("Labels"), "heading"), label(tr("What will happen"), "heading")
        for title in titles:
            title.setFixedHeight(self.choices.replaces.sizeHint().height())
        right = column(row(titles[1], STRETCH, self.choices.replaces), outcome, spacing=5)
        below = row(
            column(row(titles[0], STRETCH, self.kinds), self.values, spacing=5), right, spacing=14, grow=right
        )
        buttons, self.accept_button = dialog_buttons(self, tr("Import"), self._bar)
        layout = column(top, self.choices, self.preview, below, buttons, spacing=10, margins=18)
        layout.setStretch(2, 5)
        layout.setStretch(3, 4)
        self.setLayout(layout)
        self.accept_button.setDefault(True)

    def _connect(self) -> None:
        self.file.activated.connect(self._show_file)
        self.encoding.activated.connect(self._read_again)
        self.choices.changed.connect(self._try_out)
        self.kinds.changed.connect(self._try_out)
        self.choices.typing.connect(self._withdraw_plan)
        self.preview.roles_chosen.connect(self.give_role)
        self.values.mapped.connect(self._map)
        self._background.progressed.connect(lambda done, total: show_progress(self._bar, done, total))
        self._background.finished.connect(self._tried_out)
        self.finished.connect(self._background.cancel)

    def add_files(self, files: Sequence[Path]) -> None:
        if new := [path for path in files if path not in self._files]:
            self._files += new
            self._read_again()

    def give_role(self, names: list[str], role: ColumnRole) -> None:
        on_show = self.trial.columns[self.file.currentIndex()].roles
        if role.kind in SINGLE_KINDS:
            names = names[:1]
            self._roles |= {name: ColumnRole.ignored() for name, held in on_show.items() if held == role}
        # Context is read in the order in which it was chosen.
        self._roles = {n: held for n, held in self._roles.items() if n not in names} | dict.fromkeys(
            names, role
        )
        self._try_out()

    def accept(self) -> None:
        if self.plan:
            super().accept()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        self.add_files(dropped_files(event))

    def _remove_file(self) -> None:
        at = self.file.currentIndex()
        self._files.remove(self._tables[at].path if self._tables else self._files[at])
        self._read_again()

    def _map(self, asked: str, chosen: ValueMap) -> None:
        self._maps[asked, chosen.value] = chosen
        self._try_out()

    def _read_again(self) -> None:
        self._tables = ()
        self.remove.setVisible(len(self._files) > 1)
        self._try_out()

    def _withdraw_plan(self) -> None:
        self._background.cancel()
        self.plan = None
        self.accept_button.setEnabled(False)

    def _try_out(self) -> None:
        self._withdraw_plan()
        corpus, files, tables = self._corpus, [*self._files], self._tables
        options = replace(
            self.choices.options,
            columns=dict(self._roles),
            maps=tuple(self._maps.values()),
            kinds=self.kinds.kinds,
            levels=self.kinds.levels,
            encoding=self.encoding.currentData(),
        )

        def work(progress: Progress) -> ImportTrial:
            read = tables or read_files(files, options, progress)
            # A file that was removed takes the roles of its columns with it.
            roles = {n: role for n, role in options.columns.items() if any(n in t.columns for t in read)}
            return try_import(corpus, read, replace(options, columns=roles), progress)

        self._bar.show()
        self._background.start(work)

    def _tried_out(self, job: Job[ImportTrial]) -> None:
        self._bar.hide()
        try:
            trial = job.result()
        except OdioError as error:
            trial = ImportTrial(problem=in_window(error))
        if trial.tables is not self._tables or not trial.tables:
            self.file.clear()
            names = [each.name for each in trial.tables or self._files]
            self.file.addItems([shorten(name, 50) for name in names])
        self.trial, self._tables = trial, trial.tables
        self.choices.show_trial(trial)
        self.kinds.show_trial(trial)
        self.values.show_values(trial)
        self._show_file()
        adds = trial.plan is not None and bool(trial.plan.entries)
        self._show_outcome(trial.problem or (_WHICH_ROUND if adds and self.choices.needs_round else ""))
        self.plan = trial.plan if adds and not self.choices.needs_round else None
        self.accept_button.setEnabled(self.plan is not None)

    def _show_file(self) -> None:
        columns = self.trial.columns[self.file.currentIndex()] if self.trial.columns else None
        self.form.setText(columns.form if columns else "")
        self.preview.show_file(self.trial, columns)

    def _show_outcome(self, problem: str) -> None:
        with DocumentWriter(self.outcome) as writer:
            if problem:
                writer.write(problem, "problem")
            if self.trial.plan:
                summary = self.trial.plan.summary
                new = (
                    tr("Adds {additions}.", additions=summary.additions())
                    if summary.changed
                    else tr("Nothing in this is new.")
                )
                writer.paragraph(8).write(new, "strong")
                for line in (summary.row_account(), *summary.file_notes(), *summary.details()):
                    writer.paragraph(4).write(line)
                for warning in summary.warnings:
                    writer.paragraph(8).write(warning, "caution")
                for line in summary.listed_rows(_LISTED_ROWS, _ALL_ROWS):
                    writer.paragraph(4).write(line.strip(), "small")
