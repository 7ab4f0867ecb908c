"""Cuts a text into words and signs. Every repetition in the patterns is bounded or never given back."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

Token = tuple[int, int, str]  # start, end, and the text between; empty for an address or a mention

_LETTERS = r"(?:[^\W_]++|[\u0300-\u036f]++|[\u00ad\u200b-\u200d\u2060\ufeff]{1,3}+(?=[^\W_]))++"
# A link may be stuck to the word before it.
_LINK = re.compile(r"(?:https?://|pic\.twitter\.com/)\S*+", re.IGNORECASE)
# Many files of tweets write a line break as a backslash and an n.
_TOKEN = re.compile(
    rf"""
    (?P<word>[^\W_]++(?![^\s,?]))
    | \\n
    | (?P<address>
        (?i:www\.)\S*+
        | (?<![\w.-])[\w-]{{1,64}}+(?:[.@][\w-]{{1,64}}+){{1,5}}+
          (?:(?<=\.com|\.org|\.net)|(?<=\.pl)|(?<=\.[a-z]{{2}})(?=/))(?:/\S*+)?
        | [\w.+-]{{1,64}}+@[\w-]{{1,64}}+\.[a-z]{{2}}[\w.]*+
        | @\w++
    )
    | \#(?P<hashtag>{_LETTERS})(?![*@$])
    | (?P<disguised>
        (?i:[b-df-hj-np-tv-xz]{{1,2}}|kur?|chu|je|[a-z]{{0,4}}(?:pi|pier?|jeb))\.{{2,6}}+{_LETTERS}
        | {_LETTERS}(?:[*@$€!\#]++{_LETTERS}){{1,6}}+\**+
        | {_LETTERS}(?:\*++|[@$])
    )
    | {_LETTERS}
    | [^\s_-] | \n
    """,
    re.VERBOSE,
)
_PIECE = re.compile(rf"(?P<mention>@\w++)|\#(?P<hashtag>{_LETTERS})|{_LETTERS}|.")


def tokens(text: str, is_known: Callable[[str], object]) -> list[Token]:
    """Hyphens and underscores count as spaces. `is_known` tells whether signs inside a word disguise it."""
    found: list[Token] = []
    done = 0
    for link in _LINK.finditer(text) if "/" in text else ():
        found += [*_between_links(text, done, link.start(), is_known), (*link.span(), "")]
        done = link.end()
    return [*found, *_between_links(text, done, len(text), is_known)]


def _between_links(text: str, start: int, end: int, is_known: Callable[[str], object]) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, start, end):
        kind = match.lastgroup
        if kind == "address":
            yield *match.span(), ""
        elif kind == "hashtag":
            yield from _hashtag(match, is_known)
        elif kind == "disguised" and (_is_emphasised(match) or not is_known(match[0])):
            yield from _pieces(match, is_known)
        else:
            yield *match.span(), match[0]


def _is_emphasised(match: re.Match[str]) -> bool:
    word = match[0].rstrip("*")
    return match.string.endswith("*", 0, match.start()) and "*" not in word


def _pieces(whole: re.Match[str], is_known: Callable[[str], object]) -> Iterator[Token]:
    word = whole[0].rstrip("*")
    if word != whole[0] and "*" in word and is_known(word):
        yield whole.start(), whole.start() + len(word), word
        return
    for match in _PIECE.finditer(whole.string, *whole.span()):
        if match.lastgroup == "hashtag":
            yield from _hashtag(match, is_known)
        else:
            yield *match.span(), "" if match.lastgroup == "mention" else match[0]


def _hashtag(match: re.Match[str], is_known: Callable[[str], object]) -> Iterator[Token]:
    """A capital starts a word, and a number at the end is one."""
    start, tag = match.start("hashtag"), match["hashtag"]
    yield start - 1, start, "#"
    cuts = [
        at
        for at in range(1, len(tag))
        if tag[at].isupper() and (not tag[at - 1].isupper() or tag[at + 1 : at + 2].islower())
    ]
    number = len(tag.rstrip("0123456789"))
    if 0 < number < len(tag) and not is_known(tag[cuts[-1] if cuts else 0 :]):
        cuts.append(number)
    for first, last in pairwise((0, *cuts, len(tag))):
        yield start + first, start + last, tag[first:last]
