"""The columns that a reading leaves over: notes, times, context, and what would give the answer away."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from statistics import StatisticsError, correlation

from odio_desktop.corpus.scheme import YES, spelling
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.cells import yes_or_no
from odio_desktop.importing.guessing.candidate import Candidate
from odio_desktop.importing.guessing.profile import Profile, agreement, is_number
from odio_desktop.importing.options import DECISIONS, VOTES, ColumnRole, Kind

# An item's votes for each label.
Tallies = Mapping[object, Counter[str]]


def with_leftovers(reading: Candidate) -> tuple[Candidate, dict[str, str]]:
    """A role for every column; and those that give an answer away, with the question of a final label."""
    reading = _with_companions(reading)
    spare = [name for name in reading.free if may_be_context(reading, name)]
    tallies = _tallies(reading) if any(not reading.varies(name) for name in reading.free) else {}
    telling = dict.fromkeys(_unanimous(reading, spare), "")
    for name in reading.free if reading.answers else ():
        profile = reading.sample[name]
        if not profile.filled or profile.is_time or profile.is_prose or reading.varies(name):
            continue
        is_named = headers.says_final(name) or headers.says_label(name)
        is_named = is_named or bool(headers.question_for(name, reading.questions))
        same = [key for key, own in tallies.items() if _has_labels_of(profile, own)]
        by_values = [key for key, own in tallies.items() if name in spare and _tells(reading, profile, own)]
        if by_values or (is_named and (same or name in spare)):
            telling[name] = next((key for key in by_values + same if key in same), "")
    context = [name for name in spare if name not in telling]
    return reading.giving(Kind.IGNORED, *reading.free).giving(Kind.CONTEXT, *context), telling


def _unanimous(reading: Candidate, spare: list[str]) -> list[str]:
    """Among columns of votes that are not imported, those on which the voters happen never to differ."""
    sample = reading.sample
    few = [
        n for n in spare if reading.answers and 0 < len(sample[n].values) < 12 and not headers.is_of_a_post(n)
    ]
    varying = [name for name in few if reading.varies(name)]
    return [
        name
        for name in few
        if name not in varying and sum(sample[name].values <= sample[each].values for each in varying) > 1
    ]


def follows_votes(reading: Candidate, name: str) -> bool:
    """Whether a column sums up the reading's votes, of which an item has several."""
    several = (
        own for own in _tallies(reading).values() if sum(map(Counter.total, own.values())) > 1.5 * len(own)
    )
    return not reading.varies(name) and any(_tells(reading, reading.sample[name], own) for own in several)


def may_be_context(reading: Candidate, name: str) -> bool:
    key = header_key(name)
    answers = {each for question in reading.questions for each in headers.names_of(question)}
    answers |= {header_key(role.question) for role in reading.roles.values() if role.question}
    answers |= set(map(header_key, reading.named(Kind.OPTION)))
    answers.update(headers.ANY_LABEL, headers.SEVERAL_LABELS)
    return not (
        headers.is_of_a_vote(name)
        or name.lower().startswith(headers.SUMMARIES_OF_VOTES)
        or key in (*headers.PERSON, *headers.PEOPLE, *headers.COUNT, *answers)
        or (reading.answers and (key in headers.NOTE or headers.says_reasons(name)))
        or (reading.has(Kind.VOTER_LABELS) and headers.says_voter(name) and headers.is_numbered(name))
        or (reading.named(Kind.NESTED) and headers.says_voter(name) and reading.sample[name].is_structured)
        or any(key.endswith(end) and key.removesuffix(end) in answers for end in headers.OF_A_QUESTION)
        or reading.has(Kind.TEXT_LABELS)  # a row describes a voter
        or not any(reading.table.columns[name])
    )


def _with_companions(reading: Candidate) -> Candidate:
    """Notes, tags and free text, for all questions or as `KEY_note` for one; and when each vote was cast."""
    if reading.role == DECISIONS:
        for kind, keys in ((Kind.NOTE, headers.NOTE), (Kind.TAGS, headers.TAGS)):
            if ColumnRole(kind) not in reading.roles.values():
                reading = reading.giving(kind, *[n for n in reading.free if header_key(n) in keys][:1])
    own = {
        header_key(question.key + kind.value): ColumnRole(kind, question.key)
        for question in reading.questions
        for kind in (Kind.NOTE, Kind.TAGS, Kind.DETAIL)
    }
    reading = reading.adding(
        {name: own[header_key(name)] for name in reading.free if header_key(name) in own}
    )
    if reading.role != VOTES or not reading.has(Kind.PERSON) or reading.has(Kind.TIME):
        return reading
    times = [
        name
        for name in reading.free
        if (reading.sample[name].is_time or header_key(name) in headers.TIME)
        and (reading.varies(name) or reading.has(Kind.TEXT_LABELS))
    ]
    return reading.by_header(
        Kind.TIME, [*headers.TIME, *map(header_key, reversed(times))], times.__contains__
    )


def _tallies(reading: Candidate) -> dict[str, Tallies]:
    found: dict[str, dict[object, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    count = reading.has(Kind.COUNT)
    for name in reading.answers:
        kind, key, profile = reading.roles[name].kind, reading.roles[name].question, reading.sample[name]
        own = spelling(headers.option_in(name, key) if kind is Kind.OPTION else headers.label_in(name, None))
        for row, item in enumerate(reading.items):
            if kind in (Kind.LABEL, Kind.VOTER_LABELS) and profile.labels[row]:
                found[key][item][profile.labels[row]] += reading.sample[count].numbers[row] if count else 1
            elif kind in (Kind.NESTED, Kind.CHOICES):
                found[key][item].update(spelling(label) for _, label in profile.votes[row] if label)
            elif kind is Kind.LABEL_COUNTS:
                found[key][item][own] += profile.numbers[row]
            elif kind is Kind.OPTION:
                found[key][item][own] += yes_or_no(profile.cells[row]) == YES
    return {key: {item: +votes for item, votes in own.items() if +votes} for key, own in found.items()}


def _has_labels_of(profile: Profile, tallies: Tallies) -> bool:
    labels = set().union(*tallies.values())
    return profile.distinct < 200 and profile.mostly(lambda cell: spelling(cell) in labels)


def _tells(reading: Candidate, profile: Profile, tallies: Tallies) -> bool:
    """Whether the column is a final label, in any coding, or a figure that follows from the votes."""
    if not (profile.is_numeric or profile.is_few):
        return False
    cells = {
        item: label
        for item, label in zip(reading.items, profile.labels, strict=True)
        if label and item in tallies
    }
    labels = set().union(*tallies.values())
    leads = [(cell, tallies[item].most_common(1)[0][0]) for item, cell in cells.items()]
    # Other things than answers are told by yes and no, or by numbers.
    is_plain = profile.is_yes_no or profile.is_numeric
    follows = len(leads) > 5 and agreement(leads) > max(0.3, 2.5 / len(leads) ** 0.5)
    if _has_labels_of(profile, tallies) and len(profile.values) > 1 and (follows or not is_plain):
        return True
    if len(cells) < 10:
        return False
    if 1 < len(profile.values) <= len(labels) + 1:
        best: dict[str, int] = {}
        for (cell, _), times in Counter(leads).items():
            best[cell] = max(best.get(cell, 0), times)
        by_chance = max(Counter(lead for _, lead in leads).values())
        if len(leads) - sum(best.values()) <= (len(leads) - by_chance) / 5 > 0.5:
            return True
    numbers = {item: _number(cell) for item, cell in cells.items() if is_number(cell)}
    votes = [tallies[item] for item in numbers]
    figures = [[own[label] / own.total() for own in votes] for label in sorted(labels)[:20]]
    figures += [[own[label] for own in votes] for label in sorted(labels)[:20]]
    figures.append([sum(_number(label) * n for label, n in own.items()) / own.total() for own in votes])
    for figure in figures if len(numbers) >= 10 else ():
        with suppress(StatisticsError, OverflowError, ValueError):  # one of them is constant
            if abs(correlation([*numbers.values()], figure)) > 0.9:
                return True
    return False


def _number(cell: str) -> float:
    with suppress(ValueError):
        return float(cell.replace(",", ".")) if is_number(cell) else 0
    return 0
