"""The votes that stand on one question, once rounds and replacements are applied."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from itertools import groupby, repeat
from typing import Any

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import ANONYMOUS, Entry, VoteBatch, VoterAside
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.repeats import Repeats, file_of
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.snapshot import Ballots
from odio_desktop.corpus.text import person_key


@dataclass(frozen=True)
class VoteTable:
    """Parallel columns, a vote or an anonymous count in each position."""

    row: Ints
    voter: Ints  # an index into `Votes.voters`, or ANONYMOUS
    label: Ints
    count: Ints
    round: Ints  # an index into `Votes.rounds`
    batch: Ints  # an index into `Votes.batches`
    position: Ints  # within its batch

    def __len__(self) -> int:
        return len(self.row)

    def select(self, which: Flags | Ints | slice) -> "VoteTable":
        return VoteTable(*(getattr(self, column.name)[which] for column in fields(self)))

    def with_vote(self, vote: Sequence[int]) -> "VoteTable":
        columns = (getattr(self, column.name) for column in fields(self))
        return VoteTable(*map(np.append, columns, np.array(vote, np.int32)))

    def tally(self, items: int, labels: int) -> Ints:
        cells = self.row.astype(np.int64) * labels + self.label
        totals = np.bincount(cells, weights=self.count, minlength=items * labels)
        return totals.astype(np.int64).reshape(items, labels)


def single_vote(round_name: str, item: str, voter: str, label: str, detail: str = "") -> VoteBatch:
    first, once = np.zeros(1, np.int32), np.ones(1, np.int32)
    details = {0: detail} if detail else {}
    return VoteBatch(round_name, "", [item], [voter], [label], first, first, first, once, details)


def is_single_vote(entry: Entry[Any]) -> bool:
    """Whether it was cast on the Vote screen. Unlike an imported batch, its entry names the item."""
    batch = entry.body
    return (
        isinstance(batch, VoteBatch)
        and batch.items == [entry.item]
        and len(batch.item) == len(batch.voters) == len(batch.labels) == 1
        and batch.voter.item() != ANONYMOUS
    )


def voters_aside(log: Log) -> dict[str, Entry[VoterAside]]:
    """By `person_key`."""
    return {person_key(entry.body.voter): entry for entry in log.standing(VoterAside) if entry.body.on}


class Votes:
    """`standing` has every round's votes; `counted` has each known voter once, from their latest round.

    `counted` leaves out the voters who are set aside, and `everyone` is the same with them.
    """

    def __init__(
        self,
        log: Log,
        batches: Sequence[Entry[VoteBatch]],
        question: Question,
        rows: Mapping[str, int],
        rounds: Sequence[str],
    ) -> None:
        self.batches = list(batches)
        self.rounds = rounds
        self.voters: list[str] = []
        self._voter_index: dict[str, int] = {}
        self._question, self._rows, self._item_count = question, rows, len(rows)
        self._aside = voters_aside(log).keys()
        self._introduced_by: list[int] = []  # each voter's first batch
        self.repeats = Repeats(log, self.batches, rounds)
        self._every = self._concatenate()
        every = self._without_repeats(self._every)
        replaced, clashing = self._find_replaced(every)
        self.standing = every.select(~replaced & ~clashing) if (replaced | clashing).any() else every
        # Copies that changed one vote in different ways. Neither counts until the voter votes again.
        self.clashes = every.select(clashing)
        self.everyone = self._latest_of_each_voter(self.standing)
        self._list_set_aside()
        self.counted = self.admitted(self.everyone)

    def cast_by(self, name: str, row: int) -> int:
        """How many live votes a voter has on an item, in any round, replaced ones too."""
        voter = self.voter_index(name)
        return 0 if voter is None else int((self._every.voter[self._every.row == row] == voter).sum())

    def push(self, entry: Entry[VoteBatch]) -> None:
        """Take in a single vote that is the last in the log, and its voter's only one on the item."""
        self.batches.append(entry)
        vote = self._single(len(self.batches) - 1, entry)
        self._edit_tables(entry, lambda table: table.with_vote(vote))

    def pop(self) -> None:
        """Take out the last batch, which must be such a vote."""
        entry = self.batches.pop()
        if self._introduced_by[-1] == len(self.batches):
            self._introduced_by.pop()
            del self._voter_index[person_key(self.voters.pop())]
        self._edit_tables(entry, lambda table: table.select(slice(-1)))

    def _edit_tables(self, entry: Entry[VoteBatch], edit: Callable[[VoteTable], VoteTable]) -> None:
        counts = person_key(entry.body.voters[0]) not in self._aside
        tables = [self._every, self.standing, self.everyone, *([self.counted] if counts else [])]
        # They are often one and the same table, which is then copied once.
        edited = {key: edit(table) for key, table in {id(table): table for table in tables}.items()}
        self._every, self.standing, self.everyone = (edited[id(table)] for table in tables[:3])
        if counts:
            self.counted = edited[id(self.counted)]
        self._list_set_aside()
        for cached in ("ballots", "voter_count"):
            vars(self).pop(cached, None)

    def _list_set_aside(self) -> None:
        self.set_aside = sorted(self._voter_index[key] for key in self._aside if key in self._voter_index)

    def admitted(self, votes: VoteTable) -> VoteTable:
        return votes.select(~np.isin(votes.voter, self.set_aside)) if self.set_aside else votes

    def tallies_by_round(self, items: int, labels: int) -> Iterator[tuple[str, Ints]]:
        admitted = self.admitted(self.standing)
        for number, name in enumerate(self.rounds):
            if len(own := admitted.select(admitted.round == number)):
                yield name, own.tally(items, labels)

    def ballots_of(self, votes: VoteTable) -> Ballots:
        known = votes.voter != ANONYMOUS
        if known.all():
            return Ballots(votes.row, votes.voter, votes.label, len(self.voters))
        return Ballots(votes.row[known], votes.voter[known], votes.label[known], len(self.voters))

    @cached_property
    def ballots(self) -> Ballots:
        return self.ballots_of(self.counted)

    def voter_index(self, name: str) -> int | None:
        return self._voter_index.get(person_key(name))

    @cached_property
    def voter_count(self) -> int:
        return int(np.count_nonzero(np.bincount(self.counted.voter + 1)[1:]))

    def on_item(self, row: int) -> VoteTable:
        # A pass over a million votes takes under a millisecond, and an index would lapse with each new vote.
        return self.counted.select(np.flatnonzero(self.counted.row == row))

    def detail(self, batch: int, position: int) -> str:
        return self.batches[batch].body.details.get(position, "")

    def _register(self, name: str, batch: int) -> int:
        index = self._voter_index.setdefault(person_key(name), len(self.voters))
        if index == len(self.voters):
            self.voters.append(name)
            self._introduced_by.append(batch)
        return index

    def _concatenate(self) -> VoteTable:
        parts: list[Ints] = [np.empty((len(fields(VoteTable)), 0), np.int32)]
        for single, run in groupby(enumerate(self.batches), lambda each: is_single_vote(each[1])):
            if single:
                # Arrays for each of thousands of single votes would slow the opening.
                parts.append(np.array([self._single(*each) for each in run], np.int32).T)
            else:
                parts += [self._columns(number, entry.body) for number, entry in run]
        whole = parts[1] if len(parts) == 2 else np.concatenate(parts, axis=1)
        return VoteTable(*np.ascontiguousarray(whole))

    def _single(self, number: int, entry: Entry[VoteBatch]) -> tuple[int, ...]:
        batch = entry.body
        row, voter = self._rows[entry.item], self._register(batch.voters[0], number)
        label = self._question.label_keys.index(batch.labels[0])
        return row, voter, label, batch.count.item(), self.rounds.index(batch.round), number, 0

    def _columns(self, number: int, batch: VoteBatch) -> Ints:
        part = np.empty((len(fields(VoteTable)), len(batch.item)), np.int32)
        part[0] = self._rows_of(batch.items)[batch.item]
        # ANONYMOUS is -1, so it picks the last place, which holds itself.
        part[1] = np.array([*(self._register(name, number) for name in batch.voters), ANONYMOUS])[batch.voter]
        part[2] = np.array([*map(self._question.label_keys.index, batch.labels)], np.int32)[batch.label]
        part[3], part[4], part[5] = batch.count, self.rounds.index(batch.round), number
        part[6] = np.arange(len(batch.item))
        return part

    def _rows_of(self, items: list[str]) -> Ints:
        # A batch often has every item in import order, and comparing is far quicker than looking up.
        if len(items) == self._item_count and items == list(self._rows):
            return np.fromiter(self._rows.values(), np.int32)
        return np.fromiter(map(self._rows.__getitem__, items), np.int32)

    def _without_repeats(self, votes: VoteTable) -> VoteTable:
        if not (first := self.repeats.first):
            return votes
        counted_in = [
            self.rounds.index(first[e.id].body.round) if e.id in first else -1 for e in self.batches
        ]
        its_round = np.array(counted_in)[votes.batch]
        # A known voter's vote stays in each round, and counts once anyway.
        return votes.select((its_round < 0) | ((votes.voter != ANONYMOUS) & (votes.round != its_round)))

    def _slots(self, votes: VoteTable) -> Ints:
        """Equal for votes that take each other's place: one item, and one file or one round and voter."""
        numbers: dict[tuple[str, str], int] = {}
        files = [
            numbers.setdefault(min(self.repeats.names(file_of(e.body))), len(numbers)) for e in self.batches
        ]
        known = len(numbers) + votes.voter.astype(np.int64) * len(self.rounds) + votes.round
        who = np.where(votes.voter == ANONYMOUS, np.array(files)[votes.batch], known)
        slots: Ints = who * self._item_count + votes.row
        return slots

    def _find_replaced(self, votes: VoteTable) -> tuple[Flags, Flags]:
        replaced, clashing = np.zeros(len(votes), bool), np.zeros(len(votes), bool)
        if len(self.batches) < 2:
            return replaced, clashing
        slots = np.unique(self._slots(votes), return_inverse=True)[1]
        newest = np.zeros(len(votes), np.int64)
        np.maximum.at(newest, slots, votes.batch)
        older = np.flatnonzero(votes.batch != newest[slots])
        replaced[older] = True
        pairs = newest[slots[older]] * len(self.batches) + votes.batch[older]

        @cache
        def replaced_by(batch: int) -> set[str]:
            return self.repeats.replaced_by(self.batches[batch])

        def supersedes(new: int, old: int) -> bool:
            # Two copies can have imported the same two versions in opposite orders.
            return self.batches[old].id in replaced_by(new) and self.batches[new].id not in replaced_by(old)

        concurrent = [
            pair for pair in np.unique(pairs).tolist() if not supersedes(*divmod(pair, len(self.batches)))
        ]
        if not concurrent:
            return replaced, clashing
        contested = np.flatnonzero(np.isin(slots, slots[older[np.isin(pairs, concurrent)]]))
        contested = contested[np.argsort(slots[contested], kind="stable")]
        for rivals in np.split(contested, np.flatnonzero(np.diff(slots[contested])) + 1):
            batches = set(votes.batch[rivals].tolist())
            versions = {
                batch: rivals[votes.batch[rivals] == batch]
                for batch in batches
                if not any(supersedes(other, batch) for other in batches)
            }
            replaced[rivals] = True
            contents = {self._content(votes.select(at)) for at in versions.values()}
            if len(contents) > 1:
                clashing[np.concatenate([*versions.values()])] = True
            else:
                replaced[versions[max(versions)]] = False
        return replaced & ~clashing, clashing

    def _content(self, votes: VoteTable) -> frozenset[object]:
        spans = map(self.detail, votes.batch, votes.position) if self._question.takes_spans else repeat("")
        return frozenset(zip(votes.label, votes.count, spans, strict=False))

    def _latest_of_each_voter(self, votes: VoteTable) -> VoteTable:
        if len(self.rounds) < 2:
            return votes
        pair = (votes.voter.astype(np.int64) + 1) * self._item_count + votes.row
        slots = np.unique(pair, return_inverse=True)[1]
        latest = np.zeros(len(votes), np.int64)
        np.maximum.at(latest, slots, votes.round)
        return votes.select((votes.voter == ANONYMOUS) | (votes.round == latest[slots]))
