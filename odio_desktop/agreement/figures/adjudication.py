"""What the log says of the adjudication: who decided, how the tweets were picked, and what was in view."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from odio_desktop.agreement.live import unit_of
from odio_desktop.agreement.tallies import tolerance_of
from odio_desktop.common.language import number, tr, tr_n
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import ASSISTED, BLIND, BULK, DEMO_AUTHOR, IMPORTED, Decision, Entry
from odio_desktop.corpus.gold import Status, is_asked, is_decided
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key, tweets
from odio_desktop.corpus.tick_all import AnyState, parts_of, voted_rows, with_a_lead
from odio_desktop.queue.orders import ORDERS

# By the queue's filters and orders, as a decision's `picked_by` names them.
_POOLS = {
    "packet": tr("from packets dealt to the adjudicators"),
    "open": tr("from those that the crowd left unsettled"),
    "to_check": tr("from the unsettled ones and some settled ones"),
    "suspect": tr("from the undecided ones with votes, settled or not"),
    "likely_error": tr("from settled ones that a model doubted"),
    "spot_check": tr("at random from the settled ones, as a spot check"),
    "ties": tr("from the crowd’s ties"),
    "conflicts": tr("from those with conflicting decisions"),
    "overruling": tr("from those where one decision had overruled another"),
    "unvoted": tr("from those without votes"),
    "model_disagrees": tr("from those where a model disagreed with the gold label"),
    "swearing": tr("from those where a model’s answer rested on swearing"),
    "inconsistent": tr("from duplicates with different gold labels"),
    "audit": tr("at random, for an audit"),
    "review": tr("from those reopened for review"),
    "set_aside": tr("from those set aside for later"),
    "decided": tr("from those already decided on some question"),
    "excluded": tr("from those once excluded"),
    "all": tr("from the whole corpus"),
    "search": tr("from those that a search found"),
    "picked": tr("from those behind a chart or a table"),
}
# What an order amounts to among tweets that have no leading label.
_WITHOUT_A_LEAD = {
    ("ties", "corrections"): "uncertain",
    ("unvoted", "corrections"): "uncertain",
    ("unvoted", "disagreement"): "file",
}
_SIGHTS = {  # by whether there were votes, and a suggestion
    (True, True): tr("with the votes and a model’s suggestion in view"),
    (True, False): tr("with the votes in view, but no suggestion"),
    (False, True): tr("with a model’s suggestion in view, but no votes"),
    (False, False): tr("with no votes or suggestion to see"),
}


@dataclass(frozen=True)
class _Picking:
    words: str
    as_likely_error: bool = False


def decisions_in_force(answers: AnyState) -> list[Entry[Decision]]:
    """A tweet has several where people agreed."""
    rows, parts = np.flatnonzero(is_decided(answers.status)).tolist(), parts_of(answers)
    return [e for row in rows for e in _as_given([part.decisions.get(row, ()) for part in parts])]


def _as_given(by_part: Sequence[Iterable[Entry[Decision]]]) -> list[Entry[Decision]]:
    """One for the options that a person saved together."""
    if len(by_part) == 1:
        return [*by_part[0]]
    together = {(e.action, person_key(e.author)): e for entries in by_part for e in entries}
    return sorted(together.values(), key=lambda entry: entry.rank)


def _overruled(answers: AnyState, rows: Ints) -> Flags:
    """Whether the gold is not what the votes favour, on any option or word."""
    first = parts_of(answers)[0]
    if first.spans is None:
        return np.asarray(
            np.any([each.gold[rows] != each.leading[rows] for each in parts_of(answers)], axis=0)
        )
    texts = ((first.spans[row], first.gold_spans(row) or ()) for row in rows.tolist())
    return np.array([(text.units.under(gold) != text.is_marked).any() for text, gold in texts], bool)


def made_in_window(decision: Decision) -> bool:
    """`odio decide` and programs also record the suggestion and count as assisted, but show nothing."""
    return bool(decision.picked_by)


class Adjudication:
    """How one question was adjudicated, in sentences for a paper."""

    def __init__(self, corpus: Corpus, answers: AnyState) -> None:
        self._corpus, self._answers, self._parts = corpus, answers, parts_of(answers)
        self._voted, keys = voted_rows(answers), [part.question.key for part in self._parts]
        every = decisions_in_force(answers)
        self._in_force = [entry for entry in every if entry.author != DEMO_AUTHOR]
        # Replaced decisions too: their authors took part, and the first tells how the tweet came up.
        self._histories = {
            e.item: _as_given([self._history(e.item, key) for key in keys]) for e in self._in_force
        }
        self._of_the_demo = len({entry.item for entry in every} - self._histories.keys())
        self._rows = np.array([corpus.items.rows[item] for item in self._histories], np.int64)
        audited = {item for part in self._parts for entry in part.checks.audits for item in entry.body.items}
        self._pickings = [
            _Picking(_POOLS["audit"]) if item in audited else self._picking(history[0])
            for item, history in self._histories.items()
        ]
        self.people = len({person_key(e.author) for history in self._histories.values() for e in history})

    def sentences(self) -> list[str]:
        demo = tr(
            "The demo came with model-labelled decisions on {tweets}.", tweets=tweets(self._of_the_demo)
        )
        own = [*self._who(), self._how_picked(), *self._in_view(), *self.overruling()] if self.people else []
        return [demo, *own] if self._of_the_demo else own

    def overruling(self) -> list[str]:
        answers, rows = self._answers, self._rows
        has_lead = with_a_lead(answers) & is_asked(answers.status)
        compared = has_lead[rows] & (answers.status[rows] == Status.EXPERT)
        if not compared.any():
            return []
        changed = compared & _overruled(answers, rows)
        count = tr_n(
            int(compared.sum()),
            "Adjudication overruled the crowd on {changed:,} of the {n:,} tweet that it labelled and that "
            "had a leading label.",
            "Adjudication overruled the crowd on {changed:,} of the {n:,} tweets that it labelled and that "
            "had a leading label.",
            changed=int(changed.sum()),
        )
        if (unit := unit_of(answers.question)) != "item":
            count += " " + (
                tr("Any changed option counts.") if unit == "set" else tr("Any changed word counts.")
            )
        elif tolerance_of(answers.question):
            count += " " + tr("Any label other than the median counts, however near.")
        if has_lead[rows].sum() == has_lead.sum():
            return [count, tr("Every tweet with a leading label was adjudicated.")]
        if suspects := sum(self._pickings[place].as_likely_error for place in np.flatnonzero(compared)):
            caveat = tr(
                "A model picked {suspects:,} of these in a search for errors, so the count is no estimate of "
                "the crowd’s error rate in the corpus.",
                suspects=suspects,
            )
            return [count, caveat]
        return [count, tr("That count is no estimate of the crowd’s error rate in the corpus.")]

    def _history(self, item: str, question: str) -> list[Entry[Decision]]:
        log = self._corpus.log
        return [e for e in log.chain(Decision, item, question) if log.is_live(e) and e.author != DEMO_AUTHOR]

    def _who(self) -> list[str]:
        decided = tweets(len(self._histories))
        imported = {e.body.mode == IMPORTED for history in self._histories.values() for e in history}
        sentences = [
            tr_n(
                self.people,
                "Decisions on {tweets} were imported, credited to one adjudicator.",
                "Decisions on {tweets} were imported, credited to {n:,} adjudicators.",
                tweets=decided,
            )
            if all(imported)
            else tr_n(
                self.people,
                "One person adjudicated {tweets}.",
                "In all, {n:,} people adjudicated {tweets}.",
                tweets=decided,
            )
        ]
        if self.people > 1:
            shared = sum(len({person_key(e.author) for e in each}) > 1 for each in self._histories.values())
            sentences.append(
                tr("More than one of them answered on {shared:,} of those.", shared=shared)
                if shared
                else tr("Each tweet was decided by one of them alone.")
            )
        if any(imported):
            sentences.append(tr("An imported name counts as one person, though it may stand for several."))
        return sentences

    def _how_picked(self) -> str:
        ways = Counter(picking.words for picking in self._pickings)
        if len(ways) > 1:
            return tr("The tweets were picked as follows: {ways}.", ways=counted(ways))
        return tr_n(
            ways.total(), "The tweet was picked {how}.", "The tweets were picked {how}.", how=next(iter(ways))
        )

    def _picking(self, first: Entry[Decision]) -> _Picking:
        mode, (pool, _, order) = first.body.mode, first.body.picked_by.partition("/")
        if mode == IMPORTED:
            return _Picking(tr("outside Odio, in a way that is not recorded"))
        if pool not in _POOLS:
            return _Picking(tr("as a batch") if mode == BULK else tr("in a way that is not recorded"))
        if pool == "packet" and mode == BLIND:
            order = "random"  # a packet shuffles its blind tweets, whatever order is chosen
        elif order in ORDERS and ORDERS[order].needs_model and not self._had_a_model(first):
            order = "disagreement"  # the queue's order until a model is trained
        order = _WITHOUT_A_LEAD.get((pool, order), order)
        how = tr("as a batch") if mode == BULK else ORDERS[order].in_methods if order in ORDERS else ""
        by_model = pool in ("model_disagrees", "likely_error") or (order == "corrections" and mode != BULK)
        among = _POOLS[pool]
        if pool in ("open", "ties") and not self._voted[self._corpus.items.rows[first.item]]:
            among = tr("{among} on another question", among=among)
        return _Picking(f"{among}, {how}" if how else among, by_model)

    def _had_a_model(self, first: Entry[Decision]) -> bool:
        """On any question, since a tweet that one question brings up is then asked the others."""
        return first.body.suggestion is not None or any(
            entry.body.suggestion is not None and entry.body.picked_by == first.body.picked_by
            for key in self._corpus.answers
            for entry in self._history(first.item, key)
            if entry.rank < first.rank
        )

    def _in_view(self) -> list[str]:
        first_vote: dict[str, int] = {}
        for batch in (batch for part in self._parts for batch in part.votes.batches):
            for item in self._histories.keys() & batch.body.items:
                first_vote.setdefault(item, batch.rank)
        ways = Counter(_sight(e.body, first_vote.get(e.item, e.rank) < e.rank) for e in self._in_force)
        sentences = [
            tr(
                "The {n:,} decisions in force on them were made as follows: {ways}.",
                n=ways.total(),
                ways=counted(ways),
            )
            if len(ways) > 1
            else tr_n(
                ways.total(),
                "The final decision was made {how}.",
                "All final decisions were made {how}.",
                how=next(iter(ways)),
            )
        ]
        decisions = [entry.body for entry in self._in_force]
        if any(part.opinions for part in self._parts) and any(
            decision.mode in (ASSISTED, BULK) for decision in decisions
        ):
            sentences.append(
                tr("An outside model’s answers were at hand, and may have been seen unless deciding blind.")
            )
        if softened := len({entry.item for entry in self._in_force if entry.body.softened}):
            sentences.append(tr("The swearing was softened or masked on {tweets}.", tweets=tweets(softened)))
        return sentences


def _sight(decision: Decision, had_votes: bool) -> str:
    if decision.mode == BLIND:
        return tr("blind to votes and suggestions")
    if decision.mode == IMPORTED:
        return tr("outside Odio, with no record of what was in view")
    if decision.mode == BULK:
        return tr("in bulk, without blinding")
    if not made_in_window(decision):
        return tr("by a command or a program, with no record of what was in view")
    return _SIGHTS[had_votes, decision.suggestion is not None]


def counted(ways: Mapping[str, int]) -> str:
    ranked = sorted(ways.items(), key=lambda way: (-way[1], way[0]))
    return "; ".join(f"{number(count)} {words}" for words, count in ranked)
