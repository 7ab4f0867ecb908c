"""The votes on a span question, word by word. A voter who marked nothing voted on every word."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.gold import settled_by_crowd, turnout
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.spans import Span, Units, are_sound, unpack_spans
from odio_desktop.corpus.votes import Votes, VoteTable


@dataclass(frozen=True)
class Marking:
    """What one voter marked on one item."""

    voter: int  # an index into `Votes.voters`, or ANONYMOUS
    spans: list[Span]
    count: int = 1


@dataclass(frozen=True, eq=False)
class MarkedText:
    """One item's units, with what each voter marked."""

    units: Units
    markings: Sequence[Marking] = ()

    @cached_property
    def counts(self) -> Ints:
        """For each unit, the votes that mark it and those that do not."""
        return self.tally()

    def tally(self, label: str | None = None) -> Ints:
        """With `label`, only spans of that label mark a unit."""
        marked = np.zeros(len(self.units), np.int64)
        for each in self.markings:
            marked += each.count * self.units.under(each.spans, label)
        return np.stack([marked, sum(each.count for each in self.markings) - marked], axis=1)

    @property
    def is_marked(self) -> Flags:
        """The units that more voters marked than not."""
        return np.asarray(self.counts[:, 0] > self.counts[:, 1])

    @cached_property
    def majority(self) -> list[Span]:
        """Those units, neighbours joined."""
        return [self.labelled(self.units.span(*run)) for run in self.units.runs(self.is_marked)]

    def disputed(self, question: Question) -> Flags:
        return ~settled_by_crowd(question, self.counts) & (turnout(self.counts) > 0)

    def labelled(self, span: Span) -> Span:
        """With the label that leads among the voters who marked it."""
        votes: Counter[str] = Counter()
        for each in self.markings:
            for label in {own.label for own in each.spans if own.start < span.end and own.end > span.start}:
                votes[label] += each.count
        ranked = votes.most_common(2)
        is_tied = len(ranked) == 2 and ranked[0][1] == ranked[1][1]
        return span._replace(label=ranked[0][0]) if ranked and not is_tied else span


class SpanVotes:
    """One span question over all items. Only the texts that have votes are cut into words."""

    def __init__(self, question: Question, votes: Votes, texts: Sequence[str | None]) -> None:
        self._question, self._votes, self._texts = question, votes, texts
        self.voted: dict[int, MarkedText] = {}
        self.settled: Flags = np.zeros(len(texts), bool)  # it has enough votes, and no unit is disputed
        self.marked: Flags = np.zeros(len(texts), bool)  # some unit has a majority
        for row, text in self.read(votes.counted).items():
            self._keep(row, text)

    def __getitem__(self, row: int) -> MarkedText:
        return self.voted.get(row) or MarkedText(Units(self._texts[row] or ""))

    def read(self, table: VoteTable) -> dict[int, MarkedText]:
        """Any part of the votes, such as one round's or one group's, by row."""
        markings: dict[int, list[Marking]] = {}
        columns = (table.row, table.voter, table.count, table.batch, table.position)
        for row, voter, count, batch, position in zip(*(column.tolist() for column in columns), strict=True):
            packed = self._votes.detail(batch, position)
            spans = unpack_spans(packed) if are_sound(packed) else []  # a batch does not know its kind
            markings.setdefault(row, []).append(Marking(voter, spans, count))
        return {row: MarkedText(self[row].units, own) for row, own in markings.items()}

    def recount(self, row: int) -> None:
        text = self.read(self._votes.on_item(row)).get(row)
        if text:
            self._keep(row, text)
        else:
            self.voted.pop(row, None)
            self.settled[row] = self.marked[row] = False

    def _keep(self, row: int, text: MarkedText) -> None:
        self.voted[row], self.marked[row] = text, text.is_marked.any()
        enough = sum(each.count for each in text.markings) >= self._question.min_votes
        # Without the text there are no words to count, and what was marked cannot be told.
        self.settled[row] = (
            enough and self._texts[row] is not None and not text.disputed(self._question).any()
        )


def word_counts(texts: Iterable[MarkedText], label: str | None = None) -> Ints:
    """The votes on each word, marked and unmarked, from which alpha follows. Emoji take no part in it."""
    parts = ((text.counts if label is None else text.tally(label))[text.units.is_word] for text in texts)
    return np.concatenate([np.zeros((0, 2), np.int64), *parts])
