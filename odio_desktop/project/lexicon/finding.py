"""The finds in all of a project's texts."""

from collections.abc import Sequence

from odio_desktop.corpus.lexicon import Find
from odio_desktop.corpus.state import Corpus
from odio_desktop.project.apart import Progress, Task
from odio_desktop.project.lexicon.notebook import Wordlist

Finds = dict[int, list[Find]]  # by row, for the rows that have any


def scan(corpus: Corpus, wordlist: Wordlist) -> Task[Finds]:
    return Task("project.lexicon.finding:find_all", (wordlist, list(corpus.items.texts)))


def find_all(wordlist: Wordlist, texts: Sequence[str | None], progress: Progress) -> Finds:
    lexicon, found = wordlist.lexicon(), Finds()
    for row, text in enumerate(texts):
        if row % 1000 == 0:
            progress(row, len(texts))
        if text and (finds := lexicon.find(text)):
            found[row] = finds
    return found
