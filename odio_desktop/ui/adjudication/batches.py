"""Work on many tweets at once: audits, reviews and bulk decisions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from odio_desktop.adjudication.bulk import plan_bulk
from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.text import tweets
from odio_desktop.queue.selection import FILTERS
from odio_desktop.ui.adjudication.audit_dialog import AuditDialog
from odio_desktop.ui.adjudication.bulk_dialog import BulkDialog
from odio_desktop.ui.adjudication.layout import Board
from odio_desktop.ui.adjudication.review_dialog import ReviewDialog
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.session import NOTICE, SAVED, Session

_MANY = 200  # decisions, which take long enough to save to need a progress dialog


class Batches:
    def __init__(self, board: Board, session: Session) -> None:
        self._board, self._desk, self._session = board, board.desk, session
        self._review_reason = ""
        board.queue.list.mark_wanted.connect(self._mark)
        board.queue.decide_marked.clicked.connect(self._decide_in_bulk)
        board.queue.unmark.clicked.connect(self.unmark)

    def commands(self) -> Handlers:
        return {
            "mark": self._press_space,
            "mark_all": self._mark_all,
            "bulk": self._decide_in_bulk,
            "review": self._reopen,
            "audit": self.start_audit,
        }

    def start_audit(self, question: str = "") -> bool:
        if not self._desk.question:
            self._say(tr("There is nothing to audit yet. Import votes first."))
            return False
        self._board.remarks.flush()
        dialog = AuditDialog(self._board, self._desk, question or self._desk.question)
        saved = run_dialog(dialog) and self._save(dialog.plan)
        if saved:
            self._open("audit")
        return saved

    def show_rows(self, rows: Sequence[int], title: str, question: str) -> None:
        if self._refuses_blind(tr("Listing these tweets")):
            return
        self._board.remarks.flush()
        self._desk.pick(rows, title, question)
        self._open("picked")
        shown = len(self._desk.walk.rows)
        audited = len(set(rows)) - shown
        left_out = tr("Left out: {audited:,} waiting for the audit.", audited=audited) if audited else ""
        self._say(f"{title}: {tweets(shown)}. {left_out}".strip())

    def offer_review(self) -> None:
        """After the guide is saved."""
        version = len(self._desk.corpus.guide_versions) + 1
        self._review_reason = tr("The guide changed (version {version})", version=version)
        self._session.said.emit(
            SAVED,
            tr(
                "Last: a new version of the guide. To check earlier labels against it, list "
                "them with a filter or a search, and choose Tweet ▸ Reopen the list for review."
            ),
        )

    def unmark(self) -> None:
        self._desk.marks.clear()
        self._show_marks()

    def _press_space(self) -> None:
        focus = QApplication.focusWidget()
        if isinstance(focus, QAbstractButton):
            focus.click()
        elif isinstance(focus, QComboBox):
            focus.showPopup()
        elif (place := self._desk.walk.place) is not None:
            self._mark(place, False)

    def _mark(self, place: int, as_range: bool) -> None:
        """One row, or all from the current row to that one."""
        walk, marks = self._desk.walk, self._desk.marks
        if self._refuses_blind(tr("Deciding in bulk")):
            return
        if as_range:
            first, last = sorted((place, place if walk.place is None else walk.place))
            marks.add(walk.rows[first : last + 1])
        else:
            marks.toggle(int(walk.rows[place]))
        self._show_marks()

    def _mark_all(self) -> None:
        if not self._refuses_blind(tr("Deciding in bulk")):
            self._desk.marks.add(self._desk.walk.rows)
            self._show_marks()

    def _show_marks(self) -> None:
        self._board.queue.refresh([], scroll=False)

    def _decide_in_bulk(self) -> None:
        desk = self._desk
        if self._refuses_blind(tr("Deciding in bulk")) or not self._has_a_list():
            return
        dialog = BulkDialog(self._board, desk)
        if not (run_dialog(dialog) and (preview := dialog.preview)):
            return
        note, picked_by = dialog.note.text(), desk.picked_by
        change = self._session.perform(
            lambda: desk.project.commit(
                plan_bulk(desk.project, preview, desk.author, note=note, picked_by=picked_by)
            ),
            origin=self,
            slow=tr("Saving the decisions…") if len(preview.rows) > _MANY else "",
        )
        if change:
            desk.marks.clear()
            if desk.walk.place is None and FILTERS[desk.selection.filter].is_work:
                desk.advance()
            self._board.setFocus()
            self._board.refresh([])

    def _reopen(self) -> None:
        if self._refuses_blind(tr("A review")) or not self._has_a_list():
            return
        dialog = ReviewDialog(self._board, self._desk, self._review_reason)
        if run_dialog(dialog) and self._save(dialog.plan):
            self._open("review")

    def _has_a_list(self) -> bool:
        self._board.remarks.flush()
        has_one = bool(self._desk.question and len(self._desk.walk.rows))
        if not has_one:
            self._say(tr("The list is empty. Choose another filter or search first."))
        return has_one

    def _open(self, filter_name: str) -> None:
        self._board.look(replace(self._desk.view, filter=filter_name, query=""))
        self._board.queue.search.clear()
        self._board.setFocus()

    def _save(self, plan: Callable[[], Sequence[Entry[Any]]]) -> bool:
        return self._session.perform(lambda: self._desk.project.commit(plan()), origin=self) is not None

    def _refuses_blind(self, what: str) -> bool:
        if self._desk.view.blind:
            self._say(
                tr(
                    "{what} would give the votes away. Turn blind off first, on the Adjudicate screen.",
                    what=what,
                )
            )
        return self._desk.view.blind

    def _say(self, text: str) -> None:
        self._session.said.emit(NOTICE, text)
