"""An open project's lexicon, built when first wanted, and texts as the Soften switch shows them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from odio_desktop.common.language import tr_as
from odio_desktop.corpus.lexicon import Find
from odio_desktop.corpus.state import Corpus
from odio_desktop.softening.lexicon.saved import SavedLexicon

if TYPE_CHECKING:
    from odio_desktop.softening.lexicon.finder import Lexicon

SWITCH = {
    "": tr_as("soften", "off"),
    "delete": tr_as("soften", "masks"),
    "substitute": tr_as("soften", "substitutes"),
}


@dataclass(frozen=True)
class Softened:
    """A text as the Soften switch shows it, and the stretches that were replaced."""

    text: str
    replaced: Sequence[tuple[Find, str]] = ()

    def moved(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of the original is now. One that reaches into a replaced word takes all of it."""
        shift, first, last = 0, start, end
        for find, new in self.replaced:
            now, shift = find.start + shift, shift + len(new) - (find.end - find.start)
            if start >= find.start:
                first = start + shift if start >= find.end else now
            if end > find.start:
                last = max(end, find.end) + shift
        return first, last


class Softener:
    """Valid until the lexicon or the items change; the project then makes a new one."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus

    @cached_property
    def saved_lexicon(self) -> SavedLexicon:
        return SavedLexicon(self._corpus)

    @cached_property
    def lexicon(self) -> "Lexicon":
        return self.saved_lexicon.wordlist.lexicon()

    def tweet(self, row: int, method: str) -> Softened:
        text = self._corpus.items.texts[row] or ""
        if not method or self._corpus.audit_question(row):
            return Softened(text)
        from odio_desktop.softening.lexicon.annotating import cleared
        from odio_desktop.softening.methods import splice
        from odio_desktop.softening.substitution import masked, substitutions

        said = self.saved_lexicon.expressions.get((self._corpus.items.ids[row], text), [])
        finds = [find for find in self.lexicon.find(text) if not cleared(find, said)]
        if method == "substitute":
            replaced = substitutions(text, finds, self.lexicon)
        else:
            replaced = [(find, masked(text[find.start : find.end])) for find in finds]
        return Softened(splice(text, replaced), replaced)

    def masked(self, sentence: str) -> str:
        """For a sentence that quotes a tweet."""
        from odio_desktop.softening.methods import soften

        return soften(sentence, self.lexicon, "delete")
