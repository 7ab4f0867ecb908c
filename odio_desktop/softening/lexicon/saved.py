"""What stands in the log of the lexicon: the language, the user's words, expressions and rewrites."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from odio_desktop.corpus.entries import BodyT, Entry
from odio_desktop.corpus.lexicon import INNOCENT, VULGAR, Expression, Language, Rewrite, Term, Word
from odio_desktop.corpus.state import Corpus

if TYPE_CHECKING:
    from odio_desktop.softening.lexicon.finder import Lexicon

Context = tuple[str, str]  # a source and its text
_Key = TypeVar("_Key", bound=Hashable)
_SAMPLE = 500
_LETTERS = {"es": "áéíúñ¿¡", "pl": "ąćęłńśźż"}


def lemma_key(lemma: str) -> str:
    """Accents stay, since they tell words apart."""
    return " ".join(lemma.casefold().split())


@dataclass(frozen=True)
class Wordlist:
    """All that a finder is built from. It can be compared, and can cross to another process."""

    language: str
    terms: tuple[Term, ...] = ()

    def without_synonyms(self) -> "Wordlist":
        """The part that decides what is found, so that a new synonym calls for no new scan."""
        return Wordlist(self.language, tuple(Term(t.lemma, t.forms, vulgar=t.vulgar) for t in self.terms))

    def lexicon(self) -> "Lexicon":
        from odio_desktop.softening.lexicon.finder import Lexicon

        return Lexicon(self.language, self.terms)


class SavedLexicon:
    """Read from the log when made. Entries on one subject that differ are a conflict."""

    def __init__(self, corpus: Corpus) -> None:
        log, self._texts = corpus.log, corpus.items.texts
        self.languages = log.standing(Language)
        self.words = _grouped(log.standing(Word), lambda word: lemma_key(word.lemma))
        self.expressions = _grouped(log.standing(Expression), lambda each: (each.source, each.context))
        self.rewrites = _grouped(log.standing(Rewrite), lambda each: (each.source, each.context))

    @cached_property
    def language(self) -> str:
        """Until the user chooses one, the language whose own letters the texts have more of."""
        if self.languages:
            return self.languages[-1].body.code
        texts = [*self._texts[:_SAMPLE], *(text for _, text in list(self.expressions)[:_SAMPLE])]
        sample = "".join(filter(None, texts)).lower()
        return max(_LETTERS, key=lambda code: sum(map(sample.count, _LETTERS[code])))

    @cached_property
    def by_lemma(self) -> dict[str, list[Entry[Expression]]]:
        vulgar = (e for entries in self.expressions.values() for e in entries if e.body.verdict == VULGAR)
        return _grouped(vulgar, lambda each: lemma_key(each.lemma))

    @cached_property
    def wordlist(self) -> Wordlist:
        terms = []
        for lemma in sorted(self.words.keys() | self.by_lemma.keys()):
            words = [entry.body for entry in self.words.get(lemma, ())]
            uses = [entry.body for entry in self.by_lemma.get(lemma, ())]
            listed = [word for word in words if word.verdict == VULGAR]
            if not listed and any(word.verdict == INNOCENT for word in words):
                terms.append(Term(lemma, vulgar=False))
            elif listed or uses:
                milder = [
                    *(m for word in listed for m in word.milder),
                    *(m for use in uses for m in use.milder),
                ]
                forms = dict.fromkeys(lemma_key(use.form) for use in uses)
                by_form = dict.fromkeys((lemma_key(use.form), m) for use in uses for m in use.milder)
                terms.append(Term(lemma, tuple(forms), tuple(dict.fromkeys(milder)), by_form=tuple(by_form)))
        return Wordlist(self.language, tuple(terms))


def _grouped(entries: Iterable[Entry[BodyT]], key: Callable[[BodyT], _Key]) -> dict[_Key, list[Entry[BodyT]]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry.body)].append(entry)
    return dict(groups)
