from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from odio_desktop.common.language import tr
from odio_desktop.common.wording import local_time
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.text import shorten
from odio_desktop.importing.sources import (
    ImportedFile,
    Rereading,
    contents_in_words,
    plan_removal,
    sources_of,
)
from odio_desktop.project.source_effects import SourceEffect, effect_of
from odio_desktop.ui.files import DATA_FILES, choose_file
from odio_desktop.ui.forms import OutcomePanel
from odio_desktop.ui.importing.dialog import import_files, place_key
from odio_desktop.ui.messages import confirm, run_dialog
from odio_desktop.ui.session import Session
from odio_desktop.ui.tables import Rows
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import STRETCH, Dialog, button, dialog_buttons, row

_Line = tuple[ImportedFile, dict[str, Any]]


def _cells(line: _Line) -> Sequence[str]:
    facts = line[1]
    when = local_time(facts["time"])
    return (
        str(facts["number"]),
        facts["file"],
        contents_in_words(facts),
        facts["reading"],
        when,
        facts["author"],
    )


class RemovalDialog(Dialog):
    """The effect of removing an import, before it is removed."""

    def __init__(self, parent: QWidget, source: ImportedFile, effect: SourceEffect) -> None:
        super().__init__(parent, tr("Remove “{file}”", file=shorten(source.file, 40)), 680, 380)
        self.outcome = OutcomePanel()
        self.outcome.say("\n".join(effect.lines()))
        buttons, self.remove = dialog_buttons(self, tr("Remove"))
        about = tr("The file itself stays as it is. Undo brings the import back.")
        self.lay_out(about, self.outcome, buttons, grow=self.outcome)


class SourcesDialog(Dialog):
    """Every import, to remove or to read again."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Sources"), 1100, 460)
        self._session = session
        widths = {
            "#": 44,
            tr("File"): 200,
            tr("Brought"): 230,
            tr("Read as"): 0,
            tr("When"): 140,
            tr("By"): 130,
        }
        self.table = Rows[_Line](tr("Sources"), widths, _cells)
        self.again, self.remove = (
            button(tr("Read again…"), self._read_again),
            button(tr("Remove…"), self._remove),
        )
        buttons = row(self.again, self.remove, STRETCH, button(tr("Close"), self.accept))
        about = tr("Remove any import, or read its file another way. Decisions made in Odio are kept.")
        self.lay_out(about, self.table, buttons, grow=self.table)
        self._list()

    def _list(self) -> None:
        corpus = self._session.project.corpus
        self.table.show_things([(source, source.facts(corpus.scheme)) for source in sources_of(corpus)])
        for each in (self.again, self.remove):
            each.setEnabled(bool(self.table.things))

    def _remove(self) -> None:
        session, corpus = self._session, self._session.project.corpus
        if not (self.table.current and session.may_write()):
            return
        source = self.table.current[0]

        def work(_: object) -> tuple[list[Entry[Any]], SourceEffect]:
            entries = plan_removal(corpus, source, session.author)
            return entries, effect_of(corpus, entries)

        found = attempt(self, tr("Working out the effect…"), work)
        if found and run_dialog(RemovalDialog(self, source, found[1])):
            session.commit(lambda: found[0], slow=tr("Removing…"))
            self._list()

    def _read_again(self) -> None:
        session, corpus = self._session, self._session.project.corpus
        if not (self.table.current and session.may_write()):
            return
        source = self.table.current[0]
        if (path := self._find(source)) and (
            rereading := attempt(
                self, tr("Reading the files…"), lambda _: Rereading(corpus, source, session.author)
            )
        ):
            import_files(self, session, [path], rereading)
            self._list()

    def _find(self, source: ImportedFile) -> Path | None:
        session, name = self._session, Path(source.file).name
        places = [Path(session.settings.get(place_key(source.first.body.checksum), name))]
        places += [session.project.path.parent / name, Path(session.settings.get("folder", ""), name)]
        if found := attempt(self, tr("Reading the files…"), lambda _: source.find(places)):
            return found
        path = choose_file(self, tr("Where is “{file}”?", file=source.file), DATA_FILES)
        if path and source.first.body.checksum and not source.find([path]):
            question = tr(
                "“{name}” differs from the file that was imported. Read it in that file’s place?",
                name=path.name,
            )
            return path if confirm(self, question, tr("Read it")) else None
        return path
