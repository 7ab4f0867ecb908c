"""An index of expressions. A word is inflected only once a text holds something that begins like it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from odio_desktop.softening.grammar.languages import GRAMMARS
from odio_desktop.softening.lexicon.spelling import (
    may_spell,
    plain,
    shared_start,
    shows,
    skeleton,
    unaccented,
)
from odio_desktop.softening.tokens import tokens

LONGEST_EXPRESSION = 30  # words
_MOST_GUESSES = 100  # lemmas inflected for one starred word

# A listed word, and whether its other forms count too.
Head = tuple[str, bool]


class Node:
    """The expressions that begin with the same words."""

    __slots__ = ("following", "lemma")

    def __init__(self) -> None:
        self.following: dict[Head, Node] = {}
        self.lemma: str | None = None  # of the one that ends here; empty if it is innocent


class ExpressionIndex:
    """Finds the known expressions in a text."""

    def __init__(
        self, language: str, lemmas: Iterable[str], forms: Iterable[tuple[str, str]], innocent: Iterable[str]
    ) -> None:
        """`forms` are pairs of a form and its lemma."""
        self._language = language
        self.root = Node()
        self._heads: dict[Head, None] = {}
        self._listed: dict[str, list[Head]] = {}
        self._stems: dict[str, list[str]] = {}
        for lemma in lemmas:
            self._add(lemma, lemma, inflects=True)
        for form, lemma in forms:
            self._add(form, lemma, inflects=False)
        for form in innocent:
            self._add(form, "", inflects=False)

    def heads(self, spellings: list[str]) -> tuple[Head, ...]:
        """The listed words that a word may be, likeliest first."""
        for word in spellings if self._heads else ():
            found = self._spelt(word)
            if not found and "*" in word and word == spellings[-1]:
                found = self._starred(word)
            if found:
                return tuple(dict.fromkeys(found))
        return ()

    def _add(self, expression: str, lemma: str, *, inflects: bool) -> None:
        node = self.root
        for word, bare, stems in _indexed(expression, self._language):
            head = (word, inflects)
            if head not in self._heads:
                self._heads[head] = None
                self._listed.setdefault(bare, []).append(head)
                for stem in stems if inflects else ():
                    self._stems.setdefault(stem, []).append(word)
            if head not in node.following:
                node.following[head] = Node()
            node = node.following[head]
        if node is not self.root:
            node.lemma = lemma

    def _spelt(self, word: str) -> list[Head]:
        bare, language = skeleton(word), self._language
        found = [(head[0], head) for head in self._listed.get(bare, ())]
        for start in (0, 3) if language == "pl" and bare.startswith("nie") else (0,):
            for end in range(start + 2, min(len(bare), 40) + 1):
                for lemma in self._stems.get(bare[start:end], ()):
                    found += [(form, (lemma, True)) for form in _forms(lemma, language).get(bare, ())]
        if not found:
            return []
        found.sort(key=lambda pair: (pair[0] != word, pair[1][1], -shared_start(word, pair[1][0])))
        is_exact = found[0][0] == word
        return [
            head
            for form, head in found
            if form == word
            or (
                may_spell(word, form, language)
                and (is_exact or not GRAMMARS[language].is_other_word(word, head[0]))
            )
        ]

    def _starred(self, word: str) -> list[Head]:
        """One letter and stars is a mask, not a disguise."""
        bare = unaccented(word)
        if len(bare.replace("*", "")) < 2 or len(bare) > 40 or not bare[0].isalpha():
            return []
        alike = [head for each, heads in self._listed.items() if each[:1] == bare[0] for head in heads]
        alike = [head for head in alike if self._is_vulgar(head)]
        if found := [head for head in alike if shows(bare, head[0])]:
            return found
        guesses = (head for head in alike if head[1] and shows(bare[: len(_stem(head[0]))], _stem(head[0])))
        if found := [head for head in islice(guesses, _MOST_GUESSES) if meant(word, head[0], self._language)]:
            return found
        # People miscount their stars.
        if ends := re.fullmatch(r"([^*]+)\*{2,}([^*]+)", bare):
            pattern = re.compile(f"{re.escape(ends[1])}.{{2,5}}{re.escape(ends[2])}")
            return [head for head in alike if pattern.fullmatch(unaccented(head[0]))]
        return []

    def _is_vulgar(self, head: Head) -> bool:
        return head in self.root.following and bool(self.root.following[head].lemma)


def meant(word: str, lemma: str, language: str) -> str | None:
    """The form of a one-word lemma that a plain word spells."""
    forms = _forms(lemma, language)
    if "*" in word:
        bare = unaccented(word)
        found = [form for alike in forms.values() for form in alike if shows(bare, form)]
        return next((form for form in found if form[-1] == word[-1]), found[0] if found else None)
    alike = forms.get(skeleton(word), ())
    unstretched = re.sub(r"(.)\1+", r"\1", word)
    exact = next((form for form in (word, unstretched) if form in alike), None)
    return exact or next((form for form in alike if may_spell(word, form, language)), None)


def words_of(expression: str) -> tuple[str, ...]:
    if expression.isalpha():
        return (plain(expression),)
    return tuple(plain(expression[start:end]) for start, end, _ in tokens(expression, lambda _: True))


def _stem(word: str) -> str:
    return word[: max(3, len(word) - 4)] if len(word) > 4 else word[:2]


@lru_cache(maxsize=100_000)
def _indexed(expression: str, language: str) -> tuple[tuple[str, str, frozenset[str]], ...]:
    words = words_of(expression.strip())
    alternant = GRAMMARS[language].alternant
    return tuple(
        (word, skeleton(word), frozenset(skeleton(_stem(each)) for each in (word, alternant(word))))
        for word in (words if len(words) <= LONGEST_EXPRESSION else ())
    )


@lru_cache(maxsize=8192)
def _forms(lemma: str, language: str) -> dict[str, tuple[str, ...]]:
    """By skeleton."""
    forms: dict[str, tuple[str, ...]] = {}
    for form in dict.fromkeys((lemma, *GRAMMARS[language].forms(lemma))):
        bare = skeleton(form)
        forms[bare] = (*forms.get(bare, ()), form)
    return forms
