"""What an export format must say of itself."""

from collections.abc import Callable
from dataclasses import dataclass

from odio_desktop.corpus.scheme import Question
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.cells import Writer


@dataclass(frozen=True)
class Format:
    """A kind of file that exports can be written as."""

    title: str
    ending: str
    write: Writer
    lacks: frozenset[str] = frozenset({"for_excel"})  # the options that it has no use for
    table: Callable[[Request], ExportTable] | None = None  # its own fixed columns, of gold labels only
    check: Callable[[Request, ExportTable], list[str]] = lambda request, table: []  # refuses, or warns
    meaning: str = ""  # of its own columns
    one_question: bool = False
    for_training: bool = False  # it has no column for the split, so each split is a file
    takes: Callable[[Question], bool] | None = None  # the questions that it can hold, if not all
