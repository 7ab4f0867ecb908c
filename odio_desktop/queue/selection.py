"""Which items to look at, and in what order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import VoteBatch
from odio_desktop.corpus.gold import Status, is_asked, is_decided, is_open
from odio_desktop.corpus.overruling import overruling
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning.predictions import Predictions, PredictionsByKey
from odio_desktop.queue.orders import DEFAULT_ORDER, require_order
from odio_desktop.queue.rankings import rank, ranked, ranked_by_options
from odio_desktop.queue.suspects import SPOT_CHECK, likely_errors, mixed_in, spot_checks, why_listed

DEFAULT_FILTER = "to_check"  # the window's


@dataclass(frozen=True)
class Filter:
    """A rule for which items are listed."""

    title: str
    test: Callable[[Corpus, QuestionState, Prediction | None], Flags]
    empty: str
    reveals_evidence: bool = False
    is_work: bool = False  # a list to get through, rather than one to browse
    shows_audit: bool = False  # any other filter would give away something about tweets that are kept blind
    own_order: str = ""  # if it follows none of the orders, what it follows
    checks_settled: bool = False  # it asks about settled items too, with spot checks among them


def _model_disagrees(_: Corpus, answers: QuestionState, prediction: Prediction | None) -> Flags:
    if prediction is None:
        return np.zeros(len(answers.gold), bool)
    return np.asarray((answers.gold >= 0) & (abs(prediction.label - answers.gold) > (answers.tolerance or 0)))


def _rests_on_swearing(_: Corpus, answers: QuestionState, prediction: Prediction | None) -> Flags:
    if prediction is None or prediction.changed_by_cuts is None:
        return np.zeros(len(answers.gold), bool)
    return prediction.changed_by_cuts & is_asked(answers.status)


def _own_packet(corpus: Corpus, answers: QuestionState, _: Prediction | None) -> Flags:
    if corpus.packet is None or corpus.packet.is_for_voting:
        return np.zeros(len(answers.gold), bool)
    # An answer can open a dependent question that was not asked when the packet was made.
    opened = (
        corpus.packet.rows
        & (answers.question.when is not None)
        & (is_open(answers.status) | (answers.status == Status.UNVOTED))
    )
    return np.asarray(
        (corpus.packet.waiting[answers.question.key] | opened)
        & is_asked(answers.status)
        & ~corpus.awaiting_audit
    )


FILTERS = {
    "packet": Filter(
        tr("My packet"),
        _own_packet,
        tr("Your share is done. Send this file back to whoever gave it to you."),
        is_work=True,
        shows_audit=True,
    ),
    "to_check": Filter(
        tr("To check"),
        lambda _, a, p: is_open(a.status) | likely_errors(a, p) | spot_checks(a, p),
        tr("Nothing is open, and no settled tweet stands out as a likely error."),
        reveals_evidence=True,
        is_work=True,
        checks_settled=True,
    ),
    "open": Filter(
        tr_as("filter", "Open"),
        lambda _, a, __: is_open(a.status),
        tr("Nothing is open."),
        is_work=True,
    ),
    "suspect": Filter(
        tr("Suspect"),
        lambda _, a, __: (a.status == Status.CROWD.value) | is_open(a.status),
        tr("Every tweet with votes is decided."),
        is_work=True,
        checks_settled=True,
    ),
    "ties": Filter(
        tr("Ties"),
        lambda _, a, __: is_open(a.status) & a.tied,
        tr("No open tweet is tied."),
        reveals_evidence=True,
        is_work=True,
    ),
    "conflicts": Filter(
        tr("Conflicts"),
        lambda _, a, __: a.status == Status.CONFLICT.value,
        tr("No experts are in conflict."),
        reveals_evidence=True,
        is_work=True,
    ),
    "overruling": Filter(
        tr("Overrules a colleague"),
        lambda c, a, _: overruling(c.log, a),
        tr("No decision overrules a colleague’s."),
        reveals_evidence=True,
    ),
    "unvoted": Filter(
        tr("No votes"),
        lambda _, a, __: a.status == Status.UNVOTED.value,
        tr("Every tweet has a vote or a decision."),
        is_work=True,
    ),
    "model_disagrees": Filter(
        tr("Model disagrees with gold"),
        _model_disagrees,
        tr("The model disagrees with no gold label."),
        reveals_evidence=True,
    ),
    "swearing": Filter(
        tr("Rests on swearing"),
        _rests_on_swearing,
        tr("So far, the SVM has changed no answer when the swearing was cut out."),
        reveals_evidence=True,
    ),
    # A `Listing` narrows this one and "picked" down.
    "inconsistent": Filter(
        tr("Inconsistent duplicates"),
        lambda _, a, __: a.gold >= 0,
        tr("No duplicates or near-duplicates have different gold labels."),
        reveals_evidence=True,
        own_order=tr("Duplicates are listed next to each other"),
    ),
    "audit": Filter(
        tr("Audit"),
        lambda _, a, __: a.awaiting_audit,
        tr("No tweet is waiting for an audit. Its figures are under Results."),
        is_work=True,
        shows_audit=True,
        own_order=tr("An audit is asked in the random order in which it was drawn"),
    ),
    "review": Filter(
        tr("To review"),
        lambda _, a, __: a.awaiting_review,
        tr("No tweet is waiting for review."),
        reveals_evidence=True,
        is_work=True,
    ),
    "set_aside": Filter(
        tr_as("filter", "Set aside"), lambda c, _, __: c.set_aside & ~c.excluded, tr("Nothing is set aside.")
    ),
    "decided": Filter(tr("Decided"), lambda _, a, __: is_decided(a.status), tr("Nothing is decided yet.")),
    "excluded": Filter(tr("Excluded"), lambda c, _, __: c.excluded, tr("Nothing is excluded.")),
    "all": Filter(
        tr("All"),
        lambda c, _, __: np.ones(len(c.items), bool),
        tr("The project has no tweets yet."),
        shows_audit=True,
    ),
    "picked": Filter(
        tr("Picked"),
        lambda c, _, __: np.ones(len(c.items), bool),
        tr("None of these tweets can be shown."),
        reveals_evidence=True,
    ),
}


@dataclass(frozen=True)
class Selection:
    """The questions, filter and order that make a queue."""

    questions: tuple[str, ...]
    filter: str = "open"
    order: str = DEFAULT_ORDER


def members(corpus: Corpus, predictions: Predictions, selection: Selection) -> list[Flags]:
    """For each of the selection's questions, the items that pass its filter."""
    chosen = FILTERS[selection.filter]
    passing = [chosen.test(corpus, corpus.answers[key], predictions.get(key)) for key in selection.questions]
    if chosen.shows_audit:
        return passing
    showable = ~corpus.kept_blind
    return [flags & showable for flags in passing]


def arrange(
    corpus: Corpus, predictions: Predictions, selection: Selection, among: Flags | None = None
) -> Ints:
    """The selection's rows: those of its first question, then those that only later ones bring."""
    order = require_order(selection.order)
    passing = members(corpus, predictions, selection)
    if not order.reveals_evidence and passing:
        passing = [np.logical_or.reduce(passing)]
    waiting = np.ones(len(corpus.items), bool) if among is None else among.copy()
    parts: list[Ints] = [np.empty(0, np.int64)]
    by_question: dict[
        str, list[tuple[QuestionState, Flags]]
    ] = {}  # a tick-all question's options go together
    for key, flags in zip(selection.questions, passing, strict=False):
        answers = corpus.answers[key]
        by_question.setdefault(answers.question.declared.key, []).append((answers, flags))
    for own in by_question.values():
        options, wanted = [answers for answers, _ in own], [flags & waiting for _, flags in own]
        if len(own) == 1:
            parts.append(ranked(selection.order, wanted[0], options[0], predictions))
        else:
            parts.append(ranked_by_options(selection.order, wanted, options, predictions))
        waiting &= ~np.logical_or.reduce(wanted)
    rows = np.concatenate(parts)
    if FILTERS[selection.filter].checks_settled and order.needs_model and selection.questions:
        rows = _with_spot_checks([corpus.answers[key] for key in selection.questions], predictions, rows)
    if selection.filter == "audit" or (selection.filter == "all" and order.reveals_evidence):
        rows = _audit_last(corpus, rows)
    if corpus.packet and corpus.packet.blind[rows].any():
        # First, so that the overlap is whole even if its owner stops early, and unranked.
        hidden = corpus.packet.blind[rows]
        blind = rank("random", rows[hidden], corpus.answers_to().counts, None)
        common = corpus.packet.overlap[blind]
        rows = np.concatenate([blind[common], blind[~common], rows[~hidden]])
    if FILTERS[selection.filter].is_work and corpus.set_aside.any():
        aside = corpus.set_aside.take(rows)
        rows = np.concatenate([rows[~aside], rows[aside]])
    return rows


def _with_spot_checks(working: list[QuestionState], predictions: Predictions, rows: Ints) -> Ints:
    checks, still_open, decided = np.zeros((3, len(working[0].gold)), bool)
    for answers in working:
        checks |= spot_checks(answers, predictions.get(answers.question.key))
        still_open |= is_open(answers.status)
        decided |= is_decided(answers.status)
    return mixed_in(rows, checks & ~still_open, int(np.count_nonzero(decided)))


def picked_by(
    selection: Selection, parts: list[QuestionState], predictions: PredictionsByKey, row: int
) -> str:
    """What brought up an item on one question, for its decision to record."""
    name, chosen = selection.filter, FILTERS[selection.filter]
    why = why_listed(parts, predictions, row) if chosen.checks_settled else ""
    if why == SPOT_CHECK:
        return why
    if name == DEFAULT_FILTER:
        name = why or "open"
    return name if chosen.own_order else f"{name}/{selection.order}"


def _audit_last(corpus: Corpus, rows: Ints) -> Ints:
    """An audit's rows go in the order of asking: a place in a ranking would tell of their votes."""
    turn = np.zeros(len(corpus.items), np.int64)
    for answers in corpus.answers.values():
        drawn = answers.checks.audit_rows
        drawn = drawn[answers.awaiting_audit[drawn]]
        turn[drawn] = turn.max(initial=0) + 1 + np.arange(len(drawn))
    return rows[np.argsort(turn[rows], kind="stable")] if turn.any() else rows


def default_questions(corpus: Corpus) -> Sequence[str]:
    """Those with votes and those added since; in a project without votes, all."""
    voted = {key for key, answers in corpus.answers.items() if len(answers.votes.counted)}
    wanted = voted.union(added_later(corpus))
    return [key for key in corpus.scheme.keys if key in wanted or not voted]


def added_later(corpus: Corpus) -> list[str]:
    """The questions that the scheme lacked when the first votes came."""
    batches = corpus.log.live(VoteBatch)
    earlier = [e.body for e in corpus.log.live(Scheme) if batches and e.rank < batches[0].rank]
    questions = corpus.scheme.questions if earlier else ()
    return [question.key for question in questions if not earlier[-1].find(question.declared.key)]
