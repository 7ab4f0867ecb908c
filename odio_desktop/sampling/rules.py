"""The five ways in which terms pick a tweet."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from odio_desktop.sampling.word_lists import AGGRESSIVE, DEPENDENT, HATEFUL, INSULT, WordLists, words_of

# A tweet is credited to the first that it meets.
RULES = {
    "+".join(kinds): kinds
    for kinds in (
        (HATEFUL,),
        (DEPENDENT, INSULT),
        (AGGRESSIVE, INSULT),
        (AGGRESSIVE, DEPENDENT),
        (AGGRESSIVE, AGGRESSIVE),
    )
}


class Match(NamedTuple):
    """The rule that picked a tweet, and its terms."""

    rule: str
    group: str = ""
    terms: tuple[str, ...] = ()


class _Hit(NamedTuple):
    term: str  # as the list spells it
    words: list[str]
    start: int
    end: int


class Matcher:
    """Finds the first rule that a text meets."""

    def __init__(self, lists: WordLists) -> None:
        lists.check()
        self._groups = list(lists.groups)
        named = {("", INSULT): lists.insults}
        named |= {
            (name, kind): terms for name, group in lists.groups.items() for kind, terms in group.items()
        }
        self._by_first_word: dict[str, list[tuple[list[str], str, tuple[str, str]]]] = {}
        for place, terms in named.items():
            for term in terms:
                words = words_of(term)
                self._by_first_word.setdefault(words[0], []).append((words, term, place))

    def match(self, words: list[str]) -> Match | None:
        if self._by_first_word.keys().isdisjoint(words):
            return None
        hits: dict[tuple[str, str], list[_Hit]] = defaultdict(list)
        for start, word in enumerate(words):
            for wanted, term, place in self._by_first_word.get(word, ()):
                if words[start : start + len(wanted)] == wanted:
                    hits[place].append(_Hit(term, wanted, start, start + len(wanted)))
        named = {group for group, kind in hits if kind != INSULT}
        groups = [group for group in self._groups if group in named]
        for rule, kinds in RULES.items():
            for group in groups:
                if terms := _meet([hits["" if kind == INSULT else group, kind] for kind in kinds]):
                    return Match(rule, group, terms)
        return None


def _meet(sides: Sequence[list[_Hit]]) -> tuple[str, ...]:
    """A term from each side. Two must differ, and one may not be a part of the other in the tweet."""
    if not all(sides):
        return ()
    if len(sides) == 1:
        return (sides[0][0].term,)
    for one in _outermost(sides[0]):
        for other in _outermost(sides[1]):
            if one.words != other.words and (one.end <= other.start or other.end <= one.start):
                return one.term, other.term
    return ()


def _outermost(hits: list[_Hit]) -> list[_Hit]:
    """Each term's first and last place. If any two places are apart, two of these are."""
    if len(hits) < 3:
        return hits
    return [hit for order in (hits[::-1], hits) for hit in {each.term: each for each in order}.values()]
