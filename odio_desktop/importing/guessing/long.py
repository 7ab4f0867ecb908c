"""Proposes, from their values, the columns that hold one person’s answers in each row."""

import re
from collections.abc import Iterator, Sequence
from statistics import fmean

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import MAX_LABELS, YES
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.cells import yes_or_no
from odio_desktop.importing.guessing.candidate import (
    ENOUGH_ROWS,
    EVIDENT,
    NAMED,
    POSSIBLE,
    UNLIKELY,
    Candidate,
)
from odio_desktop.importing.guessing.named import as_answers
from odio_desktop.importing.guessing.profile import agreement, determines, grouped, nearly_all
from odio_desktop.importing.kind_guess import combines
from odio_desktop.importing.options import ColumnRole, Kind


def like_labels(reading: Candidate) -> list[str]:
    sample = reading.sample
    return [
        name
        for name in reading.open
        if not (
            headers.says_final(name)
            or headers.says_id(name)
            or headers.is_of_a_post(name)
            or header_key(name) in (*headers.NOTE, *headers.WORDS)
        )
        and (
            sample[name].is_few
            or (reading.repeats and not sample[name].is_prose and combines(sample[name].cells))
        )
    ]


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
    return len(names) > 1 and len(ticked) >= ENOUGH_ROWS and nearly_all(ticked.count(1), len(ticked))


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
    return len(values) > 1 and (
        headers.says_label(name) or (profile.filled >= 6 and (is_judged or not reading.is_familiar))
    )


def _stem(names: Sequence[str]) -> str:
    """What the headers start with, up to a separator."""
    stems = [found[0] for found in re.finditer(r"^.*?[^\W_](?=[\W_])", names[0])]
    return stems[0] if stems and all(headers.option_in(name, stems[0]) != name for name in names) else "label"
