"""How many corrections an order would have found, had it chosen what the experts looked at."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.gold import UNDECIDED, Status, gold_rule
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.project.queue import require_order


def replay_decisions(
    corpus: Corpus, answers: Answers, order: str, budget: int, progress: Callable[[int, int], None] | None
) -> dict[str, Any]:
    # scikit-learn takes a second to import, which the window must not wait for.
    from odio_desktop.learning.replay import replay

    require_order(order)
    now = answers.snapshot()
    candidates = np.flatnonzero(now.by_expert & answers.ambiguous & ~answers.tied)
    if not len(candidates):
        raise OdioError(
            f"There is nothing to replay: no ambiguous, untied item has a decision on {now.question}."
        )
    hidden = np.full(len(now.gold), UNDECIDED)
    gold, _ = gold_rule(
        answers.question, now.votes, hidden, corpus.excluded, answers.status != Status.NOT_ASKED
    )
    start = replace(now, gold=gold, by_expert=np.zeros(len(gold), bool))
    rulings = np.where(now.by_expert, now.gold, NO_LABEL)
    texts = [text or "" for text in corpus.items.texts]
    result = replay(texts, start, rulings, candidates, order, budget, progress=progress)
    available = int(np.count_nonzero(rulings[candidates] != now.votes[candidates].argmax(axis=1)))
    return {
        "question": now.question,
        "order": order,
        "budget": budget,
        "picks": len(result.picks),
        "corrections": sum(result.corrected),
        "candidates": len(candidates),
        "corrections_available": available,
        "expected_at_random": available * len(result.picks) / len(candidates),
        "curve": np.cumsum(result.corrected, dtype=int).tolist(),
    }
