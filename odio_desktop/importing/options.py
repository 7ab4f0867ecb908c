"""What a user can tell an import, and how an import asks for more."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.common.wording import quote
from odio_desktop.corpus.scheme import PICK_ONE, SPANS, TICK_ALL
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.roles import DECISIONS, ITEMS, PREDICTIONS, ROLES, VOTERS, VOTES, ColumnRole, Kind

if TYPE_CHECKING:
    from odio_desktop.importing.readings import Reading

# not translated: names in the code
__all__ = ["DECISIONS", "ITEMS", "PREDICTIONS", "ROLES", "VOTERS", "VOTES", "ColumnRole", "Kind"]

DEFAULT_AUTHOR = "Import"  # not translated: the log keeps it
_LISTED = 8


_OF_A_SPAN = (Kind.START, Kind.END, Kind.QUOTE, Kind.QUESTION)
SPAN_KINDS = (Kind.SPANS, *_OF_A_SPAN)
# A file has at most one column of each.
SINGLE_KINDS = (
    Kind.ID,
    Kind.TEXT,
    Kind.PERSON,
    Kind.COUNT,
    Kind.ROUND,
    Kind.TIME,
    Kind.CONFIDENCE,
    *_OF_A_SPAN,
)
_SEVERAL = (Kind.VOTER_LABELS, Kind.NESTED, Kind.CHOICES, Kind.OPTION, Kind.TEXT_LABELS)
COUNT_KINDS = (Kind.LABEL_COUNTS, Kind.YES_COUNTS)
ANSWER_KINDS = (Kind.LABEL, *_SEVERAL, *COUNT_KINDS, Kind.PROBABILITY, Kind.SPANS, Kind.START)
# The column that holds one person's whole answer to each kind of question.
ROLE_OF_KIND = {PICK_ONE: Kind.LABEL, TICK_ALL: Kind.CHOICES, SPANS: Kind.SPANS}
_ITEM, _REST = (Kind.ID, Kind.KEY, Kind.TEXT, Kind.TURN), (Kind.CONTEXT, Kind.IGNORED)
_ANSWERED = (*_ITEM, Kind.LABEL, Kind.PERSON)
_SEVERAL_OR_SPANS = (*_SEVERAL, *SPAN_KINDS)
USABLE_KINDS = {
    VOTES: (
        *_ANSWERED,
        Kind.COUNT,
        *_SEVERAL_OR_SPANS,
        *COUNT_KINDS,
        Kind.WHO,
        Kind.ROUND,
        Kind.TIME,
        Kind.DETAIL,
        *_REST,
    ),
    DECISIONS: (*_ANSWERED, *_SEVERAL_OR_SPANS, Kind.WHO, Kind.DETAIL, Kind.NOTE, Kind.TAGS, *_REST),
    ITEMS: (*_ITEM, *_REST),
    PREDICTIONS: (
        *_ITEM,
        Kind.LABEL,
        Kind.CONFIDENCE,
        Kind.PROBABILITY,
        Kind.PERSON,
        Kind.NOTE,
        Kind.IGNORED,
    ),
    VOTERS: (Kind.PERSON, Kind.ATTRIBUTE, Kind.IGNORED),
}
BY_ID, BY_TEXT = MATCHES = ("id", "text")


@dataclass(frozen=True)
class ValueMap:
    """Read `value` as `label`, or as no label if that is empty."""

    value: str
    label: str = ""
    question: str = ""  # only in this question's column; if it has none, the value moves to it

    def __post_init__(self) -> None:
        for name, given in [*vars(self).items()]:
            object.__setattr__(self, name, "" if given is None else str(given))


@dataclass(frozen=True)
class ImportOptions:
    """Whatever is left at its default is guessed."""

    role: str | None = None  # one of ROLES
    by: str = ""  # the adjudicator of decisions that name none
    author: str = ""  # who can undo the import; by default `by`
    round: str | None = None  # by default the latest
    scheme: Path | None = None
    id: str | None = None  # these four name a column; "" says that there is none
    text: str | None = None
    annotator: str | None = None
    count: str | None = None
    labels: Sequence[tuple[str, str]] = ()  # (question or "", column); no further label is then guessed
    columns: Mapping[str, ColumnRole] = field(default_factory=dict)  # for each file that has the column
    maps: Sequence[ValueMap] = ()
    line_breaks: bool | None = None  # whether the two characters \n in a text are a line break
    encoding: str = ""
    match: str | None = None  # how rows find their items: one of MATCHES
    question: str = ""  # that which columns answer when their headers name none
    model: str = ""  # whose predictions these are; by default the file's name
    voter_per_file: bool | None = None  # whether each file's name is its voter
    replaces: str = ""  # the name of an earlier file, of whose votes this one is a newer version
    kinds: Mapping[str, str] = field(default_factory=dict)  # of new questions, by key; "" stands for any
    levels: Mapping[str, str] = field(default_factory=dict)  # likewise
    empty_is_answer: bool | None = None  # whether an empty cell says that nothing is ticked or marked
    context: Sequence[str] = ()  # the columns that are part of the item, in the order of reading
    sheets: Sequence[str] = ()  # of a spreadsheet: read only these
    header: bool | None = None  # whether the first row names the columns
    out_of: int | None = None  # how many voted on each item, where columns count only those who said yes
    skip_voters: Sequence[str] = ()  # whose rows are no votes; [""] says that all are
    blind: bool = False  # the decisions were made without seeing the votes

    def __post_init__(self) -> None:
        """Takes a string for a path, one value for a list, and a dictionary for pairs."""
        given, put = vars(self), partial(object.__setattr__, self)
        if isinstance(given["scheme"], str):
            put("scheme", Path(given["scheme"]))
        for name in ("round", "id", "text", "annotator", "count"):
            put(name, None if given[name] is None else _name(given[name], name))
        for name in ("context", "sheets", "skip_voters"):
            put(name, _same_or(given[name], [_name(each, name) for each in _several(given[name])]))
        for name in ("kinds", "levels"):
            put(name, {"": given[name]} if isinstance(given[name], str) else given[name])
        if isinstance(given["maps"], Mapping):
            put("maps", tuple(ValueMap(*pair) for pair in given["maps"].items()))
        put("maps", _same_or(given["maps"], _several(given["maps"])))
        if not all(isinstance(each, ValueMap) for each in self.maps):
            raise user_error("Pass maps as a dictionary from each value to its label.")
        labels = given["labels"].items() if isinstance(given["labels"], Mapping) else given["labels"]
        pairs = (each if isinstance(each, tuple | list) else ("", each) for each in _several(labels))
        put(
            "labels",
            _same_or(
                given["labels"], [(_name(key, "labels"), _name(column, "labels")) for key, column in pairs]
            ),
        )
        for name, kind in (("columns", ColumnRole), ("kinds", str), ("levels", str)):
            if not isinstance(given[name], Mapping) or not all(
                isinstance(each, kind) for each in given[name].values()
            ):
                raise user_error("Pass {wanted} as {name}.", wanted=f"dict[str, {kind.__name__}]", name=name)


def _name(given: object, option: str) -> str:
    """A frame's columns and voters may be numbers."""
    if not isinstance(given, str | Integral):
        raise user_error("Pass a string as {name}, not {type}.", name=option, type=type(given).__name__)
    return str(given)


def _several(given: object) -> list[Any]:
    return [*given] if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _same_or(given: object, tidied: list[Any]) -> object:
    """A list stays a list, so that options compare as they did."""
    return tidied if isinstance(given, list) else tuple(tidied)


class ImportProblem(OdioError):
    """A fault that an option can mend, which the command line and the window offer in their own ways."""

    readings: Sequence["Reading"] = ()  # to choose from, if it is an `ImportQuestion`

    def __init__(self, cause: str, *, flag: str, window: str) -> None:
        super().__init__(f"{cause} {flag}")
        self.in_window = f"{cause} {window}"


def without_flags(message: str) -> str:
    """For the window. In any language, a message ends with the brackets that hold what a command needs."""
    return re.sub(r" \([^()]* --[a-z].*\)(?=\.$)", "", message)


def listed(names: Sequence[str]) -> str:
    """The first few in quotation marks, for a message."""
    return first_of([quote(shorten(name, 40)) for name in names[:_LISTED]], len(names))


def first_of(first: Sequence[str], total: int) -> str:
    shown, more = ", ".join(first), total - len(first)
    return tr("{shown} and {more:,} more", shown=shown, more=more) if more else shown
