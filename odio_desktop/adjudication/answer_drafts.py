"""Answers that take several key presses before one saves them: ticked options, and marked words."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Generic, TypeAlias, TypeVar

import numpy as np

from odio_desktop.adjudication.reviewing import present_label
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.scheme import YES, Question
from odio_desktop.corpus.spans import Span, Units, unpack_spans
from odio_desktop.corpus.state import QuestionState

T = TypeVar("T")


class _Versions(Generic[T]):
    """A draft's content after each key press, so that Undo can take back one at a time."""

    def __init__(self, initial: T) -> None:
        self.initial, self._versions = initial, [initial]

    @property
    def changed(self) -> bool:
        return self._versions[-1] != self.initial

    def undo(self) -> None:
        self._versions.pop()

    def _set(self, content: T) -> None:
        if content != self._versions[-1]:
            self._versions.append(content)


class TickDraft(_Versions[frozenset[str]]):
    """The options that are ticked on screen."""

    def __init__(self, ticked: Iterable[str]) -> None:
        super().__init__(frozenset(ticked))

    @property
    def ticked(self) -> frozenset[str]:
        return self._versions[-1]

    def replace(self, ticked: Iterable[str] = ()) -> None:
        self._set(frozenset(ticked))

    def choose(self, option: str) -> None:
        self.replace(self.ticked ^ {option})


class SpanDraft(_Versions[list[Span]]):
    """The spans that are marked on screen, and the selected words. Untouched spans keep their offsets."""

    def __init__(self, units: Units, spans: Iterable[Span]) -> None:
        super().__init__(sorted(spans))
        self.units = units
        self._ends: tuple[int, int] | None = None  # the unit where the selection began, and where it is now

    @property
    def spans(self) -> list[Span]:
        return self._versions[-1]

    def replace(self, spans: Iterable[Span] = ()) -> None:
        self._set(sorted(spans))

    @property
    def selection(self) -> tuple[int, int] | None:
        """The first and the last unit."""
        return self._ends and (min(self._ends), max(self._ends))

    def select(self, ends: tuple[int, int] | None) -> None:
        self._ends = ends

    def move(self, step: int, *, extend: bool = False) -> None:
        last = len(self.units) - 1
        if self._ends is None or self.selection is None:
            self._ends = None if last < 0 else (0, 0) if step > 0 else (last, last)
            return
        origin = self._ends[1] if extend else self.selection[step > 0]
        place = min(max(origin + step, 0), last)
        self._ends = (self._ends[0] if extend else place, place)

    def select_next(self, weights: Ints) -> bool:
        """The next run of units with one weight above 0, going round at the end."""
        runs = equal_runs(weights)
        after = self.selection[1] if self.selection else -1
        if runs:
            self._ends = next((run for run in runs if run[0] > after), runs[0])
        return bool(runs)

    def toggle(self) -> None:
        if self.selection:
            first, last = self.selection
            was_marked = self.units.under(self.spans)[first : last + 1].all()
            self.replace(self._without(first, last) if was_marked else self._with(first, last, None))

    def choose(self, label: str) -> None:
        """One word stands for the whole span that it is in. The label that it has already is taken off."""
        if self.selection is None:
            return
        first, last = self.selection
        around = [span for span in self.spans if self.units.under([span])[first : last + 1].all()]
        if around and (first == last or self.units.under(around[:1]).sum() == last + 1 - first):
            labelled = around[0]._replace(label="" if around[0].label == label else label)
            self.replace(labelled if span is around[0] else span for span in self.spans)
        else:
            self.replace(self._with(first, last, label))

    def _without(self, first: int, last: int) -> list[Span]:
        kept = []
        for span in self.spans:
            under = self.units.under([span])
            if under[first : last + 1].any():
                under[first : last + 1] = False
                kept += [self.units.span(*run, span.label) for run in self.units.runs(under)]
            else:
                kept.append(span)
        return kept

    def _with(self, first: int, last: int, label: str | None) -> list[Span]:
        """It joins its neighbours of the same label. Without a label, it takes a neighbour's."""
        new, kept = self.units.span(first, last), []
        for span in self._without(first, last):
            beside = np.flatnonzero(self.units.under([span]))
            if (first - 1 in beside or last + 1 in beside) and label in (None, span.label):
                new, label = Span(min(new.start, span.start), max(new.end, span.end)), span.label
            else:
                kept.append(span)
        return [*kept, new._replace(label=label or "")]


Draft: TypeAlias = TickDraft | SpanDraft


def equal_runs(weights: Ints) -> list[tuple[int, int]]:
    """The first and the last place of each run of one value above 0."""
    edges = np.flatnonzero(np.diff(weights, prepend=0, append=0)).tolist()
    return [(first, after - 1) for first, after in pairwise(edges) if weights[first]]


def first_draft(parts: list[QuestionState], row: int, author: str, *, blind: bool) -> Draft:
    """An adjudicator's own answer or else, unless they are blind, the gold or the majority's."""
    own = [answers.own_decision(row, author) for answers in parts]
    if parts[0].spans:
        voted, gold = parts[0].spans[row], parts[0].gold_spans(row)
        if own[0] or blind:
            return SpanDraft(voted.units, unpack_spans(own[0].body.spans) if own[0] else ())
        return SpanDraft(voted.units, voted.majority if gold is None else gold)
    return TickDraft(
        answers.question.option.key
        for answers, mine in zip(parts, own, strict=True)
        if (mine.body.label if mine else None if blind else present_label(answers, row)) == YES
    )


class AnswerDrafts:
    """Keeps a changed draft while its author looks at other items, until it is saved."""

    def __init__(self) -> None:
        self._drafts: dict[tuple[str, Question, bool], Draft] = {}

    def get(self, item: str, question: Question, start: Callable[[], Draft], *, blind: bool) -> Draft:
        """A blind draft is kept apart, since the other began from the votes."""
        key = (item, question.declared, blind)
        if key not in self._drafts:
            self._drafts[key] = start()
        return self._drafts[key]

    @property
    def unsaved(self) -> dict[str, set[str]]:
        """The questions with a changed draft, by item."""
        found: dict[str, set[str]] = {}
        for (item, question, _), draft in self._drafts.items():
            if draft.changed:
                found.setdefault(item, set()).add(question.key)
        return found

    def forget(self, item: str, question: Question) -> None:
        self._drafts = {k: v for k, v in self._drafts.items() if k[:2] != (item, question.declared)}

    def forget_unchanged(self) -> None:
        """They start again from whatever stands by then."""
        self._drafts = {key: draft for key, draft in self._drafts.items() if draft.changed}
