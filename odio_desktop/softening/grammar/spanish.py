"""Spanish grammar, by rule. simplemma's dictionary checks the forms of synonyms that the starter lacks."""

import re
from itertools import takewhile

from odio_desktop.softening.grammar.base import Fit, Inflection, Use
from odio_desktop.softening.grammar.spanish_verbs import conjugation, infinitive, stressed_stem
from odio_desktop.softening.lexicon.starter import starter


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


# not translated: Spanish words
_PREPOSITIONS = _words("a al con de del en hasta para pa por sin sobre")
# not translated: Spanish words
_FEMININE = _words(
    "la las una unas esa esas esta estas aquella aquellas otra otras menuda menudas toda todas "
    "alguna ninguna nuestra nuestras vuestra vuestras mucha muchas tanta tantas"
)
# not translated: Spanish words
_MASCULINE = _words(
    "el los un unos ese esos este estos aquel aquellos otro otros menudo menudos todo todos "
    "al del algún ningún nuestro nuestros vuestro vuestros mucho muchos tanto tantos"
)
# not translated: Spanish words
_PLURAL = _words(
    "son sois somos sean eran parecen mis tus sus manga panda banda par pandilla bola montón hatajo"
) | {word for word in _FEMININE | _MASCULINE if word.endswith("s")}
# not translated: Spanish words
_FUNCTION_WORDS = _PREPOSITIONS | _words("el la los las lo le un una me te se nos mi tu su que qué y o ni no")
_BEFORE_INFINITIVE = re.compile(
    r"a|al|de|por|para|pa|sin|que|y|ni|no|es|(quer|quier|quis|pued|pod|deb|suel|sab|gust|encant|intent|logr)\w*"
)
_FEMININE_ENDING = re.compile("(a|ión|dad|tad|tud|ez|umbre|^mujer|^madre|^gente|^leche|^mano|^peste|^mugre)$")
# not translated: Spanish words
_MASCULINE_IN_A = _words("día problema tema sistema drama mapa clima idioma programa")
_EITHER_GENDER = re.compile(
    "(ista|ante|ente|ble|il|^idiota|^canalla|^sinvergüenza|^hipócrita|^caradura|^torpe|^cobarde|^infeliz)$"
)
# The dictionary also accepts their regular misspellings.
_IRREGULAR = re.compile(
    "(hacer|facer|decir|poner|tener|venir|traer|ducir|caer|salir|valer"
    "|^(poder|querer|saber|caber|andar|estar|haber))$"
)
_STRESSED_END = re.compile("[áéíóú](?=[ns]$)")
_VOWEL = re.compile("[aeiouáéíóú]")
_UNACCENT = str.maketrans("áéíóú", "aeiou")


def forms(lemma: str) -> list[str]:
    if lemma in _FUNCTION_WORDS or not lemma.isalpha() or _kind(lemma) == "fixed":
        return []
    if verb := _verb(lemma):
        return [*conjugation(verb).values(), *([] if _kind(lemma) else [_plural(lemma)])]
    singulars = (lemma,) if _kind(lemma) in ("masculine", "feminine") else (lemma, _feminine(lemma))
    return [*singulars, *map(_plural, singulars)]


def alternant(lemma: str) -> str:
    verb = infinitive(lemma)
    return re.sub("c$", "qu", stressed_stem(verb)) + "ar" if verb else lemma


def is_other_word(written: str, lemma: str) -> bool:
    """The spelling rules and the starter's innocent words settle this, with no dictionary to wait for."""
    return written in starter("es").innocent


def in_front_of(little: str, word: str) -> str:
    if little == "y" and re.match("h?[ií](?![aeou])", word):
        return "e"
    return "u" if little == "o" and re.match("h?[oó]", word) else little


def lemma_of(words: tuple[str, ...]) -> tuple[str, ...]:
    head = words[0]
    if head in _FUNCTION_WORDS or not head.isalpha():
        return words
    lemma = _dictionary_lemma(head) or re.sub("(?<=[aeo])s$", "", re.sub("ones$", "ón", head))
    if _verb(lemma):
        return (lemma, *words[1:])
    agreeing = [re.sub("(?<=[aeo])s$", "", word) for word in _agreeing(words)]
    if len(agreeing) > 1:
        return (*agreeing, *words[len(agreeing) :])
    return (lemma, *words[1:])


def inflect(use: Use, synonym: tuple[str, ...]) -> Inflection | None:
    as_given, lemma = " ".join(synonym), " ".join(use.lemma)
    is_lemma = use.words == use.lemma
    exclamations = starter("es").exclamations
    verb = _verb(use.lemma[0])
    if use.lemma[0] in _FUNCTION_WORDS or _kind(lemma) == "fixed":
        return Inflection(as_given, Fit.AGREES)
    if (as_given in exclamations and not _kind(as_given)) or (verb and not _verb(synonym[0])):
        if verb and (participle := _as_adjective(use, verb, synonym)):
            return participle
        if not is_lemma:
            return None
        return Inflection(as_given, Fit.AGREES if _exclaims(use) or not _kind(lemma) else Fit.OTHER_USE)
    if verb:
        form = _conjugated(use, verb, synonym[0])
        fit = Fit.DIFFERS if is_lemma and lemma in exclamations and _exclaims(use) else Fit.AGREES
        return Inflection(" ".join((form, *synonym[1:])), fit) if form else None
    if synonym[0] in _FUNCTION_WORDS:
        return Inflection(as_given, Fit.AGREES if is_lemma else Fit.DIFFERS)
    made = _declined(synonym, *_number_and_gender(use), of_person=_is_variable(use.lemma))
    is_shown = not (_FEMININE | _MASCULINE).isdisjoint(use.before[:2])
    return made._replace(fit=Fit.CLASHES) if made.fit == Fit.DIFFERS and is_shown else made


def _kind(lemma: str) -> str | None:
    return starter("es").kinds.get(lemma)


def _verb(lemma: str) -> str | None:
    is_noun = lemma in ("mujer", "militar", "vulgar", "lugar", "placer", "particular", "familiar")
    return infinitive(lemma) if _kind(lemma) in (None, "verbs") and not is_noun else None


def _dictionary_lemma(word: str) -> str | None:
    import simplemma

    if not word.isalpha() or not simplemma.is_known(word, "es", low_memory=True):
        return None
    return simplemma.lemmatize(word, "es", low_memory=True).lower()


def _exclaims(use: Use) -> bool:
    if _verb(use.lemma[0]):
        return not (use.before and _BEFORE_INFINITIVE.fullmatch(use.before[0]))
    opens = not use.before or use.before[0] in ("ay", "ah", "oh", "uy", "pero", "ya")
    return opens and use.after[:1] != ("de",)


def _conjugated(use: Use, verb: str, synonym: str) -> str | None:
    other = infinitive(synonym)
    slot = next((slot for slot, form in conjugation(verb).items() if form == use.words[0]), None)
    if use.words[0] == use.lemma[0]:
        return synonym
    if not (other and slot):
        return None
    has_pronoun = slot[2] or verb != use.lemma[0] or {"me", "te", "se", "nos", "os"} & set(use.before[:2])
    if other != synonym and not has_pronoun:
        return None
    # The rules would give "hació" for an irregular verb.
    if not _kind(other) and not _is_form_of(conjugation(other)[slot[0], slot[1], ""], other, slot[0]):
        return None
    return conjugation(other)[slot]


def _is_form_of(form: str, verb: str, tense: str) -> bool:
    if _IRREGULAR.search(verb):
        return False
    if _dictionary_lemma(form) == verb:
        return True
    # "Molesto" is filed as an adjective and voseo not at all, so let telling forms vouch for the verb.
    telling = [conjugation(verb)[each, 5, ""] for each in ("subjunctive", "preterite", "future")]
    if tense == "participle":
        return _dictionary_lemma(conjugation(verb)[tense, 0, ""]) is not None
    return all(_dictionary_lemma(each) == verb for each in telling)


def _as_adjective(use: Use, verb: str, synonym: tuple[str, ...]) -> Inflection | None:
    if " ".join(synonym) in starter("es").exclamations:
        return None
    for place in range(4):
        if conjugation(verb)["participle", place, ""] == use.words[0]:
            return _declined(synonym, place > 1, "mf"[place % 2], of_person=True)
    return None


def _is_variable(lemma: tuple[str, ...]) -> bool:
    kind = _kind(" ".join(lemma))
    return kind == "adjectives" if kind else _feminine(lemma[0]) != lemma[0] or not _gender(lemma[0])


def _gender(noun: str) -> str:
    """Empty for a word that serves both."""
    if kind := _kind(noun):
        return {"masculine": "m", "feminine": "f"}.get(kind, "m" if _feminine(noun) != noun else "")
    if _EITHER_GENDER.search(noun):
        return ""
    return "f" if _FEMININE_ENDING.search(noun) and noun not in _MASCULINE_IN_A else "m"


def _number_and_gender(use: Use) -> tuple[bool, str]:
    """Whether it is plural, and its gender. Where the word does not show them, its neighbours may."""
    word, lemma = use.words[0], use.lemma[0]
    if _plural(lemma) == lemma or not _VOWEL.search(word):
        plural = bool(_PLURAL.intersection(use.before[:2])) or (word != lemma and word.endswith("s"))
    else:
        plural = word.endswith("s") and word != lemma
    if use.before[:1] in (("un",), ("una",), ("el",)):  # "un mierdas"
        plural = False
    if _feminine(lemma) != lemma and word.endswith(("a", "as", "á")):
        return plural, "f"
    shown = next((word for word in use.before[:2] if word in _FEMININE | _MASCULINE), None)
    own = _gender(lemma)
    if shown and (not own or (lemma.endswith(("a", "as")) and not _kind(lemma))):
        return plural, "f" if shown in _FEMININE else "m"
    nouns = (word for word in (*use.after, *use.before[:1]) if word not in _FUNCTION_WORDS)
    return plural, own or _gender(re.sub("(?<=[aeo])s$", "", next(nouns, ""))) or "m"


def _declined(synonym: tuple[str, ...], plural: bool, gender: str, *, of_person: bool) -> Inflection:
    words = _agreeing(synonym)
    own = _gender(words[0])
    if gender == "f" and own == "m" and _has_feminine(words[0], of_person=of_person):
        words, own = [_feminine(word) for word in words], "f"
    if plural:
        words = [_plural(word) for word in words]
    fit = Fit.AGREES if own in ("", gender) else Fit.DIFFERS
    return Inflection(" ".join((*words, *synonym[len(words) :])), fit)


def _agreeing(words: tuple[str, ...]) -> list[str]:
    return [words[0], *takewhile(lambda word: word not in _FUNCTION_WORDS, words[1:])]


def _has_feminine(word: str, *, of_person: bool) -> bool:
    if kind := _kind(word):
        return kind == "adjectives"
    if _feminine(word) == word:
        return False
    lemma = _dictionary_lemma(_feminine(word))
    return lemma == word or (of_person and (lemma is not None or _dictionary_lemma(word) is None))


def _feminine(word: str) -> str:
    if word.endswith("o"):
        return word[:-1] + "a"
    if word.endswith(("ón", "án", "ín", "és", "dor", "tor")) and not word.endswith("ión"):
        return word[:-2] + word[-2:].translate(_UNACCENT) + "a"
    return word


def _plural(word: str) -> str:
    if word.endswith(tuple("aeiouáéó")):
        return word + "s"
    if word.endswith("z"):
        return word[:-1] + "ces"
    if _STRESSED_END.search(word):
        return word[:-2] + word[-2:].translate(_UNACCENT) + "es"
    return word if word.endswith(("s", "x")) or not word.isalpha() else word + "es"
