"""One adjudicator at work: the queue, the item on screen, the active question and what is hidden."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import ASSISTED, BLIND, Decision, Entry
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Answers, Change, Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.project.project import Project
from odio_desktop.project.queue import BLIND_ORDERS, FILTERS, Selection, arrange, default_questions, members
from odio_desktop.project.search import Search
from odio_desktop.project.walk import Walk

MOST_OPINIONS = 2
_UNANSWERED = (Status.AMBIGUOUS, Status.CONFLICT, Status.UNVOTED)


@dataclass(frozen=True)
class View:
    """What the adjudicator has chosen to see."""

    questions: tuple[str, ...] = ()  # none: those with votes
    filter: str = "open"
    order: str = "corrections"
    blind: bool = False
    query: str = ""
    hidden_models: tuple[str, ...] = ()


@dataclass(frozen=True)
class Remarks:
    note: str = ""
    tags: tuple[str, ...] = ()


class Desk:
    def __init__(self, project: Project, author: str, view: View | None = None) -> None:
        self.project, self.author, self.view = project, author, view or View()
        self._seen: set[tuple[str, str]] = set()
        self._drafts: dict[str, Remarks] = {}
        self.last_decided: tuple[str, str] | None = None
        self.question = ""
        # A retraining must not change the suggestion between a glance and a key press.
        self.shown: dict[str, Prediction | None] = {}
        self.reload()

    @property
    def corpus(self) -> Corpus:
        return self.project.corpus

    @property
    def row(self) -> int | None:
        return self.walk.row

    @property
    def answers(self) -> Answers:
        return self.corpus.answers[self.question]

    @property
    def selection(self) -> Selection:
        """The view as it applies: blind, it gives way wherever it would reveal evidence."""
        view, keys = self.view, self.corpus.scheme.keys
        questions = tuple(key for key in keys if key in view.questions) or self._default_questions
        revealing = view.blind and FILTERS[view.filter].reveals_evidence
        order = BLIND_ORDERS[0] if view.blind and view.order not in BLIND_ORDERS else view.order
        return Selection(questions, "open" if revealing else view.filter, order)

    def reload(self) -> None:
        """Start again, after rows may have changed their meaning."""
        self.walk, self.search = Walk(), Search(self.corpus)
        self._default_questions = tuple(default_questions(self.corpus))
        if self.view.filter in ("open", "unvoted") and len(self.corpus.items):
            has_votes = any(answers.counts.any() for answers in self.corpus.answers.values())
            self.view = replace(self.view, filter="open" if has_votes else "unvoted")
        self._list()

    def look(self, view: View) -> None:
        before = (self.selection, self.view.query)
        self.view = view
        if (self.selection, view.query) != before or view.query:
            self._list()
        else:
            self.arrive()

    def go_to(self, row: int, question: str = "") -> None:
        self.walk.visit(row)
        self.arrive(question)

    def arrive(self, question: str = "") -> None:
        """Take up the row that the walk has reached."""
        self.show_latest_predictions()
        keys = self.corpus.scheme.keys
        self.question = question if question in keys else self._opening_question()
        if self.row is not None and not self.view.blind:
            self._seen.update((self._item, key) for key in keys)

    def glimpse(self, row: int, key: str) -> None:
        """Its votes have been on screen, if only in the list."""
        self._seen.add((self.corpus.items.ids[row], key))

    def show_latest_predictions(self) -> None:
        self.shown = {key: self.project.predictions.get(key) for key in self.corpus.answers}

    def opinions(self, key: str) -> dict[str, Opinion]:
        """The other models on show: the latest that the user has not hidden."""
        every = self.corpus.answers[key].opinions
        return dict(
            [each for each in every.items() if each[0] not in self.view.hidden_models][-MOST_OPINIONS:]
        )

    def hides(self, row: int, key: str) -> bool:
        """Whether votes, predictions and others' decisions on this question must not show."""
        return self.view.blind and self.corpus.answers[key].own_decision(row, self.author) is None

    def is_mine(self, entry: Entry[Any]) -> bool:
        return person_key(entry.author) == person_key(self.author)

    def can_ask(self, row: int, key: str) -> bool:
        answers = self.corpus.answers[key]
        when = answers.question.when
        # That a question applies would give away its parent's label.
        if when and when.question in self.selection.questions and self.hides(row, when.question):
            return False
        return answers.status[row] not in (Status.EXCLUDED, Status.NOT_ASKED)

    @property
    def mode(self) -> str:
        """An answer is blind only if its evidence has not been on this desk."""
        assert self.row is not None
        unseen = (self._item, self.question) not in self._seen
        return BLIND if unseen and self.hides(self.row, self.question) else ASSISTED

    @property
    def own_decision(self) -> Entry[Decision] | None:
        return None if self.row is None else self.answers.own_decision(self.row, self.author)

    @property
    def remarks(self) -> Remarks:
        if own := self.own_decision:
            return Remarks(own.body.note, own.body.tags)
        return Remarks() if self.row is None else self._drafts.get(self._item, Remarks())

    @property
    def unsaved_remarks(self) -> int:
        return sum(draft != Remarks() for draft in self._drafts.values())

    def write_remarks(self, remarks: Remarks) -> Change:
        """Saved with the adjudicator's decision: at once if there is one, else when it is made."""
        if self.own_decision:
            return self.project.annotate(
                self._item, self.question, by=self.author, note=remarks.note, tags=remarks.tags
            )
        self._drafts[self._item] = remarks
        return Change((), ())

    def answer(self, label: str | None) -> Change:
        """Save, then move to the next question that needs an answer, or else the next item."""
        item, key, remarks, own = self._item, self.question, self.remarks, self.own_decision
        change = self.project.decide(
            item,
            {key: label},
            by=self.author,
            note=remarks.note,
            tags=remarks.tags,
            detail=own.body.detail if own and own.body.label == label else "",
            mode=self.mode,
            picked_by=f"{self.selection.filter}/{self.selection.order}",
            shown=self.shown,
        )
        if not own:
            self._drafts.pop(item, None)
        self._seen.add((item, key))
        self.last_decided = (item, key)
        self.follow(change)
        if not change.everything:
            following = self._unanswered(but=key)
            if following:
                self.question = following
            else:
                self.advance()
        return change

    def toggle_set_aside(self) -> Change:
        assert self.row is not None
        row, item, on = self.row, self._item, not self.corpus.set_aside[self.row]
        draft = self._drafts.get(item, Remarks())
        change = self.project.set_aside(item, by=self.author, on=on, reason=draft.note if on else "")
        if on and not draft.tags:
            self._drafts.pop(item, None)
        self.follow(change)
        if on and not change.everything:
            self.advance()
            if row != self.row and FILTERS[self.selection.filter].is_work:
                self.walk.keep_only(np.arange(len(self.corpus.items)) != row)
                self.reorder_ahead()
        return change

    def toggle_excluded(self, reason: str) -> Change:
        assert self.row is not None
        if self.corpus.excluded[self.row]:
            change = self.project.bring_back(self._item, by=self.author)
        else:
            note = self._drafts.get(self._item, Remarks()).note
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
        if change.everything:
            self.reload()
            return
        listed = self._listed()
        self.walk.keep_only(listed)
        if len(change.rows) > 1:
            self.reorder_ahead()
        elif change.rows:
            row = change.rows[0]
            if listed[row] and (
                row not in self.walk.rows or (show and FILTERS[self.selection.filter].is_work)
            ):
                self.walk.insert_here(row)
            if show:
                self.go_to(row, change.entries[0].question)
        if self.row is None and len(self.walk.rows):
            self.advance()

    def advance(self) -> None:
        rows, place = self.walk.rows, self.walk.next_place
        if FILTERS[self.selection.filter].is_work:
            # What was skipped comes round again, before anything that was set aside.
            around = np.roll(rows, -place)
            around = around[around != self.row]
            wanted = around[~self.corpus.set_aside[around]]
            coming = wanted if len(wanted) else around
        else:
            coming = rows[place:]
        if len(coming) or not len(rows):
            self.walk.visit(int(coming[0]) if len(coming) else None)
            self.arrive()

    def reorder_ahead(self) -> None:
        self.walk.keep_only(self._listed())
        self.walk.replace_ahead(self._arranged())
        if self.row is None:
            self.advance()

    def count(self, filter_name: str) -> int:
        return int(np.count_nonzero(self._listed(filter_name)))

    def precedent_rows(self) -> Ints:
        """The decided items that may be shown as precedents: when blind, only one's own."""
        rows = np.flatnonzero(self.answers.status == Status.EXPERT)
        if self.view.blind:
            return np.array([row for row in rows.tolist() if not self.hides(row, self.question)], np.int64)
        return rows

    @property
    def _item(self) -> str:
        assert self.row is not None
        return self.corpus.items.ids[self.row]

    def _list(self) -> None:
        notes_by = self.author if self.view.blind else None
        self._found = self.search.matches(self.view.query, notes_by) if self.view.query.strip() else None
        self.walk.start(self._arranged())
        self.arrive()

    def _arranged(self) -> Ints:
        return arrange(self.corpus, self.project.predictions, self.selection, self._found)

    def _listed(self, filter_name: str = "") -> Flags:
        selection = replace(self.selection, filter=filter_name or self.selection.filter)
        listed = np.zeros(len(self.corpus.items), bool)
        for passing in members(self.corpus, self.project.predictions, selection):
            listed |= passing
        return listed if self._found is None else listed & self._found

    def _unanswered(self, but: str = "") -> str | None:
        row = self.row
        for key in self.selection.questions:
            if row is not None and key != but and self.can_ask(row, key):
                undecided = self.corpus.answers[key].status[row] in _UNANSWERED
                if self.hides(row, key) if self.view.blind else undecided:
                    return key
        return None

    def _opening_question(self) -> str:
        selection = self.selection
        if (
            self.row is not None
            and not self.view.blind
            and selection.filter in ("decided", "model_disagrees")
        ):
            passing = members(self.corpus, self.project.predictions, selection)
            for key, flags in zip(selection.questions, passing, strict=True):
                if flags[self.row]:
                    return key
        return self._unanswered() or next(iter(selection.questions), "")
