"""The ways to soften a text with a lexicon. Whatever is not a find stays exactly as it was."""

import re
import unicodedata
from collections.abc import Iterable

from odio_desktop.corpus.lexicon import Find
from odio_desktop.softening.grammar.base import Fit, Inflection, Use
from odio_desktop.softening.grammar.languages import GRAMMARS
from odio_desktop.softening.lexicon.finder import Lexicon
from odio_desktop.softening.lexicon.index import meant, words_of
from odio_desktop.softening.lexicon.spelling import capitalised_like, plain, spellings

METHODS = ("duplicate", "delete", "substitute")
_CONTEXT = 60  # characters on each side
_CLAUSE_BREAK = re.compile(r"[@#]\w+|[^\w ]")


def soften(text: str, lexicon: Lexicon, method: str) -> str:
    return splice(text, replacements(text, lexicon, method))


def replacements(text: str, lexicon: Lexicon, method: str) -> list[tuple[Find, str]]:
    """Each find, with what the method puts in its place."""
    if method not in METHODS:
        raise ValueError(f"{method!r} is none of {METHODS}")  # not translated: a programmer's mistake
    return [(find, _replacement(text, find, lexicon, method)) for find in lexicon.find(text)]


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


def masked(expression: str) -> str:
    """All but the first letter starred; the spaces of a phrase stay."""
    letters = unicodedata.normalize("NFC", expression)
    kept = letters[:1] if letters[:1].isalnum() else ""
    return kept + "".join(letter if letter.isspace() else "*" for letter in letters[len(kept) :])


def _replacement(text: str, find: Find, lexicon: Lexicon, method: str) -> str:
    written = text[find.start : find.end]
    if method == "duplicate":
        return written
    best = None
    for synonym in lexicon.milder(find.lemma, written) if method == "substitute" else ():
        inflection = inflected(text, find, synonym, lexicon.language)
        if inflection and inflection.fit == Fit.AGREES:
            return inflection.form
        if inflection and inflection.fit == Fit.DIFFERS:
            best = best or inflection.form
    return best or masked(written)


def inflected(text: str, find: Find, synonym: str, language: str) -> Inflection | None:
    """The synonym in the find's grammatical form and capitalisation, if it can be put so."""
    written, synonym = text[find.start : find.end], unicodedata.normalize("NFC", synonym)
    before = text[max(0, find.start - _CONTEXT) : find.start]
    in_hashtag = re.search(r"#\w*\Z", before)
    words = words_of(f"#{written}")[1:] if in_hashtag else words_of(written)
    lemma, other = words_of(find.lemma), tuple(plain(synonym).split())
    if not (words and other):
        return None
    lemma = lemma or words
    use = Use(
        lemma,
        _standard(words, lemma, language),
        tuple(_CLAUSE_BREAK.split(plain(before))[-1].split()[::-1][:4]),
        tuple(_CLAUSE_BREAK.split(plain(text[find.end : find.end + _CONTEXT]))[0].split()[:1]),
    )
    inflection = GRAMMARS[language].inflect(use, other)
    if inflection is None:
        return None
    # A capital that the user gave a synonym stays.
    parts = [capitalised_like(*pair) for pair in zip(synonym.split(), inflection.form.split(), strict=False)]
    if in_hashtag:
        return inflection._replace(form="".join(capitalised_like(written, part) for part in parts))
    return inflection._replace(form=capitalised_like(written, " ".join(parts)))


def _standard(words: tuple[str, ...], lemma: tuple[str, ...], language: str) -> tuple[str, ...]:
    """The words without their disguises."""
    if len(words) > len(lemma) and all(len(word) == 1 for word in words):
        words = ("".join(filter(str.isalpha, words)),)
    standard = [_undisguised(word, head, language) for word, head in zip(words, lemma, strict=False)]
    return (*standard, *words[len(lemma) :])


def _undisguised(word: str, lemma: str, language: str) -> str:
    found = (meant(spelling, lemma, language) for spelling in spellings(word, language))
    return next(filter(None, found), word)
