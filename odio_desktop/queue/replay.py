"""Working through decisions already made, to see how many corrections an order would have found."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.snapshot import Prediction, Snapshot
from odio_desktop.learning.learner import Learner
from odio_desktop.queue.orders import require_order
from odio_desktop.queue.rankings import rank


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
) -> Replay:
    """Pick up to `budget` candidates, revealing each one's answer. `progress` hears (done, total)."""
    if budget < 0:
        raise user_error("The budget cannot be negative.")
    if retrain_every < 1:
        raise user_error("The number of decisions between retrainings must be at least 1.")
    snapshot = replace(start, gold=start.gold.copy(), by_expert=start.by_expert.copy())
    queue = rank(order, candidates, start.votes, None)
    total = min(budget, len(queue))
    learner = Learner(texts) if require_order(order).needs_model and total else None
    picks: list[int] = []
    for done in range(total):
        if learner and done % retrain_every == 0:
            result = learner.train(snapshot)
            suggestion = result.suggestion if isinstance(result, Prediction) else None
            queue = rank(order, queue, start.votes, suggestion)
        row, queue = int(queue[0]), queue[1:]
        snapshot.gold[row], snapshot.by_expert[row] = answers[row], True
        picks.append(row)
        if progress:
            progress(done + 1, total)
    corrected = (bool(answers[row] != np.argmax(start.votes[row])) for row in picks)
    return Replay(tuple(picks), tuple(corrected))
