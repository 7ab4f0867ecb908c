"""From files to the one action that imports them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from odio_desktop.corpus.entries import FIRST_ROUND, Entry, Import
from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.scheme import Scheme, spelling
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import tidy_name
from odio_desktop.formats.reading import read_tables
from odio_desktop.formats.table import Progress, Table, header_key
from odio_desktop.project.importing import headers, labels
from odio_desktop.project.importing.columns import assign_columns
from odio_desktop.project.importing.decisions import DecisionDraft
from odio_desktop.project.importing.items import ItemDraft, identify
from odio_desktop.project.importing.options import (
    DECISIONS,
    DEFAULT_AUTHOR,
    ITEMS,
    ROLES,
    VOTES,
    ImportOptions,
    Kind,
    listed,
)
from odio_desktop.project.importing.questions import starting_scheme
from odio_desktop.project.importing.sheet import RowAccount, Sheet, digest
from odio_desktop.project.importing.summary import KNOWN, NO_LABEL, REPEATED, FileSummary, ImportSummary
from odio_desktop.project.importing.votes import VoteDraft

_STEPS = 1000


@dataclass(frozen=True)
class ImportPlan:
    entries: Sequence[Entry[Any]]  # one action, or none if nothing is new
    summary: ImportSummary


def plan_import(
    corpus: Corpus, files: Sequence[Path], options: ImportOptions, progress: Progress | None = None
) -> ImportPlan:
    """Changes nothing. `progress(done, total)` may raise Cancelled."""
    tables = read_files(files, options, _part(progress, 0, 2))
    return Planner(corpus, tables, options).plan(_part(progress, 1, 2))


def read_files(
    files: Sequence[Path], options: ImportOptions, progress: Progress | None = None
) -> list[Table]:
    named = [options.id, options.text, options.annotator, options.count]
    named += [column for _, column in options.labels]
    known = {*headers.ID, *headers.TEXT, *headers.PERSON, *(header_key(name) for name in named if name)}
    return [
        table
        for number, path in enumerate(files)
        for table in read_tables(path, known - {""}, options.encoding, _part(progress, number, len(files)))
    ]


def _part(progress: Progress | None, number: int, parts: int) -> Progress:
    def report(done: int, total: int) -> None:
        if progress:
            progress((number * _STEPS + _STEPS * done // max(total, 1)) // parts, _STEPS)

    return report


def latest_round(corpus: Corpus) -> str:
    return corpus.rounds[-1] if corpus.rounds else FIRST_ROUND


class Planner:
    """`columns`, `values` and `scheme` tell how far the files were understood, even if `plan` fails."""

    def __init__(self, corpus: Corpus, tables: Sequence[Table], options: ImportOptions) -> None:
        if options.role not in (None, *ROLES):
            raise OdioError(f"A file cannot be imported as “{options.role}”, only as {', '.join(ROLES)}.")
        if not tables:
            raise OdioError("There is no file to import.")
        self._corpus, self._options = corpus, options
        self.scheme = starting_scheme(corpus, options)
        self.columns = [assign_columns(table, self.scheme, options) for table in tables]
        self.values: list[list[labels.Value]] = [[] for _ in tables]

    def plan(self, progress: Progress) -> ImportPlan:
        self._understand()
        corpus, options, summary = self._corpus, self._options, ImportSummary()
        round_name = self._round()
        digests = {part for entry in corpus.log.live(Import) for part in entry.body.digest.split()}
        items = ItemDraft(corpus.items, summary)
        votes = VoteDraft(corpus, round_name, digests, summary)
        decisions = DecisionDraft(corpus, options.by, digests, summary)
        imports = []
        # Decisions come last, as they may be on items that another of the files brings.
        files = sorted(
            zip(self.columns, self.values, strict=True), key=lambda file: file[0].role == DECISIONS
        )
        for number, (columns, values) in enumerate(files):
            step = _part(progress, number, len(files))
            step(0, 4)
            sheet = Sheet(columns, identify(columns, options.line_breaks), values)
            step(1, 4)
            touched = items.take(columns, sheet.items)
            step(2, 4)
            account = RowAccount(len(columns.table), REPEATED if columns.role == ITEMS else NO_LABEL)
            if columns.role == ITEMS:
                account.leave_out(sheet.items.first_row.values(), KNOWN)
                account.take(sheet.items.first_row[item] for item in touched)
                parts = []
            else:
                parts = (votes if columns.role == VOTES else decisions).take(sheet, account)
            account.add_to(summary)
            self._describe(sheet, summary, bool(parts))
            if parts or touched:
                fingerprint = " ".join(parts) or digest(ITEMS, touched)
                in_round = round_name if columns.role == VOTES else ""
                imports.append(Import(sheet.name, fingerprint, columns.role, in_round))
            step(4, 4)
        self._warn_of_unused_maps(summary)
        if not imports and options.scheme and self.scheme != corpus.scheme:
            imports.append(Import(options.scheme.name, "", self.columns[0].role))
        if not imports:
            return ImportPlan((), summary)
        action = corpus.begin(tidy_name(options.author) or tidy_name(options.by) or DEFAULT_AUTHOR)
        for body in imports:
            action.add(body)
        if self.scheme != corpus.scheme:
            action.add(self.scheme, replaces=corpus.log.standing(Scheme))
        for draft in (items, votes, decisions):
            draft.write(action)
        summary.changed = True
        summary.new_questions = [key for key in self.scheme.keys if key not in corpus.scheme.keys]
        return ImportPlan(action.entries, summary)

    def _understand(self) -> None:
        read = [(columns, labels.read_values(columns, self._options.maps)) for columns in self.columns]
        for columns in self.columns:
            columns.check()
        self.scheme = labels.extend_scheme(self.scheme, read)
        self.values = [labels.resolve(columns, values, self.scheme) for columns, values in read]
        for columns, values in zip(self.columns, self.values, strict=True):
            labels.check_known(columns, values, self.scheme)

    def _round(self) -> str:
        typed = tidy_name(self._options.round or "") or latest_round(self._corpus)
        return next((name for name in self._corpus.rounds if name.casefold() == typed.casefold()), typed)

    def _describe(self, sheet: Sheet, summary: ImportSummary, has_new_answers: bool) -> None:
        columns, table = sheet.columns, sheet.columns.table
        roles = {
            name: f"{role.kind} of {role.question}" if role.question else str(role.kind)
            for name, role in columns.roles.items()
        }
        summary.files.append(
            FileSummary(table.name, table.form, columns.role, roles, sheet.items.line_breaks)
        )
        summary.rows_read += sum(table.left_out.values())
        summary.left_out.update(table.left_out)
        summary.warnings += table.warnings
        if columns.varying:
            summary.warnings.append(
                f"Columns of “{table.name}” that differ between the rows of one item cannot be its context, "
                f"and are ignored: {listed(columns.varying)}."
            )
        one_row_each = len(sheet.items.first_row) == len(table)
        plain = not columns.named(Kind.PERSON) and not columns.named(Kind.COUNT)
        if has_new_answers and columns.role == VOTES and plain and one_row_each:
            summary.warnings.append(
                f"“{table.name}” has one label per item, and each counts as a single vote. "
                "If the labels are final, they belong in the project as decisions instead."
            )

    def _warn_of_unused_maps(self, summary: ImportSummary) -> None:
        used = {spelling(value.typed) for values in self.values for value in values if value.mapped}
        if unused := [each.value for each in self._options.maps if spelling(each.value) not in used]:
            summary.warnings.append(f"Mapped, but found in no column of labels: {listed(unused)}.")
