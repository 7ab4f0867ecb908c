"""How a word may be written: in any case, without its accents, stretched, or with stand-ins for letters."""

import re
import unicodedata
from itertools import groupby, takewhile

LONGEST_WORD = 300
# In a shorter Spanish word, a last accent or a tilde is apt to make another word: cono, mamá.
_UNMISTAKABLE_LENGTH = 6

_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_ACCENT = re.compile("[\u0300-\u036f]")
_REPEAT = re.compile(r"(.)(?=\1)")
_STRETCHED_AND_CUT = re.compile(r"(?=.*(.)\1\1)[a-zñ]+[^\Waeiou]")
_STAND_INS = str.maketrans("013457@$!€аеорсух#.", "oieastasieaeopcyx**")  # the last letters are Cyrillic
_RESPELLINGS = {
    "es": (
        (re.compile("(?<=[pc])v"), "u"),
        (re.compile("k(?=[aour])"), "c"),
        (re.compile("(?<=[tdjr])x(?=s?$)"), "o"),
        (re.compile("(?<=..[aií])[ou](?=s?$)"), "do"),
        (re.compile("(?:(?<=po)|(?<=fo))y(?=[aeo])"), "ll"),
        (re.compile("^osti(?=a|[oó]n)"), "hosti"),
        (re.compile("x(?=u)|(?<=^xu)x"), "ch"),
        (re.compile("^jili"), "gili"),
        (re.compile("^berg"), "verg"),
        (re.compile("(?:g[uü]|w|^u)e[bv]|hueb"), "huev"),
        (re.compile("(?:g[uü]|w|hu)e(?=[oó]n)"), "huev"),
        (re.compile("(?<=^co)j(?=[eéií])"), "g"),
        (re.compile("(?<=...[aeo])h+$"), ""),
        (re.compile("(?<=[aeo])z$(?<!ez)"), "s"),
        (re.compile("^(?:re|tri|triple|contra|quete|super|mega|archi|gran|mil)+(?=hij|concha)"), ""),
        (re.compile("(?<=^[mt])$"), "e"),
        (re.compile("(?<=..[ae]n)c$"), "se"),
        (re.compile("^[de]$"), "de"),
        (re.compile("^(?:q|ke?)$"), "que"),
        (re.compile("^x$"), "por"),
    ),
    "pl": (
        (re.compile("qu?(?=r)"), "ku"),
        (re.compile("(?<=[khd])v|(?<=[kh])ó(?=[rj])"), "u"),
        (re.compile("(?<=ur)[vf]"), "w"),
        (re.compile("(?<!c)h(?=uj)"), "ch"),
        (re.compile("(?<=^d)oo(?=p)|(?<=^ch)oo(?=j)"), "u"),
        (re.compile("(?<=^g)(?:uwn|[uoó]nw)"), "ówn"),
        (re.compile("p(?:ie|je|i|e)?rdo?l(?=[eęio]|$)"), "pierdol"),
        (re.compile("p(?:je|i|e)?rda?l(?=a)"), "pierdal"),
    ),
}


def plain(word: str) -> str:
    """In lower case and composed, whatever the keyboard or font."""
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", word)).lower()


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    return _ACCENT.sub("", unicodedata.normalize("NFD", word)).replace("ł", "l")


def skeleton(word: str) -> str:
    """What a plain word shares with its stretched and unaccented spellings."""
    return _REPEAT.sub("", unaccented(word))


def spellings(word: str, language: str) -> list[str]:
    """The plain word, then what it may stand for. A star is a hidden letter."""
    found = [word]
    if not (word.isascii() and word.isalpha()) and sum(map(str.isalpha, word)) >= 2:
        found += [word.translate(_STAND_INS), word.replace("1", "l").translate(_STAND_INS)]
        word = found[1]
    for pattern, letters in _RESPELLINGS[language]:
        word = pattern.sub(letters, word)
    # A shout may lose its last vowel: "orrrrt".
    ends = ("o", "a") if language == "es" and _STRETCHED_AND_CUT.fullmatch(word) else ()
    return list(dict.fromkeys((*found, *(word + end for end in ends), word)))


def is_slip(written: str, word: str) -> bool:
    """Whether one letter inside a word was dropped, added, or swapped with the next."""
    if abs(len(written) - len(word)) > 1 or (written[0], written[-1]) != (word[0], word[-1]):
        return False
    same = shared_start(written, word)
    typed, meant = written[same:], word[same:]
    return typed in (meant[1:], typed[:1] + meant, meant[1::-1] + meant[2:])


def may_spell(written: str, form: str, language: str) -> bool:
    """Whether a word is a careless or stretched spelling of a form with the same skeleton."""
    runs = _runs(form)
    for at, (typed, meant) in enumerate(zip(_runs(written), runs, strict=False)):
        if len(typed) < len(meant):
            return False
        if language == "es" and len(meant) == 1 and typed in ("rr", "ll", "cc"):
            return False
        is_early_vowel = meant[0] in "aeiou" and at < len(runs) - 2
        if language == "es" and (len(form) >= _UNMISTAKABLE_LENGTH or is_early_vowel):
            continue
        if not set(typed) <= set(meant if "ñ" in meant else meant + unaccented(meant)):
            return False
    return True


def shows(starred: str, form: str) -> bool:
    """Whether an unaccented word with a star for each hidden letter fits a form."""
    return len(starred) == len(form) and all(
        shown in ("*", letter) for shown, letter in zip(starred, unaccented(form), strict=False)
    )


def capitalised_like(written: str, word: str) -> str:
    letters = [letter for letter in written if letter.isalpha()]
    if len(letters) > 1 and all(map(str.isupper, letters)):
        return word.upper()
    return word[:1].upper() + word[1:] if letters and letters[0].isupper() else word


def shared_start(*words: str) -> int:
    """How many letters they all begin with."""
    return len(list(takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))))


def _runs(word: str) -> list[str]:
    return ["".join(run) for _, run in groupby(word, unaccented)]
