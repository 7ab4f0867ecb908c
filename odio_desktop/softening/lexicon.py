"""The starter lexicon of a language together with the user's terms."""

import re
from collections.abc import Sequence

from odio_desktop.corpus.lexicon import Find, Term

_STARTER = {
    "es": (
        Term("mierda", ("mierdas",), ("porquería",)),
        Term("puto", ("puta", "putos", "putas"), ("maldito",)),
        Term("joder", (), ("fastidiar",)),
        Term("hijo de puta", (), ("canalla",)),
    ),
    "pl": (
        Term("kurwa", ("kurwy",), ("kurczę",)),
        Term("dupa", ("dupie", "dupy", "dupę"), ("pupa",)),
        Term("chuj", ("chuja",), ("drań",)),
    ),
}


class Lexicon:
    def __init__(self, language: str, terms: Sequence[Term] = (), *, starter: bool = True) -> None:
        self.language = language
        self._terms = {term.lemma: term for term in (*(_STARTER[language] if starter else ()), *terms)}
        self._forms = {f.lower(): t.lemma for t in self.terms if t.vulgar for f in (t.lemma, *t.forms)}

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple(self._terms.values())

    def find(self, text: str) -> list[Find]:
        words = list(re.finditer(r"\w+", text))
        finds: list[Find] = []
        for at, word in enumerate(words):
            for last in reversed(words[at : at + 5]):
                lemma = self._forms.get(text[word.start() : last.end()].lower())
                if lemma and not (finds and finds[-1].end > word.start()):
                    finds.append(Find(word.start(), last.end(), lemma))
        return finds

    def milder(self, lemma: str) -> tuple[str, ...]:
        return self._terms[lemma].milder if lemma in self._terms else ()

    def lemma_of(self, form: str) -> str:
        return self._forms.get(form.lower(), form.lower())
