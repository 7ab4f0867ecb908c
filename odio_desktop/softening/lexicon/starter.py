"""The starter lexicons, as resources/lexicons/vulgar-*.toml give them."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from odio_desktop.common.folders import resource
from odio_desktop.corpus.lexicon import Term
from odio_desktop.softening.lexicon.clauses import ClausePattern
from odio_desktop.softening.lexicon.spelling import is_slip, shows, skeleton, unaccented


@dataclass(frozen=True)
class Starter:
    """The lexicon that comes with Odio for one language."""

    terms: tuple[Term, ...]
    kinds: dict[str, str]  # for lemmas and their synonyms, the table that lists them first
    exclamations: frozenset[str]  # the lemmas and synonyms that can be one
    innocent: tuple[str, ...]
    roots: re.Pattern[str]
    hashtag_roots: re.Pattern[str]
    lookalikes: re.Pattern[str]
    cores: tuple[str, ...]
    distinctive: tuple[str, ...]  # words that are known even when mistyped or split
    split: re.Pattern[str]  # any of those, with or without gaps
    fillers: frozenset[str]  # skeletons of the words that may swell a phrase
    milder: dict[str, tuple[str, ...]]
    only: dict[str, ClausePattern]  # where alone a lemma is vulgar
    unless: dict[str, ClausePattern]  # where it is not
    uses: dict[str, list[tuple[ClausePattern, str]]]

    def is_vulgar(self, lemma: str, clause: str) -> bool:
        if lemma in self.unless and self.unless[lemma].fits(clause):
            return False
        return lemma not in self.only or self.only[lemma].fits(clause)

    def ruling(self, lemma: str, clause: str) -> str | None:
        """What the first rule that fits this use puts in its place."""
        return next((new for pattern, new in self.uses.get(lemma, ()) if pattern.fits(clause)), None)

    def rooted(self, word: str, *, in_hashtag: bool = False) -> str | None:
        """The word, with any hidden letters filled in, if it is built on a vulgar root."""
        roots = self.hashtag_roots if in_hashtag else self.roots
        for filled in self._fillings(word) if "*" in word else (word,):
            bare = skeleton(filled)
            if roots.search(bare) and not self.lookalikes.search(bare):
                return filled
        return None

    def corrected(self, word: str) -> list[str]:
        """The distinctive words that this may be a slip for."""
        bare = unaccented(word)
        near = [each for each in self.distinctive if each[0] == bare[:1] and is_slip(bare, each)]
        return [] if near and self.lookalikes.search(skeleton(word)) else near

    def _fillings(self, word: str) -> Iterator[str]:
        bare, first, last = unaccented(word), word.index("*"), word.rindex("*")
        for core in self.cores:
            for at in range(max(0, last + 1 - len(core)), first + 1):
                shown = bare[at : at + len(core)]
                if 2 * shown.count("*") <= len(core) + 1 and shows(shown, core):
                    yield word[:at] + core + word[at + len(core) :]


def _with_gaps(word: str) -> str:
    """The check for a word's start follows its first letter, which is much faster than before it."""
    return rf"{word[0]}(?<!\w.)" + "".join(f"[ .-]?{letter}" for letter in word[1:])


@cache
def starter(language: str) -> Starter:
    listed = tomllib.loads(resource("lexicons", f"vulgar-{language}.toml").read_text("utf-8"))
    milder: dict[str, tuple[str, ...]] = {}
    kinds: dict[str, str] = {}
    for kind, table in listed["terms"].items():
        for lemma, synonyms in table.items():
            milder[lemma] = (*milder.get(lemma, ()), *synonyms)
            for word in (lemma, *synonyms) if kind != "exclamations" else ():
                kinds.setdefault(word, kind)
                if kind == "verbs":  # or its form would wait for a dictionary
                    kinds.setdefault(word.split()[0], kind)
    exclaimed = listed["terms"]["exclamations"]
    forms, classes = listed["forms"], listed["classes"]
    uses: dict[str, list[tuple[ClausePattern, str]]] = {}
    for lemmas, rules in listed["uses"].items():
        made = [(ClausePattern(source, classes), new) for source, new in rules]
        for lemma in listed["terms"].get(lemmas) or lemmas.split(", "):
            uses.setdefault(lemma, []).extend(made)
            for word in (new[1:] for _, new in rules if new.startswith("~") and lemma in kinds):
                kinds.setdefault(word, kinds[lemma])

    def senses(table: str) -> dict[str, ClausePattern]:
        return {
            lemma: ClausePattern("|".join(sources), classes)
            for lemmas, sources in listed[table].items()
            for lemma in lemmas.split(", ")
        }

    def any_of(patterns: list[str]) -> re.Pattern[str]:
        prefixes = f"^(?:{'|'.join(listed['prefixes'])}){{0,4}}"
        prefixed = "|".join(pattern[1:] for pattern in patterns if pattern.startswith("~"))
        others = [pattern for pattern in patterns if not pattern.startswith("~")]
        return re.compile("|".join([*others, f"{prefixes}(?:{prefixed})"] if prefixed else others))

    return Starter(
        tuple(Term(lemma, tuple(forms.get(lemma, ())), synonyms) for lemma, synonyms in milder.items()),
        kinds,
        frozenset(exclaimed).union(*exclaimed.values()),
        tuple(listed["innocent"]),
        any_of(listed["roots"]),
        any_of(listed["hashtag_roots"]),
        any_of(listed["lookalikes"]),
        tuple(listed["cores"]),
        tuple(listed["distinctive"]),
        re.compile(rf"(?:{'|'.join(map(_with_gaps, listed['distinctive']))})\b"),
        frozenset(map(skeleton, listed["fillers"])),
        milder,
        senses("only"),
        senses("unless"),
        uses,
    )
