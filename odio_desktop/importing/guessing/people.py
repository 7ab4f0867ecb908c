"""Proposes the column that says whose row it is, or how many votes it stands for."""

from collections.abc import Iterator

from odio_desktop.common.language import tr
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.guessing.candidate import Candidate
from odio_desktop.importing.guessing.profile import agreement, determines, grouped, nearly_all
from odio_desktop.importing.options import ITEMS, PREDICTIONS, Kind

_MAY_COUNT = 1.4


def with_people(reading: Candidate) -> Iterator[Candidate]:
    """Where an item has several rows, each is a voter's, or counts the votes for a label, or is a vote."""
    sample, framed = reading.sample, reading
    if reading.role == PREDICTIONS:
        yield reading
        return
    reading = reading.by_header(
        Kind.PERSON, headers.MAYBE_PERSON, lambda n: framed.varies(n) and not sample[n].is_prose
    )
    if not reading.has(Kind.PERSON):
        rows = [str(at + 1) for at in sample.rows]
        reading = reading.by_header(Kind.COUNT, headers.COUNT).by_header(
            Kind.COUNT,
            headers.MAYBE_COUNT,
            lambda n: (
                len(set(framed.items)) < len(rows)
                and sample[n].is_numeric
                and sample[n].cells != rows
                and len(sample) > 2
            ),
        )
    yield reading
    if (
        reading.named(Kind.PERSON, Kind.COUNT)
        or not reading.repeats
        or reading.role == ITEMS
        or reading.table.roles
    ):
        return
    varying = [name for name in reading.open if reading.varies(name) and not sample[name].is_time]
    apart = [name for name in varying if reading.once_each(name) and sample[name].is_full]
    if len(set(reading.items)) < 3:
        return
    doubt = tr(
        "An item has several rows in “{name}”, and it is not clear what they are.", name=reading.table.name
    )
    if reading.lacks(Kind.PERSON) and not reading.was_anonymous:
        scores = {name: _as_voter(reading, name, name in apart) for name in varying}
        best = sorted((name for name in varying if scores[name] > -2), key=lambda name: -scores[name])
        for name in best[:2]:
            # A voter's name and number say the same.
            if name == best[0] or not determines(sample[best[0]].cells, sample[name].cells):
                yield reading.giving(Kind.PERSON, name, score=scores[name], doubt=doubt)
    for label in (name for name in apart if reading.lacks(Kind.COUNT) and len(sample[name].values) <= 12):
        for name in varying:
            if name != label and sample[name].is_whole and 1 < max(sample[name].numbers) <= 1000:
                score = _as_count(reading, name, label)
                yield reading.giving(Kind.COUNT, name, score=score, doubt=doubt)
                # Labels and their counts look just like numbered voters and their ratings.
                if score == _MAY_COUNT and reading.lacks(Kind.PERSON) and not reading.was_anonymous:
                    yield reading.giving(Kind.PERSON, label, score=score + 0.1, doubt=doubt)


def _as_voter(reading: Candidate, name: str, is_apart: bool) -> float:
    own = reading.sample[name]
    if header_key(name) in headers.ANY_LABEL or headers.question_for(name, reading.questions):
        return -2
    if own.is_structured or own.is_yes_no or not own.is_full or own.distinct > 0.7 * own.filled:
        return -2
    if not is_apart:
        # A voter may have a row for each tick, and there are usually more voters than options.
        for other in (reading.sample[each] for each in reading.open + reading.answers if each != name):
            rows = set(zip(reading.items, own.cells, other.cells, strict=True))
            if (
                other.is_few
                and not other.is_numeric
                and own.is_few
                and len(rows) >= max(12, 0.99 * own.filled)
            ):
                return 0.3 if own.distinct >= other.distinct else 0
        return -2
    if headers.says_voter(name) or not (own.is_numeric or own.is_prose):
        return 1.5
    # Numbers may as well be seconds taken, or places in a sequence.
    never_twice = nearly_all(
        sum(len(set(g)) == len(g) for g in reading.by_item(name)), len(set(reading.items))
    )
    return 1 if own.is_code and never_twice and not reading.is_familiar else -1


def _as_count(reading: Candidate, name: str, label: str) -> float:
    own, labels = reading.sample[name], reading.sample[label]
    sums = [sum(map(int, group)) for group in grouped(reading.items, map(str, own.numbers))]
    is_label = (
        labels.is_yes_no
        or header_key(label) in headers.ANY_LABEL
        or headers.question_for(label, reading.questions)
    )
    if len(sums) >= 5 and (is_label or nearly_all(max(map(sums.count, set(sums))), len(sums))):
        return 2.5
    return (
        -1
        if is_label or agreement(reading.by_item(name)) > 0.3 or (labels.is_code and not labels.is_numeric)
        else _MAY_COUNT
    )
