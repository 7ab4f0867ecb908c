"""Cutting a tweet into words, hashtags, mentions, emoji and marks."""

import re
import unicodedata
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from odio_desktop.corpus.text import fold

LINK = "<link>"

# `\w` leaves out combining marks, which would split decomposed Spanish and most Hindi or Arabic words.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c).startswith("M"))
_LINK_START = r"(?:https?://|pic\.twitter\.com/|\bwww\.)"
# A flag, or a sign with its skin tone and whatever is joined to it, is drawn as one and highlighted as one.
_SIGN = r"[\U0001f1e6-\U0001f1ff]{2}|[^\s\u200b-\u200f\ufe0f](?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[^\w\s])*"
# Scraped tweets often have a link glued to the word before it.
_TOKEN = re.compile(rf"{_LINK_START}\S+|[#@]?(?:(?!{_LINK_START})[\w{_MARKS}])+|{_SIGN}", re.IGNORECASE)
# What a span question counts. An emoji is a sign from the blocks of symbols and pictures.
_EMOJI_START = r"[\u203c\u2049\u231a-\u23ff\u25aa-\u27bf\u2b05-\u2b55\U0001f000-\U0001faff]"
WORD_OR_EMOJI = re.compile(rf"(?P<word>\w[\w{_MARKS}]*)|(?={_EMOJI_START})(?:{_SIGN})")
# What a search counts: the same, with the # or @ before a word.
_EMOJI = rf"{_EMOJI_START}(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d{_EMOJI_START})*"
SEARCHED_WORD = re.compile(rf"[#@]?\w[\w{_MARKS}]*|[\U0001f1e6-\U0001f1ff]{{2}}|{_EMOJI}")
_LINK = re.compile(rf"{_LINK_START}\S", re.IGNORECASE)


class Token(NamedTuple):
    """A token's form, and its place in the text."""

    form: str
    start: int
    end: int


def forms(text: str) -> list[str]:
    """The tokens without case or accents, with every link made the same."""
    return [*chain.from_iterable(map(_forms_between_spaces, text.split()))]


def located(text: str) -> list[Token]:
    """The same tokens, with their places in the text as written."""
    return [Token(_form(match[0]), *match.span()) for match in _TOKEN.finditer(text)]


def duplicate_key(text: str, tokens: list[str] | None = None) -> str:
    """Equal for texts that differ only in links, mentions, marks, a retweet's prefix or a spelt-out break.

    Pass `tokens` if the text's forms are at hand. A text of nothing but links and mentions has the empty key.
    """
    if tokens is None or "\\n" in text:
        tokens = forms(text.replace("\\n", "\n"))
    return key_of_forms(tokens)


def context_key(turns: str) -> str:
    """Equal for the contexts under which two texts can be duplicates."""
    turns = turns.strip()
    return turns and (duplicate_key(turns) or turns)


def key_of_forms(tokens: list[str]) -> str:
    words = [form for form in tokens if (form != "rt" if form.isalnum() else _is_word(form))]
    if not words:
        return " ".join(filter(_is_content, tokens))
    key = " ".join(words)
    return " ".join(form.lstrip("#") for form in words) if "#" in key else key


def _is_content(form: str) -> bool:
    return form not in (LINK, "rt") and not form.startswith("@")


@lru_cache(maxsize=1000)
def _is_word(form: str) -> bool:
    return _is_content(form) and any(map(str.isalnum, form))


@lru_cache(maxsize=100_000)
def _forms_between_spaces(written: str) -> tuple[str, ...]:
    """No token spans a space, and most of what stands between two has been seen before."""
    return (fold(written),) if written.isalnum() else tuple(map(_form, _TOKEN.findall(written)))


def _form(written: str) -> str:
    return LINK if _LINK.match(written) else fold(written)
