import re
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from odio_desktop.agreement.releases import (
    ReleaseOptions,
    freeze_release,
    releases_of,
    rewrite_release,
    split_warnings,
    statement_template,
    unfinished,
)
from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.common.wording import local_time
from odio_desktop.exporting.options import parse_splits
from odio_desktop.ui.files import choose_folder
from odio_desktop.ui.messages import confirm, show_error
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import Dialog, button, dialog_buttons, label, row, selector


class ReleaseDialog(Dialog):
    """Freezing a release, and writing an earlier one again."""

    def __init__(self, parent: QWidget, session: Session, anonymise: bool) -> None:
        super().__init__(parent, tr("Releases"), 680, 620)
        self._session, self._releases = session, releases_of(session.project.corpus)
        self._statement_key = f"{session.project.uuid}/statement"
        self.earlier = selector(tr("Earlier releases"))
        for entry in self._releases:
            self.earlier.addItem(f"{entry.body.name}  ·  {local_time(entry.time)}")
        self.again = button(tr("Write it again…"), self._write_again)
        self.name, self.splits = QLineEdit(placeholderText="1.0"), QLineEdit("80/10/10")
        self.seed = QSpinBox(maximum=999_999)
        self.fresh_splits = QCheckBox(
            tr("Deal afresh, instead of keeping the splits of earlier releases"), self
        )
        self.fresh_splits.setVisible(bool(self._releases))
        if self._releases:
            self.splits.setText("/".join(map(str, self._releases[-1].body.splits)))
        self.no_text = QCheckBox(tr("Ids without the texts"))
        self.anonymise = QCheckBox(tr("Replace mentions, links and voters’ names"))
        self.anonymise.setChecked(anonymise)
        self.statement = QPlainTextEdit(tabChangesFocus=True)
        self.statement.setPlainText(session.settings.get(self._statement_key, statement_template()))
        form = QFormLayout()
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Train/dev/test"), self.splits)
        form.addRow(tr("Seed"), self.seed)
        if self._releases:
            form.addRow("", self.fresh_splits)
        form.addRow("", self.no_text)
        form.addRow("", self.anonymise)
        form.addRow(tr("Data statement"), self.statement)
        about = tr(
            "A release freezes the project as it is now, and writes a folder with the gold, its splits, the "
            "report, the guide, a data statement and checksums. You can go on working, and write the same "
            "folder again at any time."
        )
        buttons, self.freeze = dialog_buttons(self, tr("Freeze and write…"))
        self.freeze.setEnabled(False)
        self.name.textChanged.connect(lambda text: self.freeze.setEnabled(bool(text.strip())))
        past = [row(self.earlier, self.again, grow=self.earlier)] if self._releases else []
        warnings = (label(warning, "warning", wrap=True) for warning in unfinished(session.project.corpus))
        self.lay_out(about, *past, *warnings, label(tr("New release"), "heading"), form, buttons, grow=form)
        self._offered = self.statement.toPlainText()
        self.finished.connect(self._keep_statement)
        self.name.setFocus()

    def accept(self) -> None:
        session, corpus = self._session, self._session.project.corpus
        try:
            options = self._options()
        except OdioError as error:
            show_error(self, error)
            return
        warnings = attempt(self, tr("Counting…"), lambda _: split_warnings(corpus, options))
        if warnings is None or (
            warnings and not confirm(self, "\n\n".join(warnings), tr("Freeze and write…"))
        ):
            return
        folder = self._choose_folder(options.name)
        entries = folder and attempt(
            self, tr("Writing the release…"), partial(freeze_release, corpus, options, folder, session.author)
        )
        if entries and session.commit(lambda: entries):
            session.notify(tr("Wrote the release to {folder}", folder=folder))
            super().accept()

    def _options(self) -> ReleaseOptions:
        return ReleaseOptions(
            self.name.text(),
            parse_splits(self.splits.text()),
            self.seed.value(),
            self.no_text.isChecked(),
            self.anonymise.isChecked(),
            self.statement.toPlainText(),
            self.fresh_splits.isChecked(),
        )

    def _keep_statement(self) -> None:
        # An untouched template is not kept, so that it follows the user's language.
        if (statement := self.statement.toPlainText()) != self._offered:
            self._session.settings.set(self._statement_key, statement)

    def _write_again(self) -> None:
        release = self._releases[self.earlier.currentIndex()].body
        if folder := self._choose_folder(release.name):
            write = partial(rewrite_release, self._session.project.corpus, release, folder)
            warnings = attempt(self, tr("Writing the release…"), write)
            if warnings:
                show_error(self, "\n".join(warnings))
            elif warnings is not None:
                self._session.notify(
                    tr("Wrote the release to {folder}, with the same checksums.", folder=folder)
                )
                super().accept()

    def _choose_folder(self, name: str) -> Path | None:
        safe = re.sub(r"[^\w.-]+", "-", name.strip())[:60].rstrip(".")
        return choose_folder(
            self, tr("Where to put the release’s folder"), f"{self._session.project.path.stem}-{safe}"
        )
