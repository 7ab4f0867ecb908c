"""Ties a file whose rows name no voter to its earlier version, so that its votes are not counted twice."""

from dataclasses import dataclass, replace
from pathlib import PurePath

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import ANONYMOUS, VoteBatch
from odio_desktop.corpus.repeats import file_of
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.importing.answer_file import AnswerFile, rounds_of
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.options import VOTES, ImportOptions, ImportProblem, Kind, listed
from odio_desktop.importing.people import answers_once_each, could_be_one_voter
from odio_desktop.importing.summary import ImportSummary


@dataclass(frozen=True)
class EarlierFile:
    """The earlier import that a file is a new version of."""

    question: str
    batch: VoteBatch
    voter: str  # whom its name stands for; empty if its votes are anonymous

    @property
    def name(self) -> str:
        return self.batch.source


def earlier_files(corpus: Corpus) -> list[EarlierFile]:
    """The files whose votes only their name identifies, oldest first for each question."""
    return [
        EarlierFile(key, entry.body, voter)
        for key, answers in corpus.answers.items()
        for entry in answers.votes.batches
        if (voter := voter_of_file(entry.body)) or (entry.body.voter == ANONYMOUS).any()
    ]


def voter_of_file(batch: VoteBatch) -> str:
    return batch.voters[0] if [*map(person_key, batch.voters)] == [_stem(batch.source)] else ""


def can_replace(columns: Columns) -> bool:
    named = (Kind.PERSON, Kind.WHO, Kind.VOTER_LABELS)
    return columns.role == VOTES and not any(map(columns.named, named))


def added_votes_warning(name: str, source: str, items: int, *, anonymous: bool) -> str:
    return (
        tr_n(
            items,
            "The anonymous votes of “{name}” are added to those of “{source}” on {n:,} item.",
            "The anonymous votes of “{name}” are added to those of “{source}” on {n:,} items.",
            name=name,
            source=source,
        )
        if anonymous
        else tr_n(
            items,
            "The votes of “{name}” are added to those of “{source}” on {n:,} item.",
            "The votes of “{name}” are added to those of “{source}” on {n:,} items.",
            name=name,
            source=source,
        )
    )


def file_to_replace(corpus: Corpus, files: list[Columns], options: ImportOptions) -> EarlierFile | None:
    """The one that the user names."""
    if not options.replaces:
        return None
    votes = [columns for columns in files if columns.role == VOTES]
    if len(votes) != 1 or not can_replace(votes[0]):
        raise user_error(
            "To replace an earlier file, import one file of votes whose rows name no voters. A named "
            "voter’s new votes replace their old ones anyway."
        )
    wanted, own = PurePath(options.replaces).name, votes[0].table.name
    known = [
        file
        for file in earlier_files(corpus)
        if not options.round or file.batch.round.casefold() == options.round.strip().casefold()
    ]
    found = [file for file in known if file.name in (options.replaces, wanted)]
    if not found:
        names = listed([*dict.fromkeys(file.name for file in known)])
        missing = (
            tr(
                "Round {round} has no votes from a file called “{wanted}” to replace.",
                round=options.round,
                wanted=wanted,
            )
            if options.round
            else tr("The project has no votes from a file called “{wanted}” to replace.", wanted=wanted)
        )
        raise OdioError(missing + " " + tr("It has those of {names}.", names=names) if names else missing)
    old = max(found, key=lambda file: corpus.rounds.index(file.batch.round))
    if old.voter and not could_be_one_voter(votes[0]):
        raise user_error(
            "“{old}” holds one voter’s votes, which the counts of “{own}” cannot replace.",
            old=old.name,
            own=own,
        )
    is_same = (old.batch.round, own) in corpus.answers[old.question].votes.repeats.names(file_of(old.batch))
    if not is_same and any(file.name == own and file.batch.round == old.batch.round for file in known):
        raise ImportProblem(
            tr("The votes of “{own}” were already added beside those of “{old}”.", own=own, old=old.name),
            flag=tr("Take that import back first, with odio undo."),
            window=tr("Undo that import first."),
        )
    return old


def follow_earlier(
    sheet: AnswerFile, columns: Columns, corpus: Corpus, options: ImportOptions, summary: ImportSummary
) -> AnswerFile:
    """The sheet with the voter or the name that its votes had before, however the files are grouped now."""
    if not could_be_one_voter(columns):
        return sheet
    stem, files = _stem(sheet.name), earlier_files(corpus)
    namesakes = [file for file in files if _stem(file.name) == stem]
    if anonymous := [
        file for file in namesakes if not file.voter and _overlaps(sheet, file, corpus, options)
    ]:
        if not sheet.person:
            return sheet
        summary.warnings.append(
            tr(
                "The votes of “{name}” were imported as anonymous, so these take their place and stay "
                "anonymous. To credit them to “{person}”, undo that import first.",
                name=anonymous[-1].name,
                person=sheet.person,
            )
        )
        return replace(sheet, person="", replaces=anonymous[-1].name)
    if sheet.person or options.voter_per_file is False or not answers_once_each(columns):
        return sheet
    # "2.csv" is more likely a second batch than the work of a tool's user 2.
    if stem.isdecimal() and not any(file.voter for file in namesakes):
        return sheet
    voters = (voter for answers in corpus.answers.values() for voter in answers.votes.voters)
    return replace(sheet, person=next((voter for voter in voters if person_key(voter) == stem), ""))


def _overlaps(sheet: AnswerFile, file: EarlierFile, corpus: Corpus, options: ImportOptions) -> bool:
    asked = {value.question for value in sheet.values} | {
        r.question for r in sheet.columns.roles.values() if r.kind is Kind.SPANS
    }
    return (
        any(f"{file.question}.".startswith(f"{key}.") for key in asked)
        and file.batch.round in rounds_of(sheet, options.round, corpus.rounds)[1]
        and not sheet.items.first_row.keys().isdisjoint(file.batch.items)
    )


def _stem(name: str) -> str:
    return person_key(PurePath(name).stem)
