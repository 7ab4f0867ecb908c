"""The finds in all of a project's texts."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from operator import itemgetter

import numpy as np

from odio_desktop.common.packed_texts import TextsToSend
from odio_desktop.common.tasks import Progress, Task
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.lexicon import Find
from odio_desktop.corpus.state import Corpus
from odio_desktop.softening.lexicon.annotating import corrected
from odio_desktop.softening.lexicon.saved import SavedLexicon, Wordlist


class Finds(Mapping[int, list[Find]]):
    """By row, for the rows that have any. One array, since many objects would stall the window."""

    def __init__(self, found: Sequence[tuple[int, Find]] = ()) -> None:
        numbers = {lemma: n for n, lemma in enumerate(dict.fromkeys(find.lemma for _, find in found))}
        lines = [(row, find.start, find.end, numbers[find.lemma]) for row, find in found]
        self._lemmas, self.table = list(numbers), np.array(lines, np.int64).reshape(-1, 4)
        self._rows, starts = np.unique(self.table[:, 0], return_index=True)
        self._starts = np.append(starts, len(self.table))

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[int]:
        return map(int, self._rows.tolist())

    def __getitem__(self, row: int) -> list[Find]:
        at = int(self._rows.searchsorted(row))
        if at == len(self._rows) or self._rows[at] != row:
            raise KeyError(row)
        lines = self.table[self._starts[at] : self._starts[at + 1]].tolist()
        return [Find(start, end, self._lemmas[lemma]) for _, start, end, lemma in lines]

    def among(self, rows: Flags) -> Iterator[tuple[int, list[Find]]]:
        """The same as looking each row up, in one pass."""
        lines = zip(*self.table[rows[self.table[:, 0]]].T.tolist(), strict=True)
        for row, own in groupby(lines, itemgetter(0)):
            yield row, [Find(start, end, self._lemmas[lemma]) for _, start, end, lemma in own]


def scan(corpus: Corpus, wordlist: Wordlist) -> Task[Finds]:
    return Task(partial(find_all, wordlist, TextsToSend(corpus.items.texts)))


def find_all(wordlist: Wordlist, texts: Sequence[str | None], progress: Progress) -> Finds:
    lexicon, found = wordlist.lexicon(), list[tuple[int, Find]]()
    for row, text in enumerate(texts):
        if row % 1000 == 0:
            progress(row, len(texts))
        found += [(row, find) for find in lexicon.find(text or "")]
    return Finds(found)


def swearing_in(corpus: Corpus, saved_lexicon: SavedLexicon, finds: Finds) -> Ints:
    """Each vulgar stretch as a row, a start and an end, as the annotation has corrected them."""
    annotated = {
        row: entries
        for (source, text), entries in saved_lexicon.expressions.items()
        if (row := corpus.items.rows.get(source)) is not None and corpus.items.texts[row] == text
    }
    own = [
        (row, s.start, s.end) for row, said in annotated.items() for s in corrected(finds.get(row, ()), said)
    ]
    others = finds.table[~np.isin(finds.table[:, 0], list(annotated)), :3]
    cuts = np.concatenate([others, np.array(own, np.int64).reshape(-1, 3)])
    return cuts[np.argsort(cuts[:, 0], kind="stable")]
