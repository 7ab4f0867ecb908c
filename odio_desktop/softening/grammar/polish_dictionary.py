"""Polish forms and their grammar, from Morfeusz. Where it is not installed, no word is known."""

from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from odio_desktop.softening.lexicon.spelling import shared_start

_LONGEST_WORD = 50
_VALUES = {
    "number": ("sg", "pl"),
    "case": ("nom", "gen", "dat", "acc", "inst", "loc", "voc"),
    "gender": ("m1", "m2", "m3", "f", "n"),
    "person": ("pri", "sec", "ter"),
    "aspect": ("perf", "imperf"),
    "degree": ("pos", "com", "sup"),
    "negation": ("aff", "neg"),
}
_CATEGORY = {value: category for category, values in _VALUES.items() for value in values}
_LEMMA_LIKE = (("ppas", "sg", "nom", "m1"), ("pact", "sg", "nom", "m1"), ("ger", "sg", "nom", "n"))
_DISUSED = ("daw.", "przest.", "arch.", "rzad.", "gwar.")
# A word that the dictionary lacks is inflected like the first of these that ends as it does.
# not translated: Polish words
_MODELS = {
    "ować": "malować", "nąć": "kopnąć", "ać": "czytać", "ić": "gubić", "yć": "liczyć",
    "ski": "miejski", "cki": "szlachecki", "owy": "nowy", "ty": "bogaty", "ny": "ładny",
    "ka": "matka", "cha": "mucha", "ra": "kara", "ta": "kobieta", "da": "broda", "wa": "krowa",
    "na": "żona", "ca": "ulica", "pa": "mapa", "ba": "ryba", "la": "chwila", "stwo": "państwo",
    "ek": "głupek", "ec": "głupiec", "k": "rybak", "ch": "Czech", "rz": "piekarz", "cz": "gracz",
    "r": "doktor", "l": "góral", "n": "kapitan", "b": "snob", "p": "chłop", "s": "prezes",
    "t": "student", "j": "złodziej",
}  # fmt: skip


class Analysis(NamedTuple):
    """One analysis of a Polish form."""

    form: str
    lemma: str
    part: str  # of speech, in Morfeusz's terms
    number: str = ""
    case: str = ""
    gender: str = ""
    person: str = ""
    aspect: str = ""
    degree: str = ""
    negation: str = ""


@cache
def _morfeusz() -> Any:
    try:
        import morfeusz2
    except ImportError:
        return None
    # Composite: "robiłbyś" is one word with a person, and not three.
    return morfeusz2.Morfeusz(praet="composite")


def is_installed() -> bool:
    return _morfeusz() is not None


@lru_cache(maxsize=50_000)
def readings(word: str) -> tuple[Analysis, ...]:
    if not _can_look_up(word):
        return ()
    return _read([entry for _, _, entry in _morfeusz().analyse(word) if entry[0] == word])


@lru_cache(maxsize=1024)
def paradigm(lemma: str) -> tuple[Analysis, ...]:
    """Current forms come before disused ones."""
    return _read(_entries(lemma))


@lru_cache(maxsize=1024)
def likely_paradigm(lemma: str) -> tuple[Analysis, ...]:
    return _read(likely_entries(lemma))


def likely_entries(lemma: str) -> list[Any]:
    if entries := _entries(lemma):
        return entries
    # A known word that is no lemma, such as the last of "do dupy", stays as it is.
    if len(lemma) < 4 or readings(lemma):
        return []
    for ending, model in _MODELS.items():
        if lemma.endswith(ending):
            entries = [e for e in _entries(model) if not (e[2].endswith(":neg") or e[2].startswith("brev"))]
            shared = min(len(model) - len(ending), shared_start(model, *(entry[0] for entry in entries)))
            stem = lemma[: len(lemma) - len(model) + shared]
            return [(stem + form[shared:], lemma, *rest) for form, _, *rest in entries]
    return []


def _entries(lemma: str) -> list[Any]:
    if not _can_look_up(lemma):
        return []
    if entries := [entry for entry in _morfeusz().generate(lemma) if entry[2] != "ign"]:
        return entries
    # People take a participle or a verbal noun for a lemma; Morfeusz files it under its verb.
    for reading in readings(lemma):
        if (reading.part, reading.number, reading.case, reading.gender) in _LEMMA_LIKE:
            verb = _morfeusz().generate(reading.lemma)
            return [e for e in verb if e[2].startswith(reading.part) and e[2].endswith(reading.negation)]
    return []


def _can_look_up(word: str) -> bool:
    return word.isalpha() and len(word) <= _LONGEST_WORD and is_installed()


def _read(entries: list[Any]) -> tuple[Analysis, ...]:
    entries = sorted(entries, key=lambda entry: any(label in "".join(entry[4]) for label in _DISUSED))
    return tuple(
        Analysis(form, lemma.partition(":")[0], *features)
        for form, lemma, tag, *_ in entries
        if tag != "ign"
        for features in _features(tag)
    )


@cache
def _features(tag: str) -> tuple[tuple[str, ...], ...]:
    """A tag such as subst:sg:dat.loc:f holds several readings."""
    part, *fields = tag.split(":")
    given = {_CATEGORY.get(field.split(".")[0]): field.split(".") for field in fields}
    return tuple(product([part], *(given.get(category, [""]) for category in _VALUES)))
