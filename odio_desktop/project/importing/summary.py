"""What an import adds, replaces and leaves out. Rows read = rows taken + rows left out."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from odio_desktop.corpus.text import counted, shorten
from odio_desktop.project.importing.options import BY_TEXT, DECISIONS, PREDICTIONS, VOTES, listed

NO_LABEL = "no label"
ZERO_COUNT = "count of 0"
VOTED_AGAIN = "voter voted again"
REPEATED = "repeated row"
CONTRADICTORY = "contradicts another row"
NO_MATCH = "matches no item"
SEVERAL_MATCHES = "matches several items"
ANOTHERS_TEXT = "has the text of another item"
TOTALS = "row of totals"
KNOWN = "already in the project"
_LISTED = 50
_ALL_ROWS = "The same command with --json lists them all."


@dataclass
class FileSummary:
    name: str
    form: str
    role: str
    columns: dict[str, str]  # what each was read as
    line_breaks: bool = False  # \n was read as a line break
    matched_by: str = "id"
    person: str = ""  # the voter or model that the file's name stands for
    adjudicators: list[str] = field(default_factory=list)  # who is credited with its decisions
    replaces: str = ""  # the earlier file whose votes it replaces


@dataclass(frozen=True)
class LeftOutRow:
    file: str
    place: str
    reason: str
    item: str  # its text, or else its id

    def __str__(self) -> str:
        return f"{self.file}, {self.place}: {self.reason}: “{shorten(self.item, 60)}”"


@dataclass
class ImportSummary:
    files: list[FileSummary] = field(default_factory=list)
    changed: bool = False
    rows_read: int = 0
    rows_taken: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # rows, by reason
    items_added: int = 0
    items_completed: int = 0  # known ones that gain a text or context
    votes: int = 0  # a row holds several if it has a count, or answers several questions
    votes_replaced: int = 0
    votes_repeated: int = 0  # overridden by the same voter further down the file
    decisions: int = 0
    decisions_replaced: int = 0
    votes_by_question: Counter[str] = field(default_factory=Counter)
    decisions_by_question: Counter[str] = field(default_factory=Counter)
    new_questions: list[str] = field(default_factory=list)
    new_labels: dict[str, list[str]] = field(default_factory=dict)  # of those questions
    round: str | None = None
    warnings: list[str] = field(default_factory=list)
    predictions: int = 0
    listed: list[LeftOutRow] = field(
        default_factory=list
    )  # rows that match nothing or several, or contradict

    @property
    def by_question(self) -> Counter[str]:
        """Votes and decisions together."""
        return self.votes_by_question + self.decisions_by_question

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {
            "files": [asdict(file) for file in self.files],
            "listed": [asdict(row) for row in self.listed],
            "left_out": dict(self.left_out),
            "by_question": dict(self.by_question),
            "votes_by_question": dict(self.votes_by_question),
            "decisions_by_question": dict(self.decisions_by_question),
        }

    def to_text(self) -> str:
        """Without the warnings."""
        lines = []
        for file in self.files:
            lines.append(f"{file.name} ({file.form}), read as {file.role}")
            lines.append("  Columns: " + ", ".join(f"{name} → {role}" for name, role in file.columns.items()))
            if file.line_breaks:
                lines.append("  \\n in a text is read as a line break.")
        lines += [self.row_account(), *self.file_notes(), *self.listed_rows(_LISTED, _ALL_ROWS)]
        if not self.changed:
            return "\n".join([*lines, "Nothing is new, so nothing was added."])
        return "\n".join([*lines, f"Added {self.additions()}.", *self.details()])

    def file_notes(self) -> list[str]:
        by_text = [
            f"The rows of {f.name} find their items by text." for f in self.files if f.matched_by == BY_TEXT
        ]
        credits = [
            f"The {f.role} of {f.name} are credited to {listed(f.adjudicators or [f.person])}."
            for f in self.files
            if f.adjudicators or f.person
        ]
        newer = [
            f"{f.name} is read as a newer version of {f.replaces}."
            for f in self.files
            if f.replaces not in ("", f.name)
        ]
        return by_text + credits + newer

    def listed_rows(self, most: int, rest: str) -> list[str]:
        more = len(self.listed) - most
        return [f"  {row}" for row in self.listed[:most]] + [f"  … and {more:,} more. {rest}"] * (more > 0)

    def row_account(self) -> str:
        reasons = "; ".join(f"{reason}: {rows:,}" for reason, rows in self.left_out.items())
        return (
            f"{counted(self.rows_read, 'row')} read = {self.rows_taken:,} taken + "
            f"{self.left_out.total():,} left out{f' ({reasons})' if reasons else ''}."
        )

    def additions(self) -> str:
        roles = {file.role for file in self.files}
        parts = [counted(self.items_added, "item")]
        if VOTES in roles:
            parts.append(counted(self.votes, "vote") + (f" in round {self.round}" if self.round else ""))
        if DECISIONS in roles:
            parts.append(counted(self.decisions, "decision"))
        if PREDICTIONS in roles:
            parts.append(counted(self.predictions, "prediction"))
        return " and ".join(parts)

    def details(self) -> list[str]:
        lines = []
        for what, counts in (("Votes", self.votes_by_question), ("Decisions", self.decisions_by_question)):
            if counts and len(self.by_question) > 1:
                lines.append(f"{what} by question: {', '.join(f'{key} {n:,}' for key, n in counts.items())}.")
        for number, noun, sentence in (
            (self.votes_replaced, "earlier vote", "Replaced: {}."),
            (self.decisions_replaced, "earlier decision", "Replaced: {} by the same adjudicator."),
            (self.votes_repeated, "vote", "Overridden by the same voter further down the file: {}."),
            (self.items_completed, "known item", "Given a missing text or context: {}."),
        ):
            if number:
                lines.append(sentence.format(counted(number, noun)))
        return lines + [
            f"New question {key}, with the labels {listed(keys)}." for key, keys in self.new_labels.items()
        ]
