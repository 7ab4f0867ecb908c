"""What can be exported, and the options of an export."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral
from typing import NamedTuple, cast

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr

GOLD, VOTES, SOFT, LOG, READABLE = "gold", "votes", "soft", "log", "readable"
CSV, XLSX = "csv", "xlsx"


class Content(NamedTuple):
    """One thing that can be exported, with the options that apply to it."""

    title: str
    options: frozenset[str]


# Each option, as a refusal names it.
OPTION_NAMES = {
    "all_items": tr("Adding the items without a label"),
    "for_excel": tr("Guarding for Excel"),
    "private": tr("Adding names and notes"),
    "question": tr("Choosing a question"),
    "splits": tr("Splitting"),
    "fresh_splits": tr("Dealing the splits afresh"),
    "no_text": tr("Leaving out the texts"),
    "anonymise": tr("Anonymising"),
    "context": tr("Adding the context"),
    "fill_weak": tr("Filling with the crowd’s narrow lead"),
}
_ALWAYS = frozenset({"for_excel", "no_text", "anonymise"})
CONTENTS = {
    GOLD: Content(tr("Gold labels"), frozenset(OPTION_NAMES)),
    READABLE: Content(tr("Table for reading"), frozenset({"for_excel", "anonymise", "question", "private"})),
    VOTES: Content(tr("All votes"), _ALWAYS | {"question", "context"}),
    SOFT: Content(
        tr("Soft labels"), _ALWAYS | {"question", "context", "all_items", "splits", "fresh_splits"}
    ),
    LOG: Content(tr("Decision log"), _ALWAYS | {"private"}),
}


@dataclass(frozen=True)
class ExportOptions:
    """What `Project.export` writes, and how. The defaults give the gold labels."""

    all_items: bool = False
    for_excel: bool = False
    private: bool = False  # adjudicators' names, notes and tags
    what: str = GOLD
    format: str = ""  # by default, the one that the file's ending names
    question: str | None = None  # by default all, or the first for fastText
    splits: tuple[int, ...] = ()  # percentages: train, dev and test, or train and test
    seed: int = 0
    no_text: bool = False
    anonymise: bool = False
    fill_weak: bool = False
    fresh_splits: bool = False  # deal every item, wherever a release has placed it
    context: bool = False  # the items' other columns, the scheme's turns first

    def __post_init__(self) -> None:
        given: object = vars(self)["splits"]
        is_several = isinstance(given, Iterable) and not isinstance(given, str)
        typed = "/".join(map(str, cast(Iterable[object], given))) if is_several else str(given or "")
        object.__setattr__(self, "splits", parse_splits(typed) if typed else ())
        if not isinstance(vars(self)["seed"], Integral):
            raise user_error("Pass {wanted} as {name}.", wanted="int", name="seed")
        if not isinstance(vars(self)["question"], str | None):
            raise user_error("Pass {wanted} as {name}.", wanted="str", name="question")

    @property
    def split_shares(self) -> dict[str, int]:
        names = ("train", "test") if len(self.splits) == 2 else ("train", "dev", "test")
        return {name: share for name, share in zip(names, self.splits, strict=False) if share}


def parse_splits(typed: str) -> tuple[int, ...]:
    parts = [part.strip() for part in typed.split("/")]
    if not all(part.isdecimal() and len(part) <= 3 for part in parts):
        raise bad_splits(typed)
    return tuple(map(int, parts))


def bad_splits(typed: str) -> OdioError:
    return user_error(
        "The splits “{typed}” must be whole percentages that add up to 100: train, dev and test as in "
        "80/10/10, or train and test as in 80/20.",
        typed=typed,
    )
