"""An export's content before it has a file format, and what its builders share."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.tasks import Progress, no_progress
from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.exporting.options import ExportOptions
from odio_desktop.exporting.privacy import Privacy
from odio_desktop.formats.writers.cells import Cell

T = TypeVar("T")
_CHUNK = 2_000


@dataclass
class ExportTable:
    """An export's columns, with the counts for its summary."""

    columns: dict[str, Sequence[Cell]] = field(default_factory=dict)
    item_rows: Sequence[int] = ()  # each row's item, where the sheet can be split
    left_out: dict[str, int] = field(default_factory=dict)
    questions: dict[str, dict[str, int]] = field(default_factory=dict)
    pending: dict[str, int] = field(default_factory=dict)
    splits_kept: int = 0
    entries: dict[str, int] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    answers: dict[str, Question] = field(default_factory=dict)  # the columns that hold a question's answers

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def add(self, name: str, cells: Sequence[Cell], answering: Question | None = None) -> None:
        if name in self.columns:
            raise user_error(
                "This export needs the column “{name}” for itself, but a question has that key.", name=name
            )
        self.columns[name] = cells
        if answering:
            self.answers[name] = answering


@dataclass(frozen=True, eq=False)
class Excerpt:
    """Some items for the table for reading, in their order, as one person may see them."""

    rows: Sequence[int]
    hidden: Flags | None = None  # by default, those that an audit or a packet keeps blind
    reader: str = ""
    more: Mapping[str, Callable[[int], Cell]] = field(default_factory=dict)  # further columns, by header


class Request:
    """One export of one corpus."""

    def __init__(
        self,
        corpus: Corpus,
        options: ExportOptions,
        progress: Progress | None,
        excerpt: Excerpt | None = None,
    ) -> None:
        self.corpus, self.options, self.excerpt = corpus, options, excerpt
        self.privacy = Privacy(corpus, options)
        self.progress = progress or no_progress

    @property
    def asked(self) -> list[Question]:
        """As declared, unless one option of a tick-all question was chosen."""
        scheme, key = self.corpus.scheme, self.options.question
        return (
            [*scheme.declared.questions]
            if key is None
            else [scheme.declared.find(key) or scheme.require(key)]
        )

    @property
    def questions(self) -> list[QuestionState]:
        """As counted."""
        return [self.corpus.answers[part.key] for question in self.asked for part in question.parts]

    def asked_of(self, takes: Callable[[Question], bool], otherwise: str) -> list[Question]:
        """Those that a format can hold."""
        self.corpus.scheme.require()
        if questions := [*filter(takes, self.asked)]:
            return questions
        raise OdioError(otherwise)

    def count_votes(self, sheet: ExportTable, question: Question, votes: int, items: int) -> None:
        """A set of ticks is one vote, so the option with the most speaks for its question."""
        key = self.options.question or question.declared.key
        if votes >= sheet.questions.get(key, {}).get("votes", 0):
            sheet.questions[key] = {"votes": votes, "items": items}

    def tracked(self, things: Iterable[T], total: int) -> Iterator[T]:
        """Reports progress along the way, which is also where a cancel takes effect."""
        remaining, done = iter(things), 0
        while chunk := list(islice(remaining, _CHUNK)):
            yield from chunk
            done += len(chunk)
            self.progress(done, total)

    def texts(self, rows: Sequence[int]) -> list[str | None]:
        texts, mask, distinct = self.corpus.items.texts, self.privacy.mask, set(rows)
        shown = {row: (text := texts[row]) and mask(text) for row in self.tracked(distinct, len(distinct))}
        return [shown[row] for row in rows]

    def item_sheet(self, rows: Sequence[int]) -> ExportTable:
        """A sheet that starts with the ids and texts of these items."""
        ids = self.corpus.items.ids
        sheet = ExportTable({"id": [ids[row] for row in rows]}, rows)
        if not self.options.no_text:
            sheet.add("text", self.texts(rows))
        return sheet
