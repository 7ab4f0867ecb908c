"""From the voting page's answer files to entries. Of one voter's files from one page, the latest holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.ballot_keys import BallotKeys, BallotTweet
from odio_desktop.corpus.entries import Action, Entry, Import, Removal, ReturnedBallot, Skip, VoteBatch
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key, tidy_name
from odio_desktop.formats.files import checksum
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import CONTROL
from odio_desktop.formats.tools.ballot import BallotTable
from odio_desktop.importing.answer_file import digest
from odio_desktop.importing.ballot_scheme import BallotScheme, CastVote
from odio_desktop.importing.left_out import KNOWN, NO_LABEL, NO_MATCH, SUPERSEDED
from odio_desktop.importing.options import DEFAULT_AUTHOR, VOTES, ImportOptions
from odio_desktop.importing.summary import FileSummary, ImportSummary


def has_ballots(tables: Sequence[Table]) -> bool:
    return any(isinstance(table, BallotTable) for table in tables)


@dataclass
class _File:
    """What one answer file brings."""

    table: BallotTable
    round: str
    earlier: list[Entry[ReturnedBallot]]
    votes: dict[str, dict[str, CastVote]] = field(default_factory=lambda: defaultdict(dict))  # question, item
    skipped: list[str] = field(default_factory=list)
    checks: list[list[str]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)


class BallotImport:
    """Needs no guessing, as a file names its voter, round and questions."""

    def __init__(self, corpus: Corpus, tables: Sequence[Table], options: ImportOptions) -> None:
        if others := [table.name for table in tables if not isinstance(table, BallotTable)]:
            raise user_error(
                "“{name}” is not from the voting page. Import it apart from the answer files.", name=others[0]
            )
        if options.role not in (None, VOTES):
            raise user_error("The voting page’s answer files can be imported only as votes.")
        self._corpus, self._options, self.summary = corpus, options, ImportSummary()
        self._tables = [table for table in tables if isinstance(table, BallotTable)]
        self._tweets: dict[str, BallotTweet] = {}
        for project, table in {table.project: table for table in reversed(self._tables)}.items():
            if not (keys := BallotKeys.for_reading(corpus.log, project)):
                raise user_error(
                    "“{name}” belongs to another project. Import it into the one that wrote its voting page.",
                    name=table.name,
                )
            wanted = {each.key for table in self._tables for each in table.answers}
            self._tweets |= keys.find(wanted, corpus.items.ids, corpus.items.texts)

    def entries(self, progress: Progress) -> list[Entry[Any]]:
        files, summary, options = [], self.summary, self._options
        for done, (table, earlier) in enumerate(latest := [*self._latest()]):
            progress(done, len(latest))
            files.append(self._read(table, earlier))
        action = self._corpus.begin(tidy_name(options.author) or tidy_name(options.by) or DEFAULT_AUTHOR)
        imports = [action.add(self._record(file)) for file in files]
        for file, imported in zip(files, imports, strict=True):
            self._write(file, imported, action)
        summary.changed, summary.votes = bool(files), summary.votes_by_question.total()
        summary.round = ", ".join(dict.fromkeys(file.round for file in files)) or None
        summary.rows_read = sum(map(len, self._tables))
        summary.rows_taken, summary.left_out = summary.rows_read - summary.left_out.total(), +summary.left_out
        summary.warnings = [*dict.fromkeys(summary.warnings)]
        return action.entries

    def _latest(self) -> Iterator[tuple[BallotTable, list[Entry[ReturnedBallot]]]]:
        """Each file to import, with the imports whose place it takes."""
        versions: dict[tuple[str, str], list[BallotTable]] = defaultdict(list)
        for table in sorted(self._tables, key=lambda each: (each.changed, _digest(each)), reverse=True):
            versions[table.ballot, person_key(table.person)].append(table)
        log, summary = self._corpus.log, self.summary
        for (ballot, voter), (table, *older) in sorted(versions.items()):
            earlier = [
                entry
                for entry in log.live(ReturnedBallot)
                if (entry.body.ballot, person_key(entry.body.voter)) == (ballot, voter)
            ]
            if len({table.begun, *(each.begun for each in older), *(e.body.begun for e in earlier)}) > 1:
                summary.warnings.append(
                    tr(
                        "The files of “{voter}” were begun apart, as on two devices, and only the latest "
                        "counts. If they are two people’s, open one in a text editor and change its “voter”.",
                        voter=table.person,
                    )
                )
            if any(entry.body.changed > table.changed for entry in earlier):
                older.append(table)
            elif [self._import_of(entry).digest for entry in earlier] == [_digest(table)]:
                summary.left_out[KNOWN] += len(table)
            elif table.answers or earlier:
                yield table, earlier
            for each in older:
                summary.left_out[SUPERSEDED] += len(each)
                summary.warnings.append(
                    tr(
                        "“{name}” is left out, as there is a later file from {voter}.",
                        name=each.name,
                        voter=each.person,
                    )
                )

    def _import_of(self, entry: Entry[ReturnedBallot]) -> Import:
        imported = self._corpus.log.get(entry.body.entries[0])
        return imported.body if imported and isinstance(imported.body, Import) else Import("", "", VOTES)

    def _read(self, table: BallotTable, earlier: list[Entry[ReturnedBallot]]) -> _File:
        corpus, summary, scheme = self._corpus, self.summary, BallotScheme(self._corpus, table)
        before = self._import_of(earlier[-1]) if earlier else Import("", "", VOTES)
        wanted = tidy_name(self._options.round or "") or before.round or table.round
        known = (name for name in corpus.rounds if name.casefold() == wanted.casefold())
        file = _File(table, next(known, wanted), earlier)
        for answers in table.answers:
            if (tweet := self._tweets.get(answers.key)) is None:
                summary.left_out[NO_MATCH] += 1
                continue
            text = corpus.items.texts[corpus.items.rows[tweet.item]] or ""
            votes = [*scheme.votes(answers, tweet.text, text)]
            file.seconds += [answers.seconds] * bool(votes)
            if tweet.is_check:
                summary.left_out[CONTROL] += 1
                mending = corpus.log.mendings.in_force.get(tweet.item, "")
                file.checks += [
                    [
                        tweet.item,
                        key,
                        label,
                        detail if corpus.scheme.require(key).takes_spans else "",
                        mending,
                    ]
                    for key, label, detail in votes
                ]
                continue
            file.skipped += [tweet.item] * answers.skipped
            for vote in votes:
                file.votes[vote.question][tweet.item] = vote
            if not votes:
                summary.left_out["skipped" if answers.skipped else NO_LABEL] += 1
            summary.votes_by_question.update({corpus.scheme.require(v.question).declared.key for v in votes})
        summary.warnings += [*table.warnings, *scheme.warnings]
        summary.files.append(
            FileSummary(table.name, table.form, VOTES, {}, person=table.person, replaces=before.file)
        )
        return file

    def _record(self, file: _File) -> Import:
        table, answers = file.table, len(file.votes)
        reading = tr("Answers of {voter} on the voting page", voter=table.person)
        return Import(
            table.name, _digest(table), VOTES, file.round, checksum(table.path), reading, answers=answers
        )

    def _write(self, file: _File, imported: Entry[Import], action: Action) -> None:
        table, own = file.table, [imported]
        for key in (key for key in self._corpus.scheme.keys if key in file.votes):
            batch = _batch(file, file.votes[key])
            # The voter may have met these tweets on another page, or in Odio.
            rivals = (
                *self._corpus.answers[key].votes.batches,
                *(e for e in action.entries if e.question == key),
            )
            own.append(
                action.add(batch, question=key, replaces=[e for e in rivals if _overlap(e.body, batch)])
            )
        own += [action.add(Skip(), item=item, author=table.person) for item in file.skipped]
        ids = [entry.id for entry in own]
        action.add(
            ReturnedBallot(
                table.ballot, table.person, table.begun, table.changed, ids, file.seconds, file.checks
            )
        )
        for earlier in file.earlier:
            action.add(Removal([*earlier.body.entries, earlier.id]))
        self._report_replaced(file)

    def _report_replaced(self, file: _File) -> None:
        ids, before = {each for entry in file.earlier for each in entry.body.entries}, set[tuple[str, str]]()
        for answers in self._corpus.answers.values():
            batches = (entry.body for entry in answers.votes.batches if entry.id in ids)
            before |= {(answers.question.declared.key, item) for batch in batches for item in batch.items}
        self.summary.votes_replaced += len(before)
        if gone := {item for _, item in before}.difference(*file.votes.values()):
            self.summary.warnings.append(
                tr_n(
                    len(gone),
                    "“{name}” no longer answers {n:,} tweet, so the earlier votes of {voter} on it go.",
                    "“{name}” no longer answers {n:,} tweets, so the earlier votes of {voter} on them go.",
                    name=file.table.name,
                    voter=file.table.person,
                )
            )


def _digest(table: BallotTable) -> str:
    return digest(f"{table.ballot} {person_key(table.person)} {table.changed}", map(repr, table.answers))


def _batch(file: _File, by_item: dict[str, CastVote]) -> VoteBatch:
    votes, size = [*by_item.values()], len(by_item)
    labels = [*dict.fromkeys(vote.label for vote in votes)]
    label = np.array([labels.index(vote.label) for vote in votes], np.int32)
    columns = np.arange(size, dtype=np.int32), np.zeros(size, np.int32), label, np.ones(size, np.int32)
    details = {at: vote.detail for at, vote in enumerate(votes) if vote.detail}
    return VoteBatch(file.round, file.table.name, [*by_item], [file.table.person], labels, *columns, details)


def _overlap(old: VoteBatch, new: VoteBatch) -> bool:
    same_voter = old.round == new.round and person_key(new.voters[0]) in map(person_key, old.voters)
    return same_voter and not {*new.items}.isdisjoint(old.items)
