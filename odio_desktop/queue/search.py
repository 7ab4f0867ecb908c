"""Finds items by their text, context, id, notes or tags. `query.py` has the syntax."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from odio_desktop.common.language import built_in_caption
from odio_desktop.common.tasks import Progress, no_progress
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import Entry, SetAside
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text_index import Indexing, TextIndex
from odio_desktop.corpus.tokens import SEARCHED_WORD
from odio_desktop.queue.lemmas import forms_of, language_of
from odio_desktop.queue.patterns import matches_of
from odio_desktop.queue.query import SearchTerm, parse

MayRead = Callable[[Entry[Any], int], bool]  # an entry, and its item's row
_STEPS_AT_ONCE, _SMALL = 30, 10_000  # such a project's whole index is made at once
_SLOW_KEPT = 4


@dataclass(frozen=True)
class Hits:
    """Where a term is in the texts, in their order."""

    term: SearchTerm
    rows: Ints
    starts: Ints  # places in the index or, for a regular expression, offsets in the text
    ends: Ints


class Search:
    """Finds the items that satisfy a query. A malformed or overlong one raises an OdioError."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._items, self.texts = corpus, corpus.items, corpus.items.texts
        self._found: dict[SearchTerm, tuple[Hits, Flags]] = {}
        for _ in range(_STEPS_AT_ONCE if len(self.texts) <= _SMALL else 0):
            self.index_further()

    @property
    def index(self) -> TextIndex:
        return self._items.index.finish()

    @property
    def is_indexed(self) -> bool:
        return self._items.index.is_done and self._items.context_index.is_done

    def index_further(self) -> None:
        """One short step. A search takes whichever are left."""
        (self._items.context_index if self._items.index.is_done else self._items.index).step()

    def is_quick(self, query: str) -> bool:
        """If not, call `prepare` on a thread first."""
        terms = [term for term in _terms(query) if term not in self._found]
        return not terms or (self.is_indexed and not any(term.is_slow for term in terms))

    def prepare(self, query: str, progress: Progress = no_progress) -> None:
        """The part of a search that no decision changes. It is kept, and a slow term's for a while."""
        found = {term: self._found.get(term) or self._find(term, progress) for term in _terms(query)}
        slow = [each for each in self._found.items() if each[0].is_slow and each[0] not in found]
        self._found = dict(slow[-_SLOW_KEPT:]) | found

    def matches(self, query: str, may_read: MayRead = lambda entry, row: True) -> Flags:
        """`may_read` keeps hidden notes out of it."""
        self.prepare(query)
        found, remarks = np.ones(len(self._items), bool), self._remarks(may_read)
        written, index = list(remarks), Indexing(remarks)
        for group in parse(query):
            some = np.zeros_like(found)
            for term in group:
                has = self._found[term][1].copy()
                if remarks and not term.in_text_only:
                    for number in self._hits(term, written, len(written), index).rows.tolist():
                        has[remarks[written[number]]] = True
                some |= has != term.is_unwanted
            found &= some
        return found

    def hits(self, term: SearchTerm) -> Hits:
        return (self._found.get(term) or self._found.setdefault(term, self._find(term, no_progress)))[0]

    def spans(self, query: str, row: int) -> list[tuple[int, int]]:
        """What the query looks for in an item's text, as offsets in code points. None overlaps another."""
        spans: list[tuple[int, int]] = []
        for hits in (self.hits(term) for term in _terms(query) if not term.is_unwanted):
            spans += self.offsets(hits, range(*hits.rows.searchsorted([row, row + 1])))
        joined: list[tuple[int, int]] = []
        for start, end in sorted(spans):
            if joined and start < joined[-1][1]:
                joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
            elif start < end:
                joined.append((start, end))
        return joined

    def offsets(self, hits: Hits, which: range) -> list[tuple[int, int]]:
        """Of some hits in one text."""
        pairs = [(int(hits.starts[at]), int(hits.ends[at])) for at in which]
        if hits.term.pattern or not pairs:
            return pairs
        row = hits.rows[which.start]
        words, first = [*SEARCHED_WORD.finditer(self.texts[row] or "")], int(self.index.starts(row))
        signs = "" if hits.term.words[0][0] in "#@" else "#@"  # one that was not asked for is not of the hit
        found = [(words[start - first], words[end - first - 1]) for start, end in pairs]
        return [(start.start() + (start[0][0] in signs), end.end()) for start, end in found]

    @cached_property
    def _language(self) -> str:
        return language_of(self.index)

    def _find(self, term: SearchTerm, progress: Progress) -> tuple[Hits, Flags]:
        items, has = self._items, np.zeros(len(self._items), bool)
        hits = self._hits(term, items.texts, len(items), items.index, progress)
        has[hits.rows] = True
        if not term.in_text_only:
            values = items.context_values()
            has[self._hits(term, values, len(items), items.context_index, progress).rows] = True
            if term.typed in items.rows and not term.pattern:
                has[items.rows[term.typed]] = True
        return hits, has

    def _hits(
        self,
        term: SearchTerm,
        texts: Iterable[str | None],
        size: int,
        indexing: Indexing,
        progress: Progress = no_progress,
    ) -> Hits:
        if term.pattern:
            return Hits(term, *matches_of(term.pattern, texts, size, progress))
        index = indexing.finish(progress)
        if term.is_lemma:
            phrase = [forms_of(term.words[0], index, term.accents, self._language, progress)]
        else:
            phrase = [index.numbers(word, term.accents) for word in term.words]
        places = index.places(phrase)
        return Hits(term, index.rows(places), places, places + len(phrase))

    def _remarks(self, may_read: MayRead) -> dict[str, list[int]]:
        """Each note and tag, with the rows that have it. A tag is there as shown, and as exported."""
        corpus, rows = self._corpus, self._items.rows
        written: list[tuple[int, Entry[Any], str]] = [
            (row, entry, entry.body.note)
            for answers in corpus.answers.values()
            for row, standing in answers.decisions.items()
            for entry in standing
            if entry.body.note or entry.body.tags
        ]
        written += [
            (rows[item], entry, entry.body.reason)
            for item, _ in corpus.log.subjects(SetAside)
            for entry in corpus.log.standing(SetAside, item)
            if item in rows
        ]
        remarks: dict[str, list[int]] = {}
        for row, entry, note in written:
            tags = entry.body.tags
            for text in (note, *tags, *(built_in_caption("tag", tag) for tag in tags)):
                if text and may_read(entry, row):
                    remarks.setdefault(text, []).append(row)
        return remarks


def _terms(query: str) -> list[SearchTerm]:
    return [term for group in parse(query) for term in group]
