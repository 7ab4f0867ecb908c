"""Work on many tweets at once: audits, reviews and bulk decisions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.text import counted
from odio_desktop.ui.adjudicate.audit_dialog import AuditDialog
from odio_desktop.ui.adjudicate.board import Board
from odio_desktop.ui.commands import Command
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.session import NOTICE, Session


class Batches:
    def __init__(self, board: Board, session: Session) -> None:
        self._board, self._desk, self._session = board, board.desk, session

    def commands(self) -> list[Command]:
        return [
            Command("audit", "Tweet", "Start an audit…", [], self.start_audit),
        ]

    def start_audit(self, question: str = "") -> bool:
        if not self._desk.question:
            self._say("There is nothing to audit yet. Import votes first.")
            return False
        self._board.remarks.flush()
        dialog = AuditDialog(self._board, self._desk, question or self._desk.question)
        saved = run_dialog(dialog) and self._save(dialog.plan())
        if saved:
            self._open("audit")
        return saved

    def show_rows(self, rows: Sequence[int], title: str, question: str) -> None:
        if self._refuses_blind("Listing these tweets"):
            return
        self._board.remarks.flush()
        self._desk.pick(rows, title, question)
        self._open("picked")
        shown = len(self._desk.walk.rows)
        audited = len(set(rows)) - shown
        left_out = f" Left out: {audited:,} waiting for the audit." if audited else ""
        self._say(f"{title}: {counted(shown, 'tweet')}.{left_out}")

    def _open(self, filter_name: str) -> None:
        self._board.look(replace(self._desk.view, filter=filter_name, query=""))
        self._board.queue.search.clear()
        self._board.setFocus()

    def _save(self, entries: Sequence[Entry[Any]]) -> bool:
        return self._session.perform(lambda: self._desk.project.commit(entries), origin=self) is not None

    def _refuses_blind(self, what: str) -> bool:
        if self._desk.view.blind:
            self._say(f"{what} would give the votes away. Turn blind off first (B on the Adjudicate screen).")
        return self._desk.view.blind

    def _say(self, text: str) -> None:
        self._session.said.emit(NOTICE, text)
