"""The syntax of a search."""

import re
import unicodedata
from dataclasses import dataclass, field
from math import prod

import regex

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.tokens import SEARCHED_WORD

ACCENTS = "accents:on"  # not translated: syntax. It is part of the query, so it goes wherever that does.
_QUOTES = '"“”„«»'
_PART = re.compile(
    rf"""(?P<minus>-)?(?P<text>text:)?(?P<lemma>lemma:)?
    (?: [{_QUOTES}](?P<phrase>[^{_QUOTES}]*)[{_QUOTES}] | /(?P<pattern>(?:\\.|[^/\\])+)/(?!\S)
      | (?P<bare>\S*) )""",
    re.VERBOSE | re.DOTALL,
)
_MOST_REPEATS = 100_000  # `regex` writes each one out, before any time limit applies


@dataclass(frozen=True)
class SearchTerm:
    """A word, a phrase, a lemma or a regular expression."""

    typed: str
    words: tuple[str, ...] = ()
    pattern: "regex.Pattern[str] | None" = field(default=None, compare=False)  # `typed` tells them apart
    is_lemma: bool = False
    accents: bool = False
    in_text_only: bool = False
    is_unwanted: bool = False

    @property
    def is_slow(self) -> bool:
        return self.is_lemma or self.pattern is not None


Query = list[list[SearchTerm]]  # an item must satisfy some term of each list


def parse(query: str) -> Query:
    """Raises an OdioError that says what to mend."""
    groups: Query = []
    accents, joins = has_accents(query), False
    for part in _parts(query):
        if part[0] == "OR":
            if joins or not groups:
                raise _lone_or()
            joins = True
        elif part[0] != ACCENTS:
            if not joins:
                groups.append([])
            groups[-1].append(_term(part, accents))
            joins = False
    if joins:
        raise _lone_or()
    return groups


def has_accents(query: str) -> bool:
    return any(part[0] == ACCENTS for part in _parts(query))


def may_mean_or(query: str) -> bool:
    """Whether an English or Spanish “or” stands between two terms, where it is just one more word."""
    return any(part[0] != "OR" and part[0].lower() in ("or", "o") for part in _parts(query)[1:-1])


def with_accents(query: str, on: bool) -> str:
    others = [part[0] for part in _parts(query) if part[0] != ACCENTS]
    return " ".join([ACCENTS, *(others or [""])] if on else others)


def query_at(text: str, start: int, end: int) -> str:
    """For the whole words that a stretch of a text touches, or that an empty one is in. Empty if none."""
    reach = start == end
    words = [
        w[0] for w in SEARCHED_WORD.finditer(text) if start - reach < w.end() and w.start() < end + reach
    ]
    typed = " ".join(words[-1:] if reach else words)
    return f'"{typed}"' if " " in typed or typed in ("OR", "AND", "NOT") else typed


def _parts(query: str) -> list[re.Match[str]]:
    return [part for part in _PART.finditer(query) if part[0]]


def _lone_or() -> Exception:
    return user_error("OR needs a word on each side, as in rata OR plaga.")


def _term(part: re.Match[str], accents: bool) -> SearchTerm:
    bare, typed = part["bare"] or "", part["phrase"] or part["pattern"] or part["bare"] or ""
    if set(bare) & set(_QUOTES):
        raise user_error("A phrase needs a quotation mark at each end, and a space before it.")
    if bare.startswith("/"):
        raise user_error("A regular expression goes between two slashes, as in /rat[ao]s?/.")
    if part[0] in ("AND", "NOT") or set(bare) & set("()|"):
        raise user_error("Write a b for both words, a OR b for either, and a -b for one without the other.")
    # An asterisk counts as a letter of its word.
    words = tuple(typed[slice(*word.span())] for word in SEARCHED_WORD.finditer(typed.replace("*", "_")))
    if part["lemma"] and (part["pattern"] or len(words) != 1 or "*" in typed):
        raise user_error("Put one whole word straight after lemma:, as in lemma:rata.")
    if not part["pattern"] and not "".join(words).strip("*"):
        raise user_error(
            "“{part}” has no word to look for; punctuation goes between slashes, as in /¡!/.", part=part[0]
        )
    pattern = _compiled(typed) if part["pattern"] else None
    in_text_only, is_unwanted = bool(part["text"]), bool(part["minus"])
    return SearchTerm(
        typed, () if pattern else words, pattern, bool(part["lemma"]), accents, in_text_only, is_unwanted
    )


def _compiled(pattern: str) -> "regex.Pattern[str]":
    try:
        counts = re.findall(r"\{(\d+)", re.sub(r"\s", "", pattern))
        if prod(int(count) or 1 for count in counts) > _MOST_REPEATS:
            raise user_error("The counts in /{pattern}/ are too large.", pattern=pattern)
        return regex.compile(unicodedata.normalize("NFC", pattern), regex.IGNORECASE)
    except (regex.error, RecursionError, ValueError, KeyError, OverflowError) as error:
        raise user_error(
            "/{pattern}/ is not a regular expression: {reason}.",
            pattern=pattern,
            reason=getattr(error, "msg", error),
        ) from None
