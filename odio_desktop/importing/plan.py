"""From files to the one action that imports them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from odio_desktop.common.collector import collector_paused
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress, no_progress, part_of
from odio_desktop.common.wording import one_of
from odio_desktop.corpus.entries import Decision, Entry, Import
from odio_desktop.corpus.scheme import KINDS, LEVELS, SPANS, Scheme, spelling
from odio_desktop.corpus.scheme_pruning import with_returning_labels
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import tidy_name
from odio_desktop.formats.containers.json_values import Records
from odio_desktop.formats.files import checksum
from odio_desktop.formats.reading import read_tables, tables_in_memory
from odio_desktop.formats.table import Table, header_key
from odio_desktop.importing import headers, labels
from odio_desktop.importing.answer_file import AnswerFile, RowAccount, digest
from odio_desktop.importing.ballots import BallotImport, has_ballots
from odio_desktop.importing.cells import is_placeholder
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.decisions import DecisionDraft
from odio_desktop.importing.describing import describe_columns, describe_file
from odio_desktop.importing.earlier_files import earlier_files, file_to_replace, follow_earlier
from odio_desktop.importing.guessing import guess_columns
from odio_desktop.importing.guessing.final_rows import check_final_files, without_skipped_files
from odio_desktop.importing.items import ItemDraft
from odio_desktop.importing.joining import join
from odio_desktop.importing.kind_guess import settle_kinds
from odio_desktop.importing.layouts import lengthen
from odio_desktop.importing.left_out import KNOWN, NO_LABEL, REPEATED
from odio_desktop.importing.options import (
    DECISIONS,
    DEFAULT_AUTHOR,
    ITEMS,
    MATCHES,
    PREDICTIONS,
    ROLES,
    VOTERS,
    VOTES,
    ImportOptions,
    ImportProblem,
    Kind,
    listed,
)
from odio_desktop.importing.own_exports import LogDraft, LogTable, recognise
from odio_desktop.importing.people import (
    answers_once_each,
    could_be_one_voter,
    default_person,
    is_one_per_voter,
    without_user_number,
)
from odio_desktop.importing.predictions import PredictionDraft
from odio_desktop.importing.questions import (
    answerable,
    defined,
    doubts_of_kind,
    likely_scales,
    odd_labels,
    starting_scheme,
)
from odio_desktop.importing.readings import Reading, offer, options_to_json
from odio_desktop.importing.several import with_several
from odio_desktop.importing.signs import check_spellings, check_whose, decisions_reading
from odio_desktop.importing.summary import ImportSummary
from odio_desktop.importing.tables import tables_to_import
from odio_desktop.importing.turns import context_of
from odio_desktop.importing.voters import VoterDraft
from odio_desktop.importing.votes import MAX_COUNT, VoteDraft
from odio_desktop.scheme.files import load_scheme

# Decisions and predictions come last, as they may be on items that another of the files brings.
_ORDER = {ITEMS: 0, VOTES: 0, DECISIONS: 1, PREDICTIONS: 2, VOTERS: 2}


@dataclass(frozen=True)
class ImportPlan:
    """The entries that an import would add, and its summary."""

    entries: Sequence[Entry[Any]]  # one action, or none if nothing is new
    summary: ImportSummary
    readings: Sequence[Reading] = ()  # the one taken, then any plausible rivals


def plan_import(
    corpus: Corpus, files: Sequence[Path], options: ImportOptions, progress: Progress | None = None
) -> ImportPlan:
    """Changes nothing. `progress(done, total)` may raise Cancelled."""
    tables = read_files(files, options, part_of(progress, 0, 2))
    if has_ballots(tables):
        return plan_answer_files(corpus, tables, options, part_of(progress, 1, 2))
    return Planner(corpus, tables, options).plan(part_of(progress, 1, 2))


def plan_answer_files(
    corpus: Corpus, tables: Sequence[Table], options: ImportOptions, progress: Progress
) -> ImportPlan:
    ballots = BallotImport(corpus, tables, options)
    return ImportPlan(ballots.entries(progress), ballots.summary)


def plan_records(
    corpus: Corpus, name: str, records: Callable[[set[str]], Records], options: ImportOptions
) -> ImportPlan:
    """`records` is told the known headers, as a container is."""
    tables = tables_in_memory(name, lambda: records(_known_headers(options)))
    return Planner(corpus, [*map(recognise, tables)], options).plan(no_progress)


def _known_headers(options: ImportOptions) -> set[str]:
    named = [options.id, options.text, options.annotator, options.count]
    named += [column for _, column in options.labels]
    return {*headers.ID, *headers.TEXT, *headers.PERSON, *(header_key(name) for name in named if name)} - {""}


@collector_paused()
def read_files(
    files: Sequence[Path], options: ImportOptions, progress: Progress | None = None
) -> list[Table]:
    known = _known_headers(options)
    return [
        recognise(table)
        for number, path in enumerate(files)
        for table in read_tables(path, known, options.encoding, part_of(progress, number, len(files)))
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
        for chosen, known in ((options.kinds, KINDS), (options.levels, LEVELS)):
            if unknown := [each for each in chosen.values() if each not in known]:
                raise user_error("“{typed}” is not one of {known}.", typed=unknown[0], known=", ".join(known))
        if options.out_of is not None and not 0 < options.out_of <= MAX_COUNT:
            raise user_error("The number who voted must be from 1 to {most:,}.", most=MAX_COUNT)
        if not tables:
            raise user_error("There is no file to import.")
        if corpus.scheme.former:
            maps = [replace(each, question=corpus.scheme.present_key(each.question)) for each in options.maps]
            options = replace(options, maps=maps)
        self._corpus, self._options = corpus, options
        self._brought, self._scheme_file = self._brought_scheme(tables)
        self.scheme = starting_scheme(corpus, self._brought, self._scheme_file)
        tables = tables_to_import(tables, options)
        anonymous = {file.name for file in earlier_files(corpus) if not file.voter}
        columns = [
            guess_columns(each, self.scheme, options, tables, each.name in anonymous) for each in tables
        ]
        columns = without_skipped_files(columns, options)
        self.columns, kinds = settle_kinds(without_user_number(columns, options), self.scheme, options)
        self._kinds = kinds
        self.new_kinds = {key: kind for key, kind in kinds.items() if key and not defined(self.scheme, key)}
        self.new_kinds |= {columns.unsure_kind: "" for columns in self.columns if columns.unsure_kind}
        self.scheme = replace(self.scheme, context=context_of(self.columns, self.scheme, options))
        self.values: list[list[labels.Value]] = [[] for _ in columns]

    @collector_paused()
    def plan(self, progress: Progress) -> ImportPlan:
        corpus, options, summary = self._corpus, self._options, ImportSummary()
        # Spans are placed in texts that another of the files may bring.
        files = sorted(self._understand(), key=lambda f: (_ORDER[f[0].role], bool(f[1].named(Kind.SPANS))))
        per_voter = is_one_per_voter(self.columns, options)
        old = file_to_replace(corpus, self.columns, options)
        digests = {part for entry in corpus.log.live(Import) for part in entry.body.digest.split()}
        items, log = ItemDraft(corpus.items, summary, self.scheme.context), LogDraft(corpus)
        voters = VoterDraft(corpus, summary)
        votes = VoteDraft(corpus, old.batch.round if old else options.round, digests, summary)
        drafts: dict[str, VoteDraft | DecisionDraft | PredictionDraft] = {
            VOTES: votes,
            DECISIONS: DecisionDraft(corpus, self.scheme, digests, summary, options.blind),
            PREDICTIONS: PredictionDraft(corpus, self.scheme.expanded, digests, summary),
        }
        imports = []
        for number, (original, columns, values) in enumerate(files):
            step = part_of(progress, number, len(files))
            step(0, 4)
            account = RowAccount(columns, REPEATED if columns.role == ITEMS else NO_LABEL, summary)
            if columns.role == VOTERS:
                if content := voters.take(columns, account):
                    imports.append(replace(self._record(original, content), answers=1))
                account.close()
                describe_columns(columns, summary)
                continue
            found, matched_by = join(columns, options, items, account, summary)
            sheet = AnswerFile(columns, found, values, default_person(original, options, per_voter))
            touched = set() if columns.role == PREDICTIONS else items.take(columns, found)
            step(1, 4)
            if old and columns.role == VOTES:
                sheet = replace(sheet, person=old.voter, replaces=old.name)
            else:
                sheet = follow_earlier(sheet, original, corpus, options, summary)
            if columns.role in (VOTES, DECISIONS):
                sheet = with_several(sheet, self.scheme, items, account, summary)
            step(2, 4)
            if columns.role == ITEMS:
                account.leave_out(found.first_row.values(), KNOWN)
                account.take(found.first_row[item] for item in touched)
            drafted = sum(map(len, drafts.values()))
            parts = drafts[columns.role].take(sheet, account) if columns.role in drafts else []
            restores = log.take(original.table, sheet, account)
            account.close()
            describe_file(original, sheet, matched_by, summary, bool(parts))
            if parts:
                self._warn_of_assumed_question(original, summary)
            if parts or touched or restores:
                in_round = summary.round if columns.role == VOTES else ""
                record = self._record(original, " ".join(parts) or digest(ITEMS, touched), in_round)
                answers = sum(map(len, drafts.values())) - drafted
                imports.append(replace(record, item_batches=int(bool(touched)), answers=answers))
            step(4, 4)
        self._warn_of_values(summary)
        self._warn_of_kinds(summary)
        if summary.predictions:
            summary.warnings.append(
                tr(
                    "A model that was trained on this corpus has seen its answers and makes the suggestion "
                    "too sure, so switch such a model off in Results (in a command, odio scores --off)."
                )
            )
        votes.report(self.scheme)
        voters.report()
        before = corpus.scheme.declared
        if self.scheme.context != before.context:
            summary.context = [*self.scheme.context]
        if not imports and (self._brought or summary.context) and self.scheme != before:
            imports.append(Import(self._scheme_file or self.columns[0].table.name, "", self.columns[0].role))
        if not imports:
            return ImportPlan((), summary, self._readings())
        action = corpus.begin(tidy_name(options.author) or tidy_name(options.by) or DEFAULT_AUTHOR)
        for body in imports:
            action.add(body)
        if self.scheme != before:
            action.add(self.scheme, replaces=corpus.log.standing(Scheme))
        for draft in (items, *drafts.values(), log, voters):
            draft.write(action)
        summary.changed = True
        new = [question for question in self.scheme.questions if question.key not in before.keys]
        summary.new_questions = [question.key for question in new]
        summary.new_labels = {question.key: [*question.label_keys] for question in new}
        summary.new_kinds = {question.key: question.kind for question in new}
        summary.new_levels = {question.key: question.level for question in new}
        summary.warnings += odd_labels(summary.new_labels)
        summary.warnings += doubts_of_kind([each for each in new if each.key in self.new_kinds], options)
        return ImportPlan(action.entries, summary, self._readings())

    def _readings(self) -> list[Reading]:
        options, first = self._options, self.columns[0]
        readings = [Reading(first.title, options), *first.rivals]
        if keys := likely_scales(filter(None, map(self.scheme.find, self.new_kinds)), options):
            title = tr("The same, with {keys} on a scale", keys=listed(keys))
            readings.append(offer(title, options, levels=dict.fromkeys(keys, "ordinal")))
        if not options.role and all(
            could_be_one_voter(each) and answers_once_each(each) for each in self.columns
        ):
            readings.append(decisions_reading(self.columns, options))
        return readings

    def _record(self, columns: Columns, content: str, in_round: str | None = None) -> Import:
        table, chosen = columns.table, options_to_json(self._options)
        summed = checksum(table.path)
        return Import(table.name, content, columns.role, in_round or "", summed, columns.title, chosen)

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
        self._check_kinds()
        check_whose(self.columns, self._corpus, self._options)
        check_final_files(self.columns, self._options)
        if self._options.blind and all(columns.role != DECISIONS for columns in self.columns):
            raise user_error("Only decisions can be blind, and these files are not read as decisions.")
        long = [lengthen(columns, answerable(self.scheme), self._kinds) for columns in self.columns]
        read = [(columns, labels.read_values(columns, self._options.maps, self.scheme)) for columns in long]
        if self._options.role != VOTERS:
            meant = ((value.question, value.meant) for _, values in read for value in values)
            self.scheme = with_returning_labels(self.scheme, self._corpus.log, meant)
            self.scheme = labels.extend_scheme(self.scheme, read, self._kinds, self._options.levels)
        self.values = [labels.resolve(columns, values, self.scheme) for columns, values in read]
        for columns, values in zip(long, self.values, strict=True):
            labels.check_known(columns, values, self.scheme)
        typed = [v for c, own in zip(long, self.values, strict=True) if not c.table.holds for v in own]
        check_spellings([value for value in typed if value.question in self.new_kinds], self._options)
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

    def _check_kinds(self) -> None:
        """A choice of kind or level must be about something, and cannot change a question that exists."""
        options = self._options
        for key in (*options.kinds, *options.levels):
            if key and key not in self._kinds:
                raise user_error(
                    "The files do not answer a question “{key}”, only {keys}.",
                    key=key,
                    keys=listed([*self._kinds]),
                )
        for key, kind in self._kinds.items():
            wanted = options.kinds.get(key) or ("" if self.new_kinds else options.kinds.get(""))
            if (
                key
                and wanted
                and wanted != kind
                and (key in options.kinds or wanted not in self._kinds.values())
            ):
                raise ImportProblem(
                    tr("{key} is already a question of another kind.", key=key),
                    flag=tr("Name another question with --question KEY, or with --column COL=ROLE:KEY."),
                    window=tr("Choose the question above the preview."),
                )

    def _warn_of_kinds(self, summary: ImportSummary) -> None:
        levels = self._options.levels
        for question in filter(None, map(self.scheme.find, self._kinds)):
            wanted = levels.get(question.key) or ("" if self.new_kinds else levels.get(""))
            if wanted and wanted != question.level:
                summary.warnings.append(
                    tr(
                        "{key} exists already, and keeps its level and its gold. Change it in the scheme.",
                        key=question.key,
                    )
                )
            if not question.labels and any(
                v.question == question.key for own in self.values for v in own if not v.meant and not v.mapped
            ):
                summary.warnings.append(
                    tr("{key} has no labels, so its spans are imported without theirs.", key=question.key)
                )

    def _warn_of_assumed_question(self, columns: Columns, summary: ImportSummary) -> None:
        options, known = self._options, self._corpus.scheme.declared.keys
        if options.labels or options.question or options.columns or options.maps:
            return
        for name, role in columns.roles.items():
            if role.kind is Kind.START and (columns.named(Kind.QUESTION) or role.question == SPANS):
                return
            if (
                role.question in known
                and role.kind is not Kind.OPTION
                and header_key(role.question) not in header_key(name)
            ):
                if not headers.question_for(name, self.scheme.questions):
                    summary.warnings.append(
                        tr(
                            "The column “{name}” names no question, and is taken to answer {question}.",
                            name=name,
                            question=role.question,
                        )
                    )
                return

    def _warn_of_values(self, summary: ImportSummary) -> None:
        gaps = {
            v.typed: None
            for own in self.values
            for v in own
            if not (v.meant or v.mapped) and is_placeholder(v.typed)
        }
        if gaps:
            summary.warnings.append(
                tr(
                    "Read as no answer: {values}. To keep one as a label, map it to itself.",
                    values=listed([*gaps]),
                )
            )
        used = {spelling(value.typed) for values in self.values for value in values if value.mapped}
        if unused := [each.value for each in self._options.maps if spelling(each.value) not in used]:
            summary.warnings.append(
                tr("Mapped, but found in no column of labels: {values}.", values=listed(unused))
            )
