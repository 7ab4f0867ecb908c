"""From files to the one action that imports them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress, part_of
from odio_desktop.common.wording import one_of
from odio_desktop.corpus.entries import Decision, Entry, Import
from odio_desktop.corpus.scheme import Scheme, spelling
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import tidy_name
from odio_desktop.formats.files import checksum
from odio_desktop.formats.reading import read_tables
from odio_desktop.formats.table import Table, header_key
from odio_desktop.importing import headers, labels
from odio_desktop.importing.answer_file import AnswerFile, RowAccount, digest
from odio_desktop.importing.column_guess import ColumnGuesser
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.decisions import DecisionDraft
from odio_desktop.importing.earlier_files import file_to_replace, follow_earlier
from odio_desktop.importing.items import ItemDraft
from odio_desktop.importing.joining import join
from odio_desktop.importing.layouts import lengthen
from odio_desktop.importing.left_out import KNOWN, NO_LABEL, REPEATED
from odio_desktop.importing.options import (
    DECISIONS,
    DEFAULT_AUTHOR,
    ITEMS,
    MATCHES,
    PREDICTIONS,
    ROLES,
    VOTES,
    ImportOptions,
    Kind,
    listed,
)
from odio_desktop.importing.own_exports import LogDraft, LogTable, recognise
from odio_desktop.importing.people import default_person, is_one_per_voter, without_user_number
from odio_desktop.importing.predictions import PredictionDraft
from odio_desktop.importing.questions import answerable, odd_labels, starting_scheme
from odio_desktop.importing.summary import FileSummary, ImportSummary
from odio_desktop.importing.totals import without_totals
from odio_desktop.importing.votes import VoteDraft
from odio_desktop.scheme.files import load_scheme

# Decisions and predictions come last, as they may be on items that another of the files brings.
_ORDER = {ITEMS: 0, VOTES: 0, DECISIONS: 1, PREDICTIONS: 2}


@dataclass(frozen=True)
class ImportPlan:
    """The entries that an import would add, and its summary."""

    entries: Sequence[Entry[Any]]  # one action, or none if nothing is new
    summary: ImportSummary


def plan_import(
    corpus: Corpus, files: Sequence[Path], options: ImportOptions, progress: Progress | None = None
) -> ImportPlan:
    """Changes nothing. `progress(done, total)` may raise Cancelled."""
    tables = read_files(files, options, part_of(progress, 0, 2))
    return Planner(corpus, tables, options).plan(part_of(progress, 1, 2))


def read_files(
    files: Sequence[Path], options: ImportOptions, progress: Progress | None = None
) -> list[Table]:
    named = [options.id, options.text, options.annotator, options.count]
    named += [column for _, column in options.labels]
    known = {*headers.ID, *headers.TEXT, *headers.PERSON, *(header_key(name) for name in named if name)}
    return [
        recognise(table)
        for number, path in enumerate(files)
        for table in read_tables(path, known - {""}, options.encoding, part_of(progress, number, len(files)))
    ]


class Planner:
    """`columns`, `values` and `scheme` tell how far the files were understood, even if `plan` fails."""

    def __init__(self, corpus: Corpus, tables: Sequence[Table], options: ImportOptions) -> None:
        if options.role not in (None, *ROLES):
            raise user_error(
                "A file cannot be imported as “{role}”, only as {roles}.",
                role=options.role,
                roles=", ".join(ROLES),
            )
        if options.match not in (None, *MATCHES):
            raise user_error(
                "Rows cannot be matched by “{match}”, only by {matches}.",
                match=options.match,
                matches=one_of(MATCHES),
            )
        if not tables:
            raise user_error("There is no file to import.")
        self._corpus, self._options = corpus, options
        self._brought, self._scheme_file = self._brought_scheme(tables)
        self.scheme = starting_scheme(corpus, self._brought, self._scheme_file)
        columns = [ColumnGuesser(without_totals(table), self.scheme, options).run() for table in tables]
        self.columns = without_user_number(columns, options)
        self.values: list[list[labels.Value]] = [[] for _ in tables]

    def plan(self, progress: Progress) -> ImportPlan:
        corpus, options, summary = self._corpus, self._options, ImportSummary()
        files = sorted(self._understand(), key=lambda file: _ORDER[file[0].role])
        per_voter = is_one_per_voter(self.columns, options)
        old = file_to_replace(corpus, self.columns, options)
        digests = {part for entry in corpus.log.live(Import) for part in entry.body.digest.split()}
        items, log = ItemDraft(corpus.items, summary), LogDraft(corpus)
        drafts: dict[str, VoteDraft | DecisionDraft | PredictionDraft] = {
            VOTES: VoteDraft(corpus, old.batch.round if old else options.round, digests, summary),
            DECISIONS: DecisionDraft(corpus, digests, summary),
            PREDICTIONS: PredictionDraft(self.scheme, digests, summary),
        }
        imports = []
        for number, (original, columns, values) in enumerate(files):
            step = part_of(progress, number, len(files))
            step(0, 4)
            account = RowAccount(columns, REPEATED if columns.role == ITEMS else NO_LABEL, summary)
            found, matched_by = join(columns, options, items, account, summary)
            sheet = AnswerFile(columns, found, values, default_person(original, options, per_voter))
            if old and columns.role == VOTES:
                sheet = replace(sheet, person=old.voter, replaces=old.name)
            else:
                sheet = follow_earlier(sheet, original, corpus, options, summary)
            step(1, 4)
            touched = set() if columns.role == PREDICTIONS else items.take(columns, found)
            step(2, 4)
            if columns.role == ITEMS:
                account.leave_out(found.first_row.values(), KNOWN)
                account.take(found.first_row[item] for item in touched)
            parts = drafts[columns.role].take(sheet, account) if columns.role in drafts else []
            restores = log.take(sheet, account)
            account.close()
            _describe(original, sheet, matched_by, summary, bool(parts))
            if parts:
                self._warn_of_assumed_question(original, summary)
            if parts or touched or restores:
                in_round = summary.round if columns.role == VOTES else ""
                content, summed = " ".join(parts) or digest(ITEMS, touched), checksum(original.table.path)
                imports.append(Import(sheet.name, content, columns.role, in_round or "", summed))
            step(4, 4)
        self._warn_of_unused_maps(summary)
        if not imports and self._brought and self.scheme != corpus.scheme:
            imports.append(Import(self._scheme_file, "", self.columns[0].role))
        if not imports:
            return ImportPlan((), summary)
        action = corpus.begin(tidy_name(options.author) or tidy_name(options.by) or DEFAULT_AUTHOR)
        for body in imports:
            action.add(body)
        if self.scheme != corpus.scheme:
            action.add(self.scheme, replaces=corpus.log.standing(Scheme))
        for draft in (items, *drafts.values(), log):
            draft.write(action)
        summary.changed = True
        summary.new_questions = [key for key in self.scheme.keys if key not in corpus.scheme.keys]
        summary.new_labels = {key: [*self.scheme.require(key).label_keys] for key in summary.new_questions}
        summary.warnings += odd_labels(summary.new_labels)
        return ImportPlan(action.entries, summary)

    def _brought_scheme(self, tables: Sequence[Table]) -> tuple[Scheme | None, str]:
        if path := self._options.scheme:
            return load_scheme(path), path.name
        # An exported log restores its scheme, but never over one that people have worked with.
        if not self._corpus.log.live(Decision):
            for table in tables:
                if isinstance(table, LogTable):
                    return table.scheme, table.name
        return None, ""

    def _understand(self) -> list[tuple[Columns, Columns, list[labels.Value]]]:
        """Each file as it is and in the long layout, with the meanings of its values."""
        self._check_names()
        for columns in self.columns:
            # A log may hold no decision yet, and still bring its scheme, guide or exclusions.
            if not isinstance(columns.table, LogTable):
                columns.check()
        long = [lengthen(columns, answerable(self.scheme)) for columns in self.columns]
        read = [(columns, labels.read_values(columns, self._options.maps)) for columns in long]
        self.scheme = labels.extend_scheme(self.scheme, read)
        self.values = [labels.resolve(columns, values, self.scheme) for columns, values in read]
        for columns, values in zip(long, self.values, strict=True):
            labels.check_known(columns, values, self.scheme)
        return list(zip(self.columns, long, self.values, strict=True))

    def _check_names(self) -> None:
        tables = {
            (c.table.name, c.table.path.resolve())
            for c in self.columns
            if c.role == VOTES and not c.named(Kind.PERSON)
        }
        for name, times in Counter(name for name, _ in tables).items():
            if times > 1:
                raise user_error(
                    "Two of the files are called “{name}”, and would replace each other. Rename one.",
                    name=name,
                )
        for typed in self._options.columns:
            if not any(headers.find_column(typed, list(columns.roles)) for columns in self.columns):
                raise user_error(
                    "There is no column “{typed}”. The columns are {names}.",
                    typed=typed,
                    names=listed(list(self.columns[0].roles)),
                )

    def _warn_of_assumed_question(self, columns: Columns, summary: ImportSummary) -> None:
        options, known = self._options, self._corpus.scheme.keys
        if options.labels or options.question or options.columns or options.maps:
            return
        for name, role in columns.roles.items():
            if role.question in known and header_key(role.question) not in header_key(name):
                if not headers.question_for(name, self.scheme.questions):
                    summary.warnings.append(
                        tr(
                            "The column “{name}” names no question, and is taken to answer {question}.",
                            name=name,
                            question=role.question,
                        )
                    )
                return

    def _warn_of_unused_maps(self, summary: ImportSummary) -> None:
        used = {spelling(value.typed) for values in self.values for value in values if value.mapped}
        if unused := [each.value for each in self._options.maps if spelling(each.value) not in used]:
            summary.warnings.append(
                tr("Mapped, but found in no column of labels: {values}.", values=listed(unused))
            )


def _describe(
    columns: Columns, sheet: AnswerFile, matched_by: str, summary: ImportSummary, adds_answers: bool
) -> None:
    table = columns.table
    # not translated: values in JSON
    roles = {
        name: f"{role.kind} of {role.question}" if role.question else str(role.kind)
        for name, role in columns.roles.items()
    }
    person = "" if sheet.columns.named(Kind.PERSON) else sheet.person
    file = FileSummary(
        table.name, columns.form, columns.role, roles, sheet.items.line_breaks, matched_by, person
    )
    file.replaces = sheet.replaces
    if columns.role == DECISIONS:
        people, names = sheet.people()
        file.adjudicators = [*dict.fromkeys(names[people[row]] for row, _, _ in sheet.answers())]
    summary.files.append(file)
    summary.rows_read += sum(table.left_out.values())
    summary.left_out.update(table.left_out)
    summary.warnings += table.warnings
    if columns.varying:
        summary.warnings.append(
            tr(
                "Columns of “{name}” that differ between the rows of one item cannot be its context, and are "
                "ignored: {names}.",
                name=table.name,
                names=listed(columns.varying),
            )
        )
    one_row_each = len(sheet.items.first_row) == len(sheet.table)
    plain = not (sheet.person or sheet.columns.named(Kind.PERSON) or sheet.columns.named(Kind.COUNT))
    if adds_answers and columns.role == VOTES and plain and one_row_each:
        summary.warnings.append(
            tr(
                "“{name}” has one label per item, and each counts as a single vote. If the labels are final, "
                "they belong in the project as decisions instead.",
                name=table.name,
            )
        )
