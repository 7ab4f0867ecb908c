"""The ways to soften a text with a lexicon. Whatever is not a find stays exactly as it was."""

from collections.abc import Iterable

from odio_desktop.corpus.lexicon import Find
from odio_desktop.softening.grammar.base import Fit
from odio_desktop.softening.lexicon.finder import Lexicon
from odio_desktop.softening.substitution import inflected, masked, substitutions

METHODS = ("duplicate", "delete", "substitute")


def soften(text: str, lexicon: Lexicon, method: str) -> str:
    return splice(text, replacements(text, lexicon, method))


def replacements(text: str, lexicon: Lexicon, method: str) -> list[tuple[Find, str]]:
    """Each find, with what the method puts in its place."""
    if method not in METHODS:
        raise ValueError(f"{method!r} is none of {METHODS}")  # not translated: a programmer's mistake
    finds = lexicon.find(text)
    if method == "substitute":
        return substitutions(text, finds, lexicon)
    shown = masked if method == "delete" else str
    return [(find, shown(text[find.start : find.end])) for find in finds]


def splice(text: str, replacements: Iterable[tuple[Find, str]]) -> str:
    pieces, done = [], 0
    for find, replacement in sorted(replacements, key=lambda pair: pair[0].start):
        pieces += [text[done : find.start], replacement]
        done = max(done, find.end)
    return "".join(pieces) + text[done:]


def drafted(text: str, chosen: Iterable[tuple[Find, str]], lexicon: Lexicon) -> tuple[str, bool]:
    """The text with these synonyms, and whether each took the right form and agrees with its neighbours."""
    made = [(find, word, inflected(text, find, word, lexicon.language)) for find, word in chosen]
    draft = splice(text, [(find, each.form if each else word) for find, word, each in made])
    return draft, all(each and each.fit == Fit.AGREES for _, _, each in made)


def fitting(text: str, find: Find, lexicon: Lexicon) -> tuple[str, ...]:
    """The lemma's synonyms that suit this use of it: no exclamation for a verb."""
    milder = lexicon.milder(find.lemma, text[find.start : find.end])
    inflections = {synonym: inflected(text, find, synonym, lexicon.language) for synonym in milder}
    return tuple(synonym for synonym, made in inflections.items() if made and made.fit != Fit.OTHER_USE)
