"""One voter at work: the tweet on screen, the active question and the counters. It shows no evidence."""

from dataclasses import dataclass

import numpy as np

from odio_desktop.adjudication.answer_drafts import AnswerDrafts, Draft, SpanDraft, TickDraft
from odio_desktop.adjudication.card_views import QuestionView, without_evidence
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.answers import span_answer
from odio_desktop.corpus.arrays import NO_LABEL, Flags
from odio_desktop.corpus.entries import FIRST_ROUND, Skip, VoteBatch
from odio_desktop.corpus.scheme import NO, PICK_ONE, YES, Question
from odio_desktop.corpus.spans import Units
from odio_desktop.corpus.state import Change, Corpus
from odio_desktop.corpus.text import person_key, tidy_name
from odio_desktop.corpus.titles import answers_title, condition_title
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
        self._round_here, self.answer_drafts = "", AnswerDrafts()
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
        return self._cast({self.question.key: (self.question.require_label(label), detail.strip())})

    @property
    def draft(self) -> Draft | None:
        """The ticks or spans on screen. None where one key answers."""
        if self._item is None or self.question is None or self.question.declared.kind == PICK_ONE:
            return None
        return self.answer_drafts.get(self._item, self.question, self._new_draft, blind=True)

    def save_draft(self) -> Change:
        """As `vote`. An option that is left unticked gets a no."""
        draft = self.draft
        assert draft and self.question
        if isinstance(draft, SpanDraft):
            answer = span_answer(draft.spans)
            return self._cast({self.question.key: (answer.label or "", answer.spans)})
        labels = {p.key: YES if p.option.key in draft.ticked else NO for p in self.question.declared.parts}
        return self._cast({key: (label, "") for key, label in labels.items() if label != self._own(key)})

    def _cast(self, votes: dict[str, tuple[str, str]]) -> Change:
        item, question, action = self._item, self.question, begin_as(self.corpus, self.voter)
        assert item is not None and question
        for key, vote in votes.items():
            action.add(single_vote(self.round, item, action.author, *vote), item=item, question=key)
        change = self.project.commit(action.entries)
        self.answer_drafts.forget(item, question)
        return self.follow(change)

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
        scheme = self.corpus.scheme
        if self.question and question.declared.key == self.question.declared.key:
            text = self.corpus.items.texts[self.row] or ""
            return without_evidence(self.question, self.draft, text)
        parts = scheme.parts(question.declared.key)
        if own := [(part.key, label, "") for part in parts if (label := self._own(part.key))]:
            return QuestionView(True, summary=f"✓ {tr('You')}: {answers_title(scheme, own)}")
        if (when := parts[0].when) and not self._record.applies(parts[0].key, self.row):
            return QuestionView(
                summary=tr("Asked if you answer {title}", title=condition_title(scheme, when))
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

    def _own(self, key: str) -> str | None:
        index = self._record.labels[key][self.row]
        return self.corpus.answers[key].question.label_keys[index] if index >= 0 else None

    def _new_draft(self) -> Draft:
        assert self.question and self.row is not None
        if self.question.takes_spans:
            return SpanDraft(Units(self.corpus.items.texts[self.row] or ""), ())
        return TickDraft(p.option.key for p in self.question.declared.parts if self._own(p.key) == YES)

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
        self.answer_drafts.forget_unchanged()
        if row is not None:
            record = self._record
            self._item, self._round_here = self.corpus.items.ids[row], record.round_begun(row)
            self.question = next(
                question
                for question in self.corpus.scheme.questions
                if record.labels[question.key][row] == NO_LABEL and record.applies(question.key, row)
            )
