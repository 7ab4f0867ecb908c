"""Conjugates regular Spanish verbs and some whose stem changes, with voseo and attached pronouns."""

import re
from functools import lru_cache

Slot = tuple[str, int, str]  # the tense, the place in its row of endings, and the attached pronouns

# not translated: Spanish endings
_A_ENDINGS = {
    "infinitive": "ar",
    "present": "o as a amos áis an ás",
    "preterite": "é aste ó amos asteis aron",
    "subjunctive": "e es e emos éis en és",
    "imperative": "a ad á e en",
    "imperfect": "aba abas aba ábamos abais aban",
    "future": "aré arás ará aremos aréis arán",
    "conditional": "aría arías aría aríamos aríais arían",
    "past subjunctive": "ara aras ara áramos arais aran ase ases ase ásemos aseis asen",
    "gerund": "ando",
    "participle": "ado ada ados adas",
}
# not translated: Spanish endings
_E_ENDINGS = {
    "infinitive": "er",
    "present": "o es e emos éis en és",
    "preterite": "í iste ió imos isteis ieron",
    "subjunctive": "a as a amos áis an ás",
    "imperative": "e ed é a an",
    "imperfect": "ía ías ía íamos íais ían",
    "future": "eré erás erá eremos eréis erán",
    "conditional": "ería erías ería eríamos eríais erían",
    "past subjunctive": "iera ieras iera iéramos ierais ieran iese ieses iese iésemos ieseis iesen",
    "gerund": "iendo",
    "participle": "ido ida idos idas",
}
# not translated: Spanish endings
_I_ENDINGS = _E_ENDINGS | {
    "infinitive": "ir",
    "present": "o es e imos ís en ís",
    "imperative": "e id í a an",
    "future": "iré irás irá iremos iréis irán",
    "conditional": "iría irías iría iríamos iríais irían",
}
_ENDINGS = {"ar": _A_ENDINGS, "er": _E_ENDINGS, "ir": _I_ENDINGS}
_UNSTRESSED = {"o", "a", "as", "an", "e", "es", "en"}
_STRESSED_STEMS = {
    "acostar": "acuest", "apretar": "apriet", "calentar": "calient", "cerrar": "cierr", "contar": "cuent",
    "defender": "defiend", "entender": "entiend", "fregar": "frieg", "moler": "muel", "morder": "muerd",
    "mover": "muev", "pensar": "piens", "perder": "pierd", "probar": "prueb", "reventar": "revient",
    "soltar": "suelt", "volar": "vuel", "vaciar": "vací", "liar": "lí", "enviar": "enví",
}  # fmt: skip
_PRONOUNS = (
    *("me", "te", "se", "nos", "os", "lo", "la", "los", "las", "le", "les"),
    *(first + second for first in ("me", "te", "se", "nos") for second in ("lo", "la", "los", "las")),
)
_BEFORE_E = {"c": "qu", "g": "gu", "z": "c"}
_SYLLABLE_CORE = re.compile("[iuü]?[aeoáéíóú][iu]?|[iu]{1,2}")
_PLAIN, _ACCENTED = str.maketrans("áéíóú", "aeiou"), str.maketrans("aeiou", "áéíóú")


def infinitive(lemma: str) -> str | None:
    """Without a reflexive pronoun; None if the lemma does not look like a verb."""
    verb = lemma.removesuffix("se")
    return verb if verb[-2:] in _ENDINGS and len(verb) > 3 and verb.isalpha() else None


def stressed_stem(verb: str) -> str:
    return _STRESSED_STEMS.get(verb, verb[:-2])


@lru_cache(maxsize=512)
def conjugation(verb: str) -> dict[Slot, str]:
    """Of two slots with the same form, the commoner comes first."""
    forms = {
        (tense, place, ""): _joined(verb, ending)
        for tense, endings in _ENDINGS[verb[-2:]].items()
        for place, ending in enumerate(endings.split())
    }
    for (tense, place, _), form in list(forms.items()):
        if tense in ("infinitive", "gerund", "imperative"):
            forms |= {(tense, place, pronouns): _attached(form, pronouns) for pronouns in _PRONOUNS}
    return forms


def _joined(verb: str, ending: str) -> str:
    stem = stressed_stem(verb) if ending in _UNSTRESSED else verb[:-2]
    if verb.endswith("ar"):
        if ending[0] in "eé":
            stem = stem[:-1] + _BEFORE_E.get(stem[-1], stem[-1])
    elif ending[0] in "aáo" and stem[-1] == "g":
        stem = stem[:-1] + "j"
    elif ending[0] in "aáo" and stem[-1] == "c":
        stem = stem[:-1] + ("zc" if stem[-2] in "aeiou" else "z")
    return stem + ending


def _attached(form: str, pronouns: str) -> str:
    """The stress stays where it was, and is written if that is now three syllables from the end."""
    if pronouns == "os" and form.endswith("d"):
        return form[:-2] + ("íos" if form.endswith("id") else form[-2] + "os")
    cores = list(_SYLLABLE_CORE.finditer(form))
    on_last = form[-1] in "rdáéí" or len(cores) < 2
    if on_last and len(_SYLLABLE_CORE.findall(pronouns)) == 1:
        return form[:-1] + form[-1].translate(_PLAIN) + pronouns
    if form != form.translate(_PLAIN) or not cores:
        return form + pronouns
    core = cores[-1 if on_last else -2]
    at = core.start() + next((at for at, vowel in enumerate(core[0]) if vowel in "aeo"), len(core[0]) - 1)
    return form[:at] + form[at].translate(_ACCENTED) + form[at + 1 :] + pronouns
