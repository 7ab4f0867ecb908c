"""Comparing text the way people do."""

import re
import unicodedata

from odio_desktop.common.language import tr_n

_ACCENTS = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    """Drop case and accents, for searching and matching."""
    if text.isascii():
        return text.lower()
    # A stroke is part of its letter in Unicode, so decomposing leaves Polish ł alone.
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold()).replace("ł", "l")


def tidy_name(name: str) -> str:
    """A name or a phrase as it is stored and shown."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def person_key(name: str) -> str:
    """Equal for two spellings of one adjudicator, such as `Ana` and `ana `."""
    return tidy_name(name).casefold()


def shorten(text: str, length: int) -> str:
    """The start of a text, on one line."""
    line = " ".join(text.split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def tweets(count: int) -> str:
    return tr_n(count, "{n:,} tweet", "{n:,} tweets")
