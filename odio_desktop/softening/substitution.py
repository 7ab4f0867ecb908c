"""What `substitute` does with a find: a milder word in the same form, nothing at all, or a mask."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from odio_desktop.corpus.lexicon import Find
from odio_desktop.softening.grammar.base import Fit, Inflection, Use
from odio_desktop.softening.grammar.languages import GRAMMARS
from odio_desktop.softening.lexicon.clauses import marked, neighbours
from odio_desktop.softening.lexicon.finder import Lexicon
from odio_desktop.softening.lexicon.index import meant, words_of
from odio_desktop.softening.lexicon.spelling import capitalised_like, plain, spellings, unaccented
from odio_desktop.softening.lexicon.starter import starter

_HASHTAG, _LONGEST_HASHTAG = re.compile(r"#\w*\Z"), 60
_MOSTLY_HIDDEN = re.compile(r"[*.]{3}|…")  # by its writer, which leaves the word a guess
_LITTLE_WORD = re.compile(r"(?<!\S)(\w\w?) \Z")
_QUOTES = frozenset("\"'“”„«»‘’")


def substitutions(text: str, finds: Sequence[Find], lexicon: Lexicon) -> list[tuple[Find, str]]:
    """In order and apart. A dropped find grows to take in the space, comma or capital that it leaves."""
    made: list[tuple[Find, str]] = []
    opens = False  # the find before began a sentence and was dropped
    for at, find in enumerate(finds):
        new = _substitute(text, find, lexicon)
        if opens:
            new = new[:1].upper() + new[1:]
        floor = made[-1][0].end if made else 0
        if new:
            made.append(_with_word_before(text, find, new, floor, lexicon.language))
            opens = False
            continue
        ceiling = finds[at + 1].start if at + 1 < len(finds) else len(text)
        start, end = _with_spacing(text, find, floor, ceiling)
        opens = start == find.start and end > find.end and (opens or text[find.start].isupper())
        if opens and end < ceiling:
            new, end, opens = text[end].upper(), end + 1, False
        made.append((replace(find, start=start, end=end), new))
    return made


def _with_word_before(text: str, find: Find, new: str, floor: int, language: str) -> tuple[Find, str]:
    """Its spelling may depend on the next sound: "y mamón", but "e idiota"."""
    little = _LITTLE_WORD.search(text, max(floor, find.start - 3), find.start)
    if little and "*" not in new:
        wanted = GRAMMARS[language].in_front_of(little[1].lower(), new.lower())
        if wanted != little[1].lower():
            return replace(find, start=little.start()), f"{capitalised_like(little[1], wanted)} {new}"
    return find, new


def _with_spacing(text: str, find: Find, floor: int, ceiling: int) -> tuple[int, int]:
    before, after = text[floor : find.start], text[find.end : ceiling]
    bare = before.rstrip(" ")
    if bare.endswith(",") and after[:1] in ("", *",.!?"):
        return floor + len(bare) - 1, find.end
    if bare != before and bare[-1:] not in tuple(".!?"):
        return floor + len(bare), find.end
    return find.start, ceiling - len(after.lstrip(", "))


def _substitute(text: str, find: Find, lexicon: Lexicon) -> str:
    written, listed = text[find.start : find.end], starter(lexicon.language)
    milder = lexicon.milder(find.lemma, written)
    # Annotating saves the starter's synonyms as the user's too, so only another choice overrules its rules.
    if milder != (usual := listed.milder.get(find.lemma, ())):
        chosen = _best(text, find, milder, lexicon.language)
        if chosen and chosen != _best(text, find, usual, lexicon.language):
            return chosen
    if _is_quoted(text, find) or _MOSTLY_HIDDEN.search(written):
        return masked(written)
    ruled = listed.ruling(find.lemma, marked(text, find.start, find.end))
    if ruled == "*":
        return masked(written)
    if ruled is not None and not ruled.startswith("~"):
        return masked(written) if _repeats(text, find, ruled) else _written_like(text, find, ruled.split())
    synonyms = [ruled[1:]] if ruled and ruled != "~" else milder
    unsaid = (synonym for synonym in synonyms if not _repeats(text, find, synonym))
    return _best(text, find, unsaid, lexicon.language) or masked(written)


def _repeats(text: str, find: Find, synonym: str) -> bool:
    """Whether the writer has just used it, or is about to: "tonto y pendejo"."""
    before, after = neighbours(text, find.start, find.end)
    stems = {word[: max(4, len(word) - 1)] for word in unaccented(plain(synonym)).split() if len(word) > 3}
    near = map(unaccented, (*before[-2:], *after[:2]))
    return any(word.startswith(stem) and len(word) <= len(stem) + 3 for word in near for stem in stems)


def _is_quoted(text: str, find: Find) -> bool:
    """A word that is talked about has no synonym. Some files quote a whole text."""
    is_inside = find.start > 1 or find.end < len(text) - 1
    closing = text[find.end : find.end + 2].lstrip("\\")[:1]
    return is_inside and {text[find.start - 1 : find.start], closing} <= _QUOTES


def _best(text: str, find: Find, synonyms: Iterable[str], language: str) -> str | None:
    best = None
    for synonym in synonyms:
        made = inflected(text, find, synonym, language)
        if made and made.fit == Fit.AGREES:
            return made.form
        if made and made.fit == Fit.DIFFERS:
            best = best or made.form
    return best


def masked(expression: str) -> str:
    """All but the first letter starred; the spaces of a phrase stay."""
    letters = unicodedata.normalize("NFC", expression)
    kept = letters[:1] if letters[:1].isalnum() else ""
    return kept + "".join(letter if letter.isspace() else "*" for letter in letters[len(kept) :])


def inflected(text: str, find: Find, synonym: str, language: str) -> Inflection | None:
    """The synonym in the find's grammatical form and capitalisation, if it can be put so."""
    written, synonym = text[find.start : find.end], unicodedata.normalize("NFC", synonym)
    in_hashtag = _in_hashtag(text, find)
    words = words_of(f"#{written}")[1:] if in_hashtag else words_of(written)
    lemma, other = words_of(find.lemma), tuple(plain(synonym).split())
    if not (words and other):
        return None
    lemma = lemma or words
    before, after = neighbours(text, find.start, find.end)
    use = Use(lemma, _standard(words, lemma, language), tuple(before[::-1][:4]), tuple(after[:1]))
    inflection = GRAMMARS[language].inflect(use, other)
    if inflection is None:
        return None
    # A capital that the user gave a synonym stays.
    parts = [capitalised_like(*pair) for pair in zip(synonym.split(), inflection.form.split(), strict=False)]
    return inflection._replace(form=_written_like(text, find, parts))


def _in_hashtag(text: str, find: Find) -> bool:
    return bool(_HASHTAG.search(text, max(0, find.start - _LONGEST_HASHTAG), find.start))


def _written_like(text: str, find: Find, words: list[str]) -> str:
    written = text[find.start : find.end]
    if _in_hashtag(text, find):
        return "".join(capitalised_like(written, word) for word in words)
    return capitalised_like(written, " ".join(words))


def _standard(words: tuple[str, ...], lemma: tuple[str, ...], language: str) -> tuple[str, ...]:
    """The words without their disguises."""
    if len(words) > len(lemma) and (len(lemma) == 1 or all(len(word) == 1 for word in words)):
        words = ("".join(filter(str.isalpha, words)),)
    standard = [_undisguised(word, head, language) for word, head in zip(words, lemma, strict=False)]
    return (*standard, *words[len(lemma) :])


def _undisguised(word: str, lemma: str, language: str) -> str:
    found = (meant(spelling, lemma, language) for spelling in spellings(word, language))
    return next(filter(None, found), word)
