"""What a user can tell an import, and how an import asks for more."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.roles import DECISIONS, ITEMS, PREDICTIONS, ROLES, VOTES, ColumnRole, Kind

__all__ = ["DECISIONS", "ITEMS", "PREDICTIONS", "ROLES", "VOTES", "ColumnRole", "Kind"]

DEFAULT_AUTHOR = "Import"
_LISTED = 8


# A file has at most one column of each.
SINGLE_KINDS = (Kind.ID, Kind.TEXT, Kind.PERSON, Kind.COUNT)


@dataclass(frozen=True)
class ValueMap:
    """Read `value` as `label`, or as no label if that is empty."""

    value: str
    label: str = ""
    question: str = ""  # only in this question's column; if it has none, the value moves to it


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


class ImportProblem(OdioError):
    """A fault that an option can mend, which the command line and the window offer in their own ways."""

    def __init__(self, cause: str, *, flag: str, window: str) -> None:
        super().__init__(f"{cause} {flag}")
        self.in_window = f"{cause} {window}"


def listed(names: Sequence[str]) -> str:
    """The first few in quotation marks, for a message."""
    shown = ", ".join(f"“{shorten(name, 40)}”" for name in names[:_LISTED])
    return shown if len(names) <= _LISTED else f"{shown} and {len(names) - _LISTED:,} more"
