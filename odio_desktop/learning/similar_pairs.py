"""Similar items that were decided differently, by the cosine of word features that also finds precedents."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from odio_desktop.corpus.consistency import Decided, SimilarPair
from odio_desktop.learning.features import Vocabulary, forms_read, vocabulary_sample

# Above that of a precedent, since each pair is put forward as a possible slip.
LEAST_SIMILARITY = 0.3
_MOST_EACH, _MOST_TRIED, _ROWS_AT_ONCE = 3, 20, 250


def differing_pairs(vectors: sparse.csr_matrix, decided: Decided) -> list[SimilarPair]:
    """For each item, the nearest few that differ from it. The most similar pair comes first."""
    units, found = normalize(vectors), dict[tuple[int, int], float]()
    columns, kinds = units.T.tocsr(), dict[object, int]()
    # Items with one answer cannot differ, and are passed over all at once. Offsets say nothing by themselves.
    kind = np.array(
        [
            kinds.setdefault((*answers.items(), text if decided.question.takes_spans else ""), len(kinds))
            for answers, text in zip(decided.answers, decided.texts, strict=True)
        ]
    )
    for start in range(0, len(kind), _ROWS_AT_ONCE):
        for one, cosines in enumerate((units[start : start + _ROWS_AT_ONCE] @ columns).toarray(), start):
            near = np.flatnonzero((cosines >= LEAST_SIMILARITY) & (kind != kind[one]))
            near = near[np.argsort(-cosines[near], kind="stable")]
            tried = near[np.sort(np.unique(kind[near], return_index=True)[1])][:_MOST_TRIED]
            differing = [kind[other] for other in tried.tolist() if decided.differ(one, other)]
            for other in near[np.isin(kind[near], differing)][:_MOST_EACH].tolist():
                found[min(one, other), max(one, other)] = min(round(float(cosines[other]), 4), 1.0)
    pairs = [
        SimilarPair(decided.rows[one], decided.rows[other], cosine) for (one, other), cosine in found.items()
    ]
    return sorted(pairs, key=lambda pair: (-pair.similarity, pair))


def pairs_among(texts: Sequence[str], decided: Decided) -> list[SimilarPair]:
    """Where no worker has the features at hand. The texts are those of `Items.for_models`."""
    if not decided.rows:
        return []
    vocabulary = Vocabulary([*map(forms_read, vocabulary_sample(texts))])
    return differing_pairs(vocabulary.vectorise([forms_read(texts[row]) for row in decided.rows]), decided)
