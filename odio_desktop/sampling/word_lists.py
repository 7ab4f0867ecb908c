"""The terms to search for, and their TOML file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from odio_desktop.common.atomic import replacing
from odio_desktop.common.errors import user_error
from odio_desktop.common.folders import resource
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import fold, shorten
from odio_desktop.formats.files import MAX_TOML_BYTES, read_toml

HATEFUL, AGGRESSIVE, DEPENDENT = KINDS = ("hateful", "aggressive", "dependent")
INSULT = "insult"

_WORD = re.compile(r"\w+")
# Bluesky shortens a link to `host.com/path`, and there, as on Mastodon, a name holds its server's.
LINK_OR_MENTION = re.compile(
    r"https?://\S+|pic\.twitter\.com/\S+|www\.(?<!\wwww\.)\S+|\.(?:com|org|net|social|app|es|pl)/\S+"
    r"|@(?<!\w@)(?:[\w-]+(?:\.[\w-]+){2,}|\w+(?:@[\w.-]+)?)"
)


def words_of(text: str) -> list[str]:
    """Without case or accents. A hashtag is a word; links and mentions are not."""
    return _WORD.findall(LINK_OR_MENTION.sub(" ", fold(text)))


@dataclass(frozen=True)
class WordLists:
    """The insults, and each target group's terms."""

    insults: Sequence[str]
    groups: Mapping[str, Mapping[str, Sequence[str]]]  # by target group, then by kind

    def terms(self) -> list[str]:
        return [
            *self.insults,
            *(t for lists in self.groups.values() for terms in lists.values() for t in terms),
        ]

    def check(self) -> None:
        for term in self.terms():
            if not words_of(term):
                raise user_error(
                    "The term “{term}” has no word in it, so it could never match.", term=shorten(term, 40)
                )


def built_in_lists() -> WordLists:
    return load_lists(resource("lexicons", "sampling-es.toml"))


def load_lists(path: Path) -> WordLists:
    return read_toml(path, _from_data)


def save_lists(lists: WordLists, path: Path) -> None:
    import tomli_w

    if path.suffix.lower() != ".toml":
        raise user_error("A file of word lists needs the ending .toml, which “{name}” lacks.", name=path.name)
    lists.check()
    content = tomli_w.dumps({"insults": lists.insults, "groups": lists.groups}).encode()
    if len(content) > MAX_TOML_BYTES:
        raise user_error("The lists are over 1 MB, so their file could not be loaded again.")
    with replacing(path) as draft:
        draft.write_bytes(content)


def _from_data(data: dict[str, Any]) -> WordLists:
    _check_keys(data, ("insults", "groups"), tr("the file"))
    groups = data.get("groups")
    if not groups or not isinstance(groups, dict):
        raise user_error("It needs a target group, such as [groups.racism].")
    for name, group in groups.items():
        _check_keys(group, KINDS, tr("the group “{name}”", name=name))
    lists = WordLists(
        _terms(data, "insults"),
        {name: {kind: _terms(group, kind) for kind in KINDS} for name, group in groups.items()},
    )
    lists.check()
    return lists


def _check_keys(table: Any, allowed: Sequence[str], place: str) -> None:
    if not isinstance(table, dict):
        raise user_error(
            "In {place}, the terms must be in lists named {allowed}.", place=place, allowed=", ".join(allowed)
        )
    if odd := [key for key in table if key not in allowed]:
        raise user_error(
            "In {place}, “{key}” is none of {allowed}.",
            place=place,
            key=shorten(odd[0], 40),
            allowed=", ".join(allowed),
        )


def _terms(table: dict[str, Any], key: str) -> list[str]:
    terms = table.get(key, [])
    if not isinstance(terms, list) or not all(isinstance(term, str) for term in terms):
        raise user_error("“{key}” must be a list of terms in quotation marks.", key=key)
    return [" ".join(term.split()) for term in terms]
