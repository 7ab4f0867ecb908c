"""What the grammar of each language is asked, and what it answers."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple, Protocol


class Fit(IntEnum):
    """How well an inflected form suits its place."""

    AGREES = 0
    DIFFERS = 1  # in gender or aspect, or its case is a guess, so that a neighbour may no longer agree
    CLASHES = 2  # with a neighbour that shows the gender
    OTHER_USE = 3  # such as an exclamation in the place of a noun: only on the user's word


class Inflection(NamedTuple):
    """A synonym in the form that its place needs."""

    form: str
    fit: Fit


class Use(NamedTuple):
    """An expression where it stands. All words are plain."""

    lemma: tuple[str, ...]
    words: tuple[str, ...]  # in standard spelling, where that is known
    before: tuple[str, ...]  # the nearest words of its clause, nearest first
    after: tuple[str, ...]


class Grammar(Protocol):
    """What is asked of each language's grammar."""

    def forms(self, lemma: str) -> Iterable[str]:
        """All the forms of one word."""

    def alternant(self, lemma: str) -> str:
        """A form whose stem differs from the lemma's, if there may be one. It opens no dictionary."""

    def is_other_word(self, written: str, lemma: str) -> bool:
        """Whether what looks like a misspelt form of the lemma is a word in its own right."""

    def in_front_of(self, little: str, word: str) -> str:
        """A conjunction or preposition as it is written before this word. Any other stays."""

    def lemma_of(self, words: tuple[str, ...]) -> tuple[str, ...]: ...

    def inflect(self, use: Use, synonym: tuple[str, ...]) -> Inflection | None: ...
