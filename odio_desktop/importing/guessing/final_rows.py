"""Final labels that stand among the votes of a long file, or among voters’ files, under a voter's name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import log

from odio_desktop.common.language import tr
from odio_desktop.corpus.text import person_key
from odio_desktop.formats.table import Table
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.guessing.candidate import Candidate
from odio_desktop.importing.guessing.profile import Profile
from odio_desktop.importing.left_out import SKIPPED_VOTER
from odio_desktop.importing.options import VOTES, ImportOptions, Kind, listed
from odio_desktop.importing.people import could_be_one_voter, default_person, is_one_per_voter
from odio_desktop.importing.readings import ImportQuestion, offer

# As unlikely as siding with the two on 8 items that split two to one. A good voter may do that too, but a
# question costs less than a wrong alpha.
_BEYOND_CHANCE = 3


def final_voter_doubt(reading: Candidate) -> ImportQuestion | None:
    options = reading.options
    if reading.role != VOTES or reading.table.holds or options.skip_voters or not reading.has(Kind.PERSON):
        return None
    return _doubt(_split_votes(reading), options)


def check_final_files(files: Sequence[Columns], options: ImportOptions) -> None:
    """The same, where each voter has a file or a sheet."""
    own = [each for each in files if could_be_one_voter(each) and not each.table.holds]
    if len(own) < 4 or options.skip_voters or not is_one_per_voter(own, options):
        return
    slots: dict[object, dict[str, str]] = defaultdict(dict)
    for each in own:
        voter, items = default_person(each, options, True), each.items
        for name in each.named(Kind.LABEL):
            for item, label in zip(items, Profile(each.table.columns[name]).labels, strict=True):
                if label:
                    slots[item, each.roles[name].question][voter] = label
    if doubt := _doubt((given for given in slots.values() if len(set(given.values())) > 1), options):
        raise doubt


def without_skipped_files(files: list[Columns], options: ImportOptions) -> list[Columns]:
    skipped = set(map(person_key, options.skip_voters)) - {""}
    gone = [each for each in files if person_key(default_person(each, options, True)) in skipped]
    kept = [each for each in files if each not in gone]
    if not (gone and kept):
        return files
    rows = Counter(kept[0].table.left_out) + Counter({SKIPPED_VOTER: sum(len(each.table) for each in gone)})
    return [replace(kept[0], table=replace(kept[0].table, left_out=rows)), *kept[1:]]


def _doubt(split_votes: Iterable[dict[str, str]], options: ImportOptions) -> ImportQuestion | None:
    agreed, differed, surprise, split = Counter[str](), Counter[str](), defaultdict[str, float](float), 0
    for given in split_votes:
        split, votes = split + 1, Counter(given.values())
        for voter, label in given.items():
            others = votes - Counter([label])
            most = max(others.values())
            if others[label] < most:
                differed[voter] += 1
            else:
                agreed[voter] += 1
                surprise[voter] -= log(sum(n for n in others.values() if n == most) / others.total())
    names = [
        voter
        for voter, times in agreed.items()
        if surprise[voter] > _BEYOND_CHANCE and 2 * times >= split and differed[voter] <= times / 40
    ]
    if not names:
        return None
    cause = tr(
        "“{name}” always equals the majority of the other voters, so it may be their final label.",
        name=names[0],
    )
    skip = offer(tr("Leave out the rows of {names}", names=listed(names)), options, skip_voters=tuple(names))
    return ImportQuestion(cause, [skip, offer(tr("A voter like the others"), options, skip_voters=("",))])


def _split_votes(reading: Candidate) -> Iterator[dict[str, str]]:
    """By voter, for each item and question on which they differ."""
    people = reading.sample[reading.named(Kind.PERSON)[0]].cells
    asked = reading.rows(reading.named(Kind.QUESTION, Kind.ROUND)) or [()] * len(people)
    for name in reading.named(Kind.LABEL, Kind.OPTION, Kind.CHOICES):
        slots: dict[object, dict[str, str]] = defaultdict(dict)
        for *slot, voter, label in zip(
            reading.items, asked, people, reading.sample[name].labels, strict=True
        ):
            if voter and label:
                slots[tuple(slot)][voter] = label
        yield from (given for given in slots.values() if len(set(given.values())) > 1)


def without_skipped(columns: Columns, options: ImportOptions) -> Table:
    table, skipped = columns.table, set(map(person_key, options.skip_voters)) - {""}
    people = (skipped and columns.cells(Kind.PERSON)) or ()
    kept = [row for row, voter in enumerate(people) if person_key(voter) not in skipped]
    if len(kept) == len(people):
        return table
    return replace(
        table,
        columns={name: [cells[row] for row in kept] for name, cells in table.columns.items()},
        lines=[table.lines[row] for row in kept],
        left_out={**table.left_out, SKIPPED_VOTER: len(table) - len(kept)},
    )
