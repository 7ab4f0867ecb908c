"""The words around an expression, and the patterns that the starter lexicons match against them."""

import re
from collections.abc import Mapping
from functools import cached_property

from odio_desktop.softening.lexicon.spelling import plain, unaccented

_REACH = 60  # characters on each side
_BREAK = re.compile(r"https?://|pic\.twitter|\\n|[@#]\w+|[^\w \u00a0]")
_STRETCH = re.compile(r"(\w)\1{2,}")


def neighbours(text: str, start: int, end: int) -> tuple[list[str], list[str]]:
    """The plain words before and after a stretch, as far as any punctuation."""
    before = _BREAK.split(plain(text[max(0, start - _REACH) : start]))[-1]
    return before.split(), _BREAK.split(plain(text[end : end + _REACH]))[0].split()


def marked(text: str, start: int, end: int) -> str:
    """The clause as patterns see it: "que <cabron> eres"."""
    before, after = neighbours(text, start, end)
    clause = " ".join((*before, f"<{plain(text[start:end])}>", *after))
    return _STRETCH.sub(r"\1", unaccented(clause))


class ClausePattern:
    """A regular expression over whole words, in which _ is the expression and {name} a class of words."""

    def __init__(self, source: str, classes: Mapping[str, str]) -> None:
        self._source, self._classes = source, classes

    def fits(self, clause: str) -> bool:
        return bool(self._compiled.search(clause))

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        source = re.sub(r"\{([a-z]+)\}", lambda name: self._any_of(name[1]), self._source)
        return re.compile(rf"(?<!\S)(?:{source.replace('_', '<[^>]*>')})(?!\S)")

    def _any_of(self, name: str) -> str:
        return rf"(?:(?:{'|'.join(self._classes[name].split())})\b)"
