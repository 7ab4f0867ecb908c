"""One voter at work: the tweet on screen, the active question and the counters. It shows no evidence."""

from dataclasses import dataclass

import numpy as np

from odio_desktop.adjudication.question_view import LabelView, QuestionView
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.arrays import NO_LABEL, Flags
from odio_desktop.corpus.entries import FIRST_ROUND, Skip, VoteBatch
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.state import Change, Corpus
from odio_desktop.corpus.text import person_key, tidy_name
from odio_desktop.corpus.votes import single_vote
from odio_desktop.project.project import Project
from odio_desktop.queue.voter_record import VoterRecord
from odio_desktop.teamwork.packets import new_round

DEFAULT_CAP, HIGHEST_CAP = 5, 1000


@dataclass(frozen=True)
class Counters:
    """All in tweets, however many questions each has."""

    voted: int
    skipped: int
    left: int
    at_cap: int
    withheld: int = 0  # since other people's answers on them have been seen


class VotingState:
    """One voter at work: the tweet on screen, the active question and the counters."""

    def __init__(self, project: Project, voter: str, cap: int = DEFAULT_CAP) -> None:
        self.project, self.voter = project, voter
        self.row: int | None = None
        self.question: Question | None = None
        self._item: str | None = None
        self._round_here = ""
        self.seen: set[str] = set()  # the items whose evidence another screen has shown; see `reload`
        self.choose(cap)

    @property
    def corpus(self) -> Corpus:
        return self.project.corpus

    @property
    def in_packet(self) -> bool:
        """A packet for voting fixes the tweets and the round, and has no cap."""
        return self.corpus.packet is not None and self.corpus.packet.is_for_voting

    @property
    def latest_round(self) -> str:
        return self.corpus.rounds[-1] if self.corpus.rounds else FIRST_ROUND

    @property
    def new_round(self) -> str:
        return new_round(self.corpus)

    @property
    def round(self) -> str:
        """Where the next vote goes. A tweet is finished in the round in which it was begun."""
        return self._round_here or self.chosen_round

    @property
    def has_started(self) -> bool:
        return bool((self._record.begun | self._record.skipped).any())

    @property
    def counters(self) -> Counters:
        record, at_cap = self._record, self._at_cap
        return Counters(
            voted=int(np.count_nonzero(record.voted)),
            skipped=int(np.count_nonzero(record.skipped)),
            left=int(np.count_nonzero(record.unfinished)) + record.count_texts(record.fresh & ~at_cap),
            at_cap=int(np.count_nonzero(at_cap & record.in_scope)),
            withheld=record.withheld,
        )

    def choose(self, cap: int, round_name: str = "") -> None:
        """Without a name, the round is the latest."""
        if not 1 <= cap <= HIGHEST_CAP:
            raise user_error(
                "The cap is a number of votes from 1 to {highest_cap:,}.", highest_cap=HIGHEST_CAP
            )
        self.cap, self._wanted_round = cap, tidy_name(round_name)
        self.reload()

    def reload(self) -> None:
        """Read everything again, and stay on the same tweet if it is still to be voted on."""
        packet = self.corpus.packet
        fixed = packet.assignment.round if packet and self.in_packet else ""
        self.chosen_round = fixed or self._wanted_round or self.latest_round
        self._record = VoterRecord(self.corpus, self.voter, self.chosen_round, self.seen)
        self.row = None if self._item is None else self.corpus.items.rows.get(self._item)
        self._move_on()

    def vote(self, label: str, detail: str = "") -> Change:
        """Save, then move to the next question that applies, or else the next tweet."""
        assert self._item is not None and self.question
        action, label = begin_as(self.corpus, self.voter), self.question.require_label(label)
        vote = single_vote(self.round, self._item, action.author, label, detail.strip())
        action.add(vote, item=self._item, question=self.question.key)
        return self.follow(self.project.commit(action.entries))

    def skip(self) -> Change:
        """The answers already given on the tweet stay."""
        assert self._item is not None
        action = begin_as(self.corpus, self.voter)
        action.add(Skip(), item=self._item)
        return self.follow(self.project.commit(action.entries))

    def follow(self, change: Change) -> Change:
        """Keep up with a change. If it undid a vote or a skip of the voter's, go back to that tweet."""
        if change.everything or len(change.rows) > 1:
            self.reload()
        else:
            for row in change.rows:
                self._record.update(row)
            self._move_on()
        last = change.entries[-1] if change.is_voting else None
        if last and person_key(last.author) == person_key(self.voter) and not self.corpus.log.is_live(last):
            place = self.corpus.items.rows.get(last.item)
            if place is not None and (self._record.fresh | self._record.unfinished)[place]:
                self._arrive(place)
                if isinstance(last.body, VoteBatch):
                    self._round_here = last.body.round
        return change

    def view(self, question: Question) -> QuestionView:
        """Only the voter's own answers get in here."""
        assert self.row is not None
        if self.question and question.key == self.question.key:
            return QuestionView(True, True, labels=(LabelView(),) * len(question.labels))
        if (own := self._record.labels[question.key][self.row]) >= 0:
            return QuestionView(True, summary=f"✓ {tr('You')}: {question.labels[own].title}")
        if question.when and not self._record.applies(question.key, self.row):
            parent = self.corpus.scheme.require(question.when.question)
            return QuestionView(
                summary=tr("Asked if you answer {title}", title=parent.label(question.when.label).title)
            )
        return QuestionView(True)

    def details_given(self, question: Question) -> list[str]:
        """The voter's own free texts: other people's would be a hint."""
        batches, person = self.corpus.answers[question.key].votes.batches, person_key(self.voter)
        written = (entry for entry in batches if entry.item and entry.body.details)
        return sorted({t for e in written if person_key(e.author) == person for t in e.body.details.values()})

    @property
    def _at_cap(self) -> Flags:
        return np.asarray((self._record.votes_in_round >= self.cap) & (not self.in_packet))

    def _move_on(self) -> None:
        record = self._record
        unfinished = record.unfinished
        offered = unfinished if unfinished.any() else record.fresh & ~self._at_cap
        if self.row is not None and offered[self.row]:
            self._arrive(self.row)
            return
        # The turn follows from the log, so that it holds across an undo or a restart.
        wants_started = np.count_nonzero(record.begun | record.skipped) % 2 == 0
        in_turn = offered & ((record.votes_in_round > 0) == wants_started)
        ordered = (in_turn if in_turn.any() else offered)[record.order]
        self._arrive(int(record.order[ordered.argmax()]) if ordered.any() else None)

    def _arrive(self, row: int | None) -> None:
        self.row, self._item, self.question, self._round_here = row, None, None, ""
        if row is not None:
            record = self._record
            self._item, self._round_here = self.corpus.items.ids[row], record.round_begun(row)
            self.question = next(
                question
                for question in self.corpus.scheme.questions
                if record.labels[question.key][row] == NO_LABEL and record.applies(question.key, row)
            )
