"""What outside models say of the items. It is evidence for the suggestion, and never a vote."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from itertools import repeat

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL, Floats, Ints
from odio_desktop.corpus.entries import PredictionBatch
from odio_desktop.corpus.scheme import Question


@dataclass(frozen=True)
class Opinion:
    """One model's label and probabilities for every item."""

    label: Ints  # NO_LABEL where the model has said nothing
    probabilities: Floats  # items by labels; NaN where it gave none
    reasons: dict[int, str] = field(default_factory=dict)  # by row


def gather_opinions(
    batches: Iterable[PredictionBatch],
    question: Question,
    rows: Mapping[str, int],
    earlier: Mapping[str, Opinion] = {},
) -> dict[str, Opinion]:
    """By model. A later batch takes an earlier one's place on the items that it covers."""
    opinions, keys = dict(earlier), question.label_keys
    for batch in (each for each in batches if each.items):
        if batch.model in earlier and opinions[batch.model] is earlier[batch.model]:
            # Snapshots share the earlier one.
            opinions[batch.model] = Opinion(*map(copy, vars(earlier[batch.model]).values()))
        elif batch.model not in opinions:
            blank = np.full((len(rows), len(keys)), np.nan, np.float32)
            opinions[batch.model] = Opinion(np.full(len(rows), NO_LABEL, np.int16), blank)
        opinion = opinions[batch.model]
        places = np.array([rows.get(item, -1) for item in batch.items])
        present = places >= 0
        # The scheme may have dropped a label since.
        indexes = np.array([keys.index(label) if label in keys else NO_LABEL for label in batch.labels])
        opinion.label[places[present]] = indexes[np.array(batch.label)[present]]
        given = np.array(batch.probabilities, float)[present][:, indexes >= 0]
        opinion.probabilities[places[present]] = np.nan
        opinion.probabilities[np.ix_(places[present], indexes[indexes >= 0])] = given
        if batch.reasons or opinion.reasons:
            opinion.reasons.update(zip(places.tolist(), batch.reasons or repeat(""), strict=False))
    return opinions
