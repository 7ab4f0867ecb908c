"""The pairs that a model is shown before a text."""

from collections.abc import Callable, Sequence

import numpy as np

from odio_desktop.corpus.state import Corpus
from odio_desktop.softening.lexicon.pairs import EDITED, all_pairs
from odio_desktop.softening.model.files import fingerprint

Pairs = tuple[tuple[str, str], ...]  # vulgar and softened
LONGEST_TEXT = 1000  # characters: a longer one may not fit in a reply, or beside others in a request
_EXAMPLES = 4


def example_pairs(corpus: Corpus) -> Pairs:
    """The ready pairs, the edited ones first. An excluded tweet is never sent to a model."""
    excluded = {corpus.items.ids[row] for row in np.flatnonzero(corpus.excluded)}
    ready = [pair for pair in all_pairs(corpus) if pair.is_ready and pair.source not in excluded]
    ready.sort(key=lambda pair: pair.state != EDITED)
    return tuple((pair.vulgar, pair.softened) for pair in ready)


def unrelated_to(texts: Sequence[str], pairs: Pairs) -> Pairs:
    """Without those in which either sentence is one of the texts, or a near-duplicate of one."""
    from odio_desktop.learning.near_duplicates import find_near_duplicates

    sentences = [sentence for pair in pairs for sentence in pair]
    sides = np.repeat([0, 1], [len(sentences), len(texts)])
    is_near, same = find_near_duplicates([*sentences, *texts]).differing(sides), set(map(fingerprint, texts))
    return tuple(
        pair
        for place, pair in enumerate(pairs)
        if not is_near[2 * place : 2 * place + 2].any() and same.isdisjoint(map(fingerprint, pair))
    )


def usable(pairs: Pairs) -> Pairs:
    """The first pair of each text, or one text's synonyms would crowd out all other examples."""
    first: dict[str, tuple[str, str]] = {}
    for pair in pairs:
        if max(map(len, pair)) <= LONGEST_TEXT:
            first.setdefault(fingerprint(pair[0]), pair)
    return tuple(first.values())


def closest_among(pairs: Pairs) -> Callable[[str], Pairs]:
    """Finds a text's examples, the closest last. Pieces of words match a swear word in another form."""
    if not pairs:
        return lambda _: ()
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectoriser = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True)
    vectors = vectoriser.fit_transform([vulgar for vulgar, _ in pairs])

    def closest(text: str) -> Pairs:
        cosines = (vectors @ vectoriser.transform([text]).T).toarray().ravel()
        return tuple(pairs[place] for place in np.argsort(-cosines, kind="stable")[:_EXAMPLES][::-1])

    return closest
