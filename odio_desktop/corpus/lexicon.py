"""Vulgar expressions: what users record of them in the log, and what a finder is told and gives back."""

from dataclasses import dataclass

from odio_desktop.common.language import tr

LANGUAGES = {"es": tr("Spanish"), "pl": tr("Polish")}
VULGAR, INNOCENT, REMOVED = "vulgar", "innocent", "removed"
VERDICTS = (VULGAR, INNOCENT, REMOVED)


@dataclass(frozen=True, slots=True)
class Term:
    """What the user adds to the starter lexicon, or overrules in it."""

    lemma: str  # one word or several
    forms: tuple[str, ...] = ()  # seen in texts, besides those that the lemma's inflection gives
    milder: tuple[str, ...] = ()  # lemmas, best first; they come before the starter's
    vulgar: bool = True  # False: never a find
    by_form: tuple[tuple[str, str], ...] = ()  # a form and a synonym given for it, which comes first there


@dataclass(frozen=True, slots=True)
class Find:
    """In Python string offsets."""

    start: int
    end: int
    lemma: str


@dataclass(frozen=True, slots=True)
class Language:
    """The language of the project's lexicon."""

    code: str


@dataclass(frozen=True, slots=True)
class Word:
    """A line of the user's own word list."""

    lemma: str
    milder: tuple[str, ...] = ()
    verdict: str = VULGAR


@dataclass(frozen=True, slots=True)
class Expression:
    """One row of Klamra et al.'s table. It carries its context, which need not be an item of the project."""

    source: str  # an item's id, or the ID in an imported table
    context: str
    start: int
    end: int
    lemma: str
    vulgar: tuple[str, ...] = ()
    common: tuple[str, ...] = ()
    euphemistic: tuple[str, ...] = ()
    verdict: str = VULGAR

    @property
    def form(self) -> str:
        return self.context[self.start : self.end]

    @property
    def milder(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.euphemistic, *self.common)))


@dataclass(frozen=True, slots=True)
class Rewrite:
    """A softened sentence as the user wants it."""

    source: str
    context: str
    synonyms: tuple[str, ...]  # those of the draft that it replaces, one for each expression
    softened: str | None  # empty: leave the pair out; None: back to the draft


LexiconBody = Language | Word | Expression | Rewrite
