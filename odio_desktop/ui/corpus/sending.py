from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtWidgets import QMenu

from odio_desktop.adjudication.table.state import PICKED_BY
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.arrays import Ints
from odio_desktop.exporting import write_rows
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.exporting.options import XLSX
from odio_desktop.ui.commands import COMMANDS, Handlers
from odio_desktop.ui.files import choose_target
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.tasks import attempt

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen


class Sending(QMenu):
    """What can be done with the marked tweets or, if none is marked, with all that are listed."""

    def __init__(self, screen: "CorpusScreen") -> None:
        super().__init__(screen)
        self._screen, self._state, self._session = screen, screen.state, screen.session
        for name, run in self.commands().items():
            if name != "export_list":
                self.addAction(COMMANDS[name].title, run)

    def commands(self) -> Handlers:
        actions = {
            "queue_list": self._queue,
            "bulk": self._decide,
            "share_list": self._share,
            "export_list": self._export,
        }
        return {name: partial(self._on_rows, action) for name, action in actions.items()}

    def _on_rows(self, action: Callable[[Ints], object]) -> None:
        rows = self._screen.shown_rows()
        if len(rows) and self._state.question:
            action(marked if len(marked := self._state.marks.among(rows)) else rows)
        else:
            self._session.notify(tr("The list is empty. Choose another filter or search first."))

    def _queue(self, rows: Ints) -> None:
        self._screen.show_rows(rows, tr("From the Corpus screen"))

    def _decide(self, rows: Ints) -> None:
        if self._screen.adjudicate.batches.decide_in_bulk(rows, self._state.key, PICKED_BY):
            self._state.marks.clear()
            self._screen.refresh()
        self._screen.setFocus()

    def _share(self, rows: Ints) -> None:
        from odio_desktop.ui.teamwork.split_dialog import SplitDialog

        corpus = self._state.corpus
        flags = np.isin(np.arange(len(corpus.items)), rows)
        wanted = {each.question.key: flags for each in corpus.answered_with(self._state.key)}
        run_dialog(SplitDialog(self._screen, self._session, self._state.deciding, wanted))

    def _export(self, rows: Ints) -> None:
        state, form = self._state, FORMATS[XLSX]
        name, kinds = f"{self._session.project.path.stem}-list{form.ending}", f"{form.title} (*{form.ending})"
        if not (path := choose_target(self._screen, tr("Export"), name, kinds, corpus=state.corpus)):
            return
        excerpt = state.excerpt(rows, getattr(self._screen.view, "export_columns", dict)())
        write = partial(write_rows, state.corpus, path, excerpt, question=state.view.question)
        if summary := attempt(self._screen, tr("Exporting…"), partial(write, private=True, overwrite=True)):
            news = tr_n(
                summary.rows, "Exported {n:,} row to {files}", "Exported {n:,} rows to {files}", files=path
            )
            self._session.notify("  ".join([news, *summary.warnings]))
