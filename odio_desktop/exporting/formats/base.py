"""What an export format must say of itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from odio_desktop.corpus.scheme import Question
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.cells import Writer

CARD, UNSPLIT = (
    "README.md",
    "train",
)  # a folder's card, and its one split if none were asked for
Drafts: TypeAlias = Mapping[str, Callable[[Path], object]]  # what writes each split's file, and the card


@dataclass(frozen=True)
class Format:
    """A kind of file that exports can be written as."""

    title: str
    ending: str
    write: Writer | None  # None if it is a folder
    lacks: frozenset[str] = frozenset({"for_excel"})  # the options that it has no use for
    table: Callable[[Request], ExportTable] | None = None  # its own fixed columns, of gold labels only
    check: Callable[[Request, ExportTable], list[str]] = lambda request, table: []  # refuses, or warns
    meaning: str = ""  # of its own columns
    one_question: bool = False
    for_training: bool = False  # it has no column for the split, so each split is a file
    takes: Callable[[Question], bool] | None = None  # the questions that it can hold, if not all
    folder: Callable[[Request, ExportTable, Sequence[str]], Drafts] | None = None  # given each row's split
