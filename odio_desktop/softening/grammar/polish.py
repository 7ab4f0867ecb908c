"""Polish grammar: which case a word is in, and the same form of another word."""

import re
from collections.abc import Iterator

from odio_desktop.softening.grammar.base import Fit, Inflection, Use
from odio_desktop.softening.grammar.polish_dictionary import (
    Analysis,
    is_installed,
    likely_entries,
    likely_paradigm,
    paradigm,
    readings,
)
from odio_desktop.softening.lexicon.starter import starter

_NOUNS = ("subst", "depr")
_ADJECTIVES = ("adj", "ppas", "pact")
_VERBS = ("fin", "praet", "cond", "impt", "inf", "imps", "pcon", "pant")
_FIXED = ("prep", "conj", "comp", "part", "interj", "adv")
_REFLEXIVE = "się"
_CASES_BY_FREQUENCY = ("", "nom", "acc", "gen", "inst", "dat", "loc", "voc")
_FLEETING_VOWEL = re.compile("i?[eo](?=[^aeiouyąęóć]$)")


def forms(lemma: str) -> list[str]:
    return [entry[0] for entry in likely_entries(lemma)]


def alternant(lemma: str) -> str:
    return _FLEETING_VOWEL.sub("", lemma)


def is_other_word(written: str, lemma: str) -> bool:
    found = readings(written)
    return bool(found) and all(reading.lemma != lemma for reading in found)


def in_front_of(little: str, word: str) -> str:
    if little in ("z", "ze"):
        return "ze" if re.match("(?:sz|[zśźż]|s(?!z))[^aeiouyąęó]", word) else "z"
    if little in ("w", "we"):
        return "we" if re.match("[wf][^aeiouyąęó]", word) else "w"
    return little


def lemma_of(words: tuple[str, ...]) -> tuple[str, ...]:
    if pairs := _agreeing_pairs(words):
        adjective, noun = pairs[0]
        wanted = noun._replace(number="sg", case="nom", gender="m1" if noun.part == "depr" else noun.gender)
        return (_adjective(adjective.lemma, wanted) or words[0], noun.lemma, *words[2:])
    found = [reading for reading in readings(words[0]) if reading.lemma.islower()]
    if not found or any(reading.lemma == words[0] for reading in found):
        return words
    return (min(found, key=_rarity).lemma, *words[1:])


def inflect(use: Use, synonym: tuple[str, ...]) -> Inflection | None:
    """The reflexive “się” may stand on either side of its verb, and inside the expression or outside."""
    lemma, words, other = (
        tuple(word for word in each if word != _REFLEXIVE) or each for each in (use.lemma, use.words, synonym)
    )
    if other[:1] != synonym[:1] or len(other) > 1:
        return _inflect(use, synonym)
    made = _inflect(use._replace(lemma=lemma, words=words), other)
    is_outside = _REFLEXIVE not in use.words and _REFLEXIVE in (*use.before, *use.after)
    if made is None or other == synonym or is_outside:
        return made
    order = (_REFLEXIVE, made.form) if use.words[0] == _REFLEXIVE else (made.form, _REFLEXIVE)
    return made._replace(form=" ".join(order))


def _inflect(use: Use, synonym: tuple[str, ...]) -> Inflection | None:
    as_given = " ".join(synonym)
    likeliest = _likeliest_readings(use)
    exclamations = starter("pl").exclamations
    is_abbreviated = " ".join(use.lemma) in exclamations and is_installed() and not readings(use.words[0])
    is_fixed = " ".join(use.lemma) in exclamations and len(use.lemma) > 1
    is_lemma = use.words == use.lemma or is_abbreviated or is_fixed
    exclaims = is_lemma and not _is_described(use, likeliest)
    if _is_exclamation(synonym):
        if exclaims:
            return Inflection(as_given, Fit.AGREES)
        if as_given in exclamations or not any(r.part in _NOUNS for r in paradigm(synonym[0])):
            return Inflection(as_given, Fit.OTHER_USE) if is_lemma else None
    if best := _best_form(synonym, likeliest):
        if best.fit == Fit.DIFFERS and _has_adjective(use, likeliest):
            return best._replace(fit=Fit.CLASHES)
        # "Kurwy" is one or many, and so is "lafiryndy", but "ladacznice" is many.
        rivals = (
            _best_form(synonym, [reading]) for reading in _supported_readings(use) if _is_rival(reading, use)
        )
        is_guess = any(rival and rival.form != best.form for rival in rivals)
        is_unsure = is_guess or (exclaims and " ".join(use.lemma) in exclamations)
        return best._replace(fit=Fit.DIFFERS) if is_unsure else best
    if not is_lemma:
        return None
    if any(reading.part in _FIXED for reading in readings(use.words[0])):
        return Inflection(as_given, Fit.AGREES)
    # With no dictionary entry, a word can stand only where the dictionary form is wanted.
    if all(reading.case in ("", "nom") for reading in likeliest):
        return Inflection(as_given, Fit.DIFFERS if is_installed() else Fit.OTHER_USE)
    return Inflection(as_given, Fit.OTHER_USE)


def _best_form(synonym: tuple[str, ...], wanted: list[Analysis]) -> Inflection | None:
    found = (inflection for reading in wanted for inflection in _in_form(synonym, reading))
    return min(found, key=lambda inflection: inflection.fit, default=None)


def _is_rival(reading: Analysis, use: Use) -> bool:
    return reading.part == "subst" and reading.gender == "f" and reading.form == use.words[0]


def _has_adjective(use: Use, likeliest: list[Analysis]) -> bool:
    return any(_agrees_with_adjective(r, word) for r in likeliest for word in (*use.before[:1], *use.after))


def _is_exclamation(words: tuple[str, ...]) -> bool:
    if " ".join(words) in starter("pl").exclamations:
        return True
    return len(words) == 1 and any(reading.part == "interj" for reading in readings(words[0]))


def _is_described(use: Use, likeliest: list[Analysis]) -> bool:
    """Whether the word before makes a noun of it: "ta kurwa", "na chuj"."""
    if not use.before:
        return False
    if use.before[0] == "ty" and not use.after:
        return True
    return any(
        (neighbour.part == "prep" and neighbour.case == reading.case != "nom")
        or (neighbour.part in _ADJECTIVES and _agree(neighbour, reading))
        for neighbour in readings(use.before[0])
        for reading in likeliest
    )


def _likeliest_readings(use: Use) -> list[Analysis]:
    found = _supported_readings(use)
    ranks = [(reading.form != use.words[0], _rarity(reading)) for reading in found]
    likeliest = [reading for reading, rank in zip(found, ranks, strict=True) if rank == min(ranks)]
    # Abuse takes the deprecative plural: "te dranie".
    return sorted(likeliest, key=lambda reading: reading.part != "depr")


def _supported_readings(use: Use) -> list[Analysis]:
    """Those that the neighbours bear out best."""
    word = use.words[0]
    if pairs := _agreeing_pairs(use.words):
        found = [noun for _, noun in pairs]
    else:
        # People leave the tail off a last ę, so "chujnie" may be "chujnię".
        spelt = (word, re.sub("e$", "ę", word))
        found = [reading for reading in likely_paradigm(use.lemma[0]) if reading.form in spelt]
        found = found or list(readings(word))
    if len(use.words) > 1 and any(reading.part == "prep" for reading in found):
        return []
    if any(reading.part != "interj" for reading in found):
        found = [reading for reading in found if reading.part != "interj"]
    supports = [_support(reading, use) for reading in found]
    best = max(supports, default=0)
    # "Temu chujowi" is no form of the adjective that it looks like.
    if found and len(use.words) == 1 and any(_support(r, use) >= best + 4 for r in readings(word)):
        return []
    return [reading for reading, support in zip(found, supports, strict=True) if support == best]


def _rarity(reading: Analysis) -> tuple[int, bool, bool]:
    return _CASES_BY_FREQUENCY.index(reading.case), reading.number == "pl", reading.part == "ger"


def _support(reading: Analysis, use: Use) -> int:
    """How well the neighbours bear out a case: adjectives that agree, then what governs them all."""
    if not reading.case:
        return 0
    support = sum(_agrees_with_adjective(reading, word) for word in use.after[:1])
    for at, word in enumerate(use.before):
        neighbours = readings(word)
        if _agrees_with_adjective(reading, word):
            support += 4
        elif cases := {neighbour.case for neighbour in neighbours if neighbour.part == "prep"} - {"nom"}:
            return support + 4 * (reading.case in cases) + (reading.case == "loc" and "loc" in cases)
        elif word in ("dwa", "dwie", "trzy", "cztery"):
            return support + 4 * (reading.number == "pl" and reading.case == "nom")
        elif word in ("ty", "wy"):
            return support + 2 * (reading.case == "voc" and (reading.number == "pl") == (word == "wy"))
        elif verbs := [neighbour for neighbour in neighbours if neighbour.part in _VERBS]:
            if any(verb.lemma == "być" for verb in verbs):
                return support
            return support + 2 * (reading.case == ("gen" if "nie" in use.before[at + 1 : at + 3] else "acc"))
        else:
            is_noun = bool(neighbours) and all(n.part in (*_NOUNS, "ger", "num") for n in neighbours)
            return support + 2 * (is_noun and reading.case == "gen")
    return support


def _agrees_with_adjective(reading: Analysis, word: str) -> bool:
    return any(neighbour.part in _ADJECTIVES and _agree(neighbour, reading) for neighbour in readings(word))


def _agree(one: Analysis, other: Analysis) -> bool:
    return (one.number, one.case, one.gender) == (other.number, other.case, other.gender)


def _agreeing_pairs(words: tuple[str, ...]) -> list[tuple[Analysis, Analysis]]:
    """The readings of the first two words as an adjective and its noun."""
    return [
        (adjective, noun)
        for adjective in (readings(words[0]) if len(words) > 1 else ())
        for noun in readings(words[1])
        if adjective.part == "adj" and noun.part in _NOUNS and _agree(adjective, noun)
    ]


def _in_form(synonym: tuple[str, ...], wanted: Analysis) -> Iterator[Inflection]:
    """The head is inflected together with an adjective next to it."""
    pairs = [pair for pair in _agreeing_pairs(synonym) if pair[1].lemma == synonym[1]]
    head = 1 if pairs else 0
    candidates = paradigm(synonym[head])
    for reading in sorted(candidates, key=lambda r: r.part != wanted.part):
        fit = _fit(reading, wanted)
        is_verb_for_noun = reading.part == "ger" != wanted.part and reading.lemma == synonym[head]
        if fit is None or is_verb_for_noun:
            continue
        words = [*synonym[:head], reading.form, *synonym[head + 1 :]]
        if reading.part in _NOUNS:
            for adjective, _ in pairs[:1]:
                words[0] = _adjective(adjective.lemma, reading) or words[0]
            for adjective, _ in [] if pairs else _agreeing_pairs(synonym[:2][::-1])[:1]:
                words[1] = _adjective(adjective.lemma, reading) or words[1]
        yield Inflection(" ".join(words), fit)


def _adjective(lemma: str, noun: Analysis) -> str | None:
    return next((r.form for r in paradigm(lemma) if r.degree == "pos" and _agree(r, noun)), None)


def _fit(reading: Analysis, wanted: Analysis) -> Fit | None:
    if (reading.number, reading.case, reading.person) != (wanted.number, wanted.case, wanted.person):
        return None
    if (reading.negation or "aff", reading.degree or "pos") != (
        wanted.negation or "aff",
        wanted.degree or "pos",
    ):
        return None
    if reading.part in (*_NOUNS, "ger") and wanted.part in (*_NOUNS, "ger"):
        return Fit.AGREES if reading.gender == wanted.gender else Fit.DIFFERS
    if reading.gender != wanted.gender:
        return None
    if reading.part == "adj" and wanted.part in (*_NOUNS, *_ADJECTIVES):
        return Fit.AGREES
    if wanted.part == "adj" and reading.part in (*_NOUNS, *_ADJECTIVES):
        return Fit.AGREES if reading.part == "ppas" else Fit.DIFFERS
    if reading.part != wanted.part:
        return None
    if reading.aspect == wanted.aspect:
        return Fit.AGREES
    # The same endings make a present of one aspect and a future of the other.
    return None if wanted.part == "fin" else Fit.DIFFERS
