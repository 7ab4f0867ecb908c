"""Proposes answers from the values alone, for columns whose headers say nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from statistics import fmean

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import MAX_LABELS, YES
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.cells import yes_or_no
from odio_desktop.importing.guessing.candidate import EVIDENT, NAMED, POSSIBLE, UNLIKELY, Candidate
from odio_desktop.importing.guessing.named import as_answers
from odio_desktop.importing.guessing.profile import agreement, determines, grouped, is_prose, nearly_all
from odio_desktop.importing.kind_guess import combines
from odio_desktop.importing.options import ColumnRole, Kind, listed

_ENOUGH_ROWS = 10  # for a pattern in them to be no accident
_WIDEST_COUNTS = 12


def like_labels(reading: Candidate) -> list[str]:
    sample = reading.sample
    return [
        name
        for name in reading.open
        if not (
            headers.says_final(name)
            or headers.is_of_a_post(name)
            or header_key(name) in (*headers.NOTE, *headers.WORDS)
        )
        and (
            sample[name].is_few
            or (reading.repeats and not sample[name].is_prose and combines(sample[name].cells))
        )
    ]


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
            if group is None:
                groups.append(group := ([], set()))
            group[0].append(name)
            group[1].update(own)
    return [[name for name in reading.open if name in names] for names, _ in groups if len(names) > 1]


def one_answer_in_a_row(reading: Candidate) -> Iterator[Candidate]:
    """Each column of labels answers a question of its own."""
    sample, person = reading.sample, reading.has(Kind.PERSON)
    names = like_labels(reading)
    varying = [
        name
        for name in names
        if reading.repeats
        and reading.varies(name)
        # A voter's age goes with the voter, where their labels do not.
        and not (
            person
            and sample[person].distinct * 4 <= len(sample.rows)
            and len(names) > 1
            and determines(sample[person].cells, sample[name].cells)
        )
    ]
    doubt = tr("It is not clear which columns of “{name}” hold answers.", name=reading.table.name)
    every = [name for name in names if sample[name].is_yes_no]
    # Voters may never have differed on a rare option.
    ticks = next(
        (own for own in (every, [n for n in every if n in varying]) if _is_one_hot(reading, own)), []
    )
    score = (NAMED if varying else POSSIBLE + 0.5) if ticks else POSSIBLE if varying else UNLIKELY
    if len(ticks := ticks or [name for name in every if name in varying or not varying]) > 1:
        roles = as_answers(reading, Kind.LABEL, *(name for name in varying if name not in ticks))
        roles |= dict.fromkeys(ticks, ColumnRole(Kind.OPTION, reading.question(_stem(ticks))))
        yield reading.adding(roles, score, doubt)
    if varying:
        # On an item, voters agree on its labels more than on the seconds that they took.
        agreed = [name for name in varying if _agreement_on(reading, name) > 0.1]
        unclear = [name for name in varying if name not in agreed and len(sample[name].values) <= 10]
        is_clear = len(varying) == 1 or (agreed and not unclear)
        choices = (
            [agreed or varying] if is_clear else [agreed + unclear, agreed, *([name] for name in varying)]
        )
        for chosen in filter(None, choices):
            yield _labelled(
                reading, chosen, EVIDENT if is_clear else POSSIBLE + 0.1 * (len(chosen) > 1), doubt
            )
    elif not reading.answers:
        expected = (
            reading.role
            or reading.has_peers
            or reading.named(Kind.PERSON, Kind.COUNT)
            or not reading.has(Kind.TEXT)
        )
        if expected and not names:
            names = [
                n for n in reading.open if sample[n].distinct <= MAX_LABELS and not headers.says_final(n)
            ]
        likely = [name for name in names if expected or _says_labels(reading, name)]
        if len(likely) > 1:
            yield _labelled(reading, likely, POSSIBLE, doubt)
        for name in names:
            score = EVIDENT if expected and len(names) == 1 else POSSIBLE if name in likely else UNLIKELY
            if expected or len(sample[name].values) > 1:
                yield _labelled(reading, [name], score, doubt)


def _is_one_hot(reading: Candidate, names: Sequence[str]) -> bool:
    ticked = [sum(yes_or_no(cell) == YES for cell in row) for row in reading.rows(names)]
    return len(names) > 1 and len(ticked) >= _ENOUGH_ROWS and nearly_all(ticked.count(1), len(ticked))


def _agreement_on(reading: Candidate, name: str) -> float:
    profile = reading.sample[name]
    if not combines(profile.cells):
        return agreement(grouped(reading.items, profile.labels))
    options = {value for pairs in profile.votes for _, value in pairs}
    ticked = ([str(("", option) in pairs) for pairs in profile.votes] for option in options)
    return fmean([agreement(grouped(reading.items, each)) for each in ticked] or [0])


def _labelled(reading: Candidate, names: Sequence[str], score: float, doubt: str) -> Candidate:
    roles = as_answers(reading, Kind.LABEL, *names)
    if len(names) == 1 and reading.table.first_row is None and re.fullmatch(r"column \d+", names[0]):
        roles[names[0]] = ColumnRole(Kind.LABEL, reading.question("label", reading.sample[names[0]].values))
    if len({role.question for role in roles.values()}) < len(roles):
        roles = {name: ColumnRole(Kind.LABEL, headers.new_question_key(name)) for name in names}
    return reading.adding(roles, score, doubt)


def _says_labels(reading: Candidate, name: str) -> bool:
    """Beside texts alone: unlike a source or a topic, these values are most likely somebody's judgment."""
    profile = reading.sample[name]
    values = set(map(header_key, profile.values))
    is_judged = (
        (profile.is_whole and max(profile.numbers) <= 10)
        or profile.is_yes_no
        or len(values.intersection(headers.JUDGMENTS)) > 1
        or any(denial + value in values for value in values for denial in ("no", "not", "non", "nie", "un"))
        or any(all(map(question.find_label, profile.values)) for question in reading.questions)
    )
    text = header_key(reading.has(Kind.TEXT) or "")
    is_foreign = text not in headers.TEXT and not reading.options.text and not text.startswith("text")
    return len(values) > 1 and (
        headers.says_label(name) or (profile.filled >= 6 and (is_judged or is_foreign))
    )


def _stem(names: Sequence[str]) -> str:
    """What the headers start with, up to a separator."""
    stems = [found[0] for found in re.finditer(r"^.*?[^\W_](?=[\W_])", names[0])]
    return stems[0] if stems and all(headers.option_in(name, stems[0]) != name for name in names) else "label"


def voters_in_columns(reading: Candidate) -> Iterator[Candidate]:
    groups = alike(reading)
    people = next(
        (names for names in groups if reading.names_people(names) and not _adding_up(reading, names)), []
    )
    people = people or next(
        (
            n
            for n in headers.numbered(reading.open).values()
            if reading.names_people(n) and reading.sample[n[0]].distinct > 20
        ),
        [],
    )
    groups = [names for names in groups if names != people]
    yield from _voters_by_question(reading, [*chain.from_iterable(groups)])
    for names in groups:
        stems = headers.numbered(names)
        stem, family = max(stems.items(), key=lambda found: len(found[1]), default=("", []))
        # Beside numbered voters, a column with the same values is a final label, or something else again.
        for voters in [family, names] if 1 < len(family) < len(names) else [names]:
            agreeing = agreement(zip(*(reading.sample[name].labels for name in voters), strict=True))
            # Yes and no, or the steps of a scale, could as well answer a question in each column.
            is_plain = all(
                reading.sample[name].is_yes_no or reading.sample[name].is_numeric for name in voters
            )
            is_paired = len(people) == len(voters)
            is_series = voters == family and stem not in headers.QUESTION_STEMS
            is_evident = (
                (is_series or not (is_plain or family))
                and agreeing > 0.15
                and len(reading.items) >= _ENOUGH_ROWS
            )
            is_evident = is_evident or is_paired or all(map(headers.says_voter, voters))
            role = ColumnRole(Kind.VOTER_LABELS, reading.question("label", reading.values(voters)))
            doubt = tr("The columns {names} may each hold one voter’s labels.", names=listed(voters))
            is_alone = len(groups) == 1 or not is_plain
            score = (
                EVIDENT + 0.1 * (agreeing > 0.15)
                if is_evident and (is_alone or is_series)
                else POSSIBLE + 0.3 * (agreeing > 0.15)
            )
            # Before there were other readings, saying what the file holds chose this one.
            score += bool(
                reading.options.role
                and len(groups) == 1
                and voters == names
                and not is_evident
                and not family
                and (agreeing >= 0 or len(reading.items) < _ENOUGH_ROWS)
            )
            yield reading.adding(dict.fromkeys(voters, role), score, doubt).giving(
                Kind.WHO, *people * is_paired
            )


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
    whole = [
        n for n in reading.open if sample[n].is_whole and sample[n].is_numeric and not headers.is_of_a_post(n)
    ]
    if names := _adding_up(reading, whole):
        doubt = tr(
            "The columns {names} add up to {total} in a row, so they may count the votes for the labels "
            "of one question.",
            names=listed(names),
            total=sum(sample[name].numbers[0] for name in names),
        )
        yield reading.adding(
            _counting(reading, names), NAMED if len(sample.rows) < _ENOUGH_ROWS else NAMED + 0.2, doubt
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
    sample = reading.sample
    names = [name for name in whole if len(sample[name].values) > 1 and sample[name].is_whole][
        : _WIDEST_COUNTS + 2
    ]
    totals = [sample[name].numbers[:100] for name in (*whole, *reading.named(Kind.COUNT))]
    for size in range(len(names), max(len(names) - 4, 1), -1):
        for some in combinations(names, size):
            rows = [*zip(*(sample[name].numbers[:100] for name in some), strict=True)]
            if (
                len(rows) >= _ENOUGH_ROWS
                and all(map(all, rows))
                and all(len(set(row)) == size for row in rows)
            ):
                continue  # the numbers of the same voters, in any order
            sums = [*map(sum, rows)]
            usual = Counter(sums).most_common(1)[0][0]
            for total in [[usual] * len(sums) if usual > 1 else [], *totals]:
                hits = sum(own == theirs > 0 for own, theirs in zip(sums, total, strict=False))
                is_sum = hits >= 0.9 * len(rows) or nearly_all(hits, len(rows))
                if (
                    is_sum
                    and len(rows) > 2
                    and max(map(max, rows)) > 1
                    and not any(total == sample[name].numbers[:100] for name in some)
                ):
                    return [*some]
    return []


def texts_in_headers(reading: Candidate) -> Iterator[Candidate]:
    """A form has a row for each voter, and a column for each text."""
    sample = reading.sample
    names = [
        name
        for name in reading.open
        if sample[name].distinct <= 12
        and (headers.question_and_text(name)[0] or is_prose(name))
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
        and not sample[n].count(lambda cell: "@" in cell or len(cell) > 40)
    ]
    people += [name for name in reading.named(Kind.ID) if not people]
    doubt = tr(
        "“{name}” may have a row for each voter, with the texts in its headers.", name=reading.table.name
    )
    score = EVIDENT if reading.has(Kind.TEXT) else NAMED + 2
    yield form.giving(Kind.PERSON, *people[:1] * form.lacks(Kind.PERSON), score=score, doubt=doubt)
