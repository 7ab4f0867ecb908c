"""Exporting the gold: the options, and the counts beforehand."""

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.text import counted
from odio_desktop.project.exporting import ExportOptions, summarise_export
from odio_desktop.ui.files import choose_target
from odio_desktop.ui.messages import show_error
from odio_desktop.ui.session import NOTICE, Session
from odio_desktop.ui.tasks import run_task
from odio_desktop.ui.widgets import Card, column, dialog_buttons, label


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export gold")
        self.setMinimumWidth(620)
        self._session = session
        self.all_items = QCheckBox("Also the tweets without a gold label")
        self.for_excel = QCheckBox("For Excel: protect accents, long ids and texts that look like formulas")
        self.private = QCheckBox("Add the adjudicators’ names, notes and tags")
        self.counts, self.warning = label(wrap=True), label(kind="warning", wrap=True)
        options = (self.all_items, self.for_excel, self.private)
        for option in options:
            option.toggled.connect(self._count)
        buttons, self.export = dialog_buttons(self, "Export…")
        title, counts = label("Export gold", "title"), Card(column(self.counts, margins=14))
        self.setLayout(column(title, counts, *options, self.warning, buttons, spacing=12, margins=20))
        self.export.setDefault(True)
        self._count()

    @property
    def options(self) -> ExportOptions:
        return ExportOptions(self.all_items.isChecked(), self.for_excel.isChecked(), self.private.isChecked())

    def accept(self) -> None:
        project, options = self._session.project, self.options
        path = choose_target(self, "Export gold", f"{project.path.stem}-gold.csv", "CSV (*.csv)")
        if path is None:
            return
        try:
            summary = run_task(self, "Exporting…", lambda _: project.export(path, options), can_cancel=False)
        except OdioError as error:
            show_error(self, error)
            return
        self._session.said.emit(NOTICE, f"Exported {counted(summary.rows, 'row')} to {path}")
        super().accept()

    def _count(self) -> None:
        summary = summarise_export(self._session.project.corpus, self.options)
        self.counts.setText(summary.to_text())
        self.warning.setText("\n".join(summary.warnings))
        self.warning.setVisible(bool(summary.warnings))
