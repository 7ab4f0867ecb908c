"""How many corrections an order would have found, had it chosen what the experts looked at."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress, Task, part_of
from odio_desktop.corpus.arrays import NO_LABEL, Flags, Ints
from odio_desktop.corpus.gold import UNDECIDED, Status, gold_rule, lower_median, turnout
from odio_desktop.corpus.model_choice import ModelChoice
from odio_desktop.corpus.snapshot import Prediction, Snapshot
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.evaluation.runs import REPLAY, heading
from odio_desktop.queue.orders import ORDERS, require_order
from odio_desktop.queue.rankings import rank
from odio_desktop.queue.suspects import draw, mixed_in

REPLAY_FILTERS = ("open", "suspect")
_RETRAININGS, _POINTS = 50, 100


@dataclass(frozen=True)
class Replay:
    """The items that an order picked, and which of them were corrections."""

    picks: tuple[int, ...]
    corrected: tuple[bool, ...]  # for each pick, whether the expert overturned the crowd's lead


def replay(
    texts: Sequence[str],
    start: Snapshot,
    answers: Ints,
    candidates: Ints,
    order: str,
    budget: int,
    retrain_every: int = 1,
    progress: Progress | None = None,
    checks: Flags | None = None,
) -> Replay:
    """Pick up to `budget` candidates, revealing each one's answer. `progress` hears (done, total).

    An order that needs a model has the `checks` mixed in.
    """
    # scikit-learn takes a second to import, which the window must not wait for.
    from odio_desktop.learning.learner import Learner

    if budget < 0:
        raise user_error("The budget cannot be negative.")
    if retrain_every < 1:
        raise user_error("The number of decisions between retrainings must be at least 1.")
    snapshot = replace(start, gold=start.gold.copy(), by_expert=start.by_expert.copy())
    queue = rank(order, candidates, start.votes, None, start.tolerance)
    total = min(budget, len(queue))
    learner = Learner(texts) if require_order(order).needs_model and total else None
    picks: list[int] = []
    for done in range(total):
        if learner and done % retrain_every == 0:
            result = learner.train(snapshot)
            suggestion = result.suggestion if isinstance(result, Prediction) else None
            queue = rank(order, queue, start.votes, suggestion, start.tolerance)
            if checks is not None and suggestion is not None:
                queue = mixed_in(queue, checks, done)
        row, queue = int(queue[0]), queue[1:]
        snapshot.gold[row], snapshot.by_expert[row] = answers[row], True
        picks.append(row)
        if progress:
            progress(done + 1, total)
    return Replay(tuple(picks), tuple(_overturned(start, answers)[picks].tolist()))


def _overturned(start: Snapshot, answers: Ints) -> Flags:
    """On a scale, a near miss is no correction."""
    leading = start.votes.argmax(axis=1) if start.tolerance is None else lower_median(start.votes)
    return np.asarray(abs(answers - leading) > (start.tolerance or 0))


@dataclass(frozen=True)
class _Past:
    """The project before any decision, and what the experts went on to say."""

    texts: Sequence[str]
    start: Snapshot
    rulings: Ints
    candidates: Ints
    filter: str
    checks: Flags

    @property
    def facts(self) -> RunFacts:
        overturned = _overturned(self.start, self.rulings)[self.candidates]
        return {
            "filter": self.filter,
            "candidates": len(self.candidates),
            "corrections_available": int(overturned.sum()),
        }

    def curve(self, order: str, budget: int, retrain_every: int, progress: Progress | None) -> list[int]:
        found = replay(
            self.texts,
            self.start,
            self.rulings,
            self.candidates,
            order,
            budget,
            retrain_every,
            progress,
            self.checks,
        )
        return list(map(int, np.cumsum(found.corrected)))


def _past(corpus: Corpus, answers: QuestionState, filter_name: str) -> _Past:
    if filter_name not in REPLAY_FILTERS:
        raise user_error(
            "A replay runs under one of these filters: {names}.", names=", ".join(REPLAY_FILTERS)
        )
    if answers.question.takes_spans:
        raise user_error("A replay counts corrected labels, so it cannot be run on a span question.")
    now = answers.snapshot()
    voted = turnout(now.votes) > 0
    listed = answers.ambiguous if filter_name == "open" else voted
    # A scale's votes have a median however they are split.
    candidates = np.flatnonzero(now.by_expert & listed & (~answers.tied | (now.tolerance is not None)))
    if not len(candidates) and filter_name != "open":
        raise user_error(
            "There is nothing to replay: no item with a lead has a decision on {question}.",
            question=now.question,
        )
    if not len(candidates):
        raise user_error(
            "There is nothing to replay: no ambiguous, untied item has a decision on {question}.",
            question=now.question,
        )
    hidden = np.full(len(now.gold), UNDECIDED)
    gold, _ = gold_rule(answers.crowd(), hidden, corpus.excluded, answers.status != Status.NOT_ASKED)
    start = replace(now, gold=gold, by_expert=np.zeros(len(gold), bool))
    rulings = np.where(now.by_expert, now.gold, NO_LABEL)
    checks = draw(voted) & ~answers.ambiguous
    return _Past(corpus.items.for_models(corpus.scheme), start, rulings, candidates, filter_name, checks)


def replay_decisions(
    corpus: Corpus,
    answers: QuestionState,
    order: str,
    budget: int,
    progress: Progress | None,
    filter_name: str = "open",
) -> dict[str, Any]:
    require_order(order)
    past = _past(corpus, answers, filter_name)
    curve, facts = past.curve(order, budget, 1, progress), past.facts
    total, wrong = facts["candidates"], facts["corrections_available"]
    return {
        "question": answers.question.key,
        "order": order,
        "budget": budget,
        "picks": len(curve),
        "corrections": max(curve, default=0),
        **facts,
        "expected_at_random": wrong * len(curve) / total,
        "curve": curve,
        "accuracy": [1 - (wrong - found) / total for found in curve],
    }


def replay_of_all_orders(corpus: Corpus, answers: QuestionState, filter_name: str = "open") -> Task[RunFacts]:
    facts = heading(REPLAY, answers, ModelChoice(), corpus.scheme)
    return Task(partial(_replay_all, _past(corpus, answers, filter_name)), facts.__or__)


def _replay_all(past: _Past, progress: Progress) -> RunFacts:
    total = len(past.candidates)
    every, steps = -(-total // _RETRAININGS), np.unique(np.linspace(0, total, _POINTS + 1).astype(int))
    orders = {}
    for number, order in enumerate(ORDERS):
        curve = [0, *past.curve(order, total, every, part_of(progress, number, len(ORDERS)))]
        orders[order] = [curve[step] for step in steps]
    return {**past.facts, "retrain_every": every, "steps": steps.tolist(), "orders": orders}
