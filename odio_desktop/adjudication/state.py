from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import numpy as np

from odio_desktop.adjudication.answer_drafts import AnswerDrafts, Draft, SpanDraft, TickDraft, first_draft
from odio_desktop.adjudication.marks import Marks
from odio_desktop.adjudication.view import Remarks, View
from odio_desktop.adjudication.visibility import Visibility
from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.actions import own_decisions, own_set_aside
from odio_desktop.corpus.answers import Given
from odio_desktop.corpus.entries import BLIND, Decision, Entry
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.corpus.scheme import NO, PICK_ONE, YES
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Change, Corpus, QuestionState
from odio_desktop.learning.second_opinions import MOST_OPINIONS, SecondOpinionSchedule, Subject
from odio_desktop.project.project import Project
from odio_desktop.queue.cursor import QueueCursor
from odio_desktop.queue.listing import Listing, Picked
from odio_desktop.queue.search import Search
from odio_desktop.queue.selection import (
    DEFAULT_FILTER,
    FILTERS,
    Selection,
    added_later,
    default_questions,
    picked_by,
)
from odio_desktop.queue.suspects import why_listed
from odio_desktop.softening.softener import Softened

_UNANSWERED = (Status.AMBIGUOUS, Status.CONFLICT, Status.UNVOTED)
_ABOUT_A_LABEL = ("decided", "model_disagrees", "inconsistent", "overruling")


class AdjudicationState:
    """One adjudicator at work: the queue, the item on screen, the active question, and what a key does."""

    def __init__(
        self,
        project: Project,
        author: str,
        view: View | None = None,
        own: SecondOpinionSchedule | None = None,
    ) -> None:
        self.project, self.view = project, view or View()
        self.visibility = Visibility(project, author, self.view.blind)
        self._drafts: dict[str, Remarks] = {}
        self.answer_drafts = AnswerDrafts()
        self.shown_item: str | None = None
        self.unsoftened: int | None = None  # the row whose original is on show
        self._originals: set[str] = set()  # the items that were shown as written
        self.last_decided: tuple[str, str] | None = None
        self.question = self._visited_from = ""
        # A retraining must not change the suggestion between a glance and a key press.
        self.shown: dict[str, Prediction | None] = {}
        self._held: dict[Subject, Opinion] = {}
        self._own = own or SecondOpinionSchedule(project)
        self.listing, self.marks = Listing(project), Marks()
        if self.corpus.packet or self.view.filter == "packet":
            self.view = replace(self.view, filter="packet" if self.corpus.packet else DEFAULT_FILTER)
        self.reload()

    @property
    def corpus(self) -> Corpus:
        return self.project.corpus

    @property
    def author(self) -> str:
        return self.visibility.person

    @property
    def row(self) -> int | None:
        return self.cursor.row

    @property
    def answers(self) -> QuestionState:
        return self.corpus.answers[self.question]

    @property
    def declared_key(self) -> str:
        """The active question as people know it. On a tick-all question, `question` is one of its options."""
        return self.answers.question.declared.key

    @property
    def selection(self) -> Selection:
        """The view as it applies: blind, it gives way wherever it would reveal evidence."""
        name, fallback = self.view.filter, "packet" if self.corpus.packet else "open"
        return self._selection_under(name if self.visibility.allows_filter(name) else fallback)

    @property
    def in_audit(self) -> bool:
        return self.row is not None and self.corpus.audit_question(self.row) is not None

    def reload(self) -> None:
        """Start again, after rows may have changed their meaning."""
        self.cursor, self.search = QueueCursor(), Search(self.corpus)
        self.listing.forget_rows()
        self.answer_drafts.follow_texts(self.corpus.items)
        if self.view.filter == "picked":
            self.view = replace(self.view, filter=DEFAULT_FILTER)
        self._default_questions = tuple(default_questions(self.corpus))
        self._added_later = added_later(self.corpus)
        if self.view.filter in (DEFAULT_FILTER, "open", "unvoted") and len(self.corpus.items):
            has_votes = any(answers.counts.any() for answers in self.corpus.answers.values())
            on_pending = self.pending and (self.view.filter == "unvoted" or not self.count("open"))
            voted = DEFAULT_FILTER if self.view.filter == "unvoted" else self.view.filter
            self.view = replace(self.view, filter=voted if has_votes and not on_pending else "unvoted")
        self.relist()

    def look(self, view: View) -> None:
        before = (self.selection, self.view.query)
        self.view, self.visibility.switch = view, view.blind
        if view.blind:
            self.marks.clear()
        if (self.selection, view.query) != before or view.query:
            self.relist()
        else:
            self.arrive()

    def pick(self, rows: Sequence[int], title: str, question: str) -> None:
        """List just these rows, as a filter that lasts until rows change their meaning."""
        flags = np.zeros(len(self.corpus.items), bool)
        flags[np.asarray(rows, np.int64)] = True
        self.listing.picked = Picked(flags, title, self.corpus.scheme.require(question).key)
        self.view = replace(self.view, filter="picked", query="")
        self.relist()

    def relist(self) -> None:
        query, key = self.view.query.strip(), next(iter(self.selection.questions), "")
        may_read = partial(self.visibility.shows_entry, key=key)
        self.search_fault = ""
        try:
            self.listing.found = self.search.matches(query, may_read) if query else None
        except OdioError as error:
            self.listing.found, self.search_fault = np.zeros(len(self.corpus.items), bool), str(error)
        self.marks.clear()
        for key in self.corpus.scheme.declared.keys:  # now, or the first key to reach it would wait
            self.project.alphas(key).trend()
        self._own.questions = self.selection.questions
        self.cursor.start(self.listing.arranged(self.selection))
        self.arrive()

    def go_to(self, row: int, question: str = "") -> None:
        self.cursor.visit(row)
        self.arrive(question)

    @contextmanager
    def visiting(self, row: int, question: str, picked_by: str) -> Iterator[None]:
        """Act on a row of another screen's list, by the same rules. The queue keeps its place."""
        kept = self.cursor, self.question, self.shown, self.shown_item
        self.cursor, self.question, self._visited_from = QueueCursor(), question, picked_by
        self.cursor.visit(row)
        self.show_latest_predictions()
        try:
            yield
        finally:
            (self.cursor, self.question, self.shown, self.shown_item), self._visited_from = kept, ""

    def arrive(self, question: str = "") -> None:
        """Take up the row that the cursor has reached."""
        self.shown_item = None if self.row is None else self._item  # its row may come to mean another
        self.show_latest_predictions()
        self.answer_drafts.forget_unchanged()
        self.unsoftened = self.unsoftened if self.unsoftened == self.row else None
        keys = self.corpus.scheme.keys
        self.question = question if question in keys and not self.in_audit else self._opening_question()
        self.visibility.note_shown(self.row)

    def text(self, row: int) -> Softened:
        return self.project.softener.tweet(row, "" if row == self.unsoftened else self.view.soften)

    def quoting(self, sentence: str) -> str:
        return self.project.softener.masked(sentence) if self.view.soften else sentence

    def toggle_original(self) -> None:
        if self.row is not None:
            self.unsoftened = None if self.unsoftened == self.row else self.row
            self._originals.add(self._item)

    def show_latest_predictions(self) -> None:
        self.shown = {key: self.project.predictions.get(key) for key in self.corpus.answers}
        self._held.clear()

    def show_first_predictions(self) -> bool:
        """On the questions that had none yet. True if there is such a one."""
        predictions = self.project.predictions
        new = {key: found for key in self.shown if not self.shown[key] and (found := predictions.get(key))}
        self.shown = self.shown | new
        return bool(new)

    def opinions(self, key: str) -> dict[str, Opinion | None]:
        """The other models on show: Odio's own and, in the room left, the latest imported and not hidden."""
        answers = self.corpus.answers[key]
        own = self._own.columns(answers, self._held)
        imported = [each for each in answers.opinions.items() if each[0] not in self.view.hidden_models]
        return own | dict(imported[max(len(imported) + len(own) - MOST_OPINIONS, 0) :])

    def can_ask(self, row: int, key: str) -> bool:
        answers = self.corpus.answers[key]
        if audited := self.corpus.audit_question(row):
            return answers in self.corpus.answered_with(audited)
        when = answers.question.when
        # That a question applies would give away its parent's label.
        if when and when.question in self.selection.questions and self.visibility.hides(row, when.question):
            own = self.corpus.answers[when.question].own_decision(row, self.author)
            if own is None or own.body.label != when.label:
                return False
        return answers.status[row] not in (Status.EXCLUDED, Status.NOT_ASKED)

    @property
    def hidden(self) -> bool:
        """Whether the evidence on the active question must not show."""
        return self.row is None or not self.question or self.visibility.hides(self.row, self.question)

    @property
    def mode(self) -> str:
        assert self.row is not None
        return self.visibility.mode(self.row, self.question)

    @property
    def picked_by(self) -> str:
        if self._visited_from:
            return self._visited_from
        selection = self.selection
        if self.view.query.strip():
            return "search" if FILTERS[selection.filter].own_order else f"search/{selection.order}"
        parts = self.corpus.answered_with(self.question) if self.question and self.row is not None else []
        return picked_by(selection, parts, self.shown, self.row or 0)

    @property
    def own_decision(self) -> Entry[Decision] | None:
        own = [] if self.row is None else own_decisions(self.corpus, self.row, self.declared_key, self.author)
        return own[-1] if own else None

    @property
    def draft(self) -> Draft | None:
        """The ticks or spans on screen. None where one key answers."""
        if self.row is None or not self.question or self.answers.question.declared.kind == PICK_ONE:
            return None
        if not self.can_ask(self.row, self.question):
            return None
        parts, hidden = self.corpus.answered_with(self.question), self.hidden
        start = partial(first_draft, parts, self.row, self.author, blind=hidden)
        return self.answer_drafts.get(self._item, self.answers.question, start, blind=hidden)

    @property
    def is_answered(self) -> bool:
        """Whether one's own decision stands, with nothing left to save on the active question."""
        assert self.row is not None
        return bool(self.own_decision) and not self._to_answer() and not (self.draft and self.draft.changed)

    @property
    def remarks(self) -> Remarks:
        if own := self.own_decision:
            return Remarks(own.body.note, own.body.tags)
        return Remarks() if self.row is None else self._pending_remarks

    @property
    def unsaved_remarks(self) -> int:
        return sum(draft not in (Remarks(), self._kept_aside(item)) for item, draft in self._drafts.items())

    def write_remarks(self, remarks: Remarks) -> Change:
        """Saved at once on an item that is decided or set aside, else when it becomes so."""
        assert self.row is not None
        if self.own_decision:
            return self.project.annotate(
                self._item, self.declared_key, by=self.author, note=remarks.note, tags=remarks.tags
            )
        self._drafts[self._item] = remarks
        if not self.corpus.set_aside[self.row] or remarks == self._kept_aside(self._item):
            return Change((), ())
        change = self._save_set_aside(True)
        del self._drafts[self._item]
        return change

    def answer(self, label: str | None) -> Change:
        """Save, then move to the next question that needs an answer, or else the next item."""
        return self._decide(dict.fromkeys(self._keys_to_save(), label), self._detail_kept(label))

    def save_draft(self) -> Change:
        """As `answer`. Options that the crowd has settled and the draft leaves alone stay the crowd's."""
        draft = self.draft
        assert draft
        if isinstance(draft, SpanDraft):
            return self._decide({self.question: draft.spans})
        options = {key: self.corpus.answers[key].question.option.key for key in self._keys_to_save()}
        return self._decide({key: YES if option in draft.ticked else NO for key, option in options.items()})

    def _decide(self, given: Mapping[str, Given], detail: str = "") -> Change:
        item, key, remarks, own = self._item, self.question, self.remarks, self.own_decision
        pending, question = self._pending_remarks, self.answers.question
        audited, stays_blind = self.in_audit, self.visibility.keeps_blind(self.row) and self.mode == BLIND
        change = self.project.decide(
            item,
            given,
            by=self.author,
            note=remarks.note,
            tags=remarks.tags,
            detail=detail,
            mode=self.mode,
            picked_by=self.picked_by,
            shown=self.shown,
            softened=item not in self._originals and bool(self.text(self.corpus.items.rows[item]).replaced),
        )
        self.answer_drafts.forget(item, question)
        if not own:
            self._drafts.pop(item, None)
        elif pending != Remarks():
            self._drafts[item] = pending  # they were written for another question
        self.visibility.note_answered(item, key, revealed=not stays_blind)
        self.last_decided = (item, key)
        self.follow(change)
        if not change.everything:
            following = None if audited else self._unanswered(but=key)
            if following:
                self.question = following
            else:
                self.advance()
        self.visibility.note_shown(self.row)  # with nothing to move on to, it stays on screen
        return change

    def toggle_set_aside(self) -> Change:
        assert self.row is not None
        row, on = self.row, not self.corpus.set_aside[self.row]
        change = self._save_set_aside(on)  # the draft stays, for the sake of an undo
        self.follow(change)
        if on and not change.everything:
            self.advance()
            if row != self.row and FILTERS[self.selection.filter].is_work:
                self.cursor.keep_only(np.arange(len(self.corpus.items)) != row)
                self.reorder_ahead()
        return change

    def toggle_excluded(self, reason: str) -> Change:
        assert self.row is not None
        if self.corpus.excluded[self.row]:
            change = self.project.bring_back(self._item, by=self.author)
        else:
            note = self._pending_remarks.note
            change = self.project.exclude(
                self._item, by=self.author, reason=": ".join(filter(None, [reason, note]))
            )
            self._drafts.pop(self._item, None)
        self.follow(change)
        if not change.everything and self.corpus.excluded[self.row]:
            self.advance()
        return change

    def follow(self, change: Change, *, show: bool = False) -> None:
        """Bring the list in line with a change; with `show`, also go to the one item that it touched."""
        self.answer_drafts.forget_unchanged()
        if change.everything and not change.same_rows:
            view, picked = self.view, self.listing.picked
            self.reload()
            if change.is_mending and picked and len(picked.flags) == len(self.corpus.items):
                self.view, self.listing.picked = view, picked  # a mending moves no row
                self.relist()
            return
        if change.everything or change.alters_checks:
            self.relist()
            return
        listed = self.listing.listed(self.selection)
        self.cursor.keep_only(listed)
        if len(change.rows) > 1:
            self.reorder_ahead()
        elif change.rows and self.selection.filter == "inconsistent":
            # One label can also bring its duplicates into the list, and they belong together.
            self.cursor.relist(self.listing.arranged(self.selection))
            if show:
                self.go_to(change.rows[0], change.entries[0].question)
        elif change.rows:
            row = change.rows[0]
            if listed[row] and (
                row not in self.cursor.rows or (show and FILTERS[self.selection.filter].is_work)
            ):
                self.cursor.insert_here(row)
            if show:
                self.go_to(row, change.entries[0].question)
        if self.row is None and len(self.cursor.rows):
            self.advance()
        if not any(self.visibility.is_mine(entry) for entry in change.entries):
            self.visibility.note_shown(self.row)  # a colleague's answer can reveal the item on screen

    def follow_in_place(self, change: Change) -> None:
        """For work that arrives unasked: the next key is meant for the item that was on screen."""
        item, question = self.shown_item, self.question
        self.follow(change)
        if change.everything and (row := self.corpus.items.rows.get(item or "")) is not None:
            self.go_to(row, question)

    def advance(self) -> None:
        rows, place = self.cursor.rows, self.cursor.next_place
        if FILTERS[self.selection.filter].is_work:
            # Only in the file's order is a place chosen in order to go on from there.
            from_top = self.selection.order != "file" or bool(FILTERS[self.selection.filter].own_order)
            coming = self.cursor.next_round(last=self.corpus.set_aside, from_top=from_top)
        else:
            coming = int(rows[place]) if place < len(rows) else None
        if coming is not None or not len(rows):
            self.cursor.visit(coming)
            self.arrive()

    def reorder_ahead(self) -> None:
        self.cursor.keep_only(self.listing.listed(self.selection))
        self.cursor.replace_ahead(self.listing.arranged(self.selection))
        if self.row is None:
            self.advance()

    def count(self, filter_name: str) -> int:
        return int(np.count_nonzero(self.listing.listed(self._selection_under(filter_name))))

    @property
    def pending(self) -> dict[str, int]:
        """The tweets that wait on each question added after the votes. Nothing is open on such a question."""
        working = self._selection_under("unvoted").questions
        later = (self.corpus.answers[key] for key in self._added_later if key in working)
        counts = {
            answers.question.key: int(np.count_nonzero(answers.status == Status.UNVOTED.value))
            for answers in later
            if not len(answers.votes.counted)
        }
        return {key: count for key, count in counts.items() if count}

    @property
    def _item(self) -> str:
        assert self.row is not None
        return self.corpus.items.ids[self.row]

    @property
    def _pending_remarks(self) -> Remarks:
        """Those that wait for a decision."""
        return self._drafts.get(self._item) or self._kept_aside(self._item)

    def _kept_aside(self, item: str) -> Remarks:
        entry = own_set_aside(self.corpus, item, self.author)
        return Remarks(entry.body.reason, entry.body.tags) if entry else Remarks()

    def _save_set_aside(self, on: bool) -> Change:
        remarks = self._pending_remarks
        return self.project.set_aside(
            self._item, by=self.author, on=on, reason=remarks.note, tags=remarks.tags
        )

    def _selection_under(self, filter_name: str) -> Selection:
        view, own = self.view, self.listing.own_questions(filter_name)
        chosen = set(view.questions) & set(self.corpus.scheme.keys)
        if chosen:
            chosen.update(key for key in self._added_later if key not in view.chosen_from)
        questions = own or tuple(key for key in self.corpus.scheme.keys if key in chosen)
        order = view.order if self.visibility.allows_order(view.order) else "random"
        return Selection(questions or self._default_questions, filter_name, order)

    def _detail_kept(self, label: str | None) -> str:
        """The free text that went with this label: one's own or, in a review, whoever's."""
        assert self.row is not None
        reviewed = self.answers.checks.unreviewed[self.row] and not self.hidden
        earlier = [self.own_decision, *(self.answers.decisions.get(self.row, ()) if reviewed else ())]
        return next((entry.body.detail for entry in earlier if entry and entry.body.label == label), "")

    def _unanswered(self, but: str = "") -> str | None:
        row, selection, done = self.row, self.selection, self.corpus.answered_with(but) if but else []
        for key in selection.questions:
            answers = self.corpus.answers[key]
            is_askable = row is not None and answers not in done and self.can_ask(row, key)
            if is_askable and self._waits(answers, selection.filter):
                return key
        return None

    def _waits(self, answers: QuestionState, filter_name: str) -> bool:
        row, key = self.row, answers.question.key
        assert row is not None
        if filter_name == "review":
            return bool(answers.checks.unreviewed[row])
        if filter_name == "conflicts":
            return bool(answers.status[row] == Status.CONFLICT)
        if self.corpus.blind_in_packet(row) and answers.own_decision(row, self.author) is None:
            return True
        is_open = answers.status[row] in _UNANSWERED
        if filter_name == "packet" and (packet := self.corpus.packet):
            return bool(packet.waiting[key][row]) or (is_open and not self.visibility.keeps_blind(row))
        if self.view.blind:
            return self.visibility.hides(row, key)
        if FILTERS[filter_name].checks_settled and answers.status[row] == Status.CROWD:
            return filter_name == "suspect" or bool(why_listed([answers], self.shown, row))
        return is_open

    def _to_answer(self) -> list[QuestionState]:
        """Of the active question's parts, those that wait for anything, whatever the filter."""
        parts = self.corpus.answered_with(self.question)
        if self.hidden:
            return [
                each for each in parts if self.row is None or not each.own_decision(self.row, self.author)
            ]
        filters = ("review", "conflicts", "packet")
        settled = [each for each in parts if self.row is not None and each.status[self.row] == Status.CROWD]
        listed_as = self.selection.filter
        # Saving only the options that were changed would teach the suggestion that the crowd is always wrong.
        is_checked = FILTERS[listed_as].checks_settled and any(self._waits(e, listed_as) for e in settled)
        return [
            each
            for each in parts
            if (is_checked and each in settled) or any(self._waits(each, name) for name in filters)
        ]

    def _keys_to_save(self) -> list[str]:
        parts, draft = self.corpus.answered_with(self.question), self.draft
        if isinstance(draft, TickDraft) and not self.hidden:
            waiting, toggled = self._to_answer(), draft.ticked ^ draft.initial
            parts = [
                each for each in parts if each in waiting or each.question.option.key in toggled
            ] or parts
        return [each.question.key for each in parts]

    def _opening_question(self) -> str:
        row, selection = self.row, self.selection
        if row is not None and (audited := self.corpus.audit_question(row)):
            return audited
        if row is not None and not self.view.blind and selection.filter in _ABOUT_A_LABEL:
            for key, flags in zip(selection.questions, self.listing.passing(selection), strict=True):
                if flags[row]:
                    return key
        return self._unanswered() or next(iter(selection.questions), "")
