"""How many corrections an order would have found, had it chosen what the experts looked at."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress, Task, part_of
from odio_desktop.corpus.arrays import NO_LABEL, Ints
from odio_desktop.corpus.gold import UNDECIDED, Status, gold_rule
from odio_desktop.corpus.model_choice import ModelChoice
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.evaluation.runs import REPLAY, heading
from odio_desktop.queue.orders import ORDERS, require_order

_RETRAININGS, _POINTS = 50, 100


@dataclass(frozen=True)
class _Past:
    """The project before any decision, and what the experts went on to say."""

    texts: list[str]
    start: Snapshot
    rulings: Ints
    candidates: Ints

    @property
    def facts(self) -> RunFacts:
        overturned = self.rulings[self.candidates] != self.start.votes[self.candidates].argmax(axis=1)
        return {"candidates": len(self.candidates), "corrections_available": int(overturned.sum())}

    def curve(self, order: str, budget: int, retrain_every: int, progress: Progress | None) -> list[int]:
        # scikit-learn takes a second to import, which the window must not wait for.
        from odio_desktop.queue.replay import replay

        found = replay(
            self.texts, self.start, self.rulings, self.candidates, order, budget, retrain_every, progress
        )
        return list(map(int, np.cumsum(found.corrected)))


def _past(corpus: Corpus, answers: QuestionState) -> _Past:
    now = answers.snapshot()
    candidates = np.flatnonzero(now.by_expert & answers.ambiguous & ~answers.tied)
    if not len(candidates):
        raise user_error(
            "There is nothing to replay: no ambiguous, untied item has a decision on {question}.",
            question=now.question,
        )
    hidden = np.full(len(now.gold), UNDECIDED)
    gold, _ = gold_rule(
        answers.question, now.votes, hidden, corpus.excluded, answers.status != Status.NOT_ASKED
    )
    start = replace(now, gold=gold, by_expert=np.zeros(len(gold), bool))
    rulings = np.where(now.by_expert, now.gold, NO_LABEL)
    return _Past([text or "" for text in corpus.items.texts], start, rulings, candidates)


def replay_decisions(
    corpus: Corpus, answers: QuestionState, order: str, budget: int, progress: Progress | None
) -> dict[str, Any]:
    require_order(order)
    past = _past(corpus, answers)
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


def replay_of_all_orders(corpus: Corpus, answers: QuestionState) -> Task[RunFacts]:
    facts = heading(REPLAY, answers, ModelChoice())
    return Task(partial(_replay_all, _past(corpus, answers)), facts.__or__)


def _replay_all(past: _Past, progress: Progress) -> RunFacts:
    total = len(past.candidates)
    every, steps = -(-total // _RETRAININGS), np.unique(np.linspace(0, total, _POINTS + 1).astype(int))
    orders = {}
    for number, order in enumerate(ORDERS):
        curve = [0, *past.curve(order, total, every, part_of(progress, number, len(ORDERS)))]
        orders[order] = [curve[step] for step in steps]
    return {**past.facts, "retrain_every": every, "steps": steps.tolist(), "orders": orders}
