from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from odio_desktop.adjudication.bulk import plan_bulk
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.text import tweets
from odio_desktop.queue.selection import FILTERS
from odio_desktop.ui.adjudication.audit_dialog import AuditDialog
from odio_desktop.ui.adjudication.bulk_dialog import BulkDialog
from odio_desktop.ui.adjudication.layout import AdjudicationLayout
from odio_desktop.ui.adjudication.review_dialog import ReviewDialog
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.messages import run_dialog
from odio_desktop.ui.session import SAVED, Session

_MANY = 200  # decisions, which take long enough to save to need a progress dialog


class Batches:
    """Work on many tweets at once: audits, reviews and bulk decisions."""

    def __init__(self, screen: AdjudicationLayout, session: Session) -> None:
        self._screen, self._state, self._session = screen, screen.state, session
        self._review_reason = ""
        screen.queue.list.mark_wanted.connect(self._mark)
        screen.queue.decide_marked.clicked.connect(lambda: self.decide_in_bulk())
        screen.queue.unmark.clicked.connect(self.unmark)

    def commands(self) -> Handlers:
        return {
            "mark_all": self._mark_all,
            "bulk": self.decide_in_bulk,
            "review": self._reopen,
            "audit": self.start_audit,
        }

    def start_audit(self, question: str = "") -> bool:
        if not self._state.question:
            self._session.notify(tr("There is nothing to audit yet. Import votes first."))
            return False
        self._screen.remarks.flush()
        dialog = AuditDialog(self._screen, self._state, question or self._state.question)
        saved = run_dialog(dialog) and self._session.commit(dialog.plan, origin=self)
        if saved:
            self._open("audit")
        return saved

    def show_filter(self, name: str, question: str) -> bool:
        """With the question among those that are worked on. False if blind mode forbids it."""
        state = self._state
        if not state.visibility.allows_filter(name) and self._refuses_blind(tr("Listing these tweets")):
            return False
        scheme, working = state.corpus.scheme, state.selection.questions
        if missing := [part.key for part in scheme.parts(question) if part.key not in working]:
            state.view = replace(state.view, questions=(*working, *missing), chosen_from=scheme.keys)
        self._open(name)
        return True

    def show_rows(self, rows: Sequence[int], title: str, question: str) -> None:
        if self._refuses_blind(tr("Listing these tweets")):
            return
        self._screen.remarks.flush()
        self._state.pick(rows, title, question)
        self._open("picked")
        shown = len(self._state.cursor.rows)
        audited = len(set(rows)) - shown
        left_out = tr("Left out: {audited:,} waiting for the audit.", audited=audited) if audited else ""
        self._session.notify(f"{title}: {tweets(shown)}. {left_out}".strip())

    def offer_review(self) -> None:
        """After the guide is saved."""
        version = len(self._state.corpus.guide_versions) + 1
        self._review_reason = tr("The guide changed (version {version})", version=version)
        self._session.said.emit(
            SAVED,
            tr(
                "Last: a new version of the guide. To check earlier labels against it, list "
                "them with a filter or a search, and choose Tweet ▸ Reopen the list for review."
            ),
        )

    def unmark(self) -> None:
        self._state.marks.clear()
        self._show_marks()

    def mark_current(self) -> None:
        if (place := self._state.cursor.place) is not None:
            self._mark(place, False)

    def _mark(self, place: int, as_range: bool) -> None:
        """One row, or all from the current row to that one."""
        cursor, marks = self._state.cursor, self._state.marks
        if self._refuses_blind(tr("Deciding in bulk")):
            return
        if as_range:
            first, last = sorted((place, place if cursor.place is None else cursor.place))
            marks.add(cursor.rows[first : last + 1])
        else:
            marks.toggle(int(cursor.rows[place]))
        self._show_marks()

    def _mark_all(self) -> None:
        if not self._refuses_blind(tr("Deciding in bulk")):
            self._state.marks.add(self._state.cursor.rows)
            self._show_marks()

    def _show_marks(self) -> None:
        self._screen.queue.refresh([], scroll=False)

    def decide_in_bulk(self, rows: Ints | None = None, question: str = "", picked_by: str = "") -> bool:
        """The queue's tweets, or another screen's `rows`. True if they are saved."""
        state = self._state
        if self._refuses_blind(tr("Deciding in bulk")) or (rows is None and not self._has_a_list()):
            return False
        dialog = BulkDialog(self._screen, state, rows, question)
        if not (run_dialog(dialog) and (preview := dialog.preview)):
            return False
        plan = partial(
            plan_bulk,
            state.project,
            preview,
            state.author,
            note=dialog.note.text(),
            picked_by=picked_by or state.picked_by,
        )
        slow = tr("Saving the decisions…") if len(preview.rows) > _MANY else ""
        if saved := self._session.commit(plan, origin=self, slow=slow):
            state.marks.clear()
            if state.cursor.place is None and FILTERS[state.selection.filter].is_work:
                state.advance()
            self._screen.setFocus()
            self._screen.refresh([])
        return saved

    def _reopen(self) -> None:
        if self._refuses_blind(tr("A review")) or not self._has_a_list():
            return
        dialog = ReviewDialog(self._screen, self._state, self._review_reason)
        if run_dialog(dialog) and self._session.commit(dialog.plan, origin=self):
            self._open("review")

    def _has_a_list(self) -> bool:
        self._screen.remarks.flush()
        has_one = bool(self._state.question and len(self._state.cursor.rows))
        if not has_one:
            self._session.notify(tr("The list is empty. Choose another filter or search first."))
        return has_one

    def _open(self, filter_name: str) -> None:
        self._screen.look(replace(self._state.view, filter=filter_name, query=""))
        self._screen.queue.search.clear()
        self._screen.setFocus()

    def _refuses_blind(self, what: str) -> bool:
        if is_blind := self._state.visibility.switch:
            why = tr(
                "{what} would give the votes away. Turn blind off first, on the Decide screen.", what=what
            )
            self._session.notify(why)
        return is_blind
