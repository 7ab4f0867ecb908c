"""All items in each queue order, kept so that listing a queue takes no sorting."""

from collections.abc import Mapping

import numpy as np

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Answers
from odio_desktop.queue.orders import needs_model, rank, rank_all

# Sorting fewer rows than this is as quick as picking them out of a ranking.
FEW = 5000


class Rankings:
    """Each holds for as long as its question has the very arrays of votes and suggestions that made it."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], tuple[Ints, Floats | None, Ints]] = {}

    def adopt(self, votes: Ints, prediction: Prediction, rankings: Mapping[str, Ints]) -> None:
        """Those that the worker made from these votes."""
        for order, ranking in rankings.items():
            self._kept[prediction.question, order] = votes, prediction.suggestion, ranking

    def ranked(self, order: str, wanted: Flags, answers: Answers, prediction: Prediction | None) -> Ints:
        votes, key = answers.fixed_counts, (answers.question.key, order)
        suggestion = prediction.suggestion if prediction and needs_model(order) else None
        if np.count_nonzero(wanted) < FEW:
            return rank(order, np.flatnonzero(wanted), votes, suggestion)
        kept = self._kept.get(key)
        if kept is None or kept[0] is not votes or kept[1] is not suggestion:
            kept = self._kept[key] = votes, suggestion, rank_all(order, votes, suggestion)
        return kept[2].compress(wanted.take(kept[2]))
