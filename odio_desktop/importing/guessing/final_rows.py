"""Final labels that stand among the votes of a long file, under a voter's name."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import log

from odio_desktop.common.language import tr
from odio_desktop.corpus.text import person_key
from odio_desktop.formats.table import Table
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.guessing.candidate import Candidate
from odio_desktop.importing.left_out import SKIPPED_VOTER
from odio_desktop.importing.options import VOTES, ImportOptions, Kind, listed
from odio_desktop.importing.readings import ImportQuestion, offer

# As unlikely as siding with the two on 30 items that split two to one, which a good voter hardly does.
_BEYOND_CHANCE = 12


def final_voter_doubt(reading: Candidate) -> ImportQuestion | None:
    options = reading.options
    if reading.role != VOTES or reading.table.holds or options.skip_voters or not reading.has(Kind.PERSON):
        return None
    agreed, differed, surprise, split = Counter[str](), Counter[str](), defaultdict[str, float](float), 0
    for given in _split_votes(reading):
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
