"""The starter lexicon of a language together with the user's terms, and where they occur in a text."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from odio_desktop.corpus.lexicon import Find, Term
from odio_desktop.softening.grammar.languages import GRAMMARS
from odio_desktop.softening.lexicon.clauses import marked
from odio_desktop.softening.lexicon.index import LONGEST_EXPRESSION, ExpressionIndex, Head, Node
from odio_desktop.softening.lexicon.spelling import LONGEST_WORD, plain, skeleton, spellings
from odio_desktop.softening.lexicon.starter import starter as starter_of
from odio_desktop.softening.tokens import Token, tokens

_WORDS_REMEMBERED = 100_000
_SPELT_OUT = re.compile(r"\b[^\W\d_]([ .-])(?:[^\W\d_]\1){1,16}[^\W\d_]\b(?![.-]\w)")
_ABBREVIATION = re.compile("[b-df-hj-np-tv-xz]{3}", re.IGNORECASE)


class _Word(NamedTuple):
    own: tuple[Head, ...]  # in the user's terms
    listed: tuple[Head, ...]  # in the starter's
    rooted: str | None  # its lemma, if it is built on a vulgar root
    is_filler: bool


class Lexicon:
    """Finds a language's vulgar expressions in a text."""

    def __init__(self, language: str, terms: Sequence[Term] = (), *, starter: bool = True) -> None:
        self.language = language
        self._has_starter = starter
        self._own_terms = tuple(terms)
        vulgar = [term for term in terms if term.vulgar]
        innocent = [term for term in terms if not term.vulgar]
        self._innocent = {_name(term.lemma) for term in innocent}
        self._own = ExpressionIndex(
            language,
            (term.lemma for term in vulgar),
            ((form, term.lemma) for term in vulgar for form in term.forms),
            (form for term in innocent for form in (term.lemma, *term.forms)),
        )
        self._words: dict[str, _Word | None] = {}

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple(self._terms.values())

    def milder(self, lemma: str, form: str = "") -> tuple[str, ...]:
        if not (term := self._terms.get(_name(lemma))):
            return ()
        for_form = (synonym for seen, synonym in term.by_form if seen == _name(form))
        return tuple(dict.fromkeys((*for_form, *term.milder)))

    def find(self, text: str) -> list[Find]:
        """In order and not overlapping. Of two expressions that overlap, the one of more words is found."""
        cut = tokens(text, self._word)
        words = [self._word(written) for _, _, written in cut]
        starter = starter_of(self.language)

        def is_vulgar(first: int, last: int, lemma: str) -> bool:
            is_plain = lemma not in starter.only and lemma not in starter.unless
            return is_plain or starter.is_vulgar(lemma, marked(text, cut[first][0], cut[last][1]))

        longest = (self._longest(words, at, is_vulgar) for at, word in enumerate(words) if word)
        spans = [span for span in longest if span]
        spans += self._spelt_out(text, cut)
        spans += self._split(text, cut) if self._has_starter else ()
        if "#" in text and self._has_starter:
            spans += self._in_hashtags(cut)
        taken: set[int] = set()
        finds = []
        for first, last, lemma in sorted(spans, key=lambda span: span[0] - span[1]):
            if taken.isdisjoint(range(first, last + 1)):
                taken.update(range(first, last + 1))
                if lemma and _name(lemma) not in self._innocent:
                    finds.append(Find(cut[first][0], cut[last][1], lemma))
        return sorted(finds, key=lambda find: find.start)

    def lemma_of(self, form: str) -> str:
        """A best guess, for any word or phrase."""
        form = form.strip()
        for find in self.find(form):
            if (find.start, find.end) == (0, len(form)):
                return find.lemma
        words = tuple(plain(form).split())
        return " ".join(GRAMMARS[self.language].lemma_of(words)) if words else ""

    @cached_property
    def _terms(self) -> dict[str, Term]:
        terms = {term.lemma: term for term in starter_of(self.language).terms} if self._has_starter else {}
        for term in self._own_terms:
            name = _name(term.lemma)
            if (known := terms.get(name)) and term.vulgar:
                forms = tuple(dict.fromkeys((*term.forms, *known.forms)))
                term = replace(term, forms=forms, milder=tuple(dict.fromkeys((*term.milder, *known.milder))))
            terms[name] = term
        return terms

    def _word(self, written: str) -> _Word | None:
        if written in self._words:
            return self._words[written]
        if not 0 < len(written) <= LONGEST_WORD:
            return None
        if len(self._words) >= _WORDS_REMEMBERED:
            self._words.clear()
        own = self._own.heads(spellings(plain(written), self.language)) if self._own_terms else ()
        listed, rooted = _in_starter(plain(written), self.language) if self._has_starter else ((), None)
        word = _Word(own, listed, rooted, skeleton(plain(written)) in starter_of(self.language).fillers)
        self._words[written] = word if any(word) else None
        return self._words[written]

    def _longest(
        self,
        words: list[_Word | None],
        first: int,
        is_vulgar: Callable[[int, int, str], bool] = lambda *_: True,
    ) -> tuple[int, int, str] | None:
        """The first and last word of the expression that starts here. The user's prevails among equals."""
        best = None
        for side, index in enumerate((self._own, _starter_index(self.language))):
            nodes: list[Node] = [index.root]
            for at in range(first, min(len(words), first + LONGEST_EXPRESSION)):
                word = words[at]
                heads = (word.listed if side else word.own) if word else ()
                reached = [node.following[head] for node in nodes for head in heads if head in node.following]
                may_skip = side and at > first and word and word.is_filler
                nodes = list(dict.fromkeys(reached + nodes)) if may_skip else reached
                if not nodes:
                    break
                for lemma in (node.lemma for node in reached if node.lemma is not None):
                    if (best is None or at > best[1]) and (not side or is_vulgar(first, at, lemma)):
                        best = (first, at, lemma)
        word = words[first]
        return (first, first, word.rooted) if best is None and word and word.rooted else best

    def _spelt_out(self, text: str, cut: list[Token]) -> Iterator[tuple[int, int, str]]:
        """Such as "k u r w a", "p.u.t.a" or "c t m". A word of one letter may stand on either side."""
        for match in _SPELT_OUT.finditer(text):
            first = bisect_left(cut, (match.start(),))
            run = [at for at in range(first, bisect_left(cut, (match.end(),))) if cut[at][2].isalpha()]
            for part in (run, run[1:], run[:-1]):
                joined = "".join(cut[at][2] for at in part)
                word = self._word(joined) if len(part) > 3 or _ABBREVIATION.fullmatch(joined) else None
                if word and (word.own or word.listed) and (span := self._longest([word], 0)):
                    yield part[0], part[-1], span[2]

    def _split(self, text: str, cut: list[Token]) -> Iterator[tuple[int, int, str]]:
        """Such as "mal pari do"."""
        # Of all capitals, only İ changes its length.
        for match in starter_of(self.language).split.finditer(text.replace("İ", "I").lower()):
            first, end = (bisect_left(cut, (edge,)) for edge in match.span())
            pieces = [written for _, _, written in cut[first:end] if written.isalpha()]
            if len(pieces) > 1 and (span := self._longest([self._word("".join(pieces))], 0)):
                yield first, end - 1, span[2]

    def _in_hashtags(self, cut: list[Token]) -> Iterator[tuple[int, int, str]]:
        """Words run together with no capitals to part them."""
        rooted = starter_of(self.language).rooted
        for at in range(1, len(cut)):
            start, _, written = cut[at]
            is_tag = cut[at - 1][1:] == (start, "#") and len(written) <= LONGEST_WORD
            if is_tag and (found := rooted(plain(written), in_hashtag=True)):
                yield at, at, found


def _name(lemma: str) -> str:
    return " ".join(plain(lemma).split())


@cache
def _starter_index(language: str) -> ExpressionIndex:
    starter = starter_of(language)
    forms = ((form, term.lemma) for term in starter.terms for form in term.forms)
    lemmas = [term.lemma for term in starter.terms]
    # Inflected, "como el culo" would be found in "coma el culo".
    fixed = {lemma: lemma for lemma in lemmas if starter.kinds.get(lemma, "fixed") == "fixed"}
    inflecting = (lemma for lemma in lemmas if lemma not in fixed)
    return ExpressionIndex(language, inflecting, (*forms, *fixed.items()), starter.innocent)


@lru_cache(maxsize=_WORDS_REMEMBERED)
def _in_starter(word: str, language: str) -> tuple[tuple[Head, ...], str | None]:
    starter = starter_of(language)
    if word.rstrip("*") != word and word.rstrip("*") in starter.innocent:
        return (), None
    spelt = spellings(word, language)
    rooted = None
    # With any other sign in it, it is two words: "kurwa!co".
    if spelt[-1].replace("*", "").isalpha() and not any(sign in word for sign in "!#@"):
        rooted = starter.rooted(spelt[-1])
    lemma = GRAMMARS[language].lemma_of((rooted,))[0] if rooted and language == "pl" else rooted
    index = _starter_index(language)
    return index.heads(spelt) or index.heads([] if rooted else starter.corrected(word)), lemma
