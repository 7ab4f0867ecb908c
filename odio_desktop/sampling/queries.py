"""Search queries for X's API that ask for the tweets which meet a rule. Odio sends none of them."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import regex

from odio_desktop.common.atomic import replacing
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.text import shorten
from odio_desktop.exporting.overwriting import refuse_project_file
from odio_desktop.sampling.options import QUERY_LIMITS, QueryOptions
from odio_desktop.sampling.rules import RULES
from odio_desktop.sampling.word_lists import INSULT, LINK_OR_MENTION, WordLists, words_of

MAX_QUERIES = 1_000
_OR = " OR "
_AROUND_WORDS = regex.compile(r"^\W+|(?<=\w)\W+$")
_LANGUAGE = regex.compile(r"[a-z]{2,3}(-[A-Za-z]{2,4})?")


@dataclass(frozen=True)
class SearchQueries:
    """The queries for some word lists, and what they cannot express."""

    lines: list[str]
    warnings: list[str]

    def headline(self) -> str:
        return tr_n(
            len(self.lines),
            "{n:,} query, of {longest:,} characters.",
            "{n:,} queries, the longest of {longest:,} characters.",
            longest=max(map(len, self.lines)),
        )

    def to_text(self) -> str:
        return "\n".join(self.lines)

    def save(self, path: Path) -> None:
        refuse_project_file(path)
        with replacing(path) as draft:
            draft.write_bytes(f"{self.to_text()}\n".encode())


def search_queries(lists: WordLists, options: QueryOptions) -> SearchQueries:
    lists.check()
    filters = _filters(options)
    # twarc2 skips a query that is exactly as long as the limit.
    room = options.limit - 1 - len(f"(){filters}")
    bodies: list[str] = []
    for clause in _clauses(lists, room):
        if len(clause) > room:
            raise user_error(
                "“{terms}” does not fit in a query of {limit:,} characters. Shorten it, or raise the limit.",
                terms=shorten(clause, 80),
                limit=options.limit,
            )
        if bodies and len(bodies[-1]) + len(_OR) + len(clause) <= room:
            bodies[-1] += _OR + clause
        elif len(bodies) < MAX_QUERIES:
            bodies.append(clause)
        else:
            raise user_error(
                "The lists need over {most:,} queries. Shorten them, or raise the limit.", most=MAX_QUERIES
            )
    if not bodies:
        raise user_error("No tweet could meet a rule. The lists need a hateful term, or two terms that pair.")
    return SearchQueries([f"({body}){filters}" for body in bodies], _warnings(lists))


def _filters(options: QueryOptions) -> str:
    if not 1 <= options.limit <= QUERY_LIMITS[-1]:
        raise user_error("A query has from 1 to {most:,} characters.", most=QUERY_LIMITS[-1])
    first, dash, rest = options.language.strip().partition("-")
    if (language := first.lower() + dash + rest) and not _LANGUAGE.fullmatch(language):
        raise user_error("“{text}” is not a language’s code, such as es or pl.", text=shorten(language, 40))
    # not translated: X’s operators
    return (f" lang:{language}" if language else "") + ("" if options.retweets else " -is:retweet")


def _clauses(lists: WordLists, room: int) -> Iterator[str]:
    """A tweet meets a rule if it matches one of these."""
    # Spellings that are one term to the rules must not pair with each other.
    spellings: dict[tuple[str, ...], dict[str, None]] = {}
    for term in lists.terms():
        spellings.setdefault(tuple(words_of(term)), {})[_keyword(term)] = None

    def keywords(terms: Sequence[str]) -> dict[str, None]:
        return dict.fromkeys(_OR.join(spellings[tuple(words_of(term))]) for term in terms)

    # What pairs with the same terms, as with the insults, is asked for together.
    partners: dict[tuple[str, ...], dict[str, None]] = {}
    for first, *second in RULES.values():
        for group in lists.groups.values():
            sides = {**group, INSULT: lists.insults}
            others = tuple(keywords(sides.get(second[0], ()))) if second else ()
            if others or not second:
                partners.setdefault(others, {}).update(keywords(sides.get(first, ())))
    alone = partners.pop((), {})
    yield from alone
    for others, ones in partners.items():
        yield from _pairs([t for t in ones if t not in alone], [t for t in others if t not in alone], room)


def _pairs(ones: list[str], others: list[str], room: int) -> Iterator[str]:
    """A term from each side. One that is on both would match by itself, so it is paired apart."""
    shared = set(ones) & set(others)
    both = [term for term in ones if term in shared]
    yield from _product([term for term in ones if term not in shared], others, room)
    yield from _product(both, [term for term in others if term not in shared], room)
    yield from _any_two(both, room)


def _any_two(terms: list[str], room: int) -> Iterator[str]:
    if half := len(terms) // 2:
        yield from _product(terms[:half], terms[half:], room)
        yield from _any_two(terms[:half], room)
        yield from _any_two(terms[half:], room)


def _product(ones: list[str], others: list[str], room: int) -> Iterator[str]:
    """Halves the longer side until each part fits."""
    if not (ones and others):
        return
    clause = f"({_any_of(ones)} {_any_of(others)})"
    if len(clause) <= room or len(ones) == len(others) == 1:
        yield clause
        return
    kept, split = sorted((ones, others), key=lambda side: (len(side) > 1, len(_any_of(side))))
    half = len(split) // 2
    yield from _product(split[:half], kept, room)
    yield from _product(split[half:], kept, room)


def _any_of(terms: list[str]) -> str:
    joined = _OR.join(terms)
    return f"({joined})" if _OR in joined else joined


def _keyword(term: str) -> str:
    """With its accents, since X then finds it without them too. Nothing in it can act as an operator."""
    spelt = LINK_OR_MENTION.sub(" ", unicodedata.normalize("NFC", term).lower())
    spelt = " ".join(regex.sub(r'["“”\\\p{Cc}]', " ", _AROUND_WORDS.sub("", spelt)).split())
    spelt = spelt or " ".join(words_of(term))
    return spelt if spelt.isalnum() and spelt not in ("or", "and") else f'"{spelt}"'


def _warnings(lists: WordLists) -> list[str]:
    terms, warnings = dict.fromkeys(lists.terms()), []
    if starred := [term for term in terms if "*" in term]:
        warnings.append(
            tr(
                "Neither X nor Odio has wildcards, so a * finds no other forms of a word: {terms}. List each "
                "form instead.",
                terms=shorten(", ".join(starred), 200),
            )
        )
    if with_signs := [term for term in terms if regex.search(r"[\p{S}@]", term)]:
        warnings.append(
            tr(
                "Only a term’s words count, not its emoji, signs or mentions, so these may find too "
                "much: {terms}.",
                terms=shorten(", ".join(with_signs), 200),
            )
        )
    return warnings
