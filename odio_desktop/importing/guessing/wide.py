"""Proposes, from their values, the layouts with a column for each voter, label or text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from statistics import fmean

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import MAX_LABELS, NO, YES
from odio_desktop.importing import headers
from odio_desktop.importing.cells import yes_or_no
from odio_desktop.importing.guessing.candidate import (
    ENOUGH_ROWS,
    EVIDENT,
    NAMED,
    POSSIBLE,
    Candidate,
)
from odio_desktop.importing.guessing.named import as_answers
from odio_desktop.importing.guessing.profile import Profile, agreement, is_prose, nearly_all
from odio_desktop.importing.options import ColumnRole, Kind, listed

_WIDEST_COUNTS = 14


def alike(reading: Candidate) -> list[list[str]]:
    """Groups of columns that draw on the same few values."""
    groups: list[tuple[list[str], set[str]]] = []
    for name in sorted(reading.open, key=lambda name: -reading.sample[name].distinct):
        profile = reading.sample[name]
        if headers.says_final(name) or headers.is_of_a_post(name) or profile.is_structured or profile.is_time:
            continue
        if 0 < profile.distinct <= MAX_LABELS and profile.mostly(lambda cell: len(cell) <= 60):
            own = profile.values
            group = next(
                (g for g in groups if 2 * len(own & g[1]) >= len(own) > 0 and 4 * len(own) >= len(g[1]) - 4),
                None,
            )
            if group is None and _as_yes_no(profile):  # each voter may spell them in their own way
                group = next((g for g in groups if _as_yes_no(reading.sample[g[0][0]])), None)
            if group is None:
                groups.append(group := ([], set()))
            group[0].append(name)
            group[1].update(own)
    return [[name for name in reading.open if name in names] for names, _ in groups if len(names) > 1]


def _as_yes_no(profile: Profile) -> list[str]:
    """Its labels in one spelling, if they are yes and no."""
    said = {value: yes_or_no(value) or {"y": YES, "n": NO}.get(value, "") for value in profile.values}
    return [said.get(label, "") for label in profile.labels] if set(said.values()) == {YES, NO} else []


def voters_in_columns(reading: Candidate) -> Iterator[Candidate]:
    groups = alike(reading)
    series = [own for own in headers.numbered(reading.open).values() if reading.sample[own[0]].distinct > 20]
    naming = (own for own in groups + series if reading.names_people(own) and not _adding_up(reading, own))
    people = next(naming, [])
    groups = [names for names in groups if names != people]
    yield from _voters_by_question(reading, [*chain.from_iterable(groups)])
    for names in groups:
        family = max(headers.numbered(names).values(), key=len, default=[])
        # Beside numbered voters, a column with the same values is a final label, or something else again.
        for voters in [family, names] if 1 < len(family) < len(names) else [names]:
            role = ColumnRole(Kind.VOTER_LABELS, reading.question("label", reading.values(voters)))
            doubt = tr("The columns {names} may each hold one voter’s labels.", names=listed(voters))
            who = people if len(people) == len(voters) else []
            score = EVIDENT if who else _as_voters(reading, voters, len(groups) == 1)
            yield reading.adding(dict.fromkeys(voters, role), score, doubt).giving(Kind.WHO, *who)
            is_named = who or (headers.numbered(voters) and score >= EVIDENT)
            if not (is_named or all(map(headers.says_voter, voters))):
                roles = {name: ColumnRole(Kind.LABEL, headers.new_question_key(name)) for name in voters}
                yield reading.adding(roles, POSSIBLE, doubt)


def _as_voters(reading: Candidate, names: list[str], is_only_group: bool) -> float:
    profiles, series = [reading.sample[name] for name in names], headers.numbered(names)
    labels = (_as_yes_no(own) or own.labels for own in profiles)
    agreeing = agreement(zip(*labels, strict=True))
    is_short = len(reading.items) < ENOUGH_ROWS
    if series:
        fits = [*series.values()] == [names] and series.keys().isdisjoint(headers.QUESTION_STEMS)
    else:
        # Yes and no, or the steps of a scale, could as well answer a question in each column.
        fits = not all(own.is_yes_no or own.is_numeric for own in profiles)
    # Questions that go together agree too, but less, or each with its own habits.
    is_borne_out = agreeing > 0.15 if series else agreeing > 0.3 and _are_interchangeable(profiles)
    if (fits and is_borne_out and not is_short) or all(map(headers.says_voter, names)):
        return EVIDENT
    is_confirmed = (
        reading.options.role and is_only_group and (fits or not series) and (agreeing >= 0 or is_short)
    )
    return POSSIBLE + 0.3 * (agreeing > 0.15) + (1.4 if is_confirmed else 0)


def _are_interchangeable(profiles: Sequence[Profile]) -> bool:
    """No column gives a label more often than another, or sides more with a third, beyond chance."""

    def differ(pairs: Iterable[tuple[bool, bool]]) -> bool:
        times = Counter(pairs)  # McNemar's test, at three standard errors
        return (times[True, False] - times[False, True]) ** 2 > 9 * (times[True, False] + times[False, True])

    for one, other in combinations(profiles[:8], 2):
        rows = [(a, b) for a, b in zip(one.labels, other.labels, strict=True) if a and b]
        if any(differ((a == label, b == label) for a, b in rows) for label in one.values | other.values):
            return False
        for third in (each for each in profiles[:8] if each not in (one, other)):
            triples = filter(all, zip(one.labels, other.labels, third.labels, strict=True))
            if differ((a == c, b == c) for a, b, c in triples):
                return False
    return True


def _voters_by_question(reading: Candidate, names: Sequence[str]) -> Iterator[Candidate]:
    """`north_irony`, `south_anger`: one part names the voter, and the columns that agree share the other."""
    for pattern in (r"([^\W_]+)[\W_]+(.*?)[\])]?", r"(.*[^\W_])[\W_]+([^\W_]+)\W*", r"(.*[^\W\d_])(\d+)"):
        parts = {name: found.groups() for name in names if (found := re.fullmatch(pattern, name))}
        times = [Counter(own[side] for own in parts.values()) for side in (0, 1)]
        parts = {name: own for name, own in parts.items() if times[0][own[0]] > 1 and times[1][own[1]] > 1}
        sides = [{own[side] for own in parts.values()} for side in (0, 1)]
        if min(map(len, sides)) > 1 and len(parts) >= 0.75 * len(sides[0]) * len(sides[1]):
            break
    else:
        return
    evidence = []
    for side in (0, 1):
        columns = defaultdict(list)
        for name, own in parts.items():
            columns[own[side]].append(name)
        if any(map(reading.names_people, columns.values())):
            return
        labels = ([reading.sample[name].labels for name in own] for own in columns.values())
        is_voter = all(part.isdecimal() or headers.says_voter(part) for part in sides[1 - side])
        evidence.append(fmean(agreement(zip(*own, strict=True)) for own in labels) + 0.2 * is_voter)
    doubt = tr("The headers {names} may each name a voter and a question.", names=listed([*parts]))
    for side in (0, 1):
        lead = evidence[side] - evidence[1 - side]
        keys = {name: reading.question(own[side], reading.sample[name].values) for name, own in parts.items()}
        if len(set(keys.values())) > 1:
            roles = {name: ColumnRole(Kind.VOTER_LABELS, key) for name, key in keys.items()}
            yield reading.adding(roles, NAMED + 0.5 if lead > 0.2 else EVIDENT + max(lead, -1), doubt)


def counts_in_columns(reading: Candidate) -> Iterator[Candidate]:
    """The votes for each label add up to the number of voters. Those who said yes to each category do not."""
    sample = reading.sample
    numeric = [name for name in reading.open if sample[name].is_whole and sample[name].is_numeric]
    whole = [name for name in numeric if not headers.is_of_a_post(name)]
    if names := _adding_up(reading, whole) or _adding_up(reading, numeric):
        doubt = tr(
            "The columns {names} add up to {total} in a row, so they may count the votes for the labels "
            "of one question.",
            names=listed(names),
            total=sum(sample[name].numbers[0] for name in names),
        )
        yield reading.adding(
            _counting(reading, names), NAMED if len(sample.rows) < ENOUGH_ROWS else NAMED + 0.2, doubt
        )
        return
    small = [
        name
        for name in whole
        if max(sample[name].numbers) <= (reading.options.out_of or 50)
        and 0 in sample[name].numbers
        and not headers.says_final(name)
    ]
    shares_values = any(set(names) & set(small) for names in alike(reading))
    if small and (
        reading.options.out_of or (shares_values and max(max(sample[name].numbers) for name in small) > 1)
    ):
        doubt = tr("The columns {names} may count votes.", names=listed(small))
        rows = [*zip(*(sample[name].numbers for name in small), strict=True)]
        unvoted = sum(not any(row) for row in rows) > len(rows) / 20
        agreeing = agreement(map(str, row) for row in rows)
        if reading.options.out_of:
            yield reading.adding(as_answers(reading, Kind.YES_COUNTS, *small), NAMED + 2)
        elif len(small) > 1:
            score = POSSIBLE + 0.2 if agreeing < 0.3 else POSSIBLE
            yield reading.adding(as_answers(reading, Kind.YES_COUNTS, *small), score + 0.2 * unvoted, doubt)
            yield reading.adding(_counting(reading, small), score + 0.1, doubt)


def _counting(reading: Candidate, names: Sequence[str]) -> dict[str, ColumnRole]:
    key = reading.question("label", (headers.label_in(name, None) for name in names))
    return dict.fromkeys(names, ColumnRole(Kind.LABEL_COUNTS, key))


def _adding_up(reading: Candidate, whole: Sequence[str]) -> list[str]:
    """The most of these columns whose sum is one number above 1 in every row, or is in another column."""
    numbers = {name: reading.sample[name].numbers[:100] for name in (*whole, *reading.named(Kind.COUNT))}
    names = [name for name in whole if len(set(numbers[name])) > 1][:_WIDEST_COUNTS]
    for size in range(len(names), max(len(names) - 4, 1), -1):
        for some in combinations(names, size):
            totals = [own for name, own in numbers.items() if name not in some]
            if _are_counts([*zip(*map(numbers.__getitem__, some), strict=True)], totals):
                return [*some]
    return []


def _are_counts(rows: Sequence[Sequence[int]], totals: Sequence[Sequence[int]]) -> bool:
    sums = [*map(sum, rows)]

    def equal(total: Sequence[int]) -> bool:
        hits = sum(own == theirs > 0 for own, theirs in zip(sums, total, strict=True))
        return hits >= 0.9 * len(rows) or nearly_all(hits, len(rows))

    # Voters' own numbers add up too, and so do ratings beside their sum; but some label gets no vote.
    if len(rows) < 3 or max(map(max, rows)) < 2 or (len(rows) >= ENOUGH_ROWS and all(map(all, rows))):
        return False
    usual = Counter(sums).most_common(1)[0][0]
    if usual > 1 and equal([usual] * len(sums)):
        return True
    return any(map(equal, totals)) and agreement(map(str, row) for row in rows) < 0.15


def texts_in_headers(reading: Candidate) -> Iterator[Candidate]:
    """A form has a row for each voter, and a column for each text."""
    sample = reading.sample
    series = max(headers.numbered(reading.open).values(), key=len, default=[])
    # A few voters, each with a long row of numbered items.
    is_turned = (
        reading.has(Kind.PERSON) and not reading.item_columns and len(series) > max(5, len(sample.rows))
    )
    names = [
        name
        for name in reading.open
        if sample[name].distinct <= 12
        and (headers.question_and_text(name)[0] or is_prose(name) or (is_turned and name in series))
        and sample[name].mostly(lambda cell: len(cell) <= 60)
    ]
    names = [name for name in names if headers.question_and_text(name)[0]] or names
    times = Counter(value for name in names for value in sample[name].values)
    names = [name for name in names if any(times[value] > 1 for value in sample[name].values)]
    if len(names) < (5 if reading.has(Kind.TEXT) else 2) or reading.repeats:
        return
    form = reading.giving(Kind.IGNORED, *reading.named(Kind.ID, Kind.TEXT, Kind.KEY))
    form = form.adding(as_answers(form, Kind.TEXT_LABELS, *names))
    form = form.by_header(
        Kind.PERSON, (*headers.MAYBE_PERSON, *headers.MAYBE_VOTER), lambda name: sample[name].is_full
    )
    people = [
        n
        for n in form.open
        if sample[n].is_unique
        and not sample[n].is_time
        and not (sample[n].is_numeric and sample[n].distinct < len(sample.rows))  # such as ages
        and not sample[n].count(lambda cell: "@" in cell or len(cell) > 40)
    ]
    people += [name for name in reading.named(Kind.ID) if not people]
    doubt = tr(
        "“{name}” may have a row for each voter, with the texts in its headers.", name=reading.table.name
    )
    score = EVIDENT if reading.has(Kind.TEXT) else NAMED + 2
    yield form.giving(Kind.PERSON, *people[:1] * form.lacks(Kind.PERSON), score=score, doubt=doubt)
