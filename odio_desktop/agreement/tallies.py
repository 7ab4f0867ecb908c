"""A question's votes on the units that its alpha counts: items, words, or items with a set of options."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

import numpy as np

from odio_desktop.agreement.alpha import NO_PAIRS, Coefficient, Coincidences, by_library
from odio_desktop.agreement.intervals import Interval, alpha_interval, clustered_interval
from odio_desktop.agreement.masi import PairableSets, SetCoincidences, distances
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.entries import ANONYMOUS
from odio_desktop.corpus.gold import Status, turnout
from odio_desktop.corpus.scheme import BY_MEDIAN, TICK_ALL, Question
from odio_desktop.corpus.snapshot import Ballots
from odio_desktop.corpus.span_votes import MarkedText, word_counts
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.tick_all import AnyState, TickAllState, parts_of
from odio_desktop.corpus.votes import Votes, VoteTable

NO_SETS = tr("Anonymous counts do not say which options a voter ticked together. Each option has its own α.")
ONE_MARK = tr(
    "Of the words with two votes or more, none is marked or all are, so agreement cannot be told from chance."
)
_MANY_ITEMS, _MOST_PATTERNS = 20_000, 2_000
Which: TypeAlias = Callable[[Votes], VoteTable]


def is_scale(question: Question) -> bool:
    """Whether some misses are nearer than others."""
    return question.level != "nominal" and len(question.labels) > 2


def tolerance_of(question: Question) -> int:
    """By how many steps two answers may differ and still count as near."""
    return question.tolerance if question.rule == BY_MEDIAN else 0


def counted(votes: Votes) -> VoteTable:
    return votes.counted


def everyone(votes: Votes) -> VoteTable:
    return votes.everyone


@dataclass
class Tally:
    """A line for each item or word, with its votes by label. For sets, one for each vote, with its ticks."""

    question: Question
    rows: Ints  # each line's item, ascending
    table: Ints
    no_pairs: str = NO_PAIRS  # why alpha is undefined, if nothing can be compared

    def lines(self, rows: Ints) -> Ints:
        first = np.searchsorted(self.rows, rows)
        sizes = np.searchsorted(self.rows, rows, "right") - first
        return np.asarray(np.repeat(first - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum()))

    def on(self, rows: Ints) -> Self:
        """A copy, of these items alone."""
        lines = self.lines(np.sort(rows))
        return replace(self, rows=self.rows[lines], table=self.table.take(lines, axis=0))

    def where(self, kept: Flags) -> Self:
        return replace(self, rows=self.rows[kept], table=self.table.compress(kept, axis=0))

    def put(self, rows: Ints, new: "Tally") -> None:
        """In place of the lines of these items."""
        lines, self.no_pairs = self.lines(np.sort(rows)), new.no_pairs
        if np.array_equal(self.rows[lines], new.rows):
            self.table[lines] = new.table
        else:
            kept = np.delete(self.rows, lines)
            at = np.searchsorted(kept, new.rows)
            self.rows = np.insert(kept, at, new.rows)
            self.table = np.insert(np.delete(self.table, lines, axis=0), at, new.table, axis=0)

    @property
    def has_sets(self) -> bool:
        return self.question.kind == TICK_ALL

    @property
    def pairable_items(self) -> int:
        if self.has_sets:
            return int(np.count_nonzero(np.bincount(self.rows) > 1))
        return int(np.count_nonzero(np.bincount(self.rows[self.table.sum(axis=1) > 1])))

    def alpha(self) -> Coefficient:
        return RunningAlpha(self).alpha()

    def reported_alpha(self) -> Coefficient:
        """For a report: from `krippendorff`, which anybody can check, wherever it can give one."""
        if (own := self.alpha()).value is None:
            return own
        if self.has_sets:
            return PairableSets(self.rows, self.table).by_library() or own
        return by_library(self.table, self.question.level, self.question.values) or own

    def interval(self, seed: int = 0) -> Interval:
        """Whole items are resampled, since the words of one text go together."""
        if self.has_sets:
            return self._interval_over_sets(seed)
        if not self.question.takes_spans:
            return alpha_interval(self.table, self.question.level, self.question.values, seed)
        pairable = self.table.sum(axis=1) > 1
        item, counts = np.unique(self.rows[pairable], return_inverse=True)[1], self.table[pairable]
        observed = np.bincount(item, 2 * counts.prod(axis=1) / (counts.sum(axis=1) - 1))
        totals = np.column_stack([np.bincount(item, column) for column in counts.T])
        return clustered_interval(observed.astype(float), totals, lambda drawn: 2 * drawn.prod(axis=1), seed)

    def _interval_over_sets(self, seed: int) -> Interval:
        from scipy import sparse  # slow to load

        votes = PairableSets(self.rows, self.table)

        def expected(drawn: Floats) -> Floats:
            parts = distances(votes.sets, votes.sets)
            return np.asarray(sum(((drawn @ apart) * drawn[:, part]).sum(axis=1) for part, apart in parts))

        totals = sparse.csr_array((votes.count, (votes.item, votes.set)), (len(votes.votes), len(votes.sets)))
        return clustered_interval(votes.disagreement(), totals, expected, seed)


class RunningAlpha:
    """Alpha of a tally, into which items can be taken and out again."""

    def __init__(self, tally: Tally) -> None:
        self._question, width = tally.question, tally.table.shape[1]
        self._sums = SetCoincidences(width) if tally.has_sets else Coincidences(width)
        self.add(tally)

    def add(self, tally: Tally, sign: int = 1) -> None:
        self._no_pairs = tally.no_pairs
        if isinstance(self._sums, SetCoincidences):
            self._sums.add(tally.rows, tally.table, sign)
        else:
            add_by_pattern(self._sums, tally.table, sign)

    def alpha(self) -> Coefficient:
        question, sums = self._question, self._sums
        if not sums.items:
            return Coefficient(None, self._no_pairs)
        if isinstance(sums, SetCoincidences):
            return sums.alpha()
        alpha = sums.alpha(question.level, question.values)
        return Coefficient(None, ONE_MARK) if question.takes_spans and alpha.undefined_because else alpha


def add_by_pattern(total: Coincidences, counts: Ints, sign: int = 1) -> None:
    """A large corpus has few patterns of votes, so each is added once, times its number of items."""
    labels, base = counts.shape[1], int(counts.max(initial=0)) + 1
    if len(counts) >= _MANY_ITEMS and base**labels < 2**62:
        places = base ** np.arange(labels)
        codes, repeats = np.unique(counts @ places, return_counts=True)
        if len(codes) <= _MOST_PATTERNS:
            patterns = codes[:, None] // places % base
            for times in np.unique(repeats).tolist():
                total.add(patterns[repeats == times], sign * times)
            return
    total.add(counts, sign)


def tally(answers: AnyState, which: Which = counted, label: str | None = None) -> Tally:
    """With `label`, only spans of that label mark a word."""
    if isinstance(answers, TickAllState):
        sets = voters_sets(answers, which)
        return Tally(answers.question, sets.rows, sets.ticks, _why_no_sets(answers))
    if answers.spans:
        return word_tally(answers.question, marked_texts(answers, which), label)
    counts = answers.counts.copy() if which is counted else which(answers.votes).tally(*answers.counts.shape)
    return Tally(answers.question, np.arange(len(counts)), counts)


def tally_on(answers: AnyState, rows: Ints) -> Tally:
    """The same as `tally(answers).on(rows)`, at the cost of these items alone."""
    rows = np.sort(rows)
    if isinstance(answers, TickAllState):
        return tally(answers, lambda votes: votes.counted.select(np.isin(votes.counted.row, rows)))
    if answers.spans:
        return word_tally(
            answers.question, {r: t for r in rows.tolist() if (t := answers.spans.voted.get(r))}
        )
    return Tally(answers.question, rows, answers.counts[rows])


def tallies_by_round(answers: AnyState) -> dict[str, Tally]:
    def in_round(number: int) -> Which:
        return lambda votes: votes.admitted(votes.standing.select(votes.standing.round == number))

    parts = parts_of(answers)
    return {
        name: tally(answers, in_round(number))
        for number, name in enumerate(parts[0].votes.rounds)
        if any(len(in_round(number)(part.votes)) for part in parts)
    }


def tallies_by_span_label(answers: QuestionState) -> dict[str, Tally]:
    return {key: tally(answers, label=key) for key in answers.question.declared.label_keys}


def with_decisions(answers: AnyState, votes: Tally) -> Tally:
    """A copy in which each vote says what the expert said, wherever one gave the gold."""
    table, ruled = votes.table.copy(), np.flatnonzero(answers.status[votes.rows] == Status.EXPERT.value)
    rows = votes.rows[ruled]
    if isinstance(answers, TickAllState):
        for place, option in enumerate(answers.options):
            decided = option.status[rows] == Status.EXPERT.value
            table[ruled[decided], place] = option.gold[rows[decided]] == 0
    else:
        table[ruled] = 0
        table[ruled, gold_of_lines(answers, rows)] = votes.table[ruled].sum(axis=1)
    return replace(votes, table=table)


def gold_of_lines(answers: QuestionState, rows: Ints) -> Ints:
    """The gold label of each item or word. `rows` are those of a tally's lines, on items that have gold."""
    if answers.spans is None:
        return answers.gold[rows]
    unmarked = [
        ~units.under(answers.gold_spans(row) or ())[units.is_word]
        for row in np.unique(rows).tolist()
        for units in [answers.spans[row].units]
    ]
    return np.concatenate([np.zeros(0, np.int64), *unmarked])


def marked_texts(answers: QuestionState, which: Which = counted) -> Mapping[int, MarkedText]:
    assert answers.spans
    votes = which(answers.votes)
    return answers.spans.voted if votes is answers.votes.counted else answers.spans.read(votes)


def word_tally(question: Question, texts: Mapping[int, MarkedText], label: str | None = None) -> Tally:
    rows = sorted(texts)
    words = [np.count_nonzero(texts[row].units.is_word) for row in rows]
    counts = word_counts((texts[row] for row in rows), label)
    return Tally(question, np.repeat(np.array(rows, np.int64), words), counts)


def word_ballots(texts: Mapping[int, MarkedText], voters: int, label: str | None = None) -> Ballots:
    """Each known voter's vote on each word. A ballot's `row` is the word's line in `word_tally`."""
    cast, start = [np.zeros((3, 0), np.int64)], 0
    for text in (texts[row] for row in sorted(texts)):
        lines = start + np.arange(np.count_nonzero(is_word := text.units.is_word))
        cast += [
            np.array([lines, np.full(len(lines), each.voter), ~text.units.under(each.spans, label)[is_word]])
            for each in text.markings
            if each.voter != ANONYMOUS
        ]
        start += len(lines)
    line, voter, unmarked = np.concatenate(cast, axis=1)
    return Ballots(line, voter, unmarked, voters)


def ballots_on_lines(answers: QuestionState, which: Which = counted) -> Ballots:
    """The known voters' part of `tally`."""
    if answers.spans:
        return word_ballots(marked_texts(answers, which), len(answers.votes.voters))
    return answers.votes.ballots_of(which(answers.votes))


@dataclass(frozen=True)
class Sets:
    """What each known person ticked on each item, by item."""

    rows: Ints
    person: Ints  # an index into `people`
    ticks: Ints
    people: list[str]

    @classmethod
    def join(
        cls, options: Sequence[tuple[Ints, Ints, Ints, Sequence[str]]], split_off: Sequence[int] = ()
    ) -> "Sets":
        """Each option gives its votes' rows, voters and labels, and the voters' names.

        A set needs an answer to every option that anybody answered on its item, but for those at the places
        `split_off`: whoever ticked their origin keeps the set that they gave.
        """
        people: dict[str, tuple[int, str]] = {}
        cast = []
        for place, (rows, voters, labels, names) in enumerate(options):
            own, person = np.flatnonzero(np.bincount(voters)).tolist(), np.zeros(len(names), np.int64)
            person[own] = [people.setdefault(person_key(names[n]), (len(people), names[n]))[0] for n in own]
            cast.append(np.array([rows, person[voters], np.full(len(rows), place), labels], np.int64))
        row, person, option, label = np.concatenate(cast, axis=1)
        pairs, vote = np.unique(row * len(people) + person, return_inverse=True)
        row, person = np.divmod(pairs, max(len(people), 1))
        answers = np.full((len(pairs), len(options)), -1, np.int8)
        answers[vote, option] = label == 0
        answers[:, [*split_off]] = answers[:, [*split_off]].clip(0)
        _, first, item = np.unique(row, return_index=True, return_inverse=True)
        whole = ((answers >= 0) == np.logical_or.reduceat(answers >= 0, first)[item]).all(axis=1)
        return cls(row[whole], person[whole], answers[whole].clip(0), [name for _, name in people.values()])


def voters_sets(answers: TickAllState, which: Which = counted) -> Sets:
    known = ((each.votes.ballots_of(which(each.votes)), each.votes.voters) for each in answers.options)
    split_off = [place for place, each in enumerate(answers.options) if each.origin_counts is not None]
    return Sets.join(
        [(ballots.row, ballots.voter, ballots.label, names) for ballots, names in known], split_off
    )


def turnout_of(answers: AnyState) -> tuple[int, int]:
    """The votes and the known voters. A set of ticks is one vote."""
    parts = parts_of(answers)
    votes = np.max([turnout(each.counts) for each in parts], axis=0).sum()
    return int(votes), max(each.votes.voter_count for each in parts)


def has_anonymous_votes(answers: AnyState) -> bool:
    return any((each.votes.counted.voter == ANONYMOUS).any() for each in parts_of(answers))


def _why_no_sets(answers: TickAllState) -> str:
    return NO_SETS if has_anonymous_votes(answers) else NO_PAIRS
