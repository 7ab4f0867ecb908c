"""Proposes readings of the columns whose cells hold several votes."""

import re
from collections.abc import Iterator
from itertools import chain

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import MAX_LABELS, spelling
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.cells import joined_values, joins_votes
from odio_desktop.importing.guessing.candidate import EVIDENT, NAMED, POSSIBLE, Candidate
from odio_desktop.importing.guessing.profile import Profile, agreement, determines, nearly_all
from odio_desktop.importing.options import DECISIONS, ColumnRole, Kind, listed

_MOST_LABELS = 20  # in a list whose header says nothing; more are hashtags or words


def votes_in_cells(reading: Candidate) -> Iterator[Candidate]:
    if reading.role == DECISIONS:
        return
    sample, has_person = reading.sample, bool(reading.has(Kind.PERSON))
    lists = [
        n
        for n in reading.free
        if sample[n].is_structured or (not has_person and joins_votes(sample[n].cells))
    ]
    named = [name for name in lists if _is_named(reading, name)]
    found = named or [
        name for name in lists if name in reading.open and not has_person and _like_votes(sample[name])
    ]
    if not found:
        yield from () if has_person else _joined(reading)
        return
    people = _people(reading, found[0])
    if people:
        parallel = [name for name in lists if name != people and _are_parallel(sample[name], sample[people])]
        others = [
            name for name in parallel if _like_votes(sample[name]) and not _of_voters(reading, name, people)
        ]
        found = [name for name in lists if name in named or name in others] or found
    shared = people and all(_are_parallel(sample[name], sample[people]) for name in found[1:])
    agreeing = agreement(chain.from_iterable(_values(sample[name]) for name in found))
    is_evident = people or (agreeing > 0.1 and len(sample.rows) > 5)
    readings = [
        reading.giving(
            Kind.WHO,
            *[people] if people and shared else (),
            score=NAMED if named else EVIDENT if is_evident else POSSIBLE,
        )
    ]
    for name in found:
        question = headers.question_for(headers.without_endings(name), reading.questions)
        key = question.key if question else ""
        header = name if named or len(found) > 1 else "label"
        readings = [each for earlier in readings[:2] for each in list_readings(earlier, name, key, header)]
    yield from readings


def list_readings(reading: Candidate, name: str, question: str, header: str = "") -> list[Candidate]:
    """A map of numbers may go from voter to label, or from label to count."""
    votes = reading.sample[name].votes
    keys, values = ({pair[at] for pairs in votes for pair in pairs} - {""} for at in (0, 1))
    as_votes = {name: ColumnRole(Kind.NESTED, question or reading.question(header or name, values))}
    as_counts = {name: ColumnRole(Kind.LABEL_COUNTS, question or reading.question(header or name, keys))}
    if not (keys and all(map(str.isdecimal, values))):
        return [reading.adding(as_votes)]
    if any(question in ("", each.key) and all(map(each.find_label, keys)) for each in reading.questions):
        return [reading.adding(as_counts)]
    if values <= {"0", "1"} or len(keys) > MAX_LABELS or all(re.search(r"\D\d+$|\d{3}", key) for key in keys):
        return [reading.adding(as_votes)]
    doubt = tr(
        "Under “{name}”, {keys} may be voters with their labels, or labels with their counts.",
        name=name,
        keys=listed(sorted(keys)[:3]),
    )
    sums = [sum(int(value[:9] or 0) for _, value in pairs) for pairs in votes]
    adds_up = len(sums) > 9 and nearly_all(max(map(sums.count, set(sums))), len(sums))
    return [reading.adding(as_votes, 0, doubt), reading.adding(as_counts, adds_up, doubt)]


def _is_named(reading: Candidate, name: str) -> bool:
    known = headers.question_for(headers.without_endings(name), reading.questions)
    return bool(known) or header_key(name) in headers.SEVERAL_LABELS


def _joined(reading: Candidate) -> Iterator[Candidate]:
    for name in reading.free:
        key = header_key(name)
        if (
            key in headers.SEVERAL_LABELS
            and key not in headers.ANY_LABEL
            and joined_values(reading.sample[name].cells)
        ):
            doubt = tr(
                "A cell under “{name}” may hold several votes, or the options that one voter ticked.",
                name=name,
            )
            yield from list_readings(reading.adding({}, NAMED, doubt), name, "")
            ticks = ColumnRole(Kind.CHOICES, reading.question(name) or headers.new_question_key(name))
            yield reading.adding({name: ticks}, NAMED, doubt)


def _values(profile: Profile) -> list[list[str]]:
    return [[spelling(value) for _, value in pairs] for pairs in profile.votes]


def _like_votes(profile: Profile) -> bool:
    """A few values, which come again within a cell."""
    cells = _values(profile)
    values = set(chain.from_iterable(cells))
    again = sum(len(set(cell)) < len(cell) for cell in cells)
    is_measure = any(re.fullmatch(r"-?\d*\.\d+", value) for value in values) and any(
        key for pairs in profile.votes for key, _ in pairs
    )
    return 1 < len(values) <= _MOST_LABELS and again >= max(2, profile.filled / 5) and not is_measure


def _are_parallel(one: Profile, other: Profile) -> bool:
    lengths = [(len(own), len(theirs)) for own, theirs in zip(one.votes, other.votes, strict=True) if own]
    return nearly_all(sum(own == theirs for own, theirs in lengths), len(lengths))


def _people(reading: Candidate, votes: str) -> str | None:
    """A list as long as that of the votes, in which nothing comes twice."""
    sample = reading.sample
    named = [name for name in reading.free if header_key(name) in headers.PEOPLE]
    found = (
        name
        for name in reading.open
        if name != votes
        and not sample[name].is_prose
        and _are_parallel(sample[votes], sample[name])
        and nearly_all(sum(len(set(cell)) == len(cell) for cell in _values(sample[name])), len(sample.rows))
        and len({*chain.from_iterable(sample[name].votes)}) < 0.7 * sum(map(len, sample[name].votes))
    )
    return next(chain(named, found), None)


def _of_voters(reading: Candidate, name: str, people: str) -> bool:
    """Such as their ages."""
    rows = zip(_values(reading.sample[people]), _values(reading.sample[name]), strict=True)
    pairs = [pair for voters, values in rows for pair in zip(voters, values, strict=False)]
    voters, values = zip(*pairs, strict=True)
    return headers.says_voter(name) or (len(set(voters)) <= len(voters) / 2 and determines(voters, values))
