from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from odio_desktop.adjudication.marks import Marks
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.table.column import Choices
from odio_desktop.adjudication.table.decisions import DecisionIndex
from odio_desktop.adjudication.table.item_columns import CONTEXT, item_columns
from odio_desktop.adjudication.table.question_columns import (
    ABOUT_LABELS,
    ME,
    RECENT,
    WHO_AND_WHEN,
    QuestionColumns,
)
from odio_desktop.adjudication.table.view import CorpusView
from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.state import Change, Corpus
from odio_desktop.exporting.in_words import QuestionInWords
from odio_desktop.exporting.table import Excerpt

PICKED_BY = "corpus"
_USUAL = ("text", "votes", "gold", "source", "by", "when")
_QUOTING = ("gold", "suggestion")  # on a span question


class Counted(NamedTuple):
    """A filter's choice, with the tweets that it has under the search and the other columns' filters."""

    key: str
    title: str
    tweets: int
    chosen: bool


class CorpusState:
    """The Corpus screen: the question, search and filters that its views share, and the selected item.

    A decision leaves `rows` as they are, so that a slip stays in sight. `relist` brings them up to date,
    and must also come first.
    """

    def __init__(self, deciding: AdjudicationState, view: CorpusView | None = None) -> None:
        self.deciding, self.visibility, self.view = deciding, deciding.visibility, view or CorpusView()
        self.rows: Ints = np.empty(0, np.int64)
        self.row: int | None = None
        self.marks, self.problem = Marks(), ""  # why the search cannot run
        self._found: Flags | None = None  # by the search
        self._indexes: dict[str, DecisionIndex] = {}
        self._item: str | None = None
        self._is_loaded = False

    @property
    def corpus(self) -> Corpus:
        return self.deciding.corpus

    @property
    def question(self) -> Question | None:
        """As declared. None in a project without questions."""
        return self.corpus.scheme.declared.find(self.view.question)

    @property
    def key(self) -> str:
        """Of the question as counted or, on a tick-all question, of its first option."""
        return self.question.parts[0].key if self.question else ""

    @property
    def shown_columns(self) -> list[str]:
        turns = [CONTEXT + name for name in self.corpus.scheme.context[-1:]]
        chosen = self.view.columns or (*_USUAL, *turns)
        return [key for key in self.columns if key in chosen or key == "text"]

    @property
    def filtered(self) -> Flags:
        """The items that pass the filters, whatever the search."""
        return self._passing()

    @property
    def listed(self) -> Flags:
        """The items that now pass both the filters and the search."""
        return self._searched(self._passing())

    @property
    def place(self) -> int | None:
        places = np.flatnonzero(self.rows == (-1 if self.row is None else self.row))
        return int(places[0]) if len(places) else None

    def select(self, row: int | None) -> None:
        self.row, self._item = row, None if row is None else self.corpus.items.ids[row]

    def look(self, view: CorpusView) -> None:
        """Start at the top of another view, unless only its columns are other."""
        before, self.view = self.view, view
        self.relist(search=(view.query, view.question) != (before.query, before.question))
        if replace(view, columns=before.columns) != before:
            self.select(int(self.rows[0]) if len(self.rows) else None)

    def on_question(self, key: str) -> CorpusView:
        kept = {name: chosen for name, chosen in self.view.filters.items() if name not in ABOUT_LABELS}
        return replace(self.view, question=key, filters=kept)

    def toggled(self, column: str, choice: str) -> CorpusView:
        chosen = self.view.filters.get(column, ())
        now = tuple(each for each in chosen if each != choice) if choice in chosen else (*chosen, choice)
        filters = {**self.view.filters, column: now}
        return replace(self.view, filters={name: each for name, each in filters.items() if each})

    def notice(self, change: Change) -> None:
        """Only takes note, since it is also called for each key on Decide. `read` or `relist` must follow."""
        if change.everything:
            self._is_loaded = False
        for index in self._indexes.values():
            index.stale.update(change.rows)

    def read(self) -> None:
        """Bring the cells and the counts up to date."""
        corpus, deciding = self.corpus, self.deciding
        if not self._is_loaded:
            self._is_loaded, self._indexes = True, {}
            self._item_columns = item_columns(
                corpus, lambda row: deciding.text(row).text or corpus.items.ids[row]
            )
            self.marks.clear()
            self.select(corpus.items.rows.get(self._item or ""))
        if not self.question and (working := deciding.selection.questions):
            self.view = replace(self.view, question=corpus.answers[working[0]].question.declared.key)
        self.columns, self.hidden = self._item_columns, np.zeros(len(corpus.items), bool)
        self._choices: dict[str, Choices] = {}
        if question := self.question:
            self.hidden = self.visibility.hidden_rows(self.key)
            words = QuestionInWords(corpus, question, self.hidden, deciding.author)
            index = self._indexes.setdefault(question.key, DecisionIndex())
            own = QuestionColumns(words, deciding.project.predictions, index, self.view.filters).columns
            self.columns = self._item_columns | own

    def relist(self, *, search: bool = True) -> None:
        """The selection stays on its item or, if that has left the list, in its place."""
        place = self.place or 0
        self.read()
        filters = {key: each for key, each in self.view.filters.items() if self._is_filter(key)}
        sort = self.view.sort if self.view.sort in self.columns else "number"
        self.view = replace(self.view, filters=filters, sort=sort)
        if search:
            self._search()
        self.rows = self._sorted(np.flatnonzero(self.listed))
        if self.place is None:
            self.select(int(self.rows[min(place, len(self.rows) - 1)]) if len(self.rows) else None)

    def cell(self, column: str, row: int) -> str:
        """For the screen: whoever reads a row's cell has seen its evidence."""
        self.note_seen(row)
        cell = self.columns[column].cell(row)
        quotes = column in _QUOTING and self.question and self.question.takes_spans
        return self.deciding.quoting(cell) if quotes else cell

    def note_seen(self, row: int) -> None:
        if self.question and not self.hidden[row]:
            self.visibility.note_seen(row, self.key)

    def counts(self, column: str) -> list[Counted]:
        """A choice that no tweet of the project has is left out, unless it is chosen or always looked for."""
        among = self._searched(self._passing(but=WHO_AND_WHEN if column in WHO_AND_WHEN else [column]))
        chosen = self.view.filters.get(column, ())
        choices, found = self._choices_of(column), []
        for key, (title, items) in choices.items():
            is_flags = items.dtype == bool
            count = int(np.count_nonzero(among & items if is_flags else among[items]))
            if count or key in (*chosen, ME, *RECENT) or (is_flags and items.any()):
                found.append(Counted(key, title, count, key in chosen))
        return found + [Counted(key, key.removeprefix("="), 0, True) for key in chosen if key not in choices]

    def excerpt(self, rows: Ints, columns: Mapping[str, Callable[[int], str]] | None = None) -> Excerpt:
        """These rows for an export, which then hides what the screen hides."""
        listed, more = rows.tolist(), dict(columns or {})
        if "suggestion" in self.shown_columns:
            column = self.columns["suggestion"]
            more[column.title] = column.cell
        return Excerpt(listed, self.hidden, self.deciding.author, more)

    def act(self, operation: Callable[[], Change]) -> Change:
        """Run one of the adjudication state's operations on the selected item."""
        assert self.row is not None
        with self.deciding.visiting(self.row, self.key, PICKED_BY):
            return operation()

    def _is_filter(self, column: str) -> bool:
        return column in self.columns and self.columns[column].choices is not None

    def _choices_of(self, column: str) -> Choices:
        if column not in self._choices:
            self._choices[column] = (self.columns[column].choices or dict)()
        return self._choices[column]

    def _passing(self, but: Sequence[str] = ()) -> Flags:
        passing = np.ones(len(self.corpus.items), bool)
        for column, chosen in self.view.filters.items():
            if column not in but:
                choices, flags = self._choices_of(column), np.zeros(len(passing), bool)
                for key in choices.keys() & chosen:
                    flags[choices[key].items] = True
                passing &= flags
        return passing

    def _searched(self, flags: Flags) -> Flags:
        return flags if self._found is None else flags & self._found

    def _search(self) -> None:
        query, self.problem = self.view.query.strip(), ""
        may_read = partial(self.visibility.shows_entry, key=self.key)
        try:
            self._found = self.deciding.search.matches(query, may_read) if query else None
        except OdioError as error:
            self._found, self.problem = np.zeros(len(self.corpus.items), bool), str(error)

    def _sorted(self, rows: Ints) -> Ints:
        if self.view.sort == "number" or not len(rows):
            return rows[::-1] if self.view.descending else rows
        order, size = self.columns[self.view.sort].order()[rows].astype(np.int64), len(self.corpus.items)
        top = int(order.max())
        order = np.where(order < 0, top + 1, top - order if self.view.descending else order)
        # With the row in the number, a plain sort is stable, and several times as quick.
        return np.sort(order * size + rows) % size
