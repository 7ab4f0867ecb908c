"""What a log amounts to: items, votes, decisions and gold, kept up to date as entries arrive."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL, Flags, Ints
from odio_desktop.corpus.checks import Checks
from odio_desktop.corpus.current_scheme import merged_scheme, span_labels
from odio_desktop.corpus.entries import (
    FORMAT,
    Action,
    Assignment,
    Audit,
    Decision,
    Entry,
    Exclusion,
    Guide,
    ItemBatch,
    Mending,
    ModelAside,
    OptionSplit,
    PredictionBatch,
    Removal,
    Rename,
    Review,
    SetAside,
    Skip,
    SvmSettings,
    VoteBatch,
    VoterAside,
    is_asked_for,
)
from odio_desktop.corpus.gold import (
    UNDECIDED,
    Crowd,
    Status,
    crowd_margin,
    gold_rule,
    is_asked,
    lead,
    turnout,
    verdict_of,
)
from odio_desktop.corpus.items import Items
from odio_desktop.corpus.lexicon import LexiconBody
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.opinions import Opinion, gather_opinions
from odio_desktop.corpus.packet import Packet
from odio_desktop.corpus.scheme import BY_MEDIAN, NO, Question, Scheme
from odio_desktop.corpus.scheme_merging import has_labels
from odio_desktop.corpus.snapshot import ByWord, Snapshot
from odio_desktop.corpus.span_votes import SpanVotes
from odio_desktop.corpus.spans import Span, unpack_spans
from odio_desktop.corpus.split_options import inherited_votes, origins_of, split_off
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.votes import Votes, is_single_vote

# After one of these, rows, offsets and label indexes may mean something else.
_STRUCTURAL = (ItemBatch, Mending, VoteBatch, PredictionBatch, Scheme, Rename, OptionSplit, Removal)


@dataclass(frozen=True)
class Change:
    """What an action changed, so that views refresh only that."""

    entries: Sequence[Entry[Any]]  # those that came into force or, after an undo, left it
    rows: Sequence[int]
    everything: bool = False
    same_rows: bool = False  # everything was worked out again, but items and labels are as they were

    @property
    def alters_checks(self) -> bool:
        """An audit or a review came or went. It changes no gold, so it names no rows."""
        return any(isinstance(entry.body, Audit | Review) for entry in self.entries)

    @property
    def alters_lexicon(self) -> bool:
        return self.everything or any(isinstance(entry.body, LexiconBody) for entry in self.entries)

    @property
    def is_mending(self) -> bool:
        return bool(self.entries) and all(isinstance(entry.body, Mending) for entry in self.entries)

    @property
    def is_voting(self) -> bool:
        return is_voting(self.entries)


def is_voting(entries: Sequence[Entry[Any]]) -> bool:
    """Whether they are all votes or skips from the Vote screen."""
    return bool(entries) and all(is_single_vote(e) or isinstance(e.body, Skip) for e in entries)


def _fits(question: Question, entry: Entry[VoteBatch] | Entry[Decision]) -> bool:
    """Where two kinds of question have been answered under one key, one kind's work lies dormant."""
    labels = entry.body.labels if isinstance(entry.body, VoteBatch) else [entry.body.label]
    return all(label is None or label in question.label_keys for label in labels)


def _has_all(scheme: Scheme, key: str, body: VoteBatch | Decision) -> bool:
    """Whether the scheme has the question and the labels that this work names."""
    labels = body.labels if isinstance(body, VoteBatch) else [] if body.label is None else [body.label]
    if not has_labels(scheme, key, labels):
        return False
    question = scheme.require(key)
    return not question.takes_spans or span_labels([body]) <= {*question.declared.label_keys}


class QuestionState:
    """One question over all items."""

    def __init__(self, question: Question, votes: Votes, texts: Sequence[str | None], checks: Checks) -> None:
        self.question, self.votes, items = question, votes, len(texts)
        # On a span question `counts` and `gold` say only whether anything is marked.
        self.spans = SpanVotes(question, votes, texts) if question.takes_spans else None
        self.counts: Ints = votes.counted.tally(items, len(question.labels))
        self.verdict: Ints = np.full(items, UNDECIDED, np.int16)
        self.gold: Ints = np.full(items, NO_LABEL, np.int16)
        self.status: Ints = np.full(items, Status.UNVOTED, np.int8)
        self.decisions: dict[int, list[Entry[Decision]]] = {}  # standing, dormant ones too, by row
        # Of those decisions that had a suggestion: by author, mode and whether it matched.
        self.suggestion_hits: Counter[tuple[str, str, bool]] = Counter()
        self._deciders: dict[str, Flags] = {}  # by author
        self.opinions: dict[str, Opinion] = {}  # by model
        self.models_off: set[str] = set()
        self.checks = checks
        self.svm = SvmSettings()
        # On an option that was split off: the `counts` of the one that the voters were first asked about.
        self.origin_counts: Ints | None = None

    def recounted(self, row: int) -> "QuestionState":
        """After an item's votes have changed. A new object, so that what was cached for this one lapses."""
        own, fresh = self.votes.on_item(row), copy(self)
        self.counts[row] = np.bincount(own.label, own.count, len(self.question.labels))
        if self.spans:
            self.spans.recount(row)
        for cached in ("ambiguous", "tied", "leading", "fixed_counts", "word_votes"):
            vars(fresh).pop(cached, None)
        return fresh

    def crowd(self, rows: Ints | slice = slice(None)) -> Crowd:
        if self.spans is None:
            crowd = Crowd.of(self.question, counts := self.counts[rows])
            if self.origin_counts is None:
                return crowd
            # Those who ticked the origin have no vote here, and the lead must hold whatever they meant.
            silent = (turnout(self.origin_counts[rows]) - turnout(counts)).clip(0)
            return crowd._replace(settled=crowd.settled & (lead(counts) - silent >= self.question.margin))
        voted = turnout(self.counts[rows]) > 0
        return Crowd(np.where(self.spans.marked[rows], 0, 1), self.spans.settled[rows], voted)

    def gold_spans(self, row: int) -> list[Span] | None:
        """None where a span question has no gold."""
        if self.spans is None or self.gold[row] == NO_LABEL:
            return None
        if self.status[row] == Status.EXPERT:
            return unpack_spans(self.decisions[row][0].body.spans)
        return self.spans[row].majority

    @cached_property
    def leading(self) -> Ints:
        """The label that the votes favour. It means nothing where they are `tied`, or there are none."""
        return self.crowd().label

    @cached_property
    def ambiguous(self) -> Flags:
        """By votes alone, decided or not."""
        crowd = self.crowd()
        return crowd.voted & ~crowd.settled

    @cached_property
    def tied(self) -> Flags:
        """The votes favour no label: on a span question, on some word."""
        if self.spans is None:
            return np.asarray((turnout(self.counts) > 0) & (crowd_margin(self.question, self.counts) <= 0))
        found = np.zeros(len(self.gold), bool)
        found[[row for row, text in self.spans.voted.items() if not lead(text.counts).all()]] = True
        return found

    @cached_property
    def fixed_counts(self) -> Ints:
        """A copy that no later vote changes. Snapshots share it, so nothing may write to it."""
        return self.counts.copy()

    @cached_property
    def word_votes(self) -> ByWord | None:
        """As `fixed_counts`, for each word on a span question."""
        if self.spans is None:
            return None
        return ByWord.of_votes(len(self.gold), {row: text.counts for row, text in self.spans.voted.items()})

    @property
    def decided_spans(self) -> dict[int, str]:
        """Packed, by row, where they are the gold."""
        rows = np.flatnonzero(self.status == Status.EXPERT.value).tolist() if self.spans else []
        return {row: self.decisions[row][0].body.spans for row in rows}

    @property
    def tolerance(self) -> int | None:
        """How many steps off is a near miss. None unless the question is settled by the median."""
        return self.question.tolerance if self.question.rule == BY_MEDIAN else None

    @property
    def awaiting_audit(self) -> Flags:
        return self.checks.unaudited & is_asked(self.status)

    @property
    def awaiting_review(self) -> Flags:
        return self.checks.unreviewed & is_asked(self.status)

    def set_decisions(self, row: int, standing: list[Entry[Decision]]) -> None:
        self.verdict[row] = verdict_of(self.question, standing)
        for step, entries in ((-1, self.decisions.get(row, [])), (1, standing)):
            for entry in entries:
                if entry.author not in self._deciders:
                    self._deciders[entry.author] = np.zeros(len(self.gold), bool)
                self._deciders[entry.author][row] = step > 0
                body = entry.body
                if entry.question == self.question.key and None not in (body.suggestion, body.label):
                    self.suggestion_hits[entry.author, body.mode, body.matches_suggestion] += step
        if standing:
            self.decisions[row] = standing
        else:
            self.decisions.pop(row, None)

    def decided_by(self, author: str) -> Flags:
        """The items that have an `own_decision`."""
        found, person = np.zeros(len(self.gold), bool), person_key(author)
        for name, decided in self._deciders.items():
            if person_key(name) == person:
                found |= decided
        return found

    def own_decision(self, row: int, author: str) -> Entry[Decision] | None:
        person = person_key(author)
        own = [entry for entry in self.decisions.get(row, ()) if person_key(entry.author) == person]
        return own[-1] if own else None

    def snapshot(self) -> Snapshot:
        return Snapshot(
            question=self.question.key,
            labels=self.question.label_keys,
            votes=self.fixed_counts,
            gold=self.gold.astype(np.int64),
            by_expert=self.status == Status.EXPERT.value,
            asked=is_asked(self.status) & ~self.checks.held_out,
            ballots=self.votes.ballots,
            svm=self.svm,
            tolerance=self.tolerance,
            option=self.question.option.title if self.question.is_option else "",
            words=self.word_votes,
            spans=self.decided_spans,
            opinions={
                name: replace(each, reasons={})
                for name, each in self.opinions.items()
                if name not in self.models_off
            },
        )


class Corpus:
    """Everything that follows from a log: the items, the scheme and each question's state."""

    def __init__(self, entries: Iterable[Entry[Any]] = (), packet: str = "", format: int = FORMAT) -> None:
        """`packet` is the id of the assignment that this copy was made for.

        An older `format` reads the log as that Odio did, for the releases that it froze.
        """
        self.log, self.packet_id, self.format = Log(entries, format), packet, format
        self._rebuild()

    def begin(self, author: str) -> Action:
        return Action(author, self.log.top_rank, self.log.mendings.in_force)

    def apply(self, entries: Sequence[Entry[Any]]) -> Change:
        self.log.extend(entries)
        affected = self.log.affected(entries)
        restructured = any(self._restructures(entry) for entry in affected)
        votes = [entry for entry in affected if isinstance(entry.body, VoteBatch)]
        if votes and not self.log.is_live(votes[0]):
            votes.reverse()  # the options of one vote are taken out from the last
        voted = {entry.question for entry in votes}
        if (
            restructured
            or any((key in voted) != (origin.key in voted) for key, origin in self._origins.items())
            or any(isinstance(entry.body, VoterAside | ModelAside | SvmSettings) for entry in affected)
            or not all(map(self._take_vote, votes))
        ):
            items, scheme = self.items, self.scheme
            self._rebuild()
            self.items.inherit(items)
            same_rows = not restructured and (items.ids, scheme) == (self.items.ids, self.scheme)
            return Change(affected, (), everything=True, same_rows=same_rows)
        for key in {e.question for e in affected if isinstance(e.body, Audit | Review)} & self.answers.keys():
            self.answers[key].checks = Checks(self.log, key, self.items.rows)
        for entry in filter(is_asked_for, affected):
            if state := self.answers.get(entry.question):
                state.opinions = gather_opinions(
                    [entry.body], state.question, self.items.rows, state.opinions
                )
        rows = sorted({self._read_chain(type(e.body), e.item, e.question) for e in affected if e.item})
        self._apply_gold_rule(np.array(rows, np.int64))
        return Change(affected, rows)

    def answers_to(self, key: str | None = None) -> QuestionState:
        """The first question's for None."""
        return self.answers[self.scheme.require(key).key]

    def answered_with(self, key: str) -> list[QuestionState]:
        """The question with this key or, if it is an option, all options of its tick-all question."""
        return [self.answers[part.key] for part in self.answers[key].question.declared.parts]

    @property
    def awaiting_audit(self) -> Flags:
        """On any question, since one question's votes can give away another's."""
        waiting = np.zeros(len(self.items), bool)
        for answers in self.answers.values():
            if answers.checks.audits:
                waiting |= answers.awaiting_audit
        return waiting

    @property
    def kept_blind(self) -> Flags:
        """The items whose evidence no list, order or screen may give away."""
        return self.awaiting_audit | self.packet.blind if self.packet else self.awaiting_audit

    def blind_in_packet(self, row: int) -> bool:
        return self.packet is not None and bool(self.packet.blind[row])

    def audit_question(self, row: int) -> str | None:
        """The question on which an audit waits for this item."""
        for key, answers in self.answers.items():
            if answers.checks.unaudited[row] and is_asked(answers.status[row]):
                return key
        return None

    @property
    def guide(self) -> Entry[Guide] | None:
        standing = self.log.standing(Guide)
        return standing[-1] if standing else None

    @property
    def guide_versions(self) -> list[Entry[Guide]]:
        """Those that people saved, undone ones too, so that a version keeps its number."""
        return self.log.chain(Guide)

    def exclusion(self, row: int) -> Entry[Exclusion] | None:
        standing = self.log.standing(Exclusion, self.items.ids[row])
        return next((entry for entry in standing if entry.body.on), None)

    def skippers(self, row: int) -> set[str]:
        """By `person_key`."""
        return {person_key(entry.author) for entry in self.log.standing(Skip, self.items.ids[row])}

    def _take_vote(self, entry: Entry[VoteBatch]) -> bool:
        """Add or take out one vote, if it is the log's last and bears on nothing else. If not, False."""
        batch, row, answers = entry.body, self.items.rows[entry.item], self.answers.get(entry.question)
        if answers is None or not _has_all(self._saved_scheme, entry.question, batch):
            return False
        if self._round_openers.get(batch.round, entry) is entry and self.log.subjects(Removal):
            return False  # the round may have its place from a removed import
        cast, last = answers.votes.cast_by(batch.voters[0], row), self._batches[-1] if self._batches else None
        if self.log.is_live(entry):
            if cast or (last and entry.rank <= last.rank):
                return False
            self._batches.append(entry)
            if self._round_openers.setdefault(batch.round, entry) is entry:
                self.rounds.append(batch.round)
            answers.votes.push(entry)
        else:
            if entry is not last or cast > 1 or entry.item in self.items.kept:
                return False
            self._batches.pop()
            if self._round_openers[batch.round] is entry:
                del self._round_openers[self.rounds.pop()]
            answers.votes.pop()
        self.answers[entry.question] = answers.recounted(row)
        return True

    def _restructures(self, entry: Entry[Any]) -> bool:
        if is_asked_for(entry):
            return not self.log.is_live(entry)
        if is_single_vote(entry):
            return entry.item not in self.items.rows
        if isinstance(entry.body, _STRUCTURAL) or (entry.item and entry.item not in self.items.rows):
            return True
        is_live = self.log.is_live(entry)
        if not is_live and isinstance(entry.body, Decision | Exclusion) and entry.item in self.items.kept:
            return True
        if not isinstance(entry.body, Decision):
            return False
        if entry.item in self.items.removed_texts:
            return True
        # A redo can bring back a label that the scheme has dropped, and an undo can end its last use.
        return not _has_all(self.scheme if is_live else self._saved_scheme, entry.question, entry.body)

    def _rebuild(self) -> None:
        merged = merged_scheme(self.log)
        self.scheme, self.scheme_clashes = merged.scheme.expanded, merged.clashes
        # Any other label is in force only for as long as some work uses it.
        self._saved_scheme = merged_scheme(self.log, {}).scheme.expanded
        saved = self.log.get(self.packet_id)
        own_part = self.log.read(saved) if saved and isinstance(saved.body, Assignment) else None
        self.items = Items(self.log, set().union(*own_part.body.items.values()) if own_part else set())
        size = len(self.items)
        self.excluded: Flags = np.zeros(size, bool)
        self.set_aside: Flags = np.zeros(size, bool)
        self.skips: Ints = np.zeros(size, np.int64)  # how many people skipped each item
        batches = self._batches = self.log.live(VoteBatch)
        self._round_openers: dict[str, Entry[VoteBatch]] = {}
        for entry in batches:
            self._round_openers.setdefault(entry.body.round, entry)
        # A round keeps its place when its first file is removed or read again.
        opened = (e for e in self.log.of_kind(VoteBatch) if self.log.is_live(e) or self.log.is_removed(e))
        self.rounds = [r for r in dict.fromkeys(e.body.round for e in opened) if r in self._round_openers]
        self._origins = origins_of(self.log, self.scheme)
        self.answers: dict[str, QuestionState] = {}
        # An origin's votes are needed first.
        for key in [*(key for key in self.scheme.keys if key not in self._origins), *self._origins]:
            question = self.scheme.require(key)
            own = [entry for entry in batches if entry.question == question.key and _fits(question, entry)]
            votes = Votes(self.log, own, question, self.items.rows, self.rounds)
            if origin := self.answers[self._origins[key].key] if key in self._origins else None:
                noes = inherited_votes(origin.votes, votes, size)
                votes = Votes(self.log, [*noes, *own], question, self.items.rows, self.rounds)
            checks = Checks(self.log, question.key, self.items.rows)
            answers = self.answers[question.key] = QuestionState(question, votes, self.items.texts, checks)
            if origin:
                answers.origin_counts = (
                    origin.counts if origin.origin_counts is None else origin.origin_counts
                )
            predicted = (e.body for e in self.log.live(PredictionBatch) if e.question == question.key)
            answers.opinions = gather_opinions(predicted, question, self.items.rows)
            answers.models_off = {e.body.model for e in self.log.standing(ModelAside) if e.body.on}
            if adopted := self.log.standing(SvmSettings, "", question.key):
                self.answers[question.key].svm = adopted[-1].body
        self.answers = {key: self.answers[key] for key in self.scheme.keys}
        self.packet = Packet(own_part, self.answers, self.items.rows) if own_part else None
        for kind in (Decision, Exclusion, SetAside, Skip):
            for item, key in self.log.subjects(kind):
                if item in self.items.rows and (not key or key in self.answers):
                    self._read_chain(kind, item, key)
        self._apply_gold_rule(np.arange(size))

    def _read_chain(self, kind: type, item: str, key: str) -> int:
        row = self.items.rows[item]
        if kind is Exclusion:
            self.excluded[row] = self.exclusion(row) is not None
        elif kind is SetAside:
            self.set_aside[row] = any(entry.body.on for entry in self.log.standing(SetAside, item))
        elif kind is Skip:
            self.skips[row] = len(self.skippers(row))
        elif kind is Decision or (kind is VoteBatch and key in self._origins):
            answers = self.answers[key]
            standing = [e for e in self.log.standing(Decision, item, key) if _fits(answers.question, e)]
            answers.checks.update(self.log, row, item, key)
            if self.packet:
                self.packet.update(self.log, row, item, key)
            answers.set_decisions(row, standing or self._inherited_decisions(key, row))
            for new in split_off(self._origins, key):
                self._read_chain(Decision, item, new)
        return row

    def _inherited_decisions(self, key: str, row: int) -> list[Entry[Decision]]:
        """The origin's, if they say no or undecidable. One after the split gives way to a voter's tick."""
        if (origin := self._origins.get(key)) is None:
            return []
        standing = self.answers[origin.key].decisions.get(row, [])
        if {entry.body.label for entry in standing} not in ({NO}, {None}):
            return []
        return [
            entry for entry in standing if entry.rank < origin.rank or not self.answers[key].counts[row, 0]
        ]

    def _apply_gold_rule(self, rows: Ints) -> None:
        # A scheme lists a parent before the questions that depend on it.
        for answers in self.answers.values():
            when = answers.question.when
            met = np.ones(len(rows), bool)
            if when:
                parent = self.answers[when.question]
                met = parent.gold[rows] == parent.question.label_keys.index(when.label)
            answers.gold[rows], answers.status[rows] = gold_rule(
                answers.crowd(rows), answers.verdict[rows], self.excluded[rows], met
            )
