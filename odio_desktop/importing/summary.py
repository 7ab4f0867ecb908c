"""What an import adds, replaces and leaves out. Rows read = rows taken + rows left out."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from odio_desktop.common.language import number, tr, tr_as, tr_n
from odio_desktop.common.wording import all_of, quote
from odio_desktop.corpus.scheme import SPANS, TICK_ALL
from odio_desktop.corpus.text import shorten
from odio_desktop.importing.left_out import reason_title
from odio_desktop.importing.options import BY_TEXT, DECISIONS, ITEMS, PREDICTIONS, VOTERS, VOTES, listed

_LISTED = 50
_ALL_ROWS = tr("The same command with --json lists them all.")
_HOLDS = {
    VOTES: tr_as("read as", "votes"),
    DECISIONS: tr_as("read as", "decisions"),
    ITEMS: tr_as("read as", "items"),
    PREDICTIONS: tr_as("read as", "predictions"),
    VOTERS: tr_as("read as", "voters"),
}
_KINDS = {
    "id": tr_as("column read as", "id"),
    "text": tr_as("column read as", "text"),
    "annotator": tr_as("column read as", "annotator"),
    "count": tr_as("column read as", "count"),
    "round": tr_as("column read as", "round"),
    "label": tr_as("column read as", "label"),
    "choices": tr_as("column read as", "choices"),
    "option": tr_as("column read as", "option"),
    "spans": tr_as("column read as", "spans"),
    "start": tr_as("column read as", "start"),
    "end": tr_as("column read as", "end"),
    "quote": tr_as("column read as", "quote"),
    "question": tr_as("column read as", "question"),
    "turn": tr_as("column read as", "turn"),
    "attribute": tr_as("column read as", "attribute"),
    "nested": tr_as("column read as", "nested"),
    "voter_labels": tr_as("column read as", "voter_labels"),
    "who": tr_as("column read as", "who"),
    "label_counts": tr_as("column read as", "label_counts"),
    "yes_counts": tr_as("column read as", "yes_counts"),
    "text_labels": tr_as("column read as", "text_labels"),
    "key": tr_as("column read as", "key"),
    "time": tr_as("column read as", "time"),
    "probability": tr_as("column read as", "probability"),
    "confidence": tr_as("column read as", "confidence"),
    "detail": tr_as("column read as", "detail"),
    "note": tr_as("column read as", "note"),
    "tags": tr_as("column read as", "tags"),
    "context": tr_as("column read as", "context"),
    "ignored": tr_as("column read as", "ignored"),
}


@dataclass
class FileSummary:
    """How one file was read."""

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
    """A row that was not imported, and why."""

    file: str
    place: str
    reason: str
    item: str  # its text, or else its id

    def __str__(self) -> str:
        return f"{self.file}, {self.place}: {reason_title(self.reason)}: {quote(shorten(self.item, 60))}"


@dataclass
class ImportSummary:
    """What `Project.import_files` added, replaced and left out."""

    files: list[FileSummary] = field(default_factory=list)
    changed: bool = False
    rows_read: int = 0
    rows_taken: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # rows, by reason
    items_added: int = 0
    items_completed: int = 0  # known ones that gain a text or context
    votes: int = 0  # a row holds several if it has a count, or answers several questions
    votes_replaced: int = 0
    votes_repeated: int = 0  # overridden by the same voter’s later answer in the file
    decisions: int = 0
    decisions_replaced: int = 0
    votes_by_question: Counter[str] = field(default_factory=Counter)
    decisions_by_question: Counter[str] = field(default_factory=Counter)
    new_questions: list[str] = field(default_factory=list)
    new_labels: dict[str, list[str]] = field(default_factory=dict)  # of those questions
    round: str | None = None
    warnings: list[str] = field(default_factory=list)
    predictions: int = 0
    listed: list[LeftOutRow] = field(default_factory=list)  # they match nothing or several, or contradict
    new_kinds: dict[str, str] = field(default_factory=dict)  # of the new questions
    new_levels: dict[str, str] = field(default_factory=dict)
    spans: int = 0  # read, whether as offsets or as words
    spans_clipped: int = 0
    words_not_found: int = 0
    voters_described: int = 0  # they gain or change an attribute
    voters_matched: int = 0  # of a file of voters: those with votes in the project
    voters_unmatched: list[str] = field(default_factory=list)
    context: list[str] = field(default_factory=list)  # the scheme's, if the import changes it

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
            role = _HOLDS[file.role]
            columns = ", ".join(f"{name} → {_column_title(kind)}" for name, kind in file.columns.items())
            lines.append(tr("{name} ({form}), read as {role}", name=file.name, form=file.form, role=role))
            if columns:
                lines.append("  " + tr("Columns: {columns}", columns=columns))
            if file.line_breaks:
                lines.append("  " + tr("\\n in a text is read as a line break."))
        lines += [self.row_account(), *self.file_notes(), *self.listed_rows(_LISTED, _ALL_ROWS)]
        if not self.changed:
            return "\n".join([*lines, tr("Nothing is new, so nothing was added.")])
        return "\n".join([*lines, tr("Added {additions}.", additions=self.additions()), *self.details()])

    def file_notes(self) -> list[str]:
        by_text = [
            tr("The rows of {name} find their items by text.", name=f.name)
            for f in self.files
            if f.matched_by == BY_TEXT
        ]
        credits = [_credit(f) for f in self.files if f.adjudicators or f.person]
        newer = [
            tr("{name} is read as a newer version of {replaces}.", name=f.name, replaces=f.replaces)
            for f in self.files
            if f.replaces not in ("", f.name)
        ]
        return by_text + credits + newer

    def listed_rows(self, most: int, rest: str) -> list[str]:
        more = len(self.listed) - most
        return [f"  {row}" for row in self.listed[:most]] + [
            "  " + tr("… and {more:,} more. {rest}", more=more, rest=rest)
        ] * (more > 0)

    def row_account(self) -> str:
        reasons = "; ".join(f"{reason_title(why)}: {number(rows)}" for why, rows in self.left_out.items())
        account = tr_n(
            self.rows_read,
            "{n:,} row read = {taken:,} taken + {left_out:,} left out",
            "{n:,} rows read = {taken:,} taken + {left_out:,} left out",
            taken=self.rows_taken,
            left_out=self.left_out.total(),
        )
        return f"{account} ({reasons})." if reasons else f"{account}."

    def additions(self) -> str:
        roles = {file.role for file in self.files}
        if VOTERS in roles:
            return tr_n(self.voters_described, "attributes of {n:,} voter", "attributes of {n:,} voters")
        parts = [tr_n(self.items_added, "{n:,} item", "{n:,} items")]
        if VOTES in roles:
            parts.append(
                tr_n(
                    self.votes,
                    "{n:,} vote in round {round}",
                    "{n:,} votes in round {round}",
                    round=self.round,
                )
                if self.round
                else tr_n(self.votes, "{n:,} vote", "{n:,} votes")
            )
        if DECISIONS in roles:
            parts.append(tr_n(self.decisions, "{n:,} decision", "{n:,} decisions"))
        if PREDICTIONS in roles:
            parts.append(tr_n(self.predictions, "{n:,} prediction", "{n:,} predictions"))
        return all_of(parts)

    def replacements(self) -> list[str]:
        lines = []
        if n := self.votes_replaced:
            lines.append(tr_n(n, "Replaced: {n:,} earlier vote.", "Replaced: {n:,} earlier votes."))
        if n := self.decisions_replaced:
            lines.append(
                tr_n(
                    n,
                    "Replaced: {n:,} earlier decision by the same adjudicator.",
                    "Replaced: {n:,} earlier decisions by the same adjudicator.",
                )
            )
        return lines

    def details(self) -> list[str]:
        lines = []
        if len(self.by_question) > 1:
            if votes := _by_key(self.votes_by_question):
                lines.append(tr("Votes by question: {votes}.", votes=votes))
            if decisions := _by_key(self.decisions_by_question):
                lines.append(tr("Decisions by question: {decisions}.", decisions=decisions))
        lines += self.replacements()
        if n := self.votes_repeated:
            lines.append(
                tr_n(
                    n,
                    "Overridden by the same voter’s later answer: {n:,} vote.",
                    "Overridden by the same voter’s later answer: {n:,} votes.",
                )
            )
        if n := self.items_completed:
            lines.append(
                tr_n(
                    n,
                    "Given a missing text or context: {n:,} known item.",
                    "Given a missing text or context: {n:,} known items.",
                )
            )
        if n := self.spans:
            lines.append(tr_n(n, "Read: {n:,} span.", "Read: {n:,} spans."))
        if self.voters_matched or self.voters_unmatched:
            matched, unmatched = self.voters_matched, len(self.voters_unmatched)
            lines.append(
                tr(
                    "Voters matched: {matched:,}. Unmatched: {unmatched:,}.",
                    matched=matched,
                    unmatched=unmatched,
                )
            )
        if self.context:
            lines.append(tr("Read before the text, in this order: {names}.", names=listed(self.context)))
        return [*lines, *map(self._new_question, self.new_labels)]

    def _new_question(self, key: str) -> str:
        kind, labels = self.new_kinds.get(key), listed(self.new_labels[key])
        if kind == TICK_ALL:
            return tr("New tick-all question {key}, with the options {labels}.", key=key, labels=labels)
        if kind == SPANS and labels:
            return tr("New span question {key}, with the labels {labels}.", key=key, labels=labels)
        if kind == SPANS:
            return tr("New span question {key}.", key=key)
        if self.new_levels.get(key, "nominal") != "nominal":
            return tr("New scale {key}, with the labels {labels}.", key=key, labels=labels)
        return tr("New question {key}, with the labels {labels}.", key=key, labels=labels)


def _by_key(counts: Counter[str]) -> str:
    return ", ".join(f"{key} {number(count)}" for key, count in counts.items())


def _column_title(role: str) -> str:
    """Of a value of `FileSummary.columns`."""
    kind, _, question = role.partition(" of ")
    title = _KINDS.get(kind, kind)
    return tr("{role} of {question}", role=title, question=question) if question else title


def _credit(file: FileSummary) -> str:
    people = listed(file.adjudicators or [file.person])
    if file.role == DECISIONS:
        return tr("The decisions of {name} are credited to {people}.", name=file.name, people=people)
    if file.role == PREDICTIONS:
        return tr("The predictions of {name} are credited to {people}.", name=file.name, people=people)
    return tr("The votes of {name} are credited to {people}.", name=file.name, people=people)
