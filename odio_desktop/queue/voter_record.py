"""What one voter has done to each item, and so which items they may still be asked about."""

from collections.abc import Iterable
from hashlib import sha256

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL, Flags, Ints
from odio_desktop.corpus.gold import is_decided
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.votes import VoteTable

_CLASHING = -2  # an answer, though copies of the project disagree on which
_NO_ROUND = -1


def _first_copies(corpus: Corpus) -> Ints:
    """For each item, the first with its text and context; -1 without a text. A packet asks all of its own."""
    firsts = corpus.items.first_copy.copy()
    own_rows = np.arange(len(firsts))
    if corpus.packet and corpus.packet.is_for_voting:
        return np.where(firsts < 0, firsts, own_rows)
    shares_text = np.isin(firsts, firsts[(firsts >= 0) & (firsts != own_rows)])
    columns = corpus.scheme.context
    known: dict[tuple[int, frozenset[tuple[str, str]]], int] = {}
    for row in np.flatnonzero(shares_text).tolist():
        # Where the scheme names no context, any other column may be one.
        turns = corpus.items.turns(row, columns) if columns else corpus.items.context(row).items()
        firsts[row] = known.setdefault((int(firsts[row]), frozenset(turns)), row)
    return firsts


class VoterRecord:
    """Valid while rows and labels keep their meaning. `update` follows any other change."""

    def __init__(self, corpus: Corpus, voter: str, round_name: str, seen: Iterable[str] = ()) -> None:
        """`seen` names the items whose evidence the voter has had on screen."""
        self._corpus, self._voter, self._round = corpus, voter, round_name
        size, person = len(corpus.items), person_key(voter)
        self.labels = {key: np.full(size, NO_LABEL, np.int16) for key in corpus.answers}
        self.votes_in_round: Ints = np.zeros(size, np.int64)  # everybody's, on the most voted question
        self.skipped: Flags = np.zeros(size, bool)
        self._decided: Flags = np.zeros(size, bool)
        self._begun_in: Ints = np.full(size, _NO_ROUND, np.int64)  # by a vote on the Vote screen
        self._has_text: Flags = corpus.items.first_copy >= 0
        self._first_copy = _first_copies(corpus) + 1  # 0 for no text
        seed = int.from_bytes(sha256(person.encode(errors="replace")).digest())
        self.order: Ints = np.random.default_rng(seed).permutation(size)
        self._read_votes(slice(0, size))
        for answers in corpus.answers.values():
            self._decided |= answers.decided_by(voter)
        for row in np.flatnonzero(corpus.skips).tolist():
            self._read_chains(row)
        self._seen: Flags = np.zeros(size, bool)  # with somebody else's answer
        rows = np.array([corpus.items.rows[item] for item in seen if item in corpus.items.rows], np.int64)
        for key, answers in corpus.answers.items():
            others_voted = answers.counts[rows].sum(axis=1) > (self.labels[key][rows] >= 0)
            self._seen[rows] |= others_voted | is_decided(answers.status[rows])

    def update(self, row: int) -> None:
        self._read_votes(slice(row, row + 1))
        self._read_chains(row)

    @property
    def in_scope(self) -> Flags:
        """The items that can be voted on here, by anybody."""
        corpus, packet = self._corpus, self._corpus.packet
        readable = self._has_text & ~corpus.excluded & bool(corpus.answers)
        if packet is None:
            return readable
        return readable & (packet.rows if packet.is_for_voting else ~corpus.kept_blind)

    @property
    def voted(self) -> Flags:
        """In any round, here or in an imported file."""
        voted = np.zeros(len(self.order), bool)
        for labels in self.labels.values():
            voted |= labels != NO_LABEL
        return voted

    @property
    def begun(self) -> Flags:
        return np.asarray(self._begun_in != _NO_ROUND)

    @property
    def fresh(self) -> Flags:
        """New to the voter, under this id and under any other that has the same text and context."""
        return self._untouched & ~self._seen

    @property
    def unfinished(self) -> Flags:
        return self._half_answered & ~self._seen

    @property
    def withheld(self) -> int:
        """How many would be asked, had other people's answers on them not been seen."""
        if not self._seen.any():
            return 0
        return int(np.count_nonzero((self._untouched | self._half_answered) & self._seen))

    @property
    def _untouched(self) -> Flags:
        known = np.zeros(len(self.order) + 1, bool)
        known[self._first_copy[self.voted | self.skipped | self._decided]] = True
        return np.asarray(self.in_scope & ~known[self._first_copy])

    @property
    def _half_answered(self) -> Flags:
        waiting = np.zeros(len(self.order), bool)
        for key, labels in self.labels.items():
            waiting |= (labels == NO_LABEL) & self.applies(key, slice(None))
        return waiting & self.begun & self.in_scope & ~self.skipped & ~self._decided

    def applies(self, key: str, rows: int | slice) -> Flags:
        """Whether the voter's own answer meets the question's condition."""
        scheme = self._corpus.scheme
        if when := scheme.require(key).when:
            wanted = scheme.require(when.question).label_keys.index(when.label)
            return np.asarray(self.labels[when.question][rows] == wanted)
        return np.asarray(True)

    def round_begun(self, row: int) -> str:
        return "" if self._begun_in[row] == _NO_ROUND else self._corpus.rounds[self._begun_in[row]]

    def one_of_each_text(self, flags: Flags) -> Ints:
        """In the voter's order."""
        rows = self.order[flags[self.order]]
        return rows[np.sort(np.unique(self._first_copy[rows], return_index=True)[1])]

    def count_texts(self, flags: Flags) -> int:
        return int(np.count_nonzero(np.bincount(self._first_copy[flags])))

    def left(self) -> Ints:
        """What there is to vote on without a cap, half-answered items first."""
        return np.concatenate([np.flatnonzero(self.unfinished), self.one_of_each_text(self.fresh)])

    def _read_chains(self, row: int) -> None:
        corpus = self._corpus
        self.skipped[row] = person_key(self._voter) in corpus.skippers(row)
        self._decided[row] = any(
            answers.own_decision(row, self._voter) for answers in corpus.answers.values()
        )

    def _read_votes(self, rows: slice) -> None:
        def within(table: VoteTable) -> VoteTable:
            if rows.stop - rows.start == len(self.order):
                return table
            return table.select(np.flatnonzero((table.row >= rows.start) & (table.row < rows.stop)))

        rounds = self._corpus.rounds
        self.votes_in_round[rows], self._begun_in[rows] = 0, _NO_ROUND
        for key, answers in self._corpus.answers.items():
            votes, labels = answers.votes, self.labels[key]
            if self._round in rounds:
                admitted = votes.admitted(within(votes.standing))
                weights = admitted.count * (admitted.round == rounds.index(self._round))
                totals = np.bincount(admitted.row - rows.start, weights, rows.stop - rows.start)
                self.votes_in_round[rows] = np.maximum(self.votes_in_round[rows], totals)
            labels[rows] = NO_LABEL
            voter = votes.voter_index(self._voter)
            if voter is not None:
                labels[(clashes := within(votes.clashes)).row[clashes.voter == voter]] = _CLASHING
                own = (everyone := within(votes.everyone)).select(everyone.voter == voter)
                labels[own.row] = own.label
                here = own.select(np.array([bool(votes.batches[at].item) for at in own.batch.tolist()], bool))
                self._begun_in[here.row] = here.round
