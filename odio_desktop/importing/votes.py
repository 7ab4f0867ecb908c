"""Turns a file's answers into batches of votes, and finds the earlier votes that they replace."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import ANONYMOUS, Action, Entry, Import, VoteBatch
from odio_desktop.corpus.repeats import Repeats, file_of
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key, shorten
from odio_desktop.importing.answer_file import AnswerFile, RowAccount, digest, rounds_of
from odio_desktop.importing.cells import count_in
from odio_desktop.importing.earlier_files import added_votes_warning, voter_of_file
from odio_desktop.importing.left_out import KNOWN, VOTED_AGAIN, ZERO_COUNT
from odio_desktop.importing.options import ImportProblem, Kind
from odio_desktop.importing.summary import ImportSummary
from odio_desktop.importing.times import latest_rows

MAX_COUNT = 1_000_000


@dataclass(eq=False)
class _Batch:
    """A batch in the project, or one still to be written."""

    body: VoteBatch
    question: str
    file: str  # the same for all the names of one file
    replaces: list["_Batch"] = field(default_factory=list)
    entry: Entry[VoteBatch] | None = None

    def slots(self) -> "_Slots":
        slots = _Slots(dict)
        _fill(slots, self, np.arange(len(self.body.item)))
        return slots


# A voter's key, or else a file's name for its anonymous counts.
_Who = tuple[str, str]
# What stands for one voter or file on one item: label, count, free text and batch of each vote.
_Slot = tuple[tuple[str, int, str, _Batch], ...]
_Slots = defaultdict[_Who, dict[str, _Slot]]


class VoteDraft:
    """The votes that an import would add or replace."""

    def __init__(
        self, corpus: Corpus, round_name: str | None, digests: set[str], summary: ImportSummary
    ) -> None:
        self._corpus, self._round, self._digests, self._summary = corpus, round_name, digests, summary
        self._standing: dict[tuple[str, str], _Slots] = {}
        self._first: dict[tuple[str, str], _Batch] = {}  # their slots are made only if another batch comes
        self._batches: list[_Batch] = []
        self._added, self._replaced, self._repeated = Counter[str](), Counter[str](), Counter[str]()

    def __len__(self) -> int:
        """How many entries it will write."""
        return len(self._batches)

    def take(self, sheet: AnswerFile, account: RowAccount) -> list[str]:
        """Returns a digest for each question that the file adds to."""
        (people, names), counts, ids = sheet.people(), _counts(sheet), sheet.items.of_row
        rounds, in_order = rounds_of(sheet, self._round, self._corpus.rounds)
        labels: dict[tuple[str, str], dict[int, str]] = defaultdict(dict)
        for row, question, label in sheet.answers():
            if not counts[row]:
                account.leave_out([row], ZERO_COUNT)
            elif counts[row] > 1 and people[row]:
                raise sheet.table.error(
                    row, tr("one voter cannot cast {count:,} votes at once.", count=counts[row])
                )
            else:
                labels[rounds[row], question][row] = label or ""
        digests = []
        for round_name, question in sorted(labels, key=lambda key: in_order.index(key[0])):
            label_of = labels.pop((round_name, question))
            named = [row for row in label_of if people[row]]
            latest, warning = latest_rows(named, ids, people, sheet.columns.cells(Kind.TIME))
            self._summary.warnings += [warning] * bool(warning and warning not in self._summary.warnings)
            rows = [row for row in label_of if not people[row] or row in latest]
            del named, latest
            if len(rows) < len(label_of):
                account.leave_out(label_of.keys() - rows, VOTED_AGAIN)
            batch = self._new_batch(
                _pack(sheet, round_name, question, rows, label_of, people, names, counts), question
            )
            # not translated: the log keeps it
            subject = f"votes on {question}" + (f" in {round_name}" if len(in_order) > 1 else "")
            fingerprint = digest(subject, _records(batch.body))
            self._digests |= self._renamed(subject, question, round_name if len(in_order) > 1 else None)
            is_known = fingerprint in self._digests and not self._settles_a_clash(batch)
            if is_known or not self._replace(batch, sheet):
                account.leave_out(rows, KNOWN)
                self._warn_of_another_round(sheet, fingerprint, round_name)
                continue
            account.take(rows)
            self._repeated[question] += len(label_of) - len(rows)
            digests.append(fingerprint)
            if voter_of_file(batch.body):
                # Under another name the file would be anonymous, and must still be recognised.
                digests.append(digest(subject, _records(replace(batch.body, voters=[""]))))
            self._digests.update(digests)
        return digests

    def report(self, scheme: Scheme) -> None:
        """One voter's ticks are one vote, so the option with the most speaks for its question."""

        def by_question(counts: Counter[str]) -> Counter[str]:
            most = Counter[str]()
            for key, votes in counts.items():
                most |= Counter({scheme.expanded.require(key).declared.key: votes})
            return most

        summary = self._summary
        summary.votes_by_question = by_question(self._added)
        summary.votes = summary.votes_by_question.total()
        summary.votes_replaced = by_question(self._replaced).total()
        summary.votes_repeated = by_question(self._repeated).total()

    def write(self, action: Action) -> None:
        for batch in self._batches:
            repeats = self._repeats(batch.question)
            replaced = [each for old in batch.replaces if old.entry for each in repeats.equals(old.entry)]
            batch.entry = action.add(batch.body, question=batch.question, replaces=dict.fromkeys(replaced))

    def _renamed(self, subject: str, question: str, round_name: str | None) -> set[str]:
        """The digests that files imported under former keys or texts would have today."""
        log, found = self._corpus.log, set()
        for entry in log.chain(VoteBatch, "", question) if log.rereads else ():
            if (
                log.is_live(entry)
                and entry is not log.get(entry.id)
                and round_name in (None, entry.body.round)
            ):
                found.add(digest(subject, _records(entry.body)))
                if voter_of_file(entry.body):
                    found.add(digest(subject, _records(replace(entry.body, voters=[""]))))
        return found

    def _repeats(self, question: str) -> Repeats:
        answers = self._corpus.answers.get(question)
        return answers.votes.repeats if answers else Repeats(self._corpus.log, [], [])

    def _new_batch(self, body: VoteBatch, question: str) -> _Batch:
        repeats, answers = self._repeats(question), self._corpus.answers.get(question)
        files = {file_of(entry.body) for entry in answers.votes.batches} if answers else set()
        if file_of(body) not in files and not body.voters:
            # Another copy may have put the file that had this name in this round, under another name.
            names = (repeats.name_in(body.round, file) for file in sorted(files) if file[1] == body.source)
            body = replace(body, source=next(filter(None, names), body.source))
        return _Batch(body, question, repeats.name_in(body.round, file_of(body)) or body.source)

    def _settles_a_clash(self, batch: _Batch) -> bool:
        """Of two versions that copies hold of some votes, the user picks one by importing it again."""
        answers = self._corpus.answers.get(batch.question)
        if answers is None or not len(answers.votes.clashes):
            return False
        standing, slots = self._slots(batch.body.round, batch.question), batch.slots()
        return any(
            len({vote[3] for vote in standing[who].get(item, ())}) > 1 for who in slots for item in slots[who]
        )

    def _replace(self, batch: _Batch, sheet: AnswerFile) -> bool:
        """Put the batch in the place of the votes that it overlaps, unless it says just what they say."""
        standing = self._slots(batch.body.round, batch.question)
        if not standing:
            self._first[batch.body.round, batch.question] = batch
            self._add(batch, 0)
            return True
        slots, is_new, replaced = batch.slots(), False, 0
        overlapped: dict[_Batch, None] = {}
        for who, own in slots.items():
            for item, slot in own.items():
                earlier = standing[who].get(item, ())
                is_new = is_new or sorted(vote[:3] for vote in slot) != sorted(vote[:3] for vote in earlier)
                for _, count, _, old in earlier:
                    replaced += count
                    overlapped[old] = None
        if not is_new:
            return False
        if not sheet.replaces:
            self._warn_of_double_counts(batch, standing, slots)
        for who, own in slots.items():
            standing[who].update(own)
        batch.replaces = list(overlapped)
        self._add(batch, replaced)
        return True

    def _add(self, batch: _Batch, replaced: int) -> None:
        self._batches.append(batch)
        self._added[batch.question] += int(batch.body.count.sum())
        self._replaced[batch.question] += replaced
        self._summary.round = ", ".join(dict.fromkeys(each.body.round for each in self._batches))

    def _warn_of_double_counts(self, batch: _Batch, standing: _Slots, slots: _Slots) -> None:
        """Where no row names a voter, only the user knows whether two files hold the same votes."""
        body = batch.body
        voter = person_key(voter_of_file(body))
        who = (voter, "") if voter else ("", batch.file)
        own, rivals = slots.get(who), {}
        if not own or (voter and standing[who]):
            return
        for other, earlier in standing.items():
            if other != who and (shared := own.keys() & earlier.keys()):
                theirs = earlier[min(shared)][0][3].body
                if other[0]:
                    alike = not voter and voter_of_file(theirs) and _one_vote_each(body)
                else:
                    alike = not voter or _one_vote_each(theirs)
                if alike:
                    rivals[theirs.source] = len(shared)
        if rivals:
            source = max(rivals, key=lambda name: SequenceMatcher(None, name, body.source).ratio())
            added = added_votes_warning(body.source, source, rivals[source], anonymous=not voter)
            advice = tr(
                "If it is a newer version of the same votes, choose “Replaces {source}” (after a command, "
                'undo this import and repeat it with --replaces "{source}").',
                source=source,
            )
            self._summary.warnings.append(f"{added} {advice}")

    def _warn_of_another_round(self, sheet: AnswerFile, fingerprint: str, round_name: str) -> None:
        for entry in self._corpus.log.live(Import) if self._round else ():
            earlier = entry.body
            if fingerprint in earlier.digest.split() and f", {round_name}, " not in f", {earlier.round}, ":
                warning = tr(
                    "The votes of “{name}” are already in round {earlier}, so they are not added to round "
                    "{round_name}. To move them, undo the import of “{file}” first.",
                    name=sheet.name,
                    earlier=earlier.round,
                    round_name=round_name,
                    file=earlier.file,
                )
                self._summary.warnings += [warning] * (warning not in self._summary.warnings)

    def _slots(self, round_name: str, question: str) -> _Slots:
        if (round_name, question) not in self._standing:
            slots = self._standing[round_name, question] = _Slots(dict)
            if question in self._corpus.answers:
                votes = self._corpus.answers[question].votes
                for number, entry in enumerate(votes.batches):
                    body = entry.body
                    if (file := votes.repeats.name_in(round_name, file_of(body))) is not None:
                        at = np.concatenate(
                            [part.position[part.batch == number] for part in (votes.standing, votes.clashes)]
                        )
                        at = at if body.round == round_name else at[body.voter[at] == ANONYMOUS]
                        _fill(slots, _Batch(body, question, file, entry=entry), at)
        if first := self._first.pop((round_name, question), None):
            self._standing[round_name, question] = first.slots()
        return self._standing[round_name, question]


def _one_vote_each(body: VoteBatch) -> bool:
    return int(body.count.sum()) == len(body.items)


def _pack(
    sheet: AnswerFile,
    round_name: str,
    question: str,
    rows: list[int],
    label_of: dict[int, str],
    people: list[str],
    names: dict[str, str],
    counts: list[int],
) -> VoteBatch:
    ids, free_text = (
        sheet.items.of_row,
        sheet.spans.get(question) or sheet.columns.cells(Kind.DETAIL, question),
    )
    items: dict[str, int] = {}
    voters: dict[str, int] = {}
    labels: dict[str, int] = {}
    item: list[int] = []
    count: list[int] = []
    voter, label, details = [], [], {}
    pooled: dict[tuple[str, str, str], int] = {}
    for row in rows:
        detail = free_text[row].strip() if free_text else ""
        if not people[row]:
            position = pooled.setdefault((ids[row], label_of[row], detail), len(item))
            if position < len(item):
                count[position] += counts[row]
                continue
        if detail:
            details[len(item)] = detail
        item.append(items.setdefault(ids[row], len(items)))
        voter.append(voters.setdefault(people[row], len(voters)) if people[row] else ANONYMOUS)
        label.append(labels.setdefault(label_of[row], len(labels)))
        count.append(counts[row])
    if max(count) > MAX_COUNT:
        raise user_error(
            "“{name}” gives one item over {most:,} votes for a label.", name=sheet.name, most=MAX_COUNT
        )
    packed = np.array([item, voter, label, count], np.int32)
    spelt = [names[key] for key in voters]
    columns = packed[0], packed[1], packed[2], packed[3]
    return VoteBatch(round_name, sheet.source, [*items], spelt, [*labels], *columns, details)


def _fill(slots: _Slots, batch: _Batch, positions: Ints) -> None:
    body = batch.body
    # ANONYMOUS is -1, so it picks the last.
    owners = [*((person_key(name), "") for name in body.voters), ("", batch.file)]
    shared: dict[_Slot, _Slot] = {}  # most slots hold one of a few votes
    columns = (column[positions].tolist() for column in (body.item, body.voter, body.label, body.count))
    for position, item, voter, label, count in zip(positions.tolist(), *columns, strict=True):
        own, item_id = slots[owners[voter]], body.items[item]
        slot = (*own.get(item_id, ()), (body.labels[label], count, body.details.get(position, ""), batch))
        own[item_id] = shared.setdefault(slot, slot)


def _records(body: VoteBatch) -> list[str]:
    voters = [*map(person_key, body.voters), ""]
    columns = (column.tolist() for column in (body.item, body.voter, body.label, body.count))
    return [
        f"{body.items[item]}\0{voters[voter]}\0{body.labels[label]}\0{count}\0{body.details.get(at, '')}"
        for at, (item, voter, label, count) in enumerate(zip(*columns, strict=True))
    ]


def _counts(sheet: AnswerFile) -> list[int]:
    cells = sheet.columns.cells(Kind.COUNT)
    if cells is None:
        return [1] * len(sheet.table)
    numbers = {cell: number for cell in set(cells) if (number := count_in(cell)) is not None}
    # Only in the long layout is the column of counts the file's own, which --count can disown.
    mend = tr("Correct the cell, or empty it for no votes.")
    long = sheet.columns.origin is None
    for row, _, _ in sheet.answers():
        if numbers.get(cells[row], MAX_COUNT + 1) > MAX_COUNT:
            raise ImportProblem(
                sheet.table.fault(
                    row,
                    tr(
                        "the count “{typed}” is not a whole number from 0 to {most}, in plain digits.",
                        typed=shorten(cells[row], 40),
                        most=MAX_COUNT,
                    ),
                ),
                flag=tr('If the column holds no counts, add --count "".') if long else mend,
                window=tr("If the column holds no counts, give it another role.") if long else mend,
            )
    return [numbers.get(cell, 0) for cell in cells]
