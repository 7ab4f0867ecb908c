from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QComboBox, QProgressBar, QTabBar, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Job, Progress
from odio_desktop.corpus.entries import Import
from odio_desktop.corpus.text import shorten
from odio_desktop.importing import ColumnRole, ImportOptions, ImportPlan, ValueMap
from odio_desktop.importing.ballots import has_ballots
from odio_desktop.importing.options import DECISIONS, SINGLE_KINDS
from odio_desktop.importing.overview import Overview, overview_of
from odio_desktop.importing.readings import Reading
from odio_desktop.importing.sources import Rereading
from odio_desktop.importing.trial import ImportTrial, Table, in_window, read_files, try_import
from odio_desktop.project.project import Project
from odio_desktop.project.source_effects import effect_of
from odio_desktop.ui.documents import DocumentView, DocumentWriter
from odio_desktop.ui.files import DATA_FILES, choose_files, dropped_files
from odio_desktop.ui.importing.choices import ImportChoices
from odio_desktop.ui.importing.kinds import KindChoice
from odio_desktop.ui.importing.origin import OriginChoices
from odio_desktop.ui.importing.overview_page import OverviewPage
from odio_desktop.ui.importing.preview import Preview
from odio_desktop.ui.importing.value_table import ValueTable
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import Background, show_progress
from odio_desktop.ui.widgets import (
    STRETCH,
    Card,
    Dialog,
    LineLabel,
    as_widget,
    button,
    column,
    dialog_buttons,
    label,
    named,
    offer,
    row,
    stack,
)

_LISTED_ROWS = 1000
_ALL_ROWS = tr("Mend these to see the next, or list them all with the command odio import --json.")
_WHICH_ROUND = tr(
    "The project has votes already. Say above whether these are more of the same, or a new round."
)


@dataclass(frozen=True)
class _Tried:
    trial: ImportTrial
    overview: Overview | None = None
    effect: Sequence[str] = ()  # of reading a file again


def place_key(checksum: str) -> str:
    """Where a file was is a setting of this computer, since the project's log goes to colleagues."""
    return f"sources/{checksum[:16]}"


def import_files(
    parent: QWidget,
    session: Session,
    files: Sequence[Path],
    rereading: Rereading | None = None,
    options: ImportOptions | None = None,
) -> None:
    dialog = ImportDialog(session.project, files, session.author, parent, rereading, options)
    if not (run_dialog(dialog) and (plan := dialog.plan)):
        return
    paths = {table.name: table.path for table in dialog.trial.tables}
    if not session.commit(lambda: plan.entries, slow=tr("Saving the import…")):
        return
    for file in (entry.body for entry in plan.entries if isinstance(entry.body, Import)):
        if file.checksum and file.file in paths:
            session.settings.set(place_key(file.checksum), str(paths[file.file].resolve()))
    if dialog.then:
        import_files(parent, session, [*dict.fromkeys(paths.values())], options=dialog.then.options)


class ImportDialog(Dialog):
    """The import dialog: each choice is tried out in the background, and nothing changes before Import."""

    def __init__(
        self,
        project: Project,
        files: Sequence[Path],
        author: str,
        parent: QWidget,
        rereading: Rereading | None = None,
        options: ImportOptions | None = None,
    ) -> None:
        super().__init__(parent, tr("Read again") if rereading else tr("Import"), 1140, 660)
        self.setAcceptDrops(not rereading)
        self._files, self._rereading = list(files), rereading
        self._corpus = rereading.without if rereading else project.corpus
        self.options = rereading.options if rereading else options or ImportOptions(author=author)
        self.then: Reading | None = None  # what the user wants to import next from the same files
        self._listed: Sequence[Table] = ()  # those in the list of files
        self._tables: Sequence[Table] = ()
        self._is_first_trial = True
        self.trial = ImportTrial()
        self.plan: ImportPlan | None = None
        self.pages, self.overview = QTabBar(expanding=False), OverviewPage()
        self.file, self.form = named(QComboBox(), tr("File on show")), LineLabel(kind="muted")
        self.file.setMinimumWidth(220)
        self.origin, self.choices = OriginChoices(self._corpus, self.options), ImportChoices(self._corpus)
        self.preview, self.values, self.kinds = Preview(), ValueTable(), KindChoice()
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
        for title in (tr("Overview"), tr("Columns and labels")):
            self.pages.addTab(title)
        top = row(self.pages, self.file, self.form, self.remove, more, spacing=12, grow=self.form)
        self.values.setFixedWidth(470)
        outcome = Card(column(self.outcome, margins=(10, 6, 4, 6)))
        titles = label(tr("Labels"), "heading"), label(tr("What will happen"), "heading")
        for each in titles:
            each.setFixedHeight(self.kinds.sizeHint().height())
        right = column(titles[1], outcome, spacing=5)
        below = row(
            column(row(titles[0], STRETCH, self.kinds), self.values, spacing=5), right, spacing=14, grow=right
        )
        details = column(self.choices, self.preview, below, spacing=10)
        details.setStretch(1, 5)
        details.setStretch(2, 4)
        pages = stack(self.overview, as_widget(details))
        self.pages.currentChanged.connect(pages.setCurrentIndex)
        buttons, self.accept_button = dialog_buttons(self, tr("Import"), self._bar)
        self.setLayout(column(top, self.origin, pages, buttons, spacing=12, margins=18, grow=pages))
        more.setVisible(not self._rereading)
        self.accept_button.setDefault(True)

    def _connect(self) -> None:
        self.file.activated.connect(self._show_file)
        self.overview.readings.chosen.connect(self._take_reading)
        self.origin.chosen.connect(lambda fields: self._use(replace(self.options, **fields)))
        self.origin.typing.connect(self._withdraw_plan)
        self.choices.chosen.connect(self._correct)
        self.kinds.chosen.connect(
            lambda chosen: self._correct({"kinds": chosen.kinds, "levels": chosen.levels})
        )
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
        on_show, roles = self.trial.columns[self.file.currentIndex()].roles, dict(self.options.columns)
        if role.kind in SINGLE_KINDS:
            names = names[:1]
            roles |= {name: ColumnRole.ignored() for name, held in on_show.items() if held == role}
        # Context is read in the order in which it was chosen.
        roles = {name: held for name, held in roles.items() if name not in names}
        self._correct({"columns": roles | dict.fromkeys(names, role)})

    def accept(self) -> None:
        if self.plan:
            self.then = self.overview.readings.then
            super().accept()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        self.add_files(dropped_files(event))

    def _remove_file(self) -> None:
        at = self.file.currentIndex()
        path = self._listed[at].path if self._listed else self._files[at]
        self._files.remove(path)
        rest = [table for table in self._listed if table.path != path]
        self.options = replace(self.options, **self._choices_about(rest))
        self._read_again()

    def _choices_about(self, tables: Sequence[Table]) -> dict[str, Any]:
        """A table that is no longer read takes the roles of its columns with it."""
        roles = {n: role for n, role in self.options.columns.items() if any(n in t.columns for t in tables)}
        return {"columns": roles, "sheets": [t.sheet for t in tables if t.sheet in self.options.sheets]}

    def _map(self, asked: str, chosen: ValueMap) -> None:
        elsewhere = {value.asked for value in self.trial.values} - {asked}
        others = (
            each for each in self.options.maps if each.value != chosen.value or each.question in elsewhere
        )
        self._correct({"maps": (*others, chosen)})

    def _take_reading(self, options: ImportOptions | None) -> None:
        if options is None:
            self._withdraw_plan()
        else:
            self._use(replace(options, **self.origin.choices))

    def _correct(self, fields: Mapping[str, Any]) -> None:
        # The readings on offer lack this choice, so picking one would take it back.
        self.overview.readings.clear()
        if "header" in fields:
            fields = {"columns": {}, **fields}
        if "sheets" in fields:
            read = [table for table in self._tables if table.sheet in ("", *fields["sheets"])]
            fields = {**self._choices_about(read), **fields}
        self._use(replace(self.options, **fields))

    def _use(self, options: ImportOptions) -> None:
        if options.encoding != self.options.encoding:
            self._tables = ()
        self.options = options
        self._try_out()

    def _read_again(self) -> None:
        self._tables = ()
        self.overview.readings.clear()
        self.remove.setVisible(len(self._files) > 1)
        self._try_out()

    def _withdraw_plan(self) -> None:
        self._background.cancel()
        self.plan = None
        self.accept_button.setEnabled(False)

    def _try_out(self) -> None:
        self._withdraw_plan()
        corpus, files, tables = self._corpus, [*self._files], self._tables
        options, rereading = self.options, self._rereading

        def work(progress: Progress) -> _Tried:
            trial = try_import(corpus, tables or read_files(files, options, progress), options, progress)
            if trial.plan is None:
                return _Tried(trial)
            overview = overview_of(corpus, trial.plan, trial.scheme)
            if not (rereading and trial.plan.entries):
                return _Tried(trial, overview)
            plan = rereading.plan(trial.plan)
            return _Tried(
                replace(trial, plan=plan), overview, effect_of(rereading.corpus, plan.entries).lines()
            )

        self._bar.show()
        self._background.start(work)

    def _tried_out(self, job: Job[_Tried]) -> None:
        self._bar.hide()
        try:
            tried = job.result()
        except OdioError as error:
            tried = _Tried(ImportTrial(problem=in_window(error)))
        trial = tried.trial
        self.pages.setTabVisible(1, not has_ballots(trial.tables))
        self._listed = [columns.table for columns in trial.columns] or trial.tables
        names = [table.name for table in self._listed] or [path.name for path in self._files]
        offer(self.file, {at: shorten(name, 50) for at, name in enumerate(names)}, self.file.currentIndex())
        self.trial, self._tables = trial, trial.tables
        for part in (self.origin, self.choices, self.kinds):
            part.show_trial(trial, self.options)
        self.values.show_values(trial)
        self._show_file()
        adds = trial.plan is not None and bool(trial.plan.entries)
        problem = trial.problem or (_WHICH_ROUND if adds and self.origin.needs_round else "")
        self._show_outcome(problem)
        self.overview.show_trial(trial, tried.overview, problem, tried.effect)
        self.plan = trial.plan if adds and not (problem or self.origin.is_typing) else None
        self.accept_button.setEnabled(self.plan is not None)
        # Such a problem points to the columns or the labels.
        needs_name = not self.options.by and any(each.role == DECISIONS for each in trial.columns)
        if self._is_first_trial and trial.problem and trial.columns and not (trial.readings or needs_name):
            self.pages.setCurrentIndex(1)
        self._is_first_trial = False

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
