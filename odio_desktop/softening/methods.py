"""The ways to soften a text with a lexicon. Whatever is not a find stays exactly as it was."""

import unicodedata
from collections.abc import Iterable

from odio_desktop.corpus.lexicon import Find
from odio_desktop.softening.lexicon import Lexicon

METHODS = ("duplicate", "delete", "substitute")


def soften(text: str, lexicon: Lexicon, method: str) -> str:
    return splice(text, replacements(text, lexicon, method))


def replacements(text: str, lexicon: Lexicon, method: str) -> list[tuple[Find, str]]:
    """Each find, with what the method puts in its place."""
    if method not in METHODS:
        raise ValueError(f"{method!r} is none of {METHODS}")
    return [(find, _replacement(text, find, lexicon, method)) for find in lexicon.find(text)]


def splice(text: str, replacements: Iterable[tuple[Find, str]]) -> str:
    pieces, done = [], 0
    for find, replacement in sorted(replacements, key=lambda pair: pair[0].start):
        pieces += [text[done : find.start], replacement]
        done = max(done, find.end)
    return "".join(pieces) + text[done:]


def inflected(text: str, find: Find, synonym: str, lexicon: Lexicon) -> str | None:
    """The synonym in the find's grammatical form and capitalisation, if it can be put so."""
    return synonym if text[find.start : find.end].lower() == find.lemma else None


def without_swearing(text: str, lexicon: Lexicon) -> str:
    """For a classifier, to which a mask would be a word too."""
    finds = lexicon.find(text)
    return " ".join(splice(text, [(find, "") for find in finds]).split()) if finds else text


def masked(expression: str) -> str:
    """All but the first letter starred; the spaces of a phrase stay."""
    letters = unicodedata.normalize("NFC", expression)
    return letters[:1] + "".join(letter if letter.isspace() else "*" for letter in letters[1:])


def _replacement(text: str, find: Find, lexicon: Lexicon, method: str) -> str:
    written = text[find.start : find.end]
    if method == "duplicate":
        return written
    if method == "substitute":
        for synonym in lexicon.milder(find.lemma):
            if form := inflected(text, find, synonym, lexicon):
                return form
    return masked(written)
